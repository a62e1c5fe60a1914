// Reading and writing notes.
import { Store } from "../link/storage.ts";
import { Button, Field } from "../shell/controls.tsx";
import { useLatest } from "../shell/hooks.ts";
import { usePage } from "../shell/page.ts";
import type { Note } from "../types.ts";
import type { Cursor, PanelProps } from "./cursor.ts";
import type { GameModel } from "./model.ts";

/** What is typed but not saved, with the note that was there when the typing began. It outlives a reload. */
interface Draft {
  text: string;
  replaces: string;
}
const drafts = new Store("pigpile-draft:", () => sessionStorage);

export function noteText({ author, text }: Note) {
  return author ? `${author}: ${text}` : text;
}

/** In a seat's view the writer is taken to be that player. */
function authorKey({ model: { game } }: Cursor) {
  return typeof game.perspective === "number" ? `author ${game.players[game.perspective]}` : "author";
}

export function NotesPanel({ cursor }: PanelProps) {
  const { link, say, hasPython } = usePage();
  const { model } = cursor;
  const notes = model.notes.filter((note) => note.index <= cursor.horizon);
  const someAreLeftOut = cursor.view.notes_left_out > 0;
  function visit(note: typeof notes[0]) {
    drafts.set(authorKey(cursor), note.author);
    cursor.visit(note.index);
    link.redraw();
  }
  return (
    <>
      {hasPython && <NoteForm cursor={cursor} />}
      {notes.map((note, n) => (
        <Button key={n} name={`note-${n}`} class="pp-entry" onClick={() => visit(note)}>
          {!model.totalsOnly && (
            <strong>{say("round", { n: Math.max(1, model.frames[note.index].facts.round) })}</strong>
          )}
          <span class="pp-note">{noteText(note)}</span>
        </Button>
      ))}
      {someAreLeftOut && <LeftOut cursor={cursor} />}
      {!someAreLeftOut && !notes.length && <p>{say("no_notes")}</p>}
    </>
  );
}

function LeftOut({ cursor }: PanelProps) {
  const { link, say, hasPython } = usePage();
  const reveal = () => link.setQuery({ reveal: `notes-${cursor.model.game.perspective}` });
  return (
    <div class="pp-form">
      <p class="pp-aside">{say("notes_left_out", { n: cursor.view.notes_left_out })}</p>
      {hasPython && <Button name="show-notes" onClick={reveal}>{say("notes_show")}</Button>}
    </div>
  );
}

function NoteForm({ cursor }: PanelProps) {
  const { link, say } = usePage();
  const { perspective, players } = cursor.model.game;
  const seatsPlayer = typeof perspective === "number" ? players[perspective] : "";
  const typedAuthor = drafts.get<string>(authorKey(cursor)) ?? seatsPlayer;
  const author = typedAuthor.trim();
  // A draft may name what only its own view shows, so it stays in that view.
  const key = `${cursor.view.path} ${cursor.frame.scene.seq} ${perspective} ${link.spoilers}`;
  const { index } = cursor;
  const ownNoteIn = ({ notes }: GameModel) => notes.find((note) => note.index === index && note.author === author);
  const latestModel = useLatest(cursor.model);
  const saved = ownNoteIn(cursor.model);
  const draft = drafts.get<Draft>(key);
  const text = draft?.text ?? saved?.text ?? "";
  const replaces = draft?.replaces ?? saved?.text ?? "";
  function keep(name: string, value: unknown) {
    drafts.set(name, value);
    link.redraw();
  }
  async function save(words: string) {
    const done = await link.input({
      do: "note",
      on: saved?.on ?? cursor.frame.scene.seq,
      author,
      text: words,
      replaces,
    });
    const now = drafts.get<Draft>(key);
    const hasTypedOn = words !== "" && now?.text.trim() !== words;
    if (now && (!done || hasTypedOn)) {
      // After a refusal the writer has been shown the other note, and may replace it.
      drafts.set(key, { ...now, replaces: ownNoteIn(latestModel.current)?.text ?? "" });
    } else drafts.remove(key);
    link.redraw();
  }
  /** The text stays in the box, so that saving undoes it. */
  function remove(note: Note) {
    drafts.set(key, { text: note.text, replaces: "" });
    link.input({ do: "note", on: note.on, author, text: "", replaces: note.text });
  }
  return (
    <div class="pp-form">
      <textarea
        data-name="note_here"
        rows={3}
        maxLength={10000}
        aria-label={say("note_here")}
        placeholder={say("note_here")}
        value={text}
        onFocus={() => cursor.pause()}
        onInput={(event) => keep(key, { text: event.currentTarget.value, replaces })}
      />
      <div class="pp-bar pp-one-line">
        <Field
          name="note_author"
          label={say("note_author")}
          value={typedAuthor}
          set={(name) => keep(authorKey(cursor), name)}
        />
        <Button
          name="note-save"
          class={text.trim() ? "pp-primary" : undefined}
          disabled={!text.trim() && !saved}
          onClick={() => save(text.trim())}
        >
          {say("note_save")}
        </Button>
        {saved && (
          <Button name="note-remove" class="pp-danger" onClick={() => remove(saved)}>{say("note_remove")}</Button>
        )}
      </div>
      {cursor.view.file?.name === null && <p class="pp-aside">{say("note_unsaved")}</p>}
    </div>
  );
}
