// Correcting one game. Python checks what the form says.
import { useState } from "preact/hooks";
import { replaced, without } from "../shell/lists.ts";
import { MessageBanner } from "../shell/banners.tsx";
import {
  Button,
  CountField,
  Field,
  GoTo,
  Heading,
  IconButton,
  Labelled,
  Picker,
  readCounts,
} from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { EditView } from "../types.ts";
import { formatDate } from "../language/words.ts";

function formOf({ details: { title, started_at, players, scores }, dealer }: EditView) {
  return { title, date: started_at.slice(0, 10), players, scores: scores.map((row) => row.map(String)), dealer };
}
type Form = ReturnType<typeof formOf>;

export function Edit({ view }: { view: EditView }) {
  const { link, say, tell, text } = usePage();
  const stored = formOf(view);
  // Only what was typed is kept, so a change from another screen shows in the other fields.
  const [typed, setTyped] = useState<Partial<Form>>({});
  const [seen, setSeen] = useState(view.version);
  const form = { ...stored, ...typed };
  const changed = JSON.stringify(form) !== JSON.stringify(stored);
  function change(more: Partial<Form>) {
    if (!changed) setSeen(view.version);
    setTyped({ ...typed, ...more });
    link.tell();
  }
  async function save(event: Event) {
    event.preventDefault();
    const scores = form.scores.map(readCounts);
    if (scores.includes(undefined)) return tell("need_numbers");
    if (link.outbox.busy || !changed) return;
    if (await link.input({ do: "save_details", seen, ...form, scores: scores as number[][] })) {
      setTyped({});
      if (form.dealer === null) tell("saved", {}, false);
    } else if (seen !== (link.view as EditView).version) {
      setTyped(({ scores: _, players: __, ...rest }) => rest);
      setSeen((link.view as EditView).version);
    }
  }
  return (
    <div class="pp-manage pp-narrow">
      <Heading title={say("edit")}>
        {view.carry_on
          ? <GoTo name="carry-on" to={view.carry_on}>{say("carry_on")}</GoTo>
          : <GoTo name="see-game" to={view.board_path}>{say("see_game")}</GoTo>}
      </Heading>
      <form class="pp-form" onSubmit={save} noValidate>
        <div class="pp-pair">
          <Labelled label={say("game_title")}>
            <Field name="title" label={say("game_title")} value={form.title} set={(title) => change({ title })} />
          </Labelled>
          <Labelled label={say("edit_date")}>
            <Field
              type="date"
              name="date"
              label={say("edit_date")}
              value={form.date}
              set={(date) => change({ date })}
            />
          </Labelled>
        </div>
        {form.dealer === null
          ? <Scores view={view} form={form} change={change} />
          : <Seats view={view} form={form} change={change} />}
        <MessageBanner />
        <div class="pp-bar">
          <button type="submit" data-name="save" class="pp-primary" disabled={!changed}>{say("save")}</button>
          {changed && <Button name="cancel" onClick={() => (setTyped({}), link.tell())}>{say("cancel")}</Button>}
          <Button
            name="remove"
            class="pp-far"
            onClick={() => link.outbox.busy || link.opening || link.input({ do: "remove" })}
          >
            {say("remove_game")}
          </Button>
        </div>
      </form>
      {view.corrections.length > 0 && <h3>{say("corrections")}</h3>}
      <ul class="pp-plain-list">
        {view.corrections.map(({ seq, time, changes }, n) => (
          <li key={seq}>
            <span>
              {changes.map(text).join("; ")} <span class="pp-aside">{formatDate(time.slice(0, 10), link.lang)}</span>
            </span>
            <Button
              name="put-back"
              once
              onClick={() =>
                link.outbox.busy ||
                (setTyped({}), link.input({ do: "put_back", seen: view.version, seq }))}
            >
              ↶ {say(n ? "put_back" : "undo")}
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface Part {
  view: EditView;
  form: Form;
  change: (more: Partial<Form>) => void;
}

function Name({ form: { players }, change, seat }: Omit<Part, "view"> & { seat: number }) {
  const { say } = usePage();
  return (
    <Field
      name={`name-${seat}`}
      label={say("seat_n", { n: seat + 1 })}
      value={players[seat]}
      set={(name) => change({ players: replaced(players, seat, name) })}
    />
  );
}

function Scores({ view, form, change }: Part) {
  const { say } = usePage();
  const { players, scores } = form;
  const set = (round: number, seat: number) => (pigs: string) =>
    change({ scores: replaced(scores, round, replaced(scores[round], seat, pigs)) });
  return (
    <>
      <div class="pp-sideways">
        <table class="pp-score-grid">
          <thead>
            <tr>
              <th>{say("column_players")}</th>
              {scores.map((_, n) => (
                <th key={n}>{view.totals_only ? say("total") : say("round_short", { n: n + view.first_round })}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {players.map((name, seat) => (
              <tr key={seat}>
                <td>
                  <Name form={form} change={change} seat={seat} />
                </td>
                {scores.map((row, n) => (
                  <td key={n} data-changed={row[seat] !== String(view.details.scores[n]?.[seat])}>
                    <CountField
                      name={`score-${n}-${seat}`}
                      label={say(view.totals_only ? "total_of" : "score_of", { name, n: n + view.first_round })}
                      value={row[seat]}
                      set={set(n, seat)}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {view.most_rounds > 0 && (
        <div class="pp-bar">
          {scores.length < view.most_rounds && (
            <Button
              name="add-round"
              class="pp-link"
              onClick={() => change({ scores: [...scores, players.map(() => "")] })}
            >
              {say("add_round")}
            </Button>
          )}
          {scores.length > 1 && (
            <Button
              name="drop-round"
              once
              class="pp-link pp-far"
              onClick={() => change({ scores: scores.slice(0, -1) })}
            >
              {say("drop_round")}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

/** Until a card is played, players can come, go and change places. */
function Seats({ view, form, change }: Part) {
  const { say } = usePage();
  const { players } = form;
  const dealer = form.dealer!;
  function moveUp(seat: number) {
    const swapped = replaced(replaced(players, seat - 1, players[seat]), seat, players[seat - 1]);
    change({ players: swapped, dealer: dealer === seat ? seat - 1 : dealer === seat - 1 ? seat : dealer });
  }
  return (
    <>
      <p class="pp-aside">{say("seat_order")}</p>
      {players.map((_, seat) => (
        <div key={seat} class="pp-bar pp-one-line">
          <Name form={form} change={change} seat={seat} />
          <IconButton
            name={`up-${seat}`}
            once
            icon="up"
            label={say("move_up", { n: seat + 1 })}
            disabled={!seat}
            onClick={() => moveUp(seat)}
          />
          <IconButton
            name={`remove-${seat}`}
            once
            icon="close"
            label={say("remove_player", { n: seat + 1 })}
            disabled={players.length <= view.table_sizes[0]}
            onClick={() =>
              change({ players: without(players, seat), dealer: Math.max(0, dealer - Number(seat <= dealer)) })}
          />
        </div>
      ))}
      <div class="pp-bar">
        <Button
          name="add"
          disabled={players.length >= view.table_sizes[1]}
          onClick={() => change({ players: [...players, ""] })}
        >
          + {say("add_player")}
        </Button>
        <label class="pp-check pp-far">
          {say("first_dealer")}
          <Picker
            name="dealer"
            label={say("first_dealer")}
            choices={players.map((name, seat) => [seat, name || say("seat_n", { n: seat + 1 })])}
            value={dealer}
            set={(dealer) => change({ dealer })}
          />
        </label>
      </div>
    </>
  );
}
