// Saying things in the chosen language.
import type { Boot, Open } from "../types.ts";

export type Language = Open["lang"];
export type Words = Boot["words"];
/** One sentence in every language, in the order of `Words`. */
export type Text = string[];
export type Say = (key: string, values?: Record<string, unknown>) => string;

const BLANK = /\{(\w+)(?::([^}]*))?\}/g;

/** A missing translation falls back to English, and a missing text to its key. */
export function fill(words: Words, lang: Language, key: string, values: Record<string, unknown> = {}) {
  const template = words[lang]?.[key] ?? words.en[key] ?? key;
  return template.replace(BLANK, (_, name, format = "") => fillBlank(values[name], format));
}

/** As language/phrases.py does. tests/language/filled-texts.json holds both to the same cases. */
function fillBlank(value: unknown, format: string) {
  if (format === ",") return grouped(value);
  if (!format.includes("|")) return String(value);
  const [one, many] = format.split("|");
  return `${grouped(value)} ${value === 1 ? one : many}`;
}

/** English and Korean both write 1,234. */
function grouped(value: unknown) {
  return typeof value === "number" ? value.toLocaleString("en", { maximumFractionDigits: 20 }) : String(value);
}

export function inLanguage(words: Words, lang: Language, text: Text) {
  return text[Object.keys(words).indexOf(lang)] ?? text[0];
}

/** The first of the wishes that there are words for, such as "ko-KR". */
export function chooseLanguage(words: Words, wishes: readonly (string | null | undefined)[]) {
  const codes = wishes.map((wish) => wish?.split("-")[0]);
  const known = codes.find((code) => code && Object.hasOwn(words, code));
  return (known ?? "en") as Language;
}

/** A log's date may be any text, and is then shown as it is. */
export function formatDate(date: string, lang: Language) {
  const day = new Date(`${date}T12:00`);
  const isDate = /^\d{4}-\d\d-\d\d$/.test(date) && !isNaN(day.getTime());
  if (!isDate) return date;
  return day.toLocaleDateString(lang === "en" ? "en-GB" : lang, { dateStyle: "medium" });
}
