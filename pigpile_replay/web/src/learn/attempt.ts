// A pupil's try at one exercise.
import { NOTHING, type Selection } from "../table/selection.ts";
import type { Exercise, Feedback } from "../types.ts";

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

/** A big hand has one feedback for all its selections of several numbers. */
export function feedbackOn(part: Exercise | undefined, key: string | null | undefined): Feedback | undefined {
  return key ? part?.feedback[key] ?? part?.feedback.mixed : undefined;
}

/** The part of an exercise that comes after so many right moves. */
export function partOf(exercise: Exercise, depth: number): Exercise {
  return depth && exercise.then ? partOf(exercise.then, depth - 1) : exercise;
}
