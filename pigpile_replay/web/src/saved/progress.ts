// An exported page's one pupil, kept in the browser.
import { Store } from "../link/storage.ts";
import type { Lesson, Request } from "../types.ts";
import { type FullProfile, lessonOfTick, tick, ticksOf } from "../learn/progress.ts";

type Progress = Pick<FullProfile, "solved" | "erased" | "puzzles">;
/** Pages of the first release keep their ticks here as LESSON/NUMBER, a line each. It is only read, so they still work. */
const SOLVED_BY_PLACE = "pigpile-progress";
const MOST_RESULTS = 1000;
const store = new Store("pigpile-progress:");

export class SavedProgress {
  read(): Progress {
    return {
      solved: store.get("ticks") ?? [],
      erased: store.get("erased-ticks") ?? [],
      puzzles: store.get("puzzles") ?? [],
    };
  }

  /** A reset touches only these `lessons`. */
  apply(request: Request, lessons: string[]) {
    const { solved, erased, puzzles } = this.read();
    const own = (key: string) => lessons.includes(lessonOfTick(key));
    const others = (keys: string[]) => keys.filter((key) => !own(key));
    if (request.do === "puzzle_tried") {
      store.set("puzzles", [...puzzles, [request.id, request.solved]].slice(-MOST_RESULTS));
    }
    if (request.do === "solved") {
      this.keep({ solved: [...solved, tick(request.lesson, request.exercise)], erased });
    }
    if (request.do === "reset" && request.undo) {
      this.keep({ solved: [...solved, ...erased.filter(own)], erased: others(erased) });
    } else if (request.do === "reset" && solved.some(own)) {
      this.keep({ solved: others(solved), erased: [...others(erased), ...solved.filter(own)] });
    }
  }

  /** Take over, once each, the ticks that earlier pages stored by place. True if there were any. */
  adoptTicksByPlace(lessons: Lesson[]) {
    const adopted = store.get<string[]>("adopted") ?? [];
    const waiting = new Map(
      lessons.flatMap((lesson) => ticksOf(lesson).map((key, place) => [tick(lesson.id, String(place)), key] as const)),
    );
    for (const old of adopted) waiting.delete(old);
    const oldSolved = solvedByPlace().filter((old) => waiting.has(old));
    const oldErased = (store.get<string[]>("erased") ?? []).filter((old) => waiting.has(old));
    if (!oldSolved.length && !oldErased.length) return false;
    const { solved, erased } = this.read();
    const renamed = (keys: string[]) => keys.map((old) => waiting.get(old)!);
    this.keep({ solved: [...solved, ...renamed(oldSolved)], erased: [...erased, ...renamed(oldErased)] });
    store.set("adopted", [...adopted, ...oldSolved, ...oldErased]);
    return true;
  }

  private keep({ solved, erased }: Pick<Progress, "solved" | "erased">) {
    store.set("ticks", [...new Set(solved)]);
    store.set("erased-ticks", [...new Set(erased)]);
  }
}

function solvedByPlace() {
  try {
    return localStorage.getItem(SOLVED_BY_PLACE)?.split("\n") ?? [];
  } catch {
    return []; // private browsing
  }
}
