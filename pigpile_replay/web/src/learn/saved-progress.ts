// An exported page's one pupil, kept in the browser.
import { Store } from "../link/storage.ts";
import type { Profile, Request } from "../types.ts";

type Progress = Pick<Profile, "solved" | "erased" | "puzzles">;
/** Solved exercises, a line each. Pages that were exported earlier read and write it too. */
const SOLVED = "pigpile-progress";
const MOST_RESULTS = 1000;

export class SavedProgress {
  private store = new Store("pigpile-progress:");
  private solved: string[] = [];

  read(): Progress {
    try {
      this.solved = localStorage.getItem(SOLVED)?.split("\n") ?? this.solved;
    } catch { /* private browsing: progress lasts as long as the page */ }
    return { solved: this.solved, erased: this.store.get("erased") ?? [], puzzles: this.store.get("puzzles") ?? [] };
  }

  /** A reset touches only these `lessons`. */
  apply(request: Request, lessons: string[]) {
    const { solved, erased, puzzles } = this.read();
    const own = (key: string) => lessons.some((id) => key.startsWith(`${id}/`));
    const others = (keys: string[]) => keys.filter((key) => !own(key));
    if (request.do === "puzzle_tried") {
      this.store.set("puzzles", [...puzzles, [request.id, request.solved]].slice(-MOST_RESULTS));
    }
    if (request.do === "solved") this.keep([...solved, request.key]);
    if (request.do === "reset" && (request.undo || solved.some(own))) {
      this.store.set("erased", [...others(erased), ...request.undo ? [] : solved.filter(own)]);
      this.keep(request.undo ? [...solved, ...erased.filter(own)] : others(solved));
    }
  }

  private keep(keys: string[]) {
    this.solved = [...new Set(keys)];
    try {
      localStorage.setItem(SOLVED, this.solved.join("\n"));
    } catch { /* as above */ }
  }
}
