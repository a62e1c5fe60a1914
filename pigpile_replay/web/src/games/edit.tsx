// Correcting one game. Python checks what the form says.
import { useState } from "preact/hooks";
import { formatDate } from "../language/words.ts";
import { MessageBanner } from "../shell/banners.tsx";
import { Button, Field, GoTo, Heading, Labelled, readCounts, SubmitButton } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { EditView } from "../types.ts";
import { ScoresToEdit, SeatsToEdit } from "./edit-players.tsx";

function formOf({ details: { title, started_at, players, scores }, dealer }: EditView) {
  return { title, date: started_at.slice(0, 10), players, scores: scores.map((row) => row.map(String)), dealer };
}
export type EditForm = ReturnType<typeof formOf>;

export function Edit({ view }: { view: EditView }) {
  const { link, say, tellNews, tellProblem, text } = usePage();
  const stored = formOf(view);
  // Only what was typed is kept, so a change from another screen shows in the other fields.
  const [typed, setTyped] = useState<Partial<EditForm>>({});
  const [seen, setSeen] = useState(view.version);
  const form = { ...stored, ...typed };
  const changed = JSON.stringify(form) !== JSON.stringify(stored);
  function change(more: Partial<EditForm>) {
    if (!changed) setSeen(view.version);
    setTyped({ ...typed, ...more });
    link.clearMessage();
  }
  async function save(event: Event) {
    event.preventDefault();
    const scores = form.scores.map(readCounts);
    if (scores.includes(undefined)) return tellProblem("need_numbers");
    if (link.outbox.busy || !changed) return;
    const applied = await link.input({ do: "save_details", seen, ...form, scores: scores as number[][] });
    const { version } = link.view as EditView;
    if (applied) {
      setTyped({});
      if (form.dealer === null) tellNews("saved");
    } else if (seen !== version) {
      // The game has changed meanwhile, so the names and scores that were typed may no longer fit it.
      setTyped(({ scores: _scores, players: _players, ...rest }) => rest);
      setSeen(version);
    }
  }
  function cancel() {
    setTyped({});
    link.clearMessage();
  }
  function remove() {
    if (!link.opening) link.inputOnce({ do: "remove" });
  }
  function putBack(seq: number) {
    setTyped({});
    link.input({ do: "put_back", seen: view.version, seq });
  }
  return (
    <div class="pp-manage pp-narrow">
      <Heading title={say("edit")}>
        {view.carry_on
          ? <GoTo name="carry-on" to={view.carry_on}>{say("carry_on")}</GoTo>
          : <GoTo name="see-game" class="pp-button pp-quiet" to={view.board_path}>{say("see_game")}</GoTo>}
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
          ? <ScoresToEdit view={view} form={form} change={change} />
          : <SeatsToEdit view={view} form={form} change={change} />}
        <MessageBanner />
        <div class="pp-bar">
          <SubmitButton name="save" class="pp-primary" disabled={!changed || link.outbox.busy}>
            {say("save")}
          </SubmitButton>
          {changed && <Button name="cancel" class="pp-quiet" onClick={cancel}>{say("cancel")}</Button>}
          <Button name="remove" class="pp-danger pp-far" onClick={remove}>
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
            <Button name="put-back" once disabled={link.outbox.busy} onClick={() => putBack(seq)}>
              ↶ {say(n === 0 ? "undo" : "put_back")}
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}
