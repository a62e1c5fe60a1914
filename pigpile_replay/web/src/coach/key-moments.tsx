// One player's worst faults and best move, each a click from the table, from trying again and from playing on.
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Cursor, PanelProps } from "../board/cursor.ts";
import { seesAll } from "../board/model.ts";
import type { Link } from "../link/link.ts";
import { Button, GoTo, Picker } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { GradedMove, ReviewView } from "../types.ts";
import { Compared, Cost, useShownInPanel } from "./graded-move.tsx";
import { face, facedMove, indexBefore } from "./spoken-of.ts";
import { isFault, VerdictTag } from "./verdicts.tsx";

/** Those of the player who is chosen, in order. */
function keyMomentsOf({ view, model }: Cursor, chosen: string | undefined) {
  const { players, perspective } = model.game;
  const chosenSeat = Number(chosen) % players.length || 0;
  const seat = typeof perspective === "number" ? perspective : chosenSeat;
  const moments = (view.review?.moves ?? []).filter((move) => move.seat === seat && move.key);
  return { seat, moments: moments.sort((a, b) => a.key - b.key) };
}

/** With no spoilers they wait for the end of the game. */
function showsKeyMoments({ model, horizon }: Cursor) {
  return model.game.perspective !== "onlooker" && horizon === model.last;
}

/** The one that is faced and told in the list. A reader who goes from fault to fault is told under those buttons. */
export function openKeyMoment(cursor: Cursor, link: Link) {
  if (!showsKeyMoments(cursor) || link.query.from === "faults") return;
  const faced = facedMove(cursor, link);
  return keyMomentsOf(cursor, link.query.player).moments.find((move) => move === faced);
}

export function KeyMoments({ cursor, review }: PanelProps & { review: ReviewView }) {
  const { link, say } = usePage();
  const { players, perspective } = cursor.model.game;
  if (perspective === "onlooker") return null;
  if (!showsKeyMoments(cursor)) return <p class="pp-aside">{say("key_moments_later")}</p>;
  const { seat, moments } = keyMomentsOf(cursor, link.query.player);
  const whole = cursor.view.review_percent === 100;
  return (
    <div class="pp-key-moments">
      <div class="pp-bar pp-one-line">
        <h3>{say("key_moments")}</h3>
        <Button name="to-debrief" onClick={() => link.setQuery({ panel: "debrief", player: seat }, "push")}>
          {say("tab_debrief")}
        </Button>
        {seesAll(perspective) && (
          <Picker
            name="key-player"
            label={say("split_player")}
            choices={players.map((name, n) => [n, name])}
            value={seat}
            set={(player) => link.setQuery({ player })}
          />
        )}
      </div>
      {moments.map((move) => <KeyMoment key={move.seq} cursor={cursor} move={move} />)}
      {whole && !moments.some(isFault) && <p>{say(moments.length ? "no_key_faults" : "nothing_graded")}</p>}
      {review.withheld > 0 && <p class="pp-advice">{say("withheld", { n: review.withheld })}</p>}
    </div>
  );
}

function KeyMoment({ cursor, move }: PanelProps & { move: GradedMove }) {
  const { link, say, text, hasPython } = usePage();
  const { model, view } = cursor;
  const before = indexBefore(cursor, move);
  const current = openKeyMoment(cursor, link) === move;
  const show = () => face(cursor, link, move, "key_moments");
  const node = useRef<HTMLDivElement>(null);
  useShownInPanel(node, current);
  return (
    <div ref={node} class="pp-key-moment" data-current={current}>
      <Button name={`key-${move.key}`} aria-pressed={current} onClick={show}>
        <VerdictTag move={move} /> <span class="pp-aside">{say("round", { n: model.frames[before].facts.round })}</span>
        <br />
        <Cost move={move} />
      </Button>
      {hasPython && (
        // The board goes to the moment first, so that every way back leads there.
        <span class="pp-contents" onClickCapture={show}>
          <GoTo name={`key-again-${move.key}`} to={`${view.path}/again/${move.seat}/${move.seq}`}>
            {say("try_again")}
          </GoTo>
          <WhatIfButton name={`key-what-if-${move.key}`} seq={model.seqs[before]} seat={move.seat}>
            {say("what_if_short")}
          </WhatIfButton>
        </span>
      )}
      <Compared move={move} opening={show} />
      {current && (
        <p>
          {text(move.reason)} {move.worked_out && <span class="pp-aside">{say("worked_out_note")}</span>}
        </p>
      )}
    </div>
  );
}

export function WhatIfButton(
  { name, seq, seat, children }: { name: string; seq: number; seat: number; children: ComponentChildren },
) {
  const { link } = usePage();
  return (
    <Button
      name={name}
      class="pp-quiet"
      disabled={link.outbox.busy || Boolean(link.opening)}
      onClick={() => link.input({ do: "what_if", seq, seat })}
    >
      {children}
    </Button>
  );
}
