// What a dashboard says about the games that it counts, the files that it could not read, and the club's doubts.
import { GoTo } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";

const FEW_PROBLEMS = 3;

/** One short line, which unfolds to the whole sentences. */
export function Notes({ notes, inBrief }: { notes: string[]; inBrief: string }) {
  const sentences = notes.map((note) => <p key={note}>{note}</p>);
  if (!notes.length) return null;
  if (!inBrief) return <div class="pp-season-notes">{sentences}</div>;
  return (
    <details class="pp-season-notes pp-aside">
      <summary>{inBrief}</summary>
      {sentences}
    </details>
  );
}

export function Problems({ problems: [heading, ...lines] }: { problems: string[] }) {
  if (!heading) return null;
  return (
    <details class="pp-error pp-wide" open={lines.length <= FEW_PROBLEMS}>
      <summary>⚠ {heading}</summary>
      <ul>{lines.map((line, n) => <li key={n}>{line}</li>)}</ul>
    </details>
  );
}

export function Doubts({ doubts }: { doubts: string[] }) {
  const { say } = usePage();
  if (!doubts.length) return null;
  return (
    <div class="pp-doubts">
      <span>{doubts.length > 1 ? say("check_n", { n: doubts.length }) : doubts[0]}</span>
      <GoTo name="check" class="pp-link" to="/season/club">{say("check_now")}</GoTo>
    </div>
  );
}
