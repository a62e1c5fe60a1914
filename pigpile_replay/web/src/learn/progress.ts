// A pupil's ticks and puzzle results, as the page counts them.
import type { Lesson, Profile, Request } from "../types.ts";

export type FullProfile = Required<Profile>;

/** The same as `tick` in learn/ticks.py. */
export function tick(lesson: string, exercise = "") {
  return `${lesson}/${exercise}`;
}

export function lessonOfTick(key: string) {
  return key.slice(0, key.lastIndexOf("/"));
}

export function ticksOf({ id, exercises }: Lesson) {
  return exercises.map((exercise) => tick(id, exercise.id));
}

export function countSolved(ticks: string[], solved: string[]) {
  return { done: ticks.filter((key) => solved.includes(key)).length, n: ticks.length };
}

/** Python leaves out what is empty. */
export function filledIn(profile: Profile): FullProfile {
  const lists = { solved: [], erased: [], puzzles: [], mistakes: {}, erased_mistakes: {} };
  return { name: "", lang: null, removed: false, changes: 0, with_progress: false, ...lists, ...profile };
}

/** With this pupil's results that are still on their way, as when the network is down. */
export function withWaiting(profile: FullProfile, waiting: Request[]): FullProfile {
  const solved = [...profile.solved];
  const puzzles = [...profile.puzzles];
  for (const request of waiting) {
    if (!("pupil" in request) || request.pupil !== profile.id) continue;
    if (request.do === "solved") solved.push(tick(request.lesson, request.exercise));
    if (request.do === "puzzle_tried") puzzles.push([request.id, request.solved]);
  }
  return { ...profile, solved, puzzles };
}
