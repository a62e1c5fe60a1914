// The built bundles and styles use nothing that the oldest browsers lack, by MDN's compatibility data.
import assert from "node:assert/strict";
import oldest from "../../pigpile_replay/web/oldest-browsers.json" with { type: "json" };
import { tooNewInScript, tooNewInStyles } from "./too-new.ts";

const built = (name: string) =>
  Deno.readTextFileSync(new URL(`../../pigpile_replay/web/dist/${name}`, import.meta.url));

/** What is found and does no harm, under the reason why. */
const EXCUSED: Record<string, Record<string, string[]>> = {
  "server.js": { "Preact looks before it calls": [".moveBefore()"], "Vega's own method": [".resize()"] },
  "saved.js": {
    "Preact looks before it calls": [".moveBefore()"],
    "Vega's own method": [".resize()"],
    "an older browser gets the still form": ["DecompressionStream"],
  },
  "saved-charts.js": {
    "Preact looks before it calls": [".moveBefore()"],
    "Vega's own method": [".resize()"],
    "an older browser gets the still form": ["DecompressionStream"],
  },
  "vega.js": {
    "Vega's own methods": [".addStream()", ".alpha()", ".getName()", ".locale()", ".resize()", ".union()"],
    "Vega looks before it calls": [".exitFullscreen()", ".requestFullscreen()", "setImmediate"],
  },
  "style.css": {
    "hatch_build.py adds media queries": ["@container", "container-type", "cqw"],
    "shell/shell.css has the rules that matter without it": [":has"],
    "only in a notebook, which needs a newer browser anyway": ["contain-intrinsic-inline-size"],
    "it only switches off what a browser without it never does": ["overflow-anchor"],
    "each browser has a rule of its own": [":-moz-progress-bar", ":-webkit-progress-bar", ":-webkit-progress-value"],
    "only a nicety": [
      "@page",
      "align-content: end",
      "align-content: start",
      "field-sizing",
      "resize",
      "scrollbar-gutter",
      "scrollbar-width",
    ],
  },
};

for (const [name, excused] of Object.entries(EXCUSED)) {
  Deno.test(`${name} needs no newer browser`, () => {
    const found = (name.endsWith(".css") ? tooNewInStyles : tooNewInScript)(built(name), oldest);
    assert.deepEqual(found, Object.values(excused).flat().sort());
  });
}

Deno.test("what is too new is found", () => {
  const script = `list.toSorted().at(0); new Intl.Segmenter(); AbortSignal.timeout(1); Object.groupBy(list, f);
    requestIdleCallback(f); /(?<=a)b/; class A { static {} }`;
  assert.deepEqual(tooNewInScript(script, oldest), [
    "(?<=)",
    ".groupBy()",
    ".toSorted()",
    "AbortSignal.timeout",
    "Intl.Segmenter",
    "Object.groupBy",
    "requestIdleCallback",
    "static {}",
  ]);
  assert.throws(() => tooNewInScript("/[a--b]/v", oldest));
  const sheet = "a { user-select: none; color: color-mix(in srgb, red, blue); grid-template-rows: subgrid; top: 1lh }";
  assert.deepEqual(tooNewInStyles(sheet, oldest), ["color-mix()", "grid-template-rows: subgrid", "lh", "user-select"]);
});
