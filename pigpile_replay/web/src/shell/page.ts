// What every part of a screen can reach: the link to Python, and words in the reader's language.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { fill, inLanguage, type Language, type Say, type Text } from "../language/words.ts";
import type { Link } from "../link/link.ts";
import type { SaveCard, SaveLesson, SavePage, SavePuzzles, SaveReport } from "../types.ts";
import { download } from "./browser.ts";

export interface Page {
  link: Link;
  say: Say;
  text: (text: Text) => string;
  /** Shows one of the page's own sentences as a refusal, which follows the language. */
  tellProblem: (key: string, values?: Record<string, unknown>) => void;
  tellNews: (key: string, values?: Record<string, unknown>) => void;
  /** False in a saved page. */
  hasPython: boolean;
}

export const PageContext = createContext<Page>(undefined as never);

export function pageOf(link: Link): Page {
  const { words } = link.boot;
  const languages = Object.keys(words) as Language[];
  const inEveryLanguage = (key: string, values?: Record<string, unknown>) =>
    languages.map((lang) => fill(words, lang, key, values));
  return {
    link,
    say: (key, values) => fill(words, link.lang, key, values),
    text: (text) => inLanguage(words, link.lang, text),
    tellProblem: (key, values) => link.showProblem(inEveryLanguage(key, values)),
    tellNews: (key, values) => link.showNews(inEveryLanguage(key, values)),
    hasPython: link.host.kind !== "saved",
  };
}

export function usePage() {
  return useContext(PageContext);
}

export async function saveFile(link: Link, request: SaveCard | SaveLesson | SavePage | SavePuzzles | SaveReport) {
  const file = await link.ask(request);
  if (file) download(new Blob([file.html], { type: "text/html" }), file.name);
}
