// A lesson's words, answers and order, beside a preview. Each change goes to its file at once.
import { useEffect, useRef } from "preact/hooks";
import { LessonView } from "../learn/lesson.tsx";
import { Button, GoTo, Heading, IconButton } from "../shell/controls.tsx";
import { saveFile, usePage } from "../shell/page.ts";
import type { LessonEditorView, LessonPage, PageAt, ShareWords } from "../types.ts";
import { AnswerEditor } from "./answer-editor.tsx";
import { OtherLanguageNote, Words } from "./words.tsx";

type WordsKey = NonNullable<ShareWords["line"]>[1];

export function LessonEditor({ view }: { view: LessonEditorView }) {
  const { link, say } = usePage();
  const lesson = view.lesson[link.lang];
  const titles = Object.values(view.lesson).map(({ title }) => title);
  const form = useRef<HTMLDivElement>(null);
  const close = () => link.setQuery({ preview: undefined });
  useEffect(() => {
    const current = form.current!.querySelector<HTMLElement>('[data-current="true"]');
    if (current && Number(link.query.step) > 1) form.current!.scrollTop = current.offsetTop - 60;
  }, []);
  const pagesBefore = (part: number) => view.parts.slice(0, part).flatMap(({ pages }) => pages).length;
  return (
    <div class="pp-fits pp-lesson-editor" data-preview={Boolean(link.query.preview)}>
      <div class="pp-lesson-form">
        <Heading title={say("edit_lesson")}>
          <Button
            name="undo"
            class="pp-quiet"
            disabled={!view.can_undo}
            onClick={() => link.input({ do: "undo_edit" })}
          >
            ↶ {say("undo")}
          </Button>
          <Button name="preview" class="pp-narrow-only" onClick={() => link.setQuery({ preview: 1 }, "push")}>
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
          <OtherLanguageNote name="title" line={null} words={titles} note={view.title_other_language} />
          {view.parts.map(({ mark, pages }, part) => {
            const move = (way: 1 | -1 | null) => () => link.inputOnce({ do: "move_part", part, mark, way });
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
                {pages.map((one, page) => (
                  <PageForm key={page} at={{ part, mark, page }} shown={one} step={pagesBefore(part) + page + 1} />
                ))}
              </section>
            );
          })}
          <p class="pp-aside">{say("lesson_saved", { file: `lessons/${view.file_name}` })} {say("make_how")}</p>
          <div class="pp-bar pp-actions">
            <GoTo name="take-lesson" class="pp-button pp-primary" to={link.path.replace(/\/edit$/, "")}>
              {say("take_lesson")}
            </GoTo>
            <Button
              name="save-page"
              class="pp-quiet"
              onClick={() => saveFile(link, { do: "save_lesson", worksheet: false })}
            >
              {say("share_page")}
            </Button>
            <Button
              name="save-worksheet"
              class="pp-quiet"
              disabled={!lesson.exercises.length}
              onClick={() => saveFile(link, { do: "save_lesson", worksheet: true })}
            >
              {say("save_worksheet")}
            </Button>
            <Button
              name="remove-lesson"
              class="pp-danger pp-far"
              onClick={() => link.inputOnce({ do: "remove_lesson" })}
            >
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
function PageForm({ at, shown, step }: { at: PageAt; shown: LessonPage; step: number }) {
  const { link, say, text } = usePage();
  const save = (key: WordsKey | "answer", words: string, was: string) =>
    link.input({ do: "set_words", at, key, words, was });
  const placeholders: Record<string, string> = {
    say: say("words_none"),
    right: say("words_usual"),
    otherwise: say("words_usual"),
  };
  return (
    <div
      class="pp-page-form"
      data-current={step === (Number(link.query.step) || 1)}
      onFocusIn={() => link.setQuery({ step })}
    >
      {(Object.keys(shown.words) as WordsKey[]).map((key) => (
        <div key={key} class="pp-line-form">
          <Words
            name={`${key}-${step}`}
            label={say(`words_${key}`)}
            words={text(shown.words[key])}
            empty={placeholders[key]}
            save={(typed, was) => save(key, typed, was)}
          />
          {key === "say" && (
            <IconButton
              name={`remove-step-${step}`}
              icon="close"
              label={say("step_remove")}
              once
              onClick={() => link.input({ do: "remove_step", at })}
            />
          )}
          <OtherLanguageNote
            name={`${key}-${step}`}
            line={[at, key]}
            words={shown.words[key]}
            note={shown.other_language[key]}
          />
        </div>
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
