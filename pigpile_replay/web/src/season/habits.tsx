// What a player's page leads with: a card for each habit, and one for the strength.
import type { ComponentChildren } from "preact";
import { parseAddress } from "../link/address.ts";
import { GoTo } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { LooseCard, Pig } from "../table/table.tsx";
import type { CardGroup, HabitCard, Habits } from "../types.ts";

/** The children offer to review the games that are left. */
export function HabitsLead({ habits, children }: { habits: Habits; children: ComponentChildren }) {
  return (
    <section class="pp-habits pp-wide">
      <div class="pp-bar">
        <div class="pp-heading">
          <h3>{habits.title}</h3>
          <span class="pp-aside">{habits.basis}</span>
        </div>
        {habits.remark && <p class="pp-remark pp-whole-row">{habits.remark}</p>}
        {children}
      </div>
      {habits.cards.map((card, place) => <Card key={card.name} card={card} isFirst={place === 0} />)}
    </section>
  );
}

function Card({ card, isFirst }: { card: HabitCard; isFirst: boolean }) {
  const { link, say } = usePage();
  const isOpening = card.links.some(([, , to]) => parseAddress(to).path === link.opening?.path);
  return (
    <article data-habit={card.name}>
      <div>
        {!card.advice && <Pig />}
        <span class="pp-kicker">{card.kicker}</span>
        <h3>{card.title}</h3>
        <p>{card.sentence}</p>
      </div>
      <div class="pp-habit-figures">
        <p>
          <strong>{card.cost}</strong> {card.unit}
        </p>
        <p class="pp-aside">{card.usual}</p>
        {card.trend && (
          <p class="pp-aside" data-trend={card.trend}>
            <span class="pp-habit-bars">
              {card.bars.map((share, n) => <i key={n} style={{ height: `${100 * share}%` }} />)}
            </span>
            {card.trend_in_words}
          </p>
        )}
      </div>
      {card.example.length > 0 && (
        <div class="pp-example">{card.example.map((group) => <Group key={group.role} group={group} />)}</div>
      )}
      {card.advice && <p>{card.advice}</p>}
      {card.links.length > 0 && (
        <div class="pp-bar pp-screen-only">
          {card.links.map(([name, words, to], place) => (
            <GoTo key={name} name={name} to={to} class={isFirst && !place ? "pp-button pp-primary" : undefined}>
              {words}
            </GoTo>
          ))}
        </div>
      )}
      {isOpening && <progress aria-label={say("loading")} />}
    </article>
  );
}

function Group({ group: { role, label, cards, in_words } }: { group: CardGroup }) {
  return (
    <div data-role={role}>
      <span class="pp-aside">{label}</span>
      <span>{cards.length ? cards.map((face, n) => <LooseCard key={n} face={face} />) : in_words}</span>
    </div>
  );
}
