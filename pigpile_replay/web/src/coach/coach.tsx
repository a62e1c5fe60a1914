// The coach's panel: each player's key moments, then the step's decisions, the chances, and luck.
import { useRef } from "preact/hooks";
import type { Cursor, PanelProps } from "../board/cursor.ts";
import { seesAll } from "../board/model.ts";
import { Button } from "../shell/controls.tsx";
import { neighbour } from "../shell/lists.ts";
import { usePage } from "../shell/page.ts";
import type { GradedMove } from "../types.ts";
import { KeyMoments, keyMomentsOf, WhatIfButton } from "./key-moments.tsx";
import { LuckTable } from "./luck.tsx";
import { Outlook } from "./outlook.tsx";
import { useReviewing } from "./reviewing.ts";
import { Alternatives, NextMove } from "./values.tsx";
import { gradedBetween, isFault, VerdictTag } from "./verdicts.tsx";

/** The seat that the panel speaks of: the one just asked about, or that faces a key moment, or that has just moved. */
export function coachedSeat(cursor: Cursor, chosenPlayer: string | undefined) {
  const { settings: { evaluated }, frame, model, index } = cursor;
  if (evaluated?.seq === frame.scene.seq) return evaluated.seat;
  const { moments } = keyMomentsOf(cursor, chosenPlayer);
  const faced = cursor.horizon === model.last && moments.find(({ seq }) => model.indexOf(seq) - 1 === index);
  if (faced) return faced.seat;
  return gradedBetween(cursor, cursor.stepStart, index).at(0)?.seat;
}

export function CoachPanel({ cursor }: PanelProps) {
  const { say, hasPython } = usePage();
  const { view: { review, review_percent: percent }, model, index } = cursor;
  const progress = hasPython && percent < 100 && <Progress percent={percent} />;
  const { perspective } = model.game;
  const hidden = !seesAll(perspective) && perspective !== cursor.frame.scene.seat;
  const here = gradedBetween(cursor, cursor.stepStart, index);
  return (
    <div class="pp-coach">
      {progress}
      {review && (
        <>
          <KeyMoments cursor={cursor} review={review} />
          <Faults cursor={cursor} />
          {here.map((move) => <Decision key={move.seq} move={move} player={model.game.players[move.seat]} />)}
          {!here.length && !progress && <p>{say(hidden ? "decision_hidden" : "no_decision")}</p>}
        </>
      )}
      <NextMove cursor={cursor} />
      <WhatIf cursor={cursor} />
      {review && <Outlook cursor={cursor} review={review} />}
      {review && !progress && cursor.horizon === model.last && (
        <LuckTable review={review} players={model.game.players} path={cursor.view.path} />
      )}
    </div>
  );
}

function Faults({ cursor }: PanelProps) {
  const { say } = usePage();
  const { view, model, index } = cursor;
  const node = useRef<HTMLDivElement>(null);
  const faults = view.review!.moves.filter(isFault).map(({ seq }) => model.indexOf(seq));
  const stops = [...new Set(faults.map((n) => cursor.settings.byTurn ? model.stopFor(n) : n))];
  /** The verdict stands under these buttons, so they go to the top of the panel. */
  function visit(to: number | undefined) {
    cursor.visit(to);
    node.current!.closest(".pp-panel")!.scrollTop = node.current!.offsetTop - 4;
  }
  return (
    <div ref={node} class="pp-group pp-faults">
      {[-1, 1].map((way) => {
        const name = way < 0 ? "fault_back" : "fault_on";
        const to = neighbour(stops, index, way);
        return (
          <Button key={name} name={name} disabled={to === undefined} onClick={() => visit(to)}>{say(name)}</Button>
        );
      })}
    </div>
  );
}

function Progress({ percent }: { percent: number }) {
  const { link, say } = usePage();
  const [working, setWorking] = useReviewing({
    unfinished: () => link.view?.screen === "game" && link.view.review_percent < 100,
    startsAtOnce: true,
  });
  const words = say(working ? "reviewing" : "paused", { n: percent });
  return (
    <div class="pp-bar pp-one-line pp-progress">
      <div>
        {words}
        <progress max={100} value={percent} aria-label={words} />
        {working && !percent && <p class="pp-aside">{say("warming_up")}</p>}
      </div>
      <Button name="review-pause" once onClick={() => setWorking(!working)}>{say(working ? "pause" : "go_on")}</Button>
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
        {move.worked_out && <span class="pp-tag">{say("worked_out_hand")}</span>}
      </div>
      <p>{text(move.reason)}</p>
      {move.depends && <p class="pp-aside">{say("depends")}</p>}
      <Alternatives moves={move.alternatives} />
    </div>
  );
}

/** From just before the turn shown, so that it can be played otherwise. */
function WhatIf({ cursor: { model, index, frame } }: PanelProps) {
  const { say, hasPython } = usePage();
  const seat = frame.scene.seat ?? frame.facts.turn ?? frame.facts.dealer;
  const isOver = frame.facts.winners.length > 0;
  const seesSeat = seesAll(model.game.perspective) || model.game.perspective === seat;
  if (!hasPython || seat === null || isOver || !seesSeat) return null;
  const isSomebodysTurn = frame.scene.seat != null;
  const seq = model.seqs[isSomebodysTurn ? model.turnStart(index) - 1 : index];
  return (
    <WhatIfButton name="what-if" seq={seq} seat={seat}>
      {say("what_if", { name: model.game.players[seat] })}
    </WhatIfButton>
  );
}
