// The recorder's cards: a usual move is one tap.
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { cardName } from "../table/card.ts";
import { LooseCard } from "../table/table.tsx";
import type { Keypad as Offer, Request } from "../types.ts";
import type { Taps } from "./taps.ts";
import { spell } from "./waiting.tsx";

interface Props {
  keypad: Offer;
  send: (request: Request) => void;
}

const MOST_ALIKE = 8;

/** While entries wait, the offer is for a position that has passed. Every key is then open, and Python judges. */
export function Keypad({ keypad, name, taps, send }: Props & { name: string; taps: Taps }) {
  const { link, say } = usePage();
  const behind = link.outbox.busy || link.outbox.waiting.length > 1;
  const several = behind || (keypad.zone !== "laying" && keypad.zone !== "slop");
  function set(name: "count" | "wilds", n: number) {
    taps[name] = n;
    link.redraw();
  }
  const count = (n: number, label: string, on: boolean, next: number) => (
    <Button
      key={n}
      name={`count-${n}`}
      aria-pressed={on}
      disabled={!several && !on}
      onClick={() => set("count", next)}
    >
      {label}
    </Button>
  );
  return (
    <>
      <div class="pp-bar pp-one-line pp-keypad-head">
        <strong class="pp-prompt">
          {say(behind && link.connection !== "up" ? "enter_next" : `enter_${keypad.zone}`, { name })}
        </strong>
        <div class="pp-toggles" role="group" aria-label={say("how_many")}>
          {[2, 3].map((n) => count(n, `×${n}`, taps.count === n, taps.count === n ? 1 : n))}
          {count(
            4,
            taps.count > 3 ? `×${taps.count}` : "×4+",
            taps.count > 3,
            taps.count === MOST_ALIKE ? 1 : Math.max(4, taps.count + 1),
          )}
          {keypad.joins && (
            <Button
              name="wilds"
              aria-label={say("with_wilds")}
              aria-pressed={taps.wilds > 0}
              onClick={() => set("wilds", (taps.wilds + 1) % (1 + (behind ? MOST_ALIKE : keypad.wilds)))}
            >
              +{taps.wilds || ""}W
            </Button>
          )}
        </div>
      </div>
      <div class="pp-keypad">
        {keypad.keys.map(({ card, most, fits }) => (
          <Button
            key={card}
            name={`key-${card}`}
            aria-label={cardName(card, say)}
            class={fits || behind ? "" : "pp-misfit"}
            disabled={most < taps.count && !taps.anyCard && !behind}
            onClick={() => send(taps.card(card))}
          >
            <LooseCard face={card} />
          </Button>
        ))}
      </div>
    </>
  );
}

export function Pickups({ keypad, send }: Props) {
  const { link, say } = usePage();
  const faceUp = keypad.zone === "face_up" && keypad.pickups.length > 0;
  const possible = link.outbox.busy || (keypad.pickups.length > 0 && keypad.zone !== "slop");
  return (
    <>
      {(faceUp ? keypad.pickups : [[]]).map((cards) => (
        <Button
          key={cards.join()}
          name={["take", ...cards].join("-")}
          class={keypad.may_pick_up ? "pp-primary" : ""}
          disabled={!possible}
          onClick={() => send({ do: "enter", cards, take: true })}
        >
          {cards.length ? say("take_with", { cards: spell(cards) }) : say("takes")}
        </Button>
      ))}
    </>
  );
}
