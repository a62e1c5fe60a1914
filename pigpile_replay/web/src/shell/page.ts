// What every part of a screen can reach: the link to Python, and words in the reader's language.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { download, isDark, watchSize } from "./browser.ts";
import type { Link } from "../link/link.ts";
import type { SaveCard, SaveLesson, SavePage, SavePuzzles, SaveReport } from "../types.ts";
import { fill, inLanguage, type Language, type Say, type Text } from "../language/words.ts";

export interface Page {
  link: Link;
  say: Say;
  text: (text: Text) => string;
  /** One of the page's own sentences as a message, which follows the language. */
  tell: (key: string, values?: Record<string, unknown>, bad?: boolean) => void;
  /** False in a saved page. */
  hasPython: boolean;
}

export const PageContext = createContext<Page>(undefined as never);

export function pageOf(link: Link): Page {
  return {
    link,
    say: (key, values) => fill(link.boot.words, link.lang, key, values),
    text: (text) => inLanguage(link.boot.words, link.lang, text),
    tell: (key, values, bad) =>
      link.tell(
        (Object.keys(link.boot.words) as Language[]).map((lang) => fill(link.boot.words, lang, key, values)),
        bad,
      ),
    hasPython: link.host.kind !== "saved",
  };
}

export function usePage() {
  return useContext(PageContext);
}

/** A ref for an element, and its width. */
export function useWidth<T extends Element>() {
  const [node, [width, setWidth]] = [useRef<T>(null), useState(0)];
  useLayoutEffect(() => node.current ? watchSize(node.current, setWidth) : undefined, [node.current]);
  return [node, width] as const;
}

/** Keys that are pressed while the focus is in the screen, unless something is being typed. True takes a key. */
export function useKeys(pressed: (event: KeyboardEvent) => boolean) {
  const [node, latest] = [useRef<HTMLDivElement>(null), useRef(pressed)];
  latest.current = pressed;
  useLayoutEffect(() => {
    const shell = node.current!.closest<HTMLElement>(".pp")!;
    const listener = (event: KeyboardEvent) => {
      const typing = (event.target as Element).matches("textarea, select, input:not([type=checkbox], [type=range])");
      if (!(typing || event.ctrlKey || event.metaKey || event.altKey) && latest.current(event)) event.preventDefault();
    };
    shell.addEventListener("keydown", listener);
    return () => shell.removeEventListener("keydown", listener);
  }, []);
  return node;
}

export async function saveFile(link: Link, request: SaveCard | SaveLesson | SavePage | SavePuzzles | SaveReport) {
  const file = await link.ask(request);
  if (file) download(new Blob([file.html], { type: "text/html" }), file.name);
}

export function useDark() {
  const [dark, setDark] = useState(isDark);
  useLayoutEffect(() => {
    const watcher = new MutationObserver(() => setDark(isDark()));
    for (const node of [document.body, document.documentElement]) {
      watcher.observe(node, { attributeFilter: ["data-jp-theme-light", "class", "theme"] });
    }
    return () => watcher.disconnect();
  }, []);
  return dark;
}
