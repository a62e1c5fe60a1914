import assert from "node:assert/strict";
import { Taps } from "../../pigpile_replay/web/src/record/taps.ts";

const TOP_ROW = [..."1234567890"].map((digit) => `Digit${digit}`);
const CODES = [...TOP_ROW, "Minus", "Equal", "Slash", "KeyW", "KeyZ", "KeyX", "KeyP"];
/** What those keys type, without Shift and with it. */
const LAYOUTS = {
  US: ["1234567890-=/wzxp", "!@#$%^&*()_+?WZXP"],
  German: ["1234567890ß´-wyxp", '!"§$%&/()=?`_WYXP'],
  French: ["&é\"'(-è_çà)=!zwxp", "1234567890°+§ZWXP"],
  Japanese: ["1234567890-^/wzxp", "!\"#$%&'() =~?WZXP"],
  "Japanese in full width": ["１２３４５６７８９０ー＾・ｗｚｘｐ", "！”＃＄％＆’（） ＝～？ＷＺＸＰ"],
  Korean: ["1234567890-=/ㅈㅋㅌㅔ", "!@#$%^&*()_+?ㅉㅋㅌㅖ"],
};
const NAMED = [..."1234567890-=w"];

type Layout = keyof typeof LAYOUTS;

/** The press that types a character on a layout. Korean and Japanese letters share their keys with Latin ones. */
function pressFor(character: string, layout: Layout) {
  const latinTwins: Partial<Record<Layout, Layout>> = { "Korean": "US", "Japanese in full width": "Japanese" };
  const rows = LAYOUTS[latinTwins[layout] ?? layout];
  const row = rows.findIndex((keys) => keys.includes(character));
  const place = rows[row].indexOf(character);
  return { key: LAYOUTS[layout][row][place], code: CODES[place], shiftKey: row === 1 };
}

function entered(presses: Parameters<Taps["read"]>[0][]) {
  const taps = new Taps();
  return presses.map((press) => taps.read(press)).filter((meant) => typeof meant === "object");
}

const EVERY_CARD = NAMED.map((_, n) => ({ do: "enter", cards: [n + 1] }));
const SEVERAL_AND_PICKUPS = [
  { do: "enter", cards: [5, 5, 5] },
  { do: "enter", cards: [], take: true },
  { do: "enter", cards: [11, 11], take: true },
];

for (const layout of Object.keys(LAYOUTS) as Layout[]) {
  const presses = (characters: string[]) => characters.map((character) => pressFor(character, layout));

  Deno.test(`the key that the help names enters that card: ${layout}`, () => {
    assert.deepEqual(entered(presses(NAMED)), EVERY_CARD);
  });

  Deno.test(`several alike and both kinds of pickup have keys: ${layout}`, () => {
    assert.deepEqual(entered(presses([..."xx5pPx-"])), SEVERAL_AND_PICKUPS);
  });
}

for (const layout of ["Japanese", "Korean"] as const) {
  Deno.test(`the keys work when an input method hides what they type: ${layout}`, () => {
    const presses = [...NAMED, ..."xx5pPx-"].map((character) => ({ ...pressFor(character, layout), key: "Process" }));
    assert.deepEqual(entered(presses), [...EVERY_CARD, ...SEVERAL_AND_PICKUPS]);
  });
}

Deno.test("a key in the place of a US key enters nothing if it types something else", () => {
  const others = [["ß", "Minus"], ["Dead", "Equal"], ["^", "Equal"], [")", "Minus"], ["z", "KeyW"], ["é", "Digit2"]];
  assert.deepEqual(entered(others.map(([key, code]) => ({ key, code, shiftKey: false }))), []);
});

Deno.test("the number pad works with Num Lock off too, with + for 12 and * for one more", () => {
  const keys = [["End", "1"], ["0", "0"], ["-", "Subtract"], ["+", "Add"], ["=", "Equal"], ["*", "Multiply"], [
    "7",
    "7",
  ]];
  const cards = entered(keys.map(([key, name]) => ({ key, code: `Numpad${name}`, shiftKey: false })));
  assert.deepEqual(cards.map((one) => one.cards), [[1], [10], [11], [12], [12], [7, 7]]);
});

Deno.test("Shift and a digit still say how many where that types no card", () => {
  assert.deepEqual(entered([pressFor("#", "US"), pressFor("5", "US")]), [{ do: "enter", cards: [5, 5, 5] }]);
});
