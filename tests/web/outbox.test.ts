import assert from "node:assert/strict";
import { Outbox } from "../../pigpile_replay/web/src/link/outbox.ts";
import { Store } from "../../pigpile_replay/web/src/link/storage.ts";
import type { Answer, Input, Request } from "../../pigpile_replay/web/src/types.ts";

const card = (...cards: number[]): Request => ({ do: "enter", cards });

function setUp(store = new Store("", () => undefined as never), { path = "/record/a", isSequence = true } = {}) {
  const sent = [] as Input[];
  const clock = { now: 0 };
  const outbox = new Outbox({
    path,
    isSequence,
    store,
    send: (input) => sent.push(input),
    now: () => clock.now,
  });
  const answer = (outcome: Answer["outcome"], at?: number, id = sent.at(-1)!.id) =>
    outbox.answered({ kind: "answer", id, outcome, at });
  return { outbox, sent, clock, store, answer, waiting: () => outbox.waiting.map((one) => one.request) };
}

Deno.test("inputs go out one at a time, each for the position that the last one led to", () => {
  const { outbox, sent, answer } = setUp();
  for (const face of [5, 5, 7]) outbox.add(card(face), 10);
  assert.equal(sent.length, 1);
  answer("done", 12);
  answer("done", 14);
  answer("done", 16);
  assert.deepEqual(sent.map(({ request, at }) => [request, at]), [[card(5), 10], [card(5), 12], [card(7), 14]]);
  assert.deepEqual(outbox.waiting, []);
});

Deno.test("an answer that comes twice does not answer the next input", () => {
  const { outbox, sent, answer, waiting } = setUp();
  outbox.add(card(5), 10);
  outbox.add(card(6), 10);
  assert.deepEqual([answer("done", 12), answer("done", 12, sent[0].id)], [true, false]);
  assert.deepEqual(waiting(), [card(6)]);
});

Deno.test("a new page sends what an old one left, under the same ids, and then its own", () => {
  const old = setUp();
  for (let face = 1; face <= 12; face++) old.outbox.add(card(face), 10);
  const { outbox, sent, waiting } = setUp(old.store);
  outbox.add(card(13), 10);
  assert.deepEqual(sent, old.sent);
  assert.deepEqual(waiting(), Array.from({ length: 13 }, (_, n) => card(n + 1)));
  assert.deepEqual(setUp(old.store, { path: "/record/b" }).waiting(), []);
});

Deno.test("only what went out before a loss is sent again", () => {
  const { outbox, sent, clock } = setUp();
  clock.now = 100;
  outbox.add(card(5), 10);
  outbox.pump(50);
  outbox.pump();
  assert.equal(sent.length, 1);
  outbox.pump(150);
  assert.deepEqual(sent, [sent[0], sent[0]]);
});

Deno.test("face-up cards gather until Python has enough, and Undo takes one back", () => {
  const { outbox, sent, answer } = setUp();
  for (const request of [card(9), card(2), { do: "undo" } as const, card(10), card(11), card(3)]) {
    outbox.add(request, 1);
  }
  answer("more");
  answer("more");
  answer("more");
  answer("done", 5);
  assert.deepEqual(sent.map((input) => input.request), [card(9), card(9, 2), card(9, 10), card(9, 10, 11), card(3)]);
});

Deno.test("a refusal holds up later entries, and so it does a tap made before it could be seen", () => {
  const { outbox, sent, answer, waiting, clock } = setUp();
  outbox.add(card(2), 10);
  answer("illegal");
  clock.now = 300;
  outbox.add(card(9), 10);
  clock.now = 5000;
  outbox.add(card(10), 10);
  assert.deepEqual([sent.length, waiting()], [1, [card(2), card(9), card(10)]]);
  outbox.replaceAfter(0, waiting().slice(1).map((request) => ({ request })), 10);
  assert.deepEqual(sent[1].request, card(9));
  assert.ok(sent[1].id.number > sent[0].id.number);
});

Deno.test("a card entered after seeing a refusal corrects it, and Undo only takes the refused card away", () => {
  const { outbox, sent, answer, waiting, clock } = setUp();
  outbox.add(card(2), 10);
  answer("illegal");
  clock.now = 5000;
  outbox.add(card(3), 10);
  answer("illegal");
  outbox.add({ do: "undo" }, 10);
  assert.deepEqual([sent.map((input) => input.request), waiting()], [[card(2), card(3)], []]);
});

Deno.test("what the first release left in storage is sent, with its joined cards and its Undo", () => {
  const store = new Store("", () => undefined as never);
  const left = [card(9, 2), { do: "undo" }, card(10), card(11), card(5)];
  left.forEach((request, n) => {
    const id = { sender: "old", number: n + 1 };
    store.set(`old:${n + 1}`, { id, path: "/record/a", request, at: 1, made: n, outcome: n ? undefined : "more" });
  });
  const { outbox, sent, answer } = setUp(store);
  outbox.pump();
  answer("more");
  answer("done", 5);
  answer("done", 7);
  assert.deepEqual(sent.map(({ request, at }) => [request, at]), [[card(9, 10), 1], [card(9, 10, 11), 1], [
    card(5),
    5,
  ]]);
});

Deno.test("entries that are in the log are forgotten after a month", () => {
  const { outbox, answer, store } = setUp();
  outbox.add(card(5), 10);
  answer("done", 12);
  const keptAfter = (days: number) =>
    new Outbox({ path: "/record/a", isSequence: true, store, send() {}, now: () => days * 86_400_000 }).enteredBefore(
      12,
    ).length;
  assert.deepEqual([keptAfter(29), keptAfter(31), store.keys()], [1, 0, []]);
});

Deno.test("outside a sequence a refusal holds nothing up", async () => {
  const { outbox, sent, answer } = setUp(undefined, { path: "/learn", isSequence: false });
  const first = outbox.add({ do: "solved", key: "a" });
  outbox.add({ do: "solved", key: "b" });
  answer("refused");
  assert.deepEqual([(await first).outcome, sent.length], ["refused", 2]);
});
