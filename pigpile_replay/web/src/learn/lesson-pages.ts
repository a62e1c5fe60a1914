// A lesson as a row of pages, each a step or an exercise.
import type { Exercise, Lesson, Step } from "../types.ts";

export interface LessonPage {
  step?: Step;
  exercise?: Exercise;
  /** From 1, among the steps or among the exercises. */
  number: number;
}

/** A lesson of one exercise. */
export function lessonOf(id: string, title: string, exercise: Exercise): Lesson {
  return { id, title, rules: [], short: false, cover: [], tables: [], steps: [], exercises: [exercise] };
}

/** In the order of the lesson's file. */
export function pagesOf({ steps, exercises }: Lesson): LessonPage[] {
  const exercisePages = exercises.map((exercise, index) => ({ exercise, number: index + 1 }));
  const exercisesAfter = (count: number) =>
    exercisePages.filter(({ exercise }) => (exercise.after_steps ?? 0) === count);
  const pages: LessonPage[] = exercisesAfter(0);
  steps.forEach((step, index) => pages.push({ step, number: index + 1 }, ...exercisesAfter(index + 1)));
  return pages;
}

/** The `step` in the query at which one of a lesson's exercises stands. */
export function stepOf(lesson: Lesson, exercise: Exercise) {
  return pagesOf(lesson).findIndex((page) => page.exercise === exercise) + 1;
}

/** The index of the page that the query's `step` names, or of the nearest that there is. */
export function pageIndex(step: string | undefined, pages: LessonPage[]) {
  const asked = Math.floor(Number(step)) || 1;
  return Math.max(0, Math.min(asked, pages.length) - 1);
}
