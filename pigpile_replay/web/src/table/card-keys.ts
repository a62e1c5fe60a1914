// Which card a key stands for, at the recorder and at the table.
import { WILD } from "./card.ts";

export type KeyPress = Pick<KeyboardEvent, "key" | "code" | "shiftKey">;

const CARDS: Record<string, number> = { "0": 10, "-": 11, "=": 12, w: WILD };
/** The number pad has no = on most keyboards, so its + stands in. */
const PAD_SIGNS: Record<string, string> = { NumpadSubtract: "-", NumpadAdd: "=", NumpadMultiply: "x" };

/** The character that a key types, in lower case. Its place counts only where it types nothing that the help could name. */
export function characterOf(press: KeyPress) {
  const padDigit = /^Numpad(\d)$/.exec(press.code)?.[1]; // with Num Lock off too
  const onPad = padDigit ?? PAD_SIGNS[press.code];
  if (onPad) return onPad;
  const typed = press.key.normalize("NFKC");
  const takenByInputMethod = typed === "Process" || typed === "Unidentified";
  const otherScript = /^(?!\p{Script=Latin})\p{Letter}$/u.test(typed);
  return takenByInputMethod || otherScript ? printedOn(press) : typed.toLowerCase();
}

/** What Korean and Japanese keyboards have on a key, beside their own letters. */
function printedOn({ code, shiftKey }: KeyPress) {
  if (code.startsWith("Key")) return code.slice("Key".length).toLowerCase();
  if (code === "Backspace") return "backspace";
  if (code === "Minus") return shiftKey ? "=" : "-"; // a Japanese keyboard has = above -
  if (shiftKey) return "";
  if (code === "Equal") return "=";
  return /^Digit(\d)$/.exec(code)?.[1] ?? "";
}

export function cardOfKey(press: KeyPress): number | undefined {
  const character = characterOf(press);
  return /^[1-9]$/.test(character) ? Number(character) : CARDS[character];
}

/** Shift and a digit say how many cards, unless that is how the keyboard types the digit itself. */
export function countOfKey(press: KeyPress): number | undefined {
  const [, place, digit] = /^(Digit|Numpad)([1-9])$/.exec(press.code) ?? [];
  if (!digit || !press.shiftKey) return undefined;
  const typesTheDigit = place === "Digit" && cardOfKey(press) !== undefined;
  return typesTheDigit ? undefined : Number(digit);
}
