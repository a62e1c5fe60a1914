// A QR code with its link, and how to let phones in if they cannot come.
import { usePage } from "../shell/page.ts";
import type { Invitation } from "../types.ts";

export function InvitationCard(
  { invitation: { link, qr, only_here }, title }: { invitation: Invitation; title: string },
) {
  const { say } = usePage();
  return (
    <div class="pp-invitation">
      {only_here ? <p class="pp-advice">{say("only_here")}</p> : <strong>{title}</strong>}
      <img src={qr} alt={say("qr_code", { link })} />
      <a data-name="invitation" href={link} target="_blank">{link.replace("http://", "")}</a>
      {!only_here && <span class="pp-aside">{say("same_network")}</span>}
    </div>
  );
}
