// The board editor. Python makes each change to the position's text, and says which cards are on offer.
import { useMemo, useState } from "preact/hooks";
import { LineViewer } from "../coach/lines.tsx";
import { Button, Checkbox, Heading, Labelled, Picker } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { cardName } from "../table/card.ts";
import { LooseCard } from "../table/table.tsx";
import { DECK_SIZE, type EditorPlace, type EditorView, type EditPosition } from "../types.ts";
import { Deal, OpenDeal } from "./deal.tsx";
import { Keypad } from "./keypad.tsx";
import { PositionUses, useCoach } from "./position-uses.tsx";

type Change = NonNullable<EditPosition["change"]>;
const FIRST_HAND = 1; // among the places, of which the pile is the first

export function Editor({ view }: { view: EditorView }) {
  const { link, say, text } = usePage();
  const [chosen, choose] = useState(FIRST_HAND);
  /** Each change waits for the one before, whose text it needs. */
  const edits = useMemo(() => ({ queue: Promise.resolve(), earlier: [] as string[] }), []);
  const coach = useCoach(view);
  if (view.deal) return <Deal deal={view.deal} sizes={view.table_sizes} />;
  if (link.query.lines) return <LineViewer lines={coach.current?.values?.lines ?? undefined} back="back_to_editor" />;
  const target = view.places[chosen] ?? view.places[FIRST_HAND];
  const [pile, ...seatPlaces] = view.places;
  function inTurn(step: (now: string) => Promise<string | undefined> | string | undefined, { remember = true } = {}) {
    edits.queue = edits.queue.then(async () => {
      const { path } = link;
      const now = link.query.position ?? view.position;
      link.clearMessage();
      const position = await step(now);
      if (!position || position === now || link.path !== path) return;
      if (remember) edits.earlier.push(now);
      link.setQuery({ position });
    });
  }
  const edit = (change: Change) => inTurn((position) => link.ask({ do: "edit_position", position, change }));
  const label = ({ place, seat }: EditorPlace) =>
    place === "pile" ? say("pig_pile") : `${view.names[seat]} · ${say(place)}`;
  const placeBox = (one: EditorPlace) => {
    const { place, seat, cards } = one;
    return (
      <div
        key={place}
        class={`pp-place pp-place-${place}`}
        data-current={one === target}
        data-place={`${place}-${seat}`}
      >
        <Button
          name={`to-${place}-${seat}`}
          aria-label={label(one)}
          aria-pressed={one === target}
          onClick={() => choose(view.places.indexOf(one))}
        >
          + {say(place === "pile" ? "pig_pile" : place)}
        </Button>
        {cards.map((card, n) => (
          <Button
            key={n}
            name={`take-${card}`}
            aria-label={say("take_card", { card: cardName(card, say) })}
            onClick={() => {
              choose(view.places.indexOf(one));
              edit({ edit: "take", place, seat, card });
            }}
          >
            <LooseCard face={card} />
          </Button>
        ))}
      </div>
    );
  };
  return (
    <div class="pp-fits pp-editor">
      <Heading title={say("editor")}>
        <Button
          name="undo"
          class="pp-quiet"
          disabled={!edits.earlier.length}
          onClick={() => inTurn(() => edits.earlier.pop(), { remember: false })}
        >
          ↶ {say("undo")}
        </Button>
        <Button name="clear" class="pp-danger" onClick={() => edit({ edit: "clear" })}>{say("clear_table")}</Button>
      </Heading>
      <div class="pp-editor-body">
        <div class="pp-editor-table">
          <div class="pp-bar pp-editor-lead">
            <p class="pp-aside">{say("editor_how")}</p>
            <OpenDeal />
          </div>
          {placeBox(pile)}
          {view.names.map((name, seat) => {
            const own = seatPlaces.filter((one) => one.seat === seat);
            const hasSeenCardInHand = own.some(({ place, cards }) => place === "hand" && cards.some(Boolean));
            return (
              <section key={seat} data-turn={seat === view.turn}>
                <div class="pp-bar pp-whole-row">
                  <strong class="pp-title">{name}</strong>
                  {seat === view.turn && <span class="pp-tag">{say("to_move")}</span>}
                  {seat !== view.turn && hasSeenCardInHand && (
                    <Checkbox
                      name={`shown-${seat}`}
                      label={say("hand_known")}
                      value={view.shown[seat]}
                      set={(shown) => edit({ edit: "show", seat, shown })}
                    />
                  )}
                </div>
                {own.map(placeBox)}
              </section>
            );
          })}
        </div>
        <div class="pp-editor-side pp-form">
          <PositionUses view={view} coach={coach} />
          <Facts view={view} edit={edit} />
          <PositionText
            position={view.position}
            paste={(position) => inTurn(() => link.ask({ do: "edit_position", position }))}
          />
        </div>
      </div>
      <div class="pp-editor-keys">
        {view.problem && <span class="pp-error" role="status">{text(view.problem)}</span>}
        <strong class="pp-title">{say("add_to", { place: label(target) })}</strong>
        <Keypad
          withUnseen
          offered={target.offered}
          add={(card) => edit({ edit: "place", place: target.place, seat: target.seat, card })}
        />
      </div>
    </div>
  );
}

/** Whose turn it is, the direction, and how many players and cards to draw there are. */
function Facts({ view, edit }: { view: EditorView; edit: (change: Change) => void }) {
  const { say } = usePage();
  const [fewestSeats, mostSeats] = view.table_sizes;
  return (
    <div class="pp-pair">
      <Fact
        name="turn"
        label={say("was_turn_of")}
        value={view.turn}
        choices={view.names.map((name, seat) => [seat, name])}
        set={(turn) => edit({ edit: "set", turn })}
      />
      <Fact
        name="direction"
        label={say("direction")}
        value={view.direction}
        choices={[[1, say("clockwise")], [-1, say("anticlockwise")]]}
        set={(direction) => edit({ edit: "set", direction: direction > 0 ? 1 : -1 })}
      />
      <Fact
        name="seats"
        label={say("column_players")}
        value={view.names.length}
        choices={numbersFrom(fewestSeats, mostSeats)}
        set={(seats) => edit({ edit: "set", seats })}
      />
      <Fact
        name="draw-pile"
        label={say("draw_pile")}
        value={view.draw_pile}
        choices={numbersFrom(0, Math.min(DECK_SIZE, view.most_to_draw))}
        set={(draw_pile) => edit({ edit: "set", draw_pile })}
      />
    </div>
  );
}

function Fact(props: Parameters<typeof Picker<number>>[0]) {
  return (
    <Labelled label={props.label}>
      <Picker {...props} />
    </Labelled>
  );
}

function numbersFrom(first: number, last: number) {
  return Array.from({ length: last - first + 1 }, (_, n) => [first + n, String(first + n)] as const);
}

/** What is typed stays until it is read, so that a slip can be mended. */
function PositionText({ position, paste }: { position: string; paste: (text: string) => void }) {
  const { say } = usePage();
  const [typed, setTyped] = useState({ position, text: position });
  return (
    <Labelled label={say("position_text")}>
      <textarea
        data-name="position"
        rows={3}
        maxLength={2000}
        spellcheck={false}
        value={typed.position === position ? typed.text : position}
        onInput={(event) => {
          setTyped({ position, text: event.currentTarget.value });
          if ((event as InputEvent).inputType === "insertFromPaste") paste(event.currentTarget.value);
        }}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          paste(event.currentTarget.value);
        }}
        onBlur={({ currentTarget: { value } }) => {
          if (value !== position) paste(value);
        }}
      />
    </Labelled>
  );
}
