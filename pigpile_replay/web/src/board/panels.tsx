// The smaller panels.
import { Fragment } from "preact";
import { usePage } from "../shell/page.ts";
import { SPECIAL_CARDS } from "../table/card.ts";
import { LooseCard } from "../table/table.tsx";
import type { PanelProps } from "./cursor.ts";
import { JUMP_KEYS } from "./keys.ts";
import { SHAPES } from "./timeline.tsx";

export function PilePanel({ cursor }: PanelProps) {
  const { say } = usePage();
  const pile = cursor.frame.zones.pile ?? [];
  return (
    <>
      <p>{say(pile.length ? "pile_order" : "pile_empty", { n: pile.length })}</p>
      <div class="pp-spread">{pile.map((card) => <LooseCard key={card.id} face={card.face} />)}</div>
    </>
  );
}

export function HelpPanel({ cursor }: PanelProps) {
  const { say } = usePage();
  const keys = [
    ["← →", say("key_step")],
    ["Shift ← →", say("key_event")],
    ["Home End", say("key_ends")],
    [say("key_space"), say("key_play")],
    ...Object.entries(JUMP_KEYS).map(([code, mark]) => [code.slice(3), say("jump_on", { what: say(`mark_${mark}`) })]),
    ["T", say("key_turn")],
    ...cursor.view.moment ? [["M", say("moment_after")]] : [],
    ["Shift", say("key_shift")],
    ["?", say("key_help")],
  ];
  return (
    <>
      {cursor.model.game.perspective === "hindsight" && <p class="pp-advice">{say("hindsight_how")}</p>}
      <p>
        <strong>{say("timeline")}</strong>
      </p>
      <div class="pp-legend">
        {Object.entries(SHAPES).map(([mark, shape]) => (
          <span key={mark}>
            <svg width={12} height={12} aria-hidden="true">
              <path class={`pp-mark-${mark}`} d={`M6 6${shape}`} />
            </svg>
            {say(`mark_${mark}`)}
          </span>
        ))}
      </div>
      <dl class="pp-keys">
        {SPECIAL_CARDS.map((face) => (
          <Fragment key={face}>
            <dt>
              <LooseCard face={face} />
            </dt>
            <dd>
              <strong>{say(`card_${face}`)}</strong> {say(`does_${face}`)}
            </dd>
          </Fragment>
        ))}
        {keys.map(([names, does]) => (
          <Fragment key={names}>
            <dt>{names.split(" ").map((name) => <kbd key={name}>{name}</kbd>)}</dt>
            <dd>{does}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}
