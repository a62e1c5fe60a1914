import assert from "node:assert/strict";
import plugin from "../../scripts/lint_rules.ts";

/** For each rule, code that breaks it and the same written plainly. */
const EXAMPLES = {
  "no-nested-conditional": ["x = a ? 1 : b ? 2 : 3;", "const inner = b ? 2 : 3; x = a ? 1 : inner;"],
  "no-logical-statement": ["ready && go();", "if (ready && willing) go();"],
  "no-void-condition": ["f(() => void (ready && go()));", "f(() => void go());"],
  "no-comma-operator": ["stop(), go();", "stop(); go();"],
  "no-parallel-declaration": ["const [a, b] = [1, 2];", "const [a, b] = pair;"],
  "no-parallel-assignment": ["[a, b] = [1, 2];", "a = 1; b = 2;"],
  "no-unnamed-boolean": ["draw(card, true);", "draw(card, { faceUp: true }); setOpen(true);"],
  "no-unnamed-boolean-in-new": ["new Card(5, true);", "new Card(5, { faceUp: true });"],
  "no-change-while-rendering": [
    "function Card() { seen.current = 1; }",
    "function Card() { useEffect(() => { seen.current = 1; }); }",
  ],
};

function brokenRules(code: string) {
  return Deno.lint.runPlugin(plugin, "example.tsx", code).map(({ id }) => id);
}

for (const rule of Object.keys(plugin.rules) as (keyof typeof EXAMPLES)[]) {
  Deno.test(`${rule} reports only the code that breaks it`, () => {
    const [dense, plain] = EXAMPLES[rule];
    assert.deepEqual(brokenRules(dense), [`plain/${rule}`]);
    assert.deepEqual(brokenRules(plain), []);
  });
}
