// A game as the viewer sees it: its positions, its turns and the moments worth jumping to.
import { countUpTo, unroll } from "../frames.js";

/** @type {Record<string, string>} */
const MARKS = {
  picked_up: "pickup",
  washed: "wash",
  went_out: "out",
  position_set: "declared",
  round_declared: "declared",
};

export class Model {
  /** @param {Reel} reel @param {Note[]} notes */
  constructor(reel, notes) {
    this.reel = reel;
    this.frames = unroll(reel.scenes);
    this.seqs = reel.scenes.map((scene) => scene.seq);
    this.last = this.frames.length - 1;
    /** Indexes of the frames at which a turn ends. */
    this.stops = reel.scenes.flatMap((scene, n) => (scene.stop || n === this.last ? [n] : []));
    /** Indexes of frames by what happens in them; a seat's number stands for its turns. @type {Record<string, number[]>} */
    this.marks = { pickup: [], wash: [], out: [], declared: [], round: [], note: [] };
    reel.players.forEach((_, seat) => {
      this.marks[seat] = this.stops.filter((n) => reel.scenes[n].seat === seat);
    });
    reel.scenes.forEach((scene, n) => {
      if (scene.kind in MARKS) this.marks[MARKS[scene.kind]].push(n);
      if (scene.kind === "round_started") this.marks.round.push(this.stopFor(n));
    });
    this.records = reel.scenes.flatMap((
      { record },
      index,
    ) => (record ? [{ index, kind: record[0], text: record[1] }] : []));
    this.notes = notes.map((note) => ({ ...note, index: this.indexOf(note.on) }));
    this.marks.note = [...new Set(this.notes.map((note) => note.index))];
  }

  /** The frame for an event, or for the last before it that this viewer saw. @param {number} seq */
  indexOf(seq) {
    return Math.max(0, countUpTo(this.seqs, seq) - 1);
  }

  /** The end of the turn that a frame is part of. @param {number} index */
  stopFor(index) {
    return this.stops[countUpTo(this.stops, index - 1)];
  }

  /** The first frame of the turn that a frame is part of. @param {number} index */
  turnStart(index) {
    return (neighbour(this.stops, index, -1) ?? -1) + 1;
  }
}

/** The nearest of the rising `indexes` after, or before, `index`. @param {number[]} indexes @param {number} index @param {number} way @returns {number | undefined} */
export function neighbour(indexes, index, way) {
  return way > 0 ? indexes[countUpTo(indexes, index)] : indexes[countUpTo(indexes, index - 1) - 1];
}
