// One line of a lesson's words in the editor, and what its other language says.
import { useRef, useState } from "preact/hooks";
import { Button, Labelled } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { OtherLanguage, ShareWords } from "../types.ts";
import type { Text } from "../language/words.ts";

interface WordsProps {
  name: string;
  label: string;
  words: string;
  empty?: string;
  save: (words: string, was: string) => Promise<boolean>;
}

const PAUSE_MILLISECONDS = 1200;

/** Saved when it is left, and when the typing pauses, so that a reload loses little. What is refused stays in it. */
export function Words({ name, label, words, empty, save }: WordsProps) {
  const [typed, setTyped] = useState<string>();
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  // The words that the typing replaces. Others that arrive meanwhile have not been seen, and must not be overwritten.
  const replaced = useRef<string | undefined>(undefined);
  const unsaved = useRef(false);
  async function commit(now: string, { leaving }: { leaving: boolean }) {
    clearTimeout(timer.current);
    const tidy = now.trim().split(/\s+/).join(" ");
    if (!tidy && !leaving) return;
    const was = replaced.current ?? words;
    replaced.current = tidy;
    unsaved.current = false;
    const applied = tidy === was || await save(tidy, was);
    const typedOn = unsaved.current || replaced.current !== tidy;
    const isFinished = leaving && !typedOn;
    if (!applied || isFinished) replaced.current = undefined;
    if (leaving && (applied || !tidy)) setTyped((latest) => latest === now ? undefined : latest);
  }
  function type(value: string) {
    replaced.current ??= words;
    unsaved.current = true;
    setTyped(value);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => commit(value, { leaving: false }), PAUSE_MILLISECONDS);
  }
  return (
    <Labelled label={label}>
      <textarea
        data-name={name}
        rows={1}
        maxLength={2000}
        placeholder={empty}
        value={typed ?? words}
        onInput={({ currentTarget: { value } }) => type(value)}
        onBlur={({ currentTarget: { value } }) => commit(value, { leaving: true })}
      />
    </Labelled>
  );
}

interface NoteProps {
  name: string;
  line: ShareWords["line"];
  words: Text;
  note?: OtherLanguage | null;
}

export function OtherLanguageNote({ name, line, words, note }: NoteProps) {
  const { link, say, text } = usePage();
  if (!note) return null;
  const { has_own_words: differs, set_aside: setAside } = note;
  if (!differs && setAside === null) return null;
  const others = words.find((one) => one !== text(words)) ?? "";
  return (
    <div class="pp-other-language pp-aside" data-name={`other-${name}`}>
      <span>{differs ? say("other_reads", { words: others }) : say("other_set_aside", { words: setAside! })}</span>
      <Button
        name={`share-${name}`}
        class="pp-link"
        once
        onClick={() => link.input({ do: "share_words", line, shared: differs })}
      >
        {say(differs ? "other_share" : "other_put_back")}
      </Button>
    </div>
  );
}
