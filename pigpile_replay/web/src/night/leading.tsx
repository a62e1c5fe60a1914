// While a board leads a replay: telling the phones where it stands, and the way in.
import { useEffect, useRef, useState } from "preact/hooks";
import type { PanelProps } from "../board/cursor.ts";
import { Button, Checkbox, GoTo } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { Leading, LeadTo } from "../types.ts";
import { InvitationCard } from "./invitation.tsx";

export function LeadingBar({ cursor, leading }: PanelProps & { leading: Leading }) {
  const { link, say } = usePage();
  const [shares, share] = useState(!leading.seated);
  const [inviting, invite] = useState(!leading.seated);
  const { seq } = cursor.frame.scene;
  // One at a time, and only the latest, so that a scrub does not queue up.
  const line = useRef<{ next?: LeadTo; sending: boolean }>({ sending: false }).current;
  useEffect(() => {
    line.next = { do: "lead_to", seq, shares_view: shares };
    if (line.sending) return;
    line.sending = true;
    (async () => {
      for (let next; (next = line.next) && link.view?.screen === "game";) {
        line.next = undefined;
        await link.ask(next);
      }
      line.sending = false;
    })();
  }, [seq, shares, cursor.model.game.perspective, link.connection]);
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
