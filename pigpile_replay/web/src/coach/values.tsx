// Moves with their values, and asking the coach about the move that is due.
import { useState } from "preact/hooks";
import type { Cursor, PanelProps } from "../board/cursor.ts";
import { seesAll } from "../board/model.ts";
import type { Link } from "../link/link.ts";
import { Button, Rows } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { GradedMove, MoveValues } from "../types.ts";
import { LineButtons, movesOf } from "./lines.tsx";
import { facedMove, valuesHere } from "./spoken-of.ts";

/** What the address calls the lines of the move that is due. */
export const NEXT_MOVE = "next";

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

/** Ask for the values of the move that is due. The board keeps them, so that they outlast a look at their lines. */
export async function evaluate(cursor: Cursor, link: Link) {
  const { scene } = cursor.frame;
  const values = await link.ask({ do: "evaluate", seq: scene.seq, seat: facedMove(cursor, link)?.seat ?? null });
  if (values) cursor.change({ evaluated: { scene, values } });
  return values;
}

export function NextMove({ cursor }: PanelProps) {
  const { model, frame: { scene, facts } } = cursor;
  const { link, say, hasPython } = usePage();
  const { perspective, players } = model.game;
  const moment = `${scene.seq} ${perspective}`;
  const [awaited, setAwaited] = useState<string>();
  const choosing = scene.kind === "dealt" || scene.kind === "face_up_chosen";
  const isDue = facts.turn !== null || choosing;
  // While face-up cards are chosen, every seat has a move due.
  const isOwnMove = facts.turn === null ? perspective !== "onlooker" : perspective === facts.turn;
  const isSeen = seesAll(perspective) || isOwnMove;
  if (!hasPython || !isDue || !isSeen) return null;
  async function ask() {
    setAwaited(moment);
    await evaluate(cursor, link);
    setAwaited((now) => now === moment ? undefined : now);
  }
  const values = valuesHere(cursor);
  if (!values) {
    const waiting = awaited === moment;
    return <Button name="evaluate" disabled={waiting} onClick={ask}>{say(waiting ? "evaluating" : "evaluate")}</Button>;
  }
  return (
    <div class="pp-entry pp-decision" data-name="values">
      <b>{say("next_move_of", { name: players[values.seat] })}</b>
      <Values values={values} />
    </div>
  );
}

export function Values({ values: { reason, partly_known, moves, lines } }: { values: MoveValues }) {
  const { say, text } = usePage();
  return (
    <>
      {lines && <LineButtons of={NEXT_MOVE} moves={movesOf(lines)} />}
      <p>{text(reason)}</p>
      {partly_known && <p class="pp-aside">{say("known_cards_only")}</p>}
      <Alternatives moves={moves} />
    </>
  );
}
