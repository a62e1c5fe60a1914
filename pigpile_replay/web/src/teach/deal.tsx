// "Which three cards?" The reader taps the cards of a deal, and the coach ranks the face-up choices.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Heading, IconButton, Picker } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { cardName } from "../table/card.ts";
import { LooseCard } from "../table/table.tsx";
import type { DealChoice, DealView, EditorView } from "../types.ts";
import { DealRanking } from "./deal-ranking.tsx";
import { Keypad } from "./keypad.tsx";

const NO_CARDS = "-";

export function OpenDeal() {
  const { link, say } = usePage();
  return (
    <Button name="which-three" class="pp-open-deal" onClick={() => link.setQuery({ deal: NO_CARDS }, "push")}>
      <span aria-hidden="true">{[8, 12, 13].map((card) => <LooseCard key={card} face={card} />)}</span>
      {say("which_three")}
    </Button>
  );
}

export function Deal({ deal, sizes }: { deal: DealView; sizes: EditorView["table_sizes"] }) {
  const { link, say, text } = usePage();
  const { wanted, players, rules } = deal;
  /** Taps run ahead of Python's view, and leave plain numbers in the address. */
  function cardsNow() {
    const written = link.query.deal ?? deal.text;
    return written === deal.text ? deal.cards : (written.match(/\d+/g) ?? []).map(Number);
  }
  function change({ cards = cardsNow(), ...chosen }: { cards?: number[]; players?: number; rules?: string }) {
    const mended = deal.problem ? { players, rules } : {}; // a typed link may have others
    link.clearMessage();
    link.setQuery({ ...mended, ...chosen, deal: cards.join(" ") || NO_CARDS });
  }
  function add(card: number) {
    if (cardsNow().length < wanted) change({ cards: [...cardsNow(), card] });
  }
  const cards = cardsNow();
  const isFull = cards.length >= wanted;
  const isReady = isFull && link.query.deal === deal.text && !deal.problem;
  const { choices, hasFailed, askAgain } = useRanking(isReady ? deal : undefined);
  const node = useFocusKept();
  function prompt() {
    if (isFull) return say("deal_change");
    return cards.length ? say("deal_more", { n: wanted - cards.length }) : "";
  }
  const leave = () => link.setQuery({ deal: undefined, players: undefined, rules: undefined }, "push");
  const [fewest, most] = sizes;
  const tableSizes = Array.from({ length: most - fewest + 1 }, (_, n) => fewest + n);
  return (
    <div ref={node} class="pp-deal" tabIndex={-1}>
      <Heading title={say("which_three")}>
        <IconButton name="leave-deal" icon="close" label={say("back_to_editor")} onClick={leave} />
      </Heading>
      <div class="pp-bar">
        <Picker
          name="deal-players"
          label={say("column_players")}
          value={players}
          choices={tableSizes.map((n) => [n, say("deal_players", { n })])}
          set={(players) => change({ players })}
        />
        <Picker
          name="deal-rules"
          label={say("deal_rules")}
          value={rules}
          choices={deal.rule_sets.map((name) => [name, say(`deal_rules_${name}`)])}
          set={(rules) => change({ rules })}
        />
        <Button name="clear" class="pp-danger pp-far" disabled={!cards.length} onClick={() => change({ cards: [] })}>
          {say("clear_table")}
        </Button>
      </div>
      <Hand
        cards={cards}
        wanted={wanted}
        raised={choices?.[0].face_up ?? []}
        take={(place) => change({ cards: cardsNow().filter((_, n) => n !== place) })}
      />
      {!isFull && <p>{say("deal_how", { n: wanted })}</p>}
      {!isFull && <Keypad offered={deal.offered} add={add} />}
      {/* Under the keypad, which must stay still while these words change. */}
      <p class={deal.problem ? "pp-error" : undefined} data-name="deal-prompt" role="status">
        {deal.problem ? text(deal.problem) : prompt()}
      </p>
      <div role="status">
        {isFull && !deal.problem && !hasFailed && <Verdict choices={choices} />}
      </div>
      {hasFailed && <Button name="deal-again" class="pp-primary" onClick={askAgain}>{say("deal_again")}</Button>}
      {choices && <DealRanking choices={choices} />}
    </div>
  );
}

function Verdict({ choices }: { choices?: DealChoice[] }) {
  const { say, text } = usePage();
  if (!choices) {
    return (
      <div class="pp-deal-verdict">
        {say("deal_thinking")} <progress aria-label={say("deal_thinking")} />
      </div>
    );
  }
  const [best, ...others] = choices;
  const n = others.filter((one) => one.is_close).length;
  const ofTheOthers = others.length ? ["deal_clear_best", "deal_one_as_good"][n] ?? "deal_some_as_good" : "deal_only";
  return (
    <div class="pp-deal-verdict" data-name="deal-verdict">
      <strong>{text(best.name)}</strong> {say(ofTheOthers, { n })}
    </div>
  );
}

interface HandProps {
  cards: number[];
  wanted: number;
  raised: number[];
  take: (place: number) => void;
}

function Hand({ cards, wanted, raised, take }: HandProps) {
  const { say } = usePage();
  const count = (among: number[], card: number) => among.filter((one) => one === card).length;
  const empty = Math.max(0, wanted - cards.length);
  return (
    <div class="pp-deal-hand" role="group" aria-label={say("deal_yours")}>
      {cards.map((card, place) => (
        <Button
          key={place}
          name={`dealt-${place}`}
          once
          data-raised={count(cards.slice(0, place), card) < count(raised, card)}
          aria-label={say("take_card", { card: cardName(card, say) })}
          onClick={() => take(place)}
        >
          <LooseCard face={card} />
        </Button>
      ))}
      {Array.from({ length: empty }, (_, n) => <span key={`empty-${n}`} data-next={n === 0} />)}
    </div>
  );
}

/** One question at a time, so that the deals which the reader passes through are not all worked out. */
function useRanking(deal: DealView | undefined) {
  const { link } = usePage();
  const question = deal && JSON.stringify([deal.cards, deal.players, deal.rules]);
  const [answer, setAnswer] = useState<{ question: string; choices?: DealChoice[] }>();
  const [isAsking, setAsking] = useState(false);
  const current = answer?.question === question ? answer : undefined;
  useEffect(() => {
    if (!deal || !question || current || isAsking) return;
    setAsking(true);
    link.ask({ do: "rank_deal", cards: deal.cards, players: deal.players, rules: deal.rules }).then((choices) => {
      setAnswer({ question, choices });
      setAsking(false);
    });
  }, [question, current, isAsking]);
  function askAgain() {
    link.clearMessage();
    setAnswer(undefined);
  }
  return { choices: current?.choices, hasFailed: Boolean(current && !current.choices), askAgain };
}

/** The keypad goes once the hand is full, and a card goes at a tap. The focus must not fall out of the screen with them. */
function useFocusKept() {
  const node = useRef<HTMLDivElement>(null);
  const hadFocus = node.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && !node.current!.contains(document.activeElement)) node.current!.focus({ preventScroll: true });
  });
  return node;
}
