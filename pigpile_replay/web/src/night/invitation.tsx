// A QR code with its link, and how to let phones in if they cannot come.
import { Picker } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { Address, Invitation } from "../types.ts";

export function InvitationCard(
  { invitation: { link, qr, address }, title }: { invitation: Invitation; title: string },
) {
  const { say } = usePage();
  const { only_here, networks } = address;
  return (
    <div class="pp-invitation">
      {only_here ? <p class="pp-advice">{say("only_here")}</p> : <strong>{title}</strong>}
      <img src={qr} alt={say("qr_code", { link })} />
      <a data-name="invitation" href={link} target="_blank">{link.replace("http://", "")}</a>
      {!only_here && <span class="pp-aside">{say(networks.length > 1 ? "other_address" : "same_network")}</span>}
      {networks.length > 1 && <AddressPicker address={address} />}
    </div>
  );
}

function AddressPicker({ address }: { address: Address }) {
  const { link, say } = usePage();
  return (
    <Picker
      name="address"
      label={say("own_address")}
      choices={address.networks.map(({ start, adapter }) => [start, `${new URL(start).hostname} (${adapter})`])}
      value={address.start}
      set={(start) => link.ask({ do: "choose_address", start })}
    />
  );
}
