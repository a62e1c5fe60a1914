// A pupil's try at one exercise.
import { NOTHING, type Selection } from "../table/selection.ts";
import type { Exercise } from "../types.ts";

export interface Attempt {
  /** The key of the answer last given. */
  key: string | null;
  selection: Selection;
  /** By seat. */
  pigs: Record<number, number>;
  /** The help that is on show. */
  help: "none" | "hint" | "answer";
  /** How many moves of an answer of several have been found. */
  depth: number;
  /** No answer has been wrong, and no help has been shown. */
  unaided: boolean;
}

export const NO_ATTEMPT: Attempt = { key: null, selection: NOTHING, pigs: {}, help: "none", depth: 0, unaided: true };

export type ChangeAttempt = (change: Partial<Attempt>) => void;

/** The part of an exercise that comes after so many right moves. */
export function partOf(exercise: Exercise, depth: number): Exercise {
  return depth && exercise.then ? partOf(exercise.then, depth - 1) : exercise;
}
