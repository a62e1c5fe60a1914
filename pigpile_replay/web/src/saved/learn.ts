// Saved lessons and puzzles, whose one pupil is kept in the browser, and the rules card.
import { Learn } from "../learn/learn.tsx";
import { RulesCard } from "../learn/rules-card.tsx";
import { Puzzles } from "../puzzle/puzzles.tsx";
import type { LearnView, PuzzlesView } from "../types.ts";
import type { Kind } from "./kind.ts";
import { SavedProgress } from "./progress.ts";

const progress = new SavedProgress();

export const savedLessons: Kind = (page) => {
  const view = page.view as LearnView;
  let drawn = Math.floor(Math.random() * 1000);
  return {
    Screen: Learn,
    view: withProgress(view),
    reply(request) {
      if (request.do !== "practice") return progress.apply(request, view.lessons.map(({ en }) => en.id));
      const pool = page.practice?.[request.topic];
      drawn += 1;
      return pool?.[drawn % pool.length];
    },
  };
};

export const savedPuzzles: Kind = (page) => ({
  Screen: Puzzles,
  view: withProgress(page.view as PuzzlesView),
  reply: (request) => request.do === "puzzle" ? page.puzzles?.[request.id] : progress.apply(request, []),
});

export const savedCard: Kind = (page) => ({ Screen: RulesCard, view: () => page.view });

function withProgress(view: LearnView | PuzzlesView) {
  let { pupils } = view;
  return () => {
    const now = { ...view.pupils, profiles: [{ ...view.pupils.profiles[0], ...progress.read() }] };
    if (JSON.stringify(now) !== JSON.stringify(pupils)) pupils = now;
    return { ...view, pupils };
  };
}
