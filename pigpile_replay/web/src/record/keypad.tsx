// The recorder's cards: a usual move is one tap.
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { cardName, WILD } from "../table/card.ts";
import { LooseCard } from "../table/table.tsx";
import type { Keypad as Offer, Request } from "../types.ts";
import { MOST_ALIKE, type Taps } from "./taps.ts";
import { spell } from "./waiting.tsx";

interface Props {
  /** Left out when the tap is not for the position on screen. Every key is then open, and Python judges. */
  offer?: Offer;
  taps: Taps;
  send: (request: Request) => void;
}

const EVERY_CARD = Array.from({ length: WILD }, (_, n) => ({ card: n + 1, most: Infinity, fits: true }));

/** With `joins`, the game's options let Hog Wilds join a number. */
export function Keypad({ offer, prompt, joins, taps, send }: Props & { prompt: string; joins: boolean }) {
  const { link, say } = usePage();
  const several = offer?.zone !== "laying" && offer?.zone !== "slop";
  const mayGoWithPile = !offer || offer.pickups.some((cards) => cards.length > 0);
  function prepare(change: Partial<Taps>) {
    Object.assign(taps, change);
    link.redraw();
  }
  /** A button for how many cards alike the next tap means. `next` is the count once it is pressed. */
  const countButton = (n: number, { label, isOn, next }: { label: string; isOn: boolean; next: number }) => (
    <Button
      key={n}
      name={`count-${n}`}
      aria-pressed={isOn}
      disabled={!several && !isOn}
      onClick={() => prepare({ count: next })}
    >
      {label}
    </Button>
  );
  const fourOrMore = {
    label: taps.count > 3 ? `×${taps.count}` : "×4+",
    isOn: taps.count > 3,
    next: taps.count >= MOST_ALIKE ? 1 : Math.max(4, taps.count + 1),
  };
  const mostWilds = offer?.wilds ?? MOST_ALIKE;
  return (
    <>
      <div class="pp-bar pp-one-line pp-keypad-head">
        <strong class="pp-prompt">{taps.withPile ? say("enter_with_pile") : prompt}</strong>
        <div class="pp-toggles" role="group" aria-label={say("how_many")}>
          {[2, 3].map((n) =>
            countButton(n, { label: `×${n}`, isOn: taps.count === n, next: taps.count === n ? 1 : n })
          )}
          {countButton(4, fourOrMore)}
          {joins && (
            <Button
              name="wilds"
              aria-label={say("with_wilds")}
              aria-pressed={taps.wilds > 0}
              onClick={() => prepare({ wilds: (taps.wilds + 1) % (mostWilds + 1) })}
            >
              +{taps.wilds || ""}W
            </Button>
          )}
        </div>
      </div>
      <div class="pp-keypad">
        {(offer?.keys ?? EVERY_CARD).map(({ card, most, fits }) => (
          <Button
            key={card}
            name={`key-${card}`}
            aria-label={cardName(card, say)}
            class={fits || taps.withPile ? "" : "pp-misfit"}
            disabled={most < taps.count && !taps.anyCard}
            onClick={() => send(taps.card(card))}
          >
            <LooseCard face={card} />
          </Button>
        ))}
        <Button
          name="with-pile"
          class="pp-with-pile"
          title={say("with_pile_long")}
          aria-pressed={taps.withPile}
          disabled={!mayGoWithPile && !taps.withPile}
          onClick={() => prepare({ withPile: !taps.withPile })}
        >
          {say("with_pile")}
        </Button>
      </div>
    </>
  );
}

export function Pickups({ offer, taps, send }: Props) {
  const { say } = usePage();
  const faceUp = offer?.zone === "face_up" && offer.pickups.length > 0;
  const possible = !offer || (offer.pickups.length > 0 && offer.zone !== "slop");
  return (
    <>
      {(faceUp ? offer.pickups : [[]]).map((cards) => (
        <Button
          key={cards.join()}
          name={["take", ...cards].join("-")}
          class={offer?.may_pick_up ? "pp-primary" : ""}
          disabled={!possible}
          onClick={() => send(taps.pickup(cards))}
        >
          {cards.length ? say("take_with", { cards: spell(cards) }) : say("takes")}
        </Button>
      ))}
    </>
  );
}
