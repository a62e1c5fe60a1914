// The board editor. Python makes each change to the position's text, and says which cards are on offer.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { download } from "../shell/browser.ts";
import { Alternatives } from "../coach/values.tsx";
import { Button, Checkbox, Heading, Labelled, Picker } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { cardName } from "../table/card.ts";
import { svgToPng } from "../table/picture.ts";
import { LooseCard } from "../table/table.tsx";
import { DECK_SIZE, type EditorPlace, type EditorView, type EditPosition, type Replies } from "../types.ts";
import { useLessonPicker } from "./lesson-picker.tsx";

type Change = NonNullable<EditPosition["change"]>;
const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 0];
const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, n) => from + n);

export function Editor({ view }: { view: EditorView }) {
  const { link, say, text } = usePage();
  const [chosen, choose] = useState(1);
  /** Each change waits for the one before, whose text it needs. */
  const edits = useMemo(() => ({ queue: Promise.resolve(), earlier: [] as string[] }), []);
  const target = view.places[chosen] ?? view.places[1];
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
  const fact = <T,>(name: string, words: string, value: T, choices: [T, string][], set: (value: T) => Change) => (
    <Labelled label={words}>
      <Picker name={name} label={words} value={value} choices={choices} set={(one) => edit(set(one))} />
    </Labelled>
  );
  const numbers = (from: number, to: number) => range(from, to).map((n) => [n, String(n)] as [number, string]);
  return (
    <div class="pp-fits pp-editor">
      <Heading title={say("editor")}>
        <Button
          name="undo"
          disabled={!edits.earlier.length}
          onClick={() => inTurn(() => edits.earlier.pop(), { remember: false })}
        >
          ↶ {say("undo")}
        </Button>
        <Button name="clear" onClick={() => edit({ edit: "clear" })}>{say("clear_table")}</Button>
      </Heading>
      <div class="pp-editor-body">
        <div class="pp-editor-table">
          <p class="pp-aside">{say("editor_how")}</p>
          {placeBox(view.places[0])}
          {view.names.map((name, seat) => {
            const own = view.places.slice(1 + 3 * seat, 4 + 3 * seat);
            return (
              <section key={seat} data-turn={seat === view.turn}>
                <div class="pp-bar pp-whole-row">
                  <strong class="pp-title">{name}</strong>
                  {seat === view.turn && <span class="pp-tag">{say("to_move")}</span>}
                  {seat !== view.turn && own[0].cards.some(Boolean) && (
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
          <Uses view={view} />
          <div class="pp-pair">
            {fact(
              "turn",
              say("was_turn_of"),
              view.turn,
              view.names.map((name, seat) => [seat, name]),
              (turn) => ({ edit: "set", turn }),
            )}
            {fact<1 | -1>("direction", say("direction"), view.direction as 1 | -1, [[1, say("clockwise")], [
              -1,
              say("anticlockwise"),
            ]], (direction) => ({ edit: "set", direction }))}
            {fact(
              "seats",
              say("column_players"),
              view.names.length,
              numbers(...view.table_sizes),
              (seats) => ({ edit: "set", seats }),
            )}
            {fact(
              "draw-pile",
              say("draw_pile"),
              view.draw_pile,
              numbers(0, Math.min(DECK_SIZE, view.most_to_draw)),
              (draw_pile) => ({ edit: "set", draw_pile }),
            )}
          </div>
          <PositionText
            position={view.position}
            paste={(position) => inTurn(() => link.ask({ do: "edit_position", position }))}
          />
        </div>
      </div>
      <div class="pp-editor-keys">
        {view.problem && <span class="pp-error" role="status">{text(view.problem)}</span>}
        <strong class="pp-title">{say("add_to", { place: label(target) })}</strong>
        <div class="pp-keypad">
          {FACES.map((card) => (
            <Button
              key={card}
              name={`key-${card}`}
              aria-label={cardName(card, say)}
              disabled={!target.offered.includes(card)}
              onClick={() => edit({ edit: "place", place: target.place, seat: target.seat, card })}
            >
              <LooseCard face={card} />
            </Button>
          ))}
        </div>
      </div>
    </div>
  );
}

function Uses({ view: { position, names, problem } }: { view: EditorView }) {
  const { link, say, text } = usePage();
  const { lesson, picker, busy } = useLessonPicker();
  const [asked, setAsked] = useState<{ position: string; values?: Replies["ask_coach"] }>();
  const current = asked?.position === position ? asked : undefined;
  const disabled = busy || Boolean(problem);
  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => answer.current?.scrollIntoView({ block: "nearest" }), [asked]);
  async function askCoach() {
    setAsked({ position });
    const values = await link.ask({ do: "ask_coach", position, names });
    setAsked(values && { position, values });
  }
  async function savePicture() {
    const svg = await link.ask({ do: "draw_position", position, names });
    if (svg) download(await svgToPng(new Blob([svg], { type: "image/svg+xml" }), 1360), "pig-pile.png");
  }
  return (
    <>
      <div class="pp-pair">
        <Button name="ask-coach" disabled={disabled || Boolean(current)} onClick={askCoach}>
          {say(current && !current.values ? "evaluating" : "ask_coach")}
        </Button>
        <Button name="play-out" disabled={disabled} onClick={() => link.input({ do: "play_out", position, names })}>
          {say("play_out")}
        </Button>
        <Button name="save-picture" disabled={disabled} onClick={savePicture}>{say("save_picture")}</Button>
        <Button
          name="make-puzzle"
          disabled={disabled}
          onClick={() => link.input({ do: "position_puzzle", position, names, lesson })}
        >
          {say("as_puzzle")}
        </Button>
      </div>
      {current?.values && (
        <div class="pp-decision" data-name="values" ref={answer}>
          <p>{text(current.values.reason)}</p>
          {current.values.partly_known && <p class="pp-aside">{say("known_cards_only")}</p>}
          <Alternatives moves={current.values.moves} />
        </div>
      )}
      {picker}
    </>
  );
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
