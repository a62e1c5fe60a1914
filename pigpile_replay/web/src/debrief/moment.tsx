// A moment of a debrief: the cards that the player had, and the two moves, each of which opens its line.
import type { ComponentChildren } from "preact";
import { LineButtons, MoveLabels } from "../coach/lines.tsx";
import { usePage } from "../shell/page.ts";
import { TONES } from "../table/pointers.ts";
import { LooseCard } from "../table/table.tsx";
import type { ComparedMove, ToldMoment } from "../types.ts";

const MOST_LARGE_CARDS = 8;

interface Props {
  name: string;
  moment: ToldMoment;
  children: ComponentChildren;
}

export function MomentCard({ name, moment, children }: Props) {
  const { say, text } = usePage();
  const { seq, pile, cards, moves, chances } = moment;
  const isChoosing = moves.every(([, , , , arrow]) => arrow === null);
  return (
    <section class="pp-debrief-card pp-debrief-moment" data-name={name}>
      <div class="pp-bar">
        <div class="pp-debrief-head">
          <h3>{text(moment.title)}</h3>
          <span class="pp-aside">{text(moment.worth)}</span>
        </div>
        <div class="pp-group">{children}</div>
      </div>
      <div class="pp-debrief-felt" data-crowded={cards.length > MOST_LARGE_CARDS}>
        {!isChoosing && (
          <div data-name="pile">
            <span>{say("debrief_pile")}</span>
            {pile.length ? <Fan cards={pile} /> : <div class="pp-no-pile">{say("debrief_empty")}</div>}
          </div>
        )}
        <div data-name="cards" style={{ "--pp-cards": cards.length }}>
          <span>{say("debrief_cards")}</span>
          <Fan cards={cards} moves={moves} />
        </div>
      </div>
      {moment.has_lines ? <LineButtons of={String(seq)} moves={moves} /> : <MoveLabels moves={moves} />}
      <p>{text(moment.reason)}</p>
      {chances.length > 0 && (
        <div class="pp-chances">
          {chances.map((chance, n) => (
            <b key={n} class={`pp-${TONES[moves[n][0]]}`}>
              <span class="pp-unseen">{text(moves[n][1])}</span>
              <span class="pp-portion-track">
                <i style={{ width: `${100 * chance}%` }} />
              </span>
              {Math.round(100 * chance)}%
            </b>
          ))}
        </div>
      )}
    </section>
  );
}

/** The cards of a good or a bad move have its sign under them. All overlap as far as they must. */
function Fan({ cards, moves = [] }: { cards: (number | null)[]; moves?: ComparedMove[] }) {
  const alike = (among: (number | null)[], face: number | null) => among.filter((one) => one === face).length;
  function tonesAt(place: number) {
    const face = cards[place];
    const using = moves.filter(([, , , used]) => alike(cards.slice(0, place), face) < alike(used, face));
    const tones = using.map(([role]) => TONES[role]).filter((tone) => tone !== "neutral");
    return tones.includes("good") ? ["good"] : tones; // a card that both moves use was not the mistake
  }
  return (
    <div class="pp-debrief-fan">
      {cards.map((face, place) => (
        <span key={place}>
          <LooseCard face={face ?? 0} />
          <span aria-hidden="true">
            {tonesAt(place).map((tone) => <i key={tone} data-tone={tone}>{tone === "good" ? "✓" : "✗"}</i>)}
          </span>
        </span>
      ))}
    </div>
  );
}
