// A round's result in a few taps, and the scores so far.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { without } from "../shell/lists.ts";
import { Button, Rows } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { RecordView, Request } from "../types.ts";
import type { LiveGame } from "../live/live.tsx";

export interface RecorderPart {
  view: RecordView;
  live: LiveGame;
  send: (request: Request) => void;
  /** Buttons to end its last row. */
  children: ComponentChildren;
}

/** With `anyRound`, the result is not for the round that comes next. */
export function ResultPanel({ view, live: { game }, send, children, anyRound }: RecorderPart & { anyRound?: boolean }) {
  const { link, say } = usePage();
  /** The seats tapped so far: first out, second out, then most cards. */
  const [picked, setPicked] = useState<number[]>([]);
  function save([first, second, ...most]: number[]) {
    send({ do: "result", first, second, most });
    setPicked([]);
  }
  /** Unpicking the first or the second out also drops those after them. */
  function toggled(seat: number) {
    const place = picked.indexOf(seat);
    if (place < 0) return [...picked, seat];
    return place < 2 ? picked.slice(0, place) : without(picked, place);
  }
  function pick(seat: number) {
    const next = toggled(seat);
    const lastNeedsNoNaming = next.length === 2 && game.players.length === 3;
    if (lastNeedsNoNaming) save(next);
    else setPicked(next);
  }
  const ahead = link.outbox.waiting.filter((one) => !one.outcome);
  const roundIsKnown = !anyRound && ahead.every((one) => one.request.do === "result");
  const questions = [roundIsKnown ? "who_first" : "who_first_then", "who_second"];
  return (
    <>
      <p class="pp-prompt" role="status">
        <strong>{say(questions[picked.length] ?? "who_most", { n: view.round + ahead.length })}</strong>
      </p>
      <div class="pp-bar pp-actions pp-names">
        {game.players.map((name, seat) => {
          const place = picked.indexOf(seat);
          return (
            <Button key={seat} name={`result-${seat}`} once aria-pressed={place >= 0} onClick={() => pick(seat)}>
              {place === 0 || place === 1 ? `${say(`out_${place + 1}`)} · ${name}` : name}
            </Button>
          );
        })}
      </div>
      <div class="pp-bar pp-actions">
        {game.players.length > 3 && (
          <Button
            name="save-result"
            class="pp-primary"
            disabled={picked.length < 3}
            onClick={() => save(picked)}
          >
            {say("save_result")}
          </Button>
        )}
        {children}
      </div>
    </>
  );
}

export function Scoreboard({ view: { scores }, live: { game, frame } }: Pick<RecorderPart, "view" | "live">) {
  const { say } = usePage();
  return (
    <div class="pp-scoreboard" tabIndex={0}>
      <Rows heads={[say("column_players"), ...scores.map((_, n) => say("round_short", { n: n + 1 })), say("total")]}>
        {game.players.map((name, seat) => (
          <tr key={seat}>
            <td>{name}</td>
            {scores.map((pigs, n) => <td key={n}>{pigs[seat]}</td>)}
            <td>
              <strong>{frame.facts.pigs[seat]}</strong>
            </td>
          </tr>
        ))}
      </Rows>
    </div>
  );
}
