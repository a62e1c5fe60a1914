// What a screen tells the table to show.
import type { Frame } from "./frames.ts";
import type { ComparedMove, SceneList } from "../types.ts";
import type { Say } from "../language/words.ts";

export interface TableWords {
  game: SceneList;
  say: Say;
  /** One of the game's texts, in the page's language. */
  text: (index: number) => string;
  /** Whether to count each hand beside its seat. */
  hands?: boolean;
}

export interface Choice {
  ids: number[];
  chosen: number[];
  /** `stack` holds the cards alike that share the clicked card's place. */
  click: (id: number, stack: number[]) => void;
}

export interface Showing {
  frame: Frame;
  words: TableWords;
  /** The positions that lead to it, for the cards to move through. */
  via?: Frame[];
  /** Milliseconds for that movement. */
  pace?: number;
  /** The seat nearest the reader. */
  bottom?: number;
  /** The seat that the words beside the table are about. A small table spreads its cards. */
  spokenOf?: number;
  /** Ids of cards to point out. */
  marked?: number[];
  /** Moves to draw on the cards. */
  pointers?: ComparedMove[];
  /** Things in the middle to point out. */
  heaps?: string[];
  /** A small label on the felt. */
  badge?: string;
  /** The tub is left out while it is empty, for a pupil who has not met it yet. */
  simple?: boolean;
  choice?: Choice;
  openPile?: () => void;
}
