// Where the board stands, and every way to go elsewhere. Nothing here waits for Python.
import { useLayoutEffect, useState } from "preact/hooks";
import { useLatest, usePrevious } from "../shell/hooks.ts";
import { neighbour } from "../shell/lists.ts";
import { type Page, usePage } from "../shell/page.ts";
import type { GameView, MoveValues, Scene } from "../types.ts";
import { GameModel } from "./model.ts";

const TURN_MILLISECONDS = 1600;
const EVENT_MILLISECONDS = 900;
const FIRST_STEP_MILLISECONDS = 150;

/** All that a cursor needs of its screen's view. */
export type Opening = Pick<GameView, "opening_seq">;

/** What the reader has set on this board, and the address does not keep. */
interface Settings {
  byTurn: boolean;
  speed: number;
  /** Whether to mark the cards that can be played. */
  playable: boolean;
  /** The kind of mark that the jump buttons go to. */
  jump: string;
  anonymous: boolean;
  withCharts: boolean;
  playing: boolean;
  /** The move that is due, once the coach has given its values. */
  evaluated?: { scene: Scene; values: MoveValues };
}

const AT_FIRST: Settings = {
  byTurn: true,
  speed: 1,
  playable: true,
  jump: "pickup",
  anonymous: false,
  withCharts: false,
  playing: false,
};

/** The cursor for this render. It plays the game by itself while its settings say so. */
export function useCursor<View extends Opening>(model: GameModel, view: View) {
  const page = usePage();
  const [settings, setSettings] = useState(AT_FIRST);
  const change = (more: Partial<Settings>) => setSettings((now) => ({ ...now, ...more }));
  const cursor = new Cursor(page, model, view, settings, change);
  const latest = useLatest(cursor);
  useLayoutEffect(() => {
    if (!settings.playing) return;
    let timer = setTimeout(tick, FIRST_STEP_MILLISECONDS);
    function tick() {
      timer = setTimeout(tick, latest.current.stepMilliseconds);
      latest.current.playStep();
    }
    return () => clearTimeout(timer);
  }, [settings.playing]);
  return cursor;
}

/** The moment itself lives in the address, as `seq`, so that the table, the panels and a link all share it. */
export class Cursor<View extends Opening = GameView> {
  constructor(
    private page: Page,
    readonly model: GameModel,
    readonly view: View,
    readonly settings: Readonly<Settings>,
    readonly change: (settings: Partial<Settings>) => void,
  ) {}

  get index() {
    const { query } = this.page.link;
    const seq = Number(query.seq || NaN);
    if (!isNaN(seq)) return this.model.indexOf(seq);
    return query.follow ? this.model.last : this.model.indexOf(this.view.opening_seq);
  }

  get frame() {
    return this.model.frames[this.index];
  }

  get isAtEnd() {
    return this.index === this.model.last;
  }

  /** The last frame that lists and the timeline may give away. */
  get horizon() {
    return this.page.link.spoilers ? this.model.last : this.index;
  }

  get first() {
    return this.settings.byTurn ? this.model.stops[0] : 0;
  }

  /** The first frame of the step that is shown. */
  get stepStart() {
    return this.settings.byTurn ? this.model.turnStart(this.index) : this.index;
  }

  get stepMilliseconds() {
    const usual = this.settings.byTurn ? TURN_MILLISECONDS : EVENT_MILLISECONDS;
    return usual / this.settings.speed;
  }

  text(index: number) {
    return this.page.text(this.model.game.texts[index]);
  }

  /** Of the step that ends at a frame. */
  caption(index: number) {
    return this.settings.byTurn ? this.turnCaption(index) : this.text(this.model.frames[index].scene.text);
  }

  turnCaption(index: number) {
    const { scene } = this.model.frames[index];
    return this.text(scene.story ?? scene.text);
  }

  /** Go somewhere at the reader's wish, which ends autoplay. */
  visit(index: number | undefined) {
    this.pause();
    this.go(index);
  }

  visitSeq(seq: number) {
    this.visit(this.model.indexOf(seq));
  }

  next(way: number, { byTurn } = { byTurn: this.settings.byTurn }) {
    return byTurn ? neighbour(this.model.stops, this.index, way) : this.index + way;
  }

  jump(mark: string, way: number) {
    this.visit(neighbour(this.model.marks[mark], this.index, way));
  }

  togglePlay() {
    if (this.settings.playing) return this.pause();
    if (this.isAtEnd) this.go(this.first);
    this.change({ playing: true });
  }

  playStep() {
    this.go(this.next(1));
    if (this.isAtEnd) this.pause();
  }

  pause() {
    this.change({ playing: false });
  }

  private go(index: number | undefined) {
    if (index === undefined || index === this.index) return;
    const isInGame = index >= 0 && index <= this.model.last;
    if (isInGame) this.page.link.setQuery({ seq: this.model.seqs[index] });
  }
}

/** The positions that the cards move through since the last render, and the milliseconds for that. */
export function useMovement({ model, index, settings }: Cursor<Opening>) {
  const via = model.between(usePrevious(index), index);
  const speed = settings.playing ? Math.max(1, settings.speed) : 1;
  return { via, pace: Math.min(1200, 320 * via.length) / speed };
}

export interface PanelProps<View extends Opening = GameView> {
  cursor: Cursor<View>;
}
