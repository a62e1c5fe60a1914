// A lesson's words, answers and order, beside a preview. Each change goes to its file at once.
import { useEffect, useRef, useState } from "preact/hooks";
import { LessonView } from "../learn/lesson.tsx";
import { Button, GoTo, Heading, IconButton, Labelled } from "../shell/controls.tsx";
import { saveFile, usePage } from "../shell/page.ts";
import type { LessonEditorView, LessonPage, SetWords } from "../types.ts";
import { AnswerEditor } from "./answer-editor.tsx";

export function LessonEditor({ view }: { view: LessonEditorView }) {
  const { link, say } = usePage();
  const lesson = view.lesson[link.lang];
  const form = useRef<HTMLDivElement>(null);
  const close = () => link.setQuery({ preview: undefined });
  useEffect(() => {
    const current = form.current!.querySelector<HTMLElement>('[data-current="true"]');
    if (current && Number(link.query.step) > 1) form.current!.scrollTop = current.offsetTop - 60;
  }, []);
  let pages = 0;
  return (
    <div class="pp-fits pp-lesson-editor" data-preview={Boolean(link.query.preview)}>
      <div class="pp-lesson-form">
        <Heading title={say("edit_lesson")}>
          <Button name="undo" disabled={!view.can_undo} onClick={() => link.input({ do: "undo_edit" })}>
            ↶ {say("undo")}
          </Button>
          <Button name="preview" class="pp-narrow-only" onClick={() => link.setQuery({ preview: 1 }, true)}>
            {say("preview")}
          </Button>
        </Heading>
        <div ref={form} class="pp-manage">
          <Words
            name="title"
            label={say("lesson_title")}
            words={lesson.title}
            save={(words) => link.input({ do: "set_title", words })}
          />
          {view.parts.map(({ mark, pages: own }, part) => {
            const move = (way: 1 | -1 | null) => () =>
              link.outbox.busy || link.input({ do: "move_part", part, mark, way });
            const n = part + 1;
            return (
              <section key={`${mark} ${part}`} class="pp-part">
                <div class="pp-bar pp-one-line">
                  <h3 class="pp-heading">{say("part_n", { n })}</h3>
                  <IconButton
                    name={`up-${part}`}
                    icon="up"
                    label={say("part_up", { n })}
                    disabled={!part}
                    once
                    onClick={move(-1)}
                  />
                  <IconButton
                    name={`down-${part}`}
                    icon="down"
                    label={say("part_down", { n })}
                    disabled={n === view.parts.length}
                    once
                    onClick={move(1)}
                  />
                  <IconButton
                    name={`remove-${part}`}
                    icon="close"
                    label={say("part_remove", { n })}
                    disabled={view.parts.length < 2}
                    once
                    onClick={move(null)}
                  />
                </div>
                {own.map((one, page) => <PageForm key={page} part={part} page={page} shown={one} step={++pages} />)}
              </section>
            );
          })}
          <p class="pp-aside">{say("lesson_saved", { file: `lessons/${view.file_name}` })} {say("make_how")}</p>
          <div class="pp-bar pp-actions">
            <GoTo name="take-lesson" class="pp-button pp-primary" to={link.path.replace(/\/edit$/, "")}>
              {say("take_lesson")}
            </GoTo>
            <Button name="save-page" onClick={() => saveFile(link, { do: "save_lesson", worksheet: false })}>
              {say("share_page")}
            </Button>
            <Button
              name="save-worksheet"
              disabled={!lesson.exercises.length}
              onClick={() => saveFile(link, { do: "save_lesson", worksheet: true })}
            >
              {say("save_worksheet")}
            </Button>
            <Button name="remove-lesson" onClick={() => link.outbox.busy || link.input({ do: "remove_lesson" })}>
              {say("remove_lesson")}
            </Button>
          </div>
        </div>
      </div>
      <div class="pp-preview" role="group" aria-label={say("preview")}>
        <LessonView
          preview
          lesson={lesson}
          leave={close}
          leaveWord="close"
          lastWord="finish"
          finished={() => link.setQuery({ step: 1, preview: undefined })}
        />
      </div>
    </div>
  );
}

/** One step or exercise. `step` is its place in the whole lesson. */
function PageForm({ part, page, shown, step }: { part: number; page: number; shown: LessonPage; step: number }) {
  const { link, say, text } = usePage();
  const save = (key: SetWords["key"], words: string, was: string) =>
    link.input({ do: "set_words", part, page, key, words, was });
  return (
    <div
      class="pp-page-form"
      data-current={step === (Number(link.query.step) || 1)}
      onFocusIn={() => link.setQuery({ step })}
    >
      {Object.entries(shown.words).map(([key, words]) => (
        <Words
          key={key}
          name={`${key}-${step}`}
          label={say(`words_${key}`)}
          words={text(words)}
          empty={key === "right" || key === "otherwise" ? say("words_usual") : undefined}
          save={(typed, was) => save(key as SetWords["key"], typed, was)}
        />
      ))}
      {shown.exercise !== null && (
        <AnswerEditor
          exercise={shown.exercise}
          named={shown.answer_named!}
          save={(answer) => save("answer", answer, shown.answer)}
        />
      )}
    </div>
  );
}

interface WordsProps {
  name: string;
  label: string;
  words: string;
  empty?: string;
  save: (words: string, was: string) => Promise<boolean>;
}

const PAUSE_MILLISECONDS = 1200;

/** Saved when it is left, and when the typing pauses, so that a reload loses little. What is refused stays in it. */
function Words({ name, label, words, empty, save }: WordsProps) {
  const [typed, setTyped] = useState<string>();
  const [timer, sent] = [
    useRef<ReturnType<typeof setTimeout> | undefined>(undefined),
    useRef<string | undefined>(undefined),
  ];
  async function commit(now: string, leaving: boolean) {
    clearTimeout(timer.current);
    const [tidy, was] = [now.trim().split(/\s+/).join(" "), sent.current ?? words];
    if (!tidy && !leaving) return;
    sent.current = tidy;
    const applied = tidy === was || await save(tidy, was);
    if (sent.current === tidy) sent.current = undefined;
    if (leaving && (applied || !tidy)) setTyped((latest) => latest === now ? undefined : latest);
  }
  return (
    <Labelled label={label}>
      <textarea
        data-name={name}
        rows={1}
        maxLength={2000}
        placeholder={empty}
        value={typed ?? words}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          clearTimeout(timer.current);
          timer.current = setTimeout(() => commit(value, false), PAUSE_MILLISECONDS);
        }}
        onBlur={({ currentTarget: { value } }) => commit(value, true)}
      />
    </Labelled>
  );
}
