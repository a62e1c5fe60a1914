// A replay on a phone. It stands where the leader does, until its reader steps elsewhere.
import { useMemo } from "preact/hooks";
import { Controls } from "../board/controls.tsx";
import { useCursor, useMovement } from "../board/cursor.ts";
import { GameModel } from "../board/model.ts";
import { Timeline } from "../board/timeline.tsx";
import { Compared } from "../coach/graded-move.tsx";
import { Button } from "../shell/controls.tsx";
import { Menu } from "../shell/menu.tsx";
import { usePage } from "../shell/page.ts";
import { withTail } from "../table/frames.ts";
import { Table } from "../table/table.tsx";
import type { GuestView } from "../types.ts";

export function FollowedReplay({ view }: { view: GuestView }) {
  const { link, say, text } = usePage();
  const model = useMemo(() => new GameModel(withTail(view.scenes, view.tail), []), [view.scenes, view.tail]);
  // With no `seq` in the address, a cursor stands at the opening moment.
  const cursor = useCursor(model, { opening_seq: view.led_to ?? 0 });
  const { index, frame } = cursor;
  const movement = useMovement(cursor);
  const moment = view.state.result?.moments?.find(({ seq }) => model.indexOf(seq - 1) === index);
  const isLed = view.led_to !== null && !view.host_left;
  const away = isLed && Boolean(link.query.seq);
  const whyNotLed = view.host_left ? "host_left" : "on_your_own";
  const status = isLed ? "following" : whyNotLed;
  function leaveTo(panel?: string) {
    cursor.pause();
    link.setQuery({ seq: undefined, panel });
  }
  return (
    <div class="pp-fits pp-main pp-following">
      <div class="pp-bar pp-one-line">
        {away
          ? <Button name="rejoin" onClick={() => leaveTo()}>{say("rejoin")}</Button>
          : <strong class="pp-title" role="status">{say(status)}</strong>}
        <span class="pp-far" />
        {view.state.result
          ? <Button name="result" onClick={() => leaveTo("result")}>{say("result")}</Button>
          : <Menu />}
      </div>
      <Table game={model.game} frame={frame} {...movement} bottom={view.seat ?? 0} pointers={moment?.compared} />
      <div class="pp-caption" role="status">{cursor.caption(index)}</div>
      {moment && <p class="pp-advice pp-reason" tabIndex={0}>{text(moment.reason)}</p>}
      {moment && <Compared move={moment} />}
      <Controls cursor={cursor} />
      <Timeline cursor={cursor} />
    </div>
  );
}
