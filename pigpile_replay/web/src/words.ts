// Saying things in the chosen language.
import type { Boot, Open } from "./types.ts";

export type Language = Open["lang"];
export type Words = Boot["words"];
/** One sentence in every language, in the order of `Words`. */
export type Text = string[];
export type Say = (key: string, values?: Record<string, unknown>) => string;

/** Fills in `{name}` and `{n:card|cards}`. A missing translation falls back to English, and a missing text to its key. */
export function fill(words: Words, lang: Language, key: string, values: Record<string, unknown> = {}) {
  return (words[lang]?.[key] ?? words.en[key] ?? key).replace(
    /\{(\w+)(?::([^|}]*)\|([^}]*))?\}/g,
    (_, name, one, many) =>
      one === undefined ? String(values[name]) : `${values[name]} ${values[name] === 1 ? one : many}`,
  );
}

export function inLanguage(words: Words, lang: Language, text: Text) {
  return text[Object.keys(words).indexOf(lang)] ?? text[0];
}

/** The first of the wishes that there are words for, such as "ko-KR". */
export function chooseLanguage(words: Words, wishes: readonly (string | null | undefined)[]) {
  return (wishes.map((wish) => wish?.split("-")[0]).find((code) => code && Object.hasOwn(words, code)) ??
    "en") as Language;
}

/** A log's date may be any text, and is then shown as it is. */
export function formatDate(date: string, lang: Language) {
  const day = new Date(`${date}T12:00`);
  return /^\d{4}-\d\d-\d\d$/.test(date) && !isNaN(+day)
    ? day.toLocaleDateString(lang === "en" ? "en-GB" : lang, { dateStyle: "medium" })
    : date;
}
