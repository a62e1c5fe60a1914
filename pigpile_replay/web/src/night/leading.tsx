// While a board leads a replay: telling the phones where it stands, and the way in.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Cursor, PanelProps } from "../board/cursor.ts";
import { Button, Checkbox, GoTo } from "../shell/controls.tsx";
import { useLatest } from "../shell/hooks.ts";
import { usePage } from "../shell/page.ts";
import type { Leading, LeadTo } from "../types.ts";
import { InvitationCard } from "./invitation.tsx";

const REPORT_MILLISECONDS = 2000;

/** Tell the table where this board stands, that it is still open, and when its reader leaves it. */
function useReports(cursor: Cursor, sharesView: boolean) {
  const { link } = usePage();
  const { path } = cursor.view;
  const { seq } = cursor.frame.scene;
  const latest = useLatest({ seq, shares_view: sharesView });
  // One at a time, and only the latest, so that a scrub does not queue up.
  const line = useRef<{ next?: LeadTo["news"]; sending: boolean }>({ sending: false }).current;
  async function report(news: LeadTo["news"]) {
    const wouldHideAMove = news === "still_here" && line.next === "moved";
    if (!wouldHideAMove) line.next = news;
    if (line.sending) return;
    line.sending = true;
    while (line.next) {
      const request: LeadTo = { do: "lead_to", ...latest.current, news: line.next };
      line.next = undefined;
      await link.ask(request, { path: request.news === "leaving" ? path : link.path });
    }
    line.sending = false;
  }
  useEffect(() => {
    report("moved");
  }, [seq, sharesView, cursor.model.game.perspective, link.connection]);
  useEffect(() => {
    const timer = setInterval(() => {
      if (!document.hidden) report("still_here");
    }, REPORT_MILLISECONDS);
    const shownOrHidden = () => report(document.hidden ? "leaving" : "still_here");
    document.addEventListener("visibilitychange", shownOrHidden);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", shownOrHidden);
      report("leaving");
    };
  }, []);
}

export function LeadingBar({ cursor, leading }: PanelProps & { leading: Leading }) {
  const { link, say } = usePage();
  const [inviting, invite] = useState(!leading.seated);
  // It is in the address, so that a reload keeps it.
  const shares = link.query.phones ? link.query.phones === "my-view" : !leading.seated;
  const share = (on: boolean) => link.setQuery({ phones: on ? "my-view" : "own-view" });
  useReports(cursor, shares);
  return (
    <div class="pp-bar pp-leading">
      <strong class="pp-heading">{say("leading")}</strong>
      <Checkbox name="share-view" label={say("share_my_view")} value={shares} set={share} />
      <Button name="lead-code" once aria-expanded={inviting} onClick={() => invite(!inviting)}>
        {say(inviting ? "close" : "lead_code")}
      </Button>
      {leading.seated && <GoTo name="to-table" to={cursor.view.path.replace("/games/", "/play/")}>{say("result")}
      </GoTo>}
      <Button name="stop-leading" onClick={() => link.ask({ do: "lead", on: false })}>{say("stop_leading")}</Button>
      {inviting && <InvitationCard invitation={leading.invitation} title={say("scan_to_join")} />}
    </div>
  );
}
