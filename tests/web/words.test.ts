import assert from "node:assert/strict";
import { chooseLanguage, fill } from "../../pigpile_replay/web/src/language/words.ts";
import cases from "../language/filled-texts.json" with { type: "json" };

const words = { en: { only: "English" }, ko: {} };

for (const { text, values, filled } of cases) {
  Deno.test(`${text} is filled in as ${filled}, as in Python`, () => {
    const both = { en: { text }, ko: { text } };
    assert.equal(fill(both, "en", "text", values), filled);
    assert.equal(fill(both, "ko", "text", values), filled);
  });
}

Deno.test("a missing translation falls back to English, and a missing text to its key", () => {
  assert.equal(fill(words, "ko", "only"), "English");
  assert.equal(fill(words, "ko", "none"), "none");
});

Deno.test("the language is the first wish that there are words for", () => {
  assert.equal(chooseLanguage(words, [null, "fr", "ko-KR"]), "ko");
  assert.equal(chooseLanguage(words, ["toString"]), "en");
});
