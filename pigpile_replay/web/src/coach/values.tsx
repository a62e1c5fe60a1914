// Moves with their values, and asking the coach about the move that is due.
import { useState } from "preact/hooks";
import type { PanelProps } from "../board/cursor.ts";
import { seesAll } from "../board/model.ts";
import { Button, Rows } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { GradedMove, Replies } from "../types.ts";

export function Alternatives({ moves }: { moves: GradedMove["alternatives"] }) {
  const { say, text } = usePage();
  return (
    <Rows heads={["move", "expected", "takes_next"].map((word) => say(word))}>
      {moves.map(([name, pigs, error, takes, played], n) => (
        <tr key={n} aria-current={played || undefined}>
          <td>{played && "▶ "}{text(name)}</td>
          <td>
            {pigs.toFixed(2)} <span class="pp-aside">±{error.toFixed(2)}</span>
          </td>
          <td>{Math.round(100 * takes)}%</td>
        </tr>
      ))}
    </Rows>
  );
}

export function NextMove({ cursor }: PanelProps) {
  const { model, frame: { scene, facts } } = cursor;
  const { link, say, text, hasPython } = usePage();
  const { perspective, players } = model.game;
  const moment = `${scene.seq} ${perspective}`;
  const [asked, setAsked] = useState<{ moment: string; values?: Replies["evaluate"] }>();
  const choosing = scene.kind === "dealt" || scene.kind === "face_up_chosen";
  const isDue = facts.turn !== null || choosing;
  // While face-up cards are chosen, every seat has a move due.
  const isOwnMove = facts.turn === null ? perspective !== "onlooker" : perspective === facts.turn;
  const isSeen = seesAll(perspective) || isOwnMove;
  if (!hasPython || !isDue || !isSeen) return null;
  async function evaluate() {
    setAsked({ moment });
    const values = await link.ask({ do: "evaluate", seq: scene.seq });
    const answered = values && { moment, values };
    setAsked((now) => now?.moment === moment ? answered : now);
    cursor.change({ evaluated: values && { seq: scene.seq, seat: values.seat } });
  }
  const values = asked?.moment === moment && asked.values;
  if (!values) {
    const waiting = asked?.moment === moment;
    return (
      <Button name="evaluate" disabled={waiting} onClick={evaluate}>{say(waiting ? "evaluating" : "evaluate")}</Button>
    );
  }
  return (
    <div class="pp-entry pp-decision" data-name="values">
      <b>{say("next_move_of", { name: players[values.seat] })}</b>
      <p>{text(values.reason)}</p>
      {values.partly_known && <p class="pp-aside">{say("known_cards_only")}</p>}
      <Alternatives moves={values.moves} />
    </div>
  );
}
