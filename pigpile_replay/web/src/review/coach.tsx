// The coach's panel: progress while it works, and then the step's decisions with their alternatives.
import { useEffect, useState } from "preact/hooks";
import type { PanelProps } from "../board/cursor.ts";
import { seesAll } from "../board/model.ts";
import { neighbour } from "../frames.ts";
import { Button, Rows } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { GradedMove } from "../types.ts";
import { LuckTable } from "./luck.tsx";
import { Outlook } from "./outlook.tsx";
import { gradedBetween, isFault, VerdictTag } from "./verdicts.tsx";

export function CoachPanel({ cursor }: PanelProps) {
  const { say } = usePage();
  const { view: { review }, model, index } = cursor;
  if (!review) {
    return (
      <>
        <Progress percent={cursor.view.review_percent} />
        <WhatIf cursor={cursor} />
      </>
    );
  }
  const faults = review.moves.filter(isFault).map(({ seq }) => model.indexOf(seq));
  const stops = [...new Set(faults.map((n) => cursor.settings.byTurn ? model.stopFor(n) : n))];
  const { perspective } = model.game;
  const hidden = !seesAll(perspective) && perspective !== cursor.frame.scene.seat;
  const here = gradedBetween(cursor, cursor.stepStart, index);
  return (
    <div class="pp-coach">
      <div class="pp-group pp-faults">
        {[-1, 1].map((way) => {
          const [name, to] = [way < 0 ? "fault_back" : "fault_on", neighbour(stops, index, way)];
          return (
            <Button key={name} name={name} disabled={to === undefined} onClick={() => cursor.visit(to)}>
              {say(name)}
            </Button>
          );
        })}
      </div>
      <Outlook cursor={cursor} review={review} />
      {here.map((move) => <Decision key={move.seq} move={move} player={model.game.players[move.seat]} />)}
      {!here.length && <p>{say(hidden ? "decision_hidden" : "no_decision")}</p>}
      <WhatIf cursor={cursor} />
      {cursor.horizon === model.last && (
        <LuckTable review={review} players={model.game.players} path={cursor.view.path} />
      )}
    </div>
  );
}

/** Python works only while it is asked to. */
function Progress({ percent }: { percent: number }) {
  const { link, say } = usePage();
  const [working, setWorking] = useState(true);
  useEffect(() => {
    let wanted = working;
    (async () => {
      while (wanted && link.view?.screen === "game" && !link.view.review) {
        if (await link.ask({ do: "review" }) === undefined) return setWorking(false);
      }
    })();
    return () => wanted = false;
  }, [working]);
  const words = say(working ? "reviewing" : "paused", { n: percent });
  return (
    <div class="pp-form">
      <p>{words}</p>
      <div class="pp-bar">
        <progress max={100} value={percent} aria-label={words} />
        <Button name="review-pause" onClick={() => setWorking(!working)}>{say(working ? "pause" : "go_on")}</Button>
      </div>
      {working && !percent && <p class="pp-aside">{say("warming_up")}</p>}
    </div>
  );
}

function Decision({ move, player }: { move: GradedMove; player: string }) {
  const { say, text } = usePage();
  return (
    <div class="pp-entry pp-decision">
      <div class="pp-group">
        <b>{player}</b>
        <VerdictTag move={move} />
        {move.verdict !== "best" && say("lost", { loss: move.loss.toFixed(2), error: move.error.toFixed(2) })}
      </div>
      <p>{text(move.reason)}</p>
      <Rows heads={["move", "expected", "takes_next"].map((word) => say(word))}>
        {move.alternatives.map(([name, pigs, error, takes, played], n) => (
          <tr key={n} aria-current={played || undefined}>
            <td>{played && "▶ "}{text(name)}</td>
            <td>
              {pigs.toFixed(2)} <span class="pp-aside">±{error.toFixed(2)}</span>
            </td>
            <td>{Math.round(100 * takes)}%</td>
          </tr>
        ))}
      </Rows>
    </div>
  );
}

/** From just before the turn shown, so that it can be played otherwise. */
function WhatIf({ cursor: { model, index, frame } }: PanelProps) {
  const { link, say, hasPython } = usePage();
  const seat = frame.scene.seat ?? frame.facts.turn ?? frame.facts.dealer;
  if (!hasPython || seat === null || frame.facts.winners.length) return null;
  if (!seesAll(model.game.perspective) && model.game.perspective !== seat) return null;
  const seq = model.seqs[frame.scene.seat == null ? index : model.turnStart(index) - 1];
  return (
    <p>
      <Button
        name="what-if"
        disabled={link.outbox.busy || Boolean(link.opening)}
        onClick={() => link.input({ do: "what_if", seq, seat })}
      >
        {say("what_if", { name: model.game.players[seat] })}
      </Button>
    </p>
  );
}
