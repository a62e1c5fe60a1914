// The debrief in a board's place, which is where a review begins.
import { useLayoutEffect } from "preact/hooks";
import type { PanelProps } from "../board/cursor.ts";
import { formatDate } from "../language/words.ts";
import { Button, GoTo } from "../shell/controls.tsx";
import { usePrevious } from "../shell/hooks.ts";
import { OwnMenu } from "../shell/menu.tsx";
import { usePage } from "../shell/page.ts";
import { ResultsGate } from "../shell/results-gate.tsx";
import type { PlayerDebrief, ToldMoment } from "../types.ts";
import { chosenPlayer, DebriefScreen } from "./debrief.tsx";

export function BoardDebrief({ cursor: { view, model, index } }: PanelProps) {
  const { link, say, hasPython } = usePage();
  const { debrief } = view;
  const { game } = model;
  // Python code that sets `seq` wants to see that moment.
  const hasMoved = usePrevious(link.query.seq && index) !== (link.query.seq && index);
  const hadSeq = Boolean(usePrevious(link.query.seq));
  useLayoutEffect(() => {
    if (hasMoved && hadSeq) link.setQuery({ panel: "coach" });
  }, [index]);
  if (!debrief) return <ResultsGate />;
  const player = chosenPlayer(debrief, link)?.seat;
  const toBoard = (more = {}) => link.setQuery({ panel: "coach", player, ...more }, "push");
  const waysFrom = ({ seq }: ToldMoment, { seat, costliest }: PlayerDebrief) => (
    <>
      {seq === costliest?.seq && hasPython && (
        <GoTo name="debrief-again" to={`${view.path}/again/${seat}/${seq}?from=debrief`}>{say("try_again")}</GoTo>
      )}
      <Button
        name={`see-${seq}`}
        class="pp-quiet"
        onClick={() => toBoard({ seq: model.seqs[model.indexOf(seq) - 1], faced: seq })}
      >
        {say("debrief_see")}
      </Button>
    </>
  );
  const title = (
    <>
      <strong class="pp-title">{game.title || game.players.join(", ")}</strong>
      {game.date && <span>{formatDate(game.date, link.lang)}</span>}
      {game.source && <span class="pp-tag">{say(view.is_fork ? "fork" : game.source)}</span>}
    </>
  );
  const mayShowAll = debrief.hides_cards && view.perspectives.includes("all");
  const notices = debrief.hides_cards && (
    <div class="pp-bar pp-notice">
      <span class="pp-heading">{say("debrief_hidden")}</span>
      {mayShowAll && (
        <Button name="debrief-all" onClick={() => link.setQuery({ eyes: view.perspectives[0] })}>
          {say("debrief_show_all")}
        </Button>
      )}
    </div>
  );
  const actions = (
    <>
      <Button name="to-board" class="pp-primary" onClick={() => toBoard()}>{say("debrief_to_board")}</Button>
      {view.carry_on && <GoTo name="carry-on" to={view.carry_on}>{say("carry_on")}</GoTo>}
    </>
  );
  return <DebriefScreen {...{ debrief, title, notices, waysFrom, actions }} tools={<OwnMenu />} />;
}
