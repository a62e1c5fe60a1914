// The coach's panel: each player's key moments, then the step's decisions, the chances, and luck.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PanelProps } from "../board/cursor.ts";
import { seesAll } from "../board/model.ts";
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { GradedMove } from "../types.ts";
import { Compared } from "./graded-move.tsx";
import { KeyMoments, openKeyMoment, WhatIfButton } from "./key-moments.tsx";
import { LuckTable } from "./luck.tsx";
import { Outlook } from "./outlook.tsx";
import { useReviewing } from "./reviewing.ts";
import { face, facedMove, seatAboutToMove, valuesHere } from "./spoken-of.ts";
import { Alternatives, NextMove } from "./values.tsx";
import { gradedBetween, isFault, VerdictTag } from "./verdicts.tsx";

export function CoachPanel({ cursor }: PanelProps) {
  const { hasPython } = usePage();
  const { view: { review, review_percent: percent }, model } = cursor;
  const progress = hasPython && percent < 100 && <Progress percent={percent} />;
  return (
    <div class="pp-coach">
      {progress}
      {review && (
        <>
          <KeyMoments cursor={cursor} review={review} />
          <Faults cursor={cursor} />
          <Decisions cursor={cursor} isWhole={!progress} />
        </>
      )}
      <NextMove cursor={cursor} />
      <WhatIf cursor={cursor} />
      {review && <Outlook cursor={cursor} review={review} />}
      {review && !progress && cursor.horizon === model.last && (
        <LuckTable review={review} players={model.game.players} path={cursor.view.path} seq={cursor.frame.scene.seq} />
      )}
    </div>
  );
}

/** What is said of the move that is faced, or else of those that were made in this step. */
function Decisions({ cursor, isWhole }: PanelProps & { isWhole: boolean }) {
  const { link, say } = usePage();
  const { players, perspective } = cursor.model.game;
  if (openKeyMoment(cursor, link)) return null;
  const faced = facedMove(cursor, link);
  const here = faced ? [faced] : gradedBetween(cursor, cursor.stepStart, cursor.index);
  if (here.length) {
    return <>{here.map((move) => <Decision key={move.seq} move={move} player={players[move.seat]} />)}</>;
  }
  const { seat } = cursor.frame.scene;
  const isSomebodysTurn = seat != null;
  if (!isWhole || !isSomebodysTurn || valuesHere(cursor)) return null;
  const isHidden = !seesAll(perspective) && perspective !== seat;
  return <p>{say(isHidden ? "decision_hidden" : "no_decision")}</p>;
}

function Faults({ cursor }: PanelProps) {
  const { link, say } = usePage();
  const faults = cursor.view.review!.moves.filter(isFault);
  const here = facedMove(cursor, link)?.seq;
  const node = useRef<HTMLDivElement>(null);
  const toldBelow = openKeyMoment(cursor, link) ? undefined : here;
  // The verdict stands under these buttons, so they go to the top of the panel.
  useLayoutEffect(() => {
    if (toldBelow !== undefined) node.current!.closest(".pp-panel")!.scrollTop = node.current!.offsetTop - 4;
  }, [toldBelow]);
  const before = faults.findLast(({ seq }) => seq < (here ?? cursor.model.seqs[cursor.stepStart]));
  const after = faults.find(({ seq }) => seq > (here ?? cursor.frame.scene.seq));
  const button = (name: string, to: GradedMove | undefined) => (
    <Button
      name={name}
      class="pp-quiet"
      disabled={!to}
      onClick={() => face(cursor, link, to!, "faults")}
    >
      {say(name)}
    </Button>
  );
  return <div ref={node} class="pp-group pp-faults">{button("fault_back", before)}{button("fault_on", after)}</div>;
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
      <Compared move={move} />
      <p>{text(move.reason)}</p>
      {move.depends && <p class="pp-aside">{say("depends")}</p>}
      <Alternatives moves={move.alternatives} />
    </div>
  );
}

/** As the player whom the panel speaks of, from just before their turn, so that it can be played otherwise. */
function WhatIf({ cursor }: PanelProps) {
  const { link, say, hasPython } = usePage();
  const { model, index, frame } = cursor;
  const aboutToMove = seatAboutToMove(cursor, link);
  const seat = aboutToMove ?? frame.scene.seat ?? frame.facts.turn ?? frame.facts.dealer;
  const isOver = frame.facts.winners.length > 0;
  const seesSeat = seesAll(model.game.perspective) || model.game.perspective === seat;
  if (!hasPython || seat === null || isOver || !seesSeat) return null;
  const hasMoved = aboutToMove === undefined && frame.scene.seat != null;
  const seq = model.seqs[hasMoved ? model.turnStart(index) - 1 : index];
  return (
    <WhatIfButton name="what-if" seq={seq} seat={seat}>
      {say("what_if", { name: model.game.players[seat] })}
    </WhatIfButton>
  );
}
