// A game as the board sees it: its positions, its turns and the moments worth jumping to.
import { countUpTo, neighbour } from "../shell/lists.ts";
import { type Frame, framesOf } from "../table/frames.ts";
import type { Note, SceneList } from "../types.ts";

const MARKS: Record<string, string> = {
  picked_up: "pickup",
  washed: "wash",
  went_out: "out",
  position_set: "declared",
  round_declared: "declared",
};

export class GameModel {
  readonly frames: Frame[];
  readonly seqs: number[];
  readonly last: number;
  readonly totalsOnly: boolean;
  /** Indexes of the frames at which a turn ends. */
  readonly stops: number[];
  /** Indexes of frames by what happens in them. A seat's number stands for its turns. */
  readonly marks: Record<string, number[]> = { pickup: [], wash: [], out: [], declared: [], round: [] };
  readonly highlights: { index: number; kind: string; text: number }[] = [];
  readonly notes: (Note & { index: number })[];

  constructor(readonly game: SceneList, notes: Note[]) {
    const { scenes, players } = game;
    this.frames = framesOf(scenes);
    this.seqs = scenes.map((scene) => scene.seq);
    this.last = scenes.length - 1;
    this.totalsOnly = scenes.some((scene) => scene.kind === "totals_declared");
    this.stops = scenes.flatMap((scene, n) => (scene.stop || n === this.last ? [n] : []));
    for (const seat of players.keys()) this.marks[seat] = this.stops.filter((n) => scenes[n].seat === seat);
    for (const [index, { kind, highlight }] of scenes.entries()) {
      if (kind in MARKS) this.marks[MARKS[kind]].push(index);
      if (kind === "round_started") this.marks.round.push(this.stopFor(index));
      if (highlight) {
        const [record, text] = highlight;
        this.highlights.push({ index, kind: record, text });
      }
    }
    this.notes = notes.map((note) => ({ ...note, index: this.indexOf(note.on) }));
    this.marks.note = [...new Set(this.notes.map((note) => note.index))];
  }

  /** The frame for an event, or for the last before it that can be seen from this perspective. */
  indexOf(seq: number) {
    return Math.max(0, countUpTo(this.seqs, seq) - 1);
  }

  /** The end of the turn that a frame is part of. */
  stopFor(index: number) {
    return this.stops[countUpTo(this.stops, index - 1)];
  }

  /** The first frame of the turn that a frame is part of. */
  turnStart(index: number) {
    return (neighbour(this.stops, index, -1) ?? -1) + 1;
  }

  /** The seq of the last result up to a frame, or 0 if no round is over. */
  lastResult(index: number) {
    const results = ["round_scored", "round_declared", "game_ended"];
    return this.game.scenes.findLast((scene, n) => n <= index && results.includes(scene.kind))?.seq ?? 0;
  }

  /** The positions that cards move through on the way. A long jump would only be a blur, and has none. */
  between(from: number, to: number) {
    if (from > this.last) return [];
    const isWithinATurn = this.turnStart(Math.max(from, to)) <= Math.min(from, to) + 1;
    if (!isWithinATurn) return [];
    const frames = to > from ? this.frames.slice(from, to) : this.frames.slice(to + 1, from + 1).reverse();
    return frames.filter((frame, n) => n === 0 || frame.scene.card_moves);
  }
}

export function seesAll(perspective: SceneList["perspective"]) {
  return perspective === "all" || perspective === "hindsight";
}
