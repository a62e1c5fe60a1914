import assert from "node:assert/strict";
import { formatAddress, parseAddress } from "../../pigpile_replay/web/src/link/address.ts";
import { Heartbeat } from "../../pigpile_replay/web/src/link/heartbeat.ts";
import { encode, Link } from "../../pigpile_replay/web/src/link/link.ts";
import { Store } from "../../pigpile_replay/web/src/link/storage.ts";
import type { Ask, FromPage, GamesView, Input, Open } from "../../pigpile_replay/web/src/types.ts";

const words = { en: {}, ko: {} };

function setUp() {
  const sent: FromPage[] = [];
  const host = {
    kind: "server",
    send: (message: FromPage) => void sent.push(message),
    remember() {},
    vegaUrl: () => Promise.resolve(""),
  } as const;
  const boot = { words, navigation: true, lang: null, theme: null, folder: "" };
  const link = new Link(host, boot, "en", new Store("", () => undefined as never));
  const lastOpen = () => sent.findLast((message) => message.kind === "open");
  const show = (path: string, parts = {}, answered = lastOpen()) =>
    link.receive({ kind: "update", path, query: {}, parts, sight_id: answered?.sight_id ?? 0 });
  show("/games");
  return { link, sent, show };
}

Deno.test("a screen stays until the next one comes, and scrubbing asks Python nothing", () => {
  const { link, sent, show } = setUp();
  link.go("/games/a?seq=9");
  assert.equal(link.path, "/games");
  show("/games/a");
  link.setQuery({ seq: 20 });
  assert.deepEqual([formatAddress(link), sent.length], ["/games/a?seq=20", 1]);
  link.setQuery({ eyes: 1 });
  assert.equal(sent.length, 2);
});

Deno.test("news that comes with an answer is shown, and not as a problem", () => {
  const { link, sent } = setUp();
  link.input({ do: "combine_copy", file: "aliases 2.txt" });
  const { id } = sent.at(-1) as Input;
  link.receive({ kind: "answer", id, outcome: "done", news: ["One left out", "하나 빠짐"] });
  assert.deepEqual(link.message, { text: ["One left out", "하나 빠짐"], bad: false });
});

Deno.test("the pupil is in the address and told to Python in the lessons, and outlasts other screens", () => {
  const { link, sent, show } = setUp();
  link.choose({ pupil: "joon", spoilers: false });
  assert.equal(formatAddress(link.address), "/games?spoilers=0");
  link.go("/learn?lesson=2&pupil=mina");
  show("/learn");
  assert.equal(formatAddress(link.address), "/learn?lesson=2&spoilers=0&pupil=joon");
  assert.deepEqual((sent.at(-1) as Open).query, { lesson: "2", pupil: "joon" });
  assert.equal(link.href("/learn/puzzles"), "/learn/puzzles?lang=en&spoilers=0&pupil=joon");
});

Deno.test("a seat's view goes along to the same game's screens, and to no other game", () => {
  const { link, show } = setUp();
  link.go("/games/a?eyes=1");
  show("/games/a");
  assert.equal(link.href("/games/a/edit"), "/games/a/edit?eyes=1&lang=en");
  assert.equal(link.href("/games/ab"), "/games/ab?lang=en");
});

Deno.test("a view for an earlier choice is not shown, but the next one builds on its parts", () => {
  const { link, sent, show } = setUp();
  link.choose({ spoilers: false });
  show("/games", { cards: ["a", "hidden"] });
  link.choose({ spoilers: true });
  link.setQuery({ eyes: 0 });
  const [hidden, everything, seat] = sent as Open[];
  show("/games", {}, hidden);
  show("/games", { cards: ["b", "all"], notes: ["c", "some"] }, everything);
  assert.deepEqual(link.view, { cards: "hidden" });
  show("/games", { cards: ["d", "a seat's"] }, seat);
  assert.deepEqual(link.view, { cards: "a seat's", notes: "some" });
});

Deno.test("a view for what a notebook's trait uncovered is not shown once the reader has covered it again", () => {
  const { link, sent, show } = setUp();
  link.choose({ spoilers: false });
  show("/games", { cards: ["a", "hidden"] });
  link.choices = { ...link.choices, spoilers: true };
  link.choose({ spoilers: false });
  show("/games", { cards: ["b", "all"] }, sent[0] as Open);
  assert.deepEqual(link.view, { cards: "hidden" });
});

Deno.test("a second tap counts once, and a tap on something else waits its turn", async () => {
  const { link, sent } = setUp();
  const taps = ["a", "a", "b"].map((file) => link.inputOnce({ do: "restore", file }));
  for (const number of [0, 1]) link.receive({ kind: "answer", id: (sent[number] as Input).id, outcome: "done" });
  assert.deepEqual(await Promise.all(taps), [true, false, true]);
  assert.deepEqual(
    (sent as Input[]).map(({ request }) => request),
    ["a", "b"].map((file) => ({ do: "restore", file })),
  );
});

Deno.test("a choice of perspective that was lost is sent again until its view comes", () => {
  const { link, sent, show } = setUp();
  link.setQuery({ eyes: 0 });
  link.resendAll(Infinity);
  show("/games");
  link.resendAll(Infinity);
  assert.deepEqual(sent, [sent[0], sent[0]]);
});

Deno.test("a part of the view that comes again stays the same object", () => {
  const { link, show } = setUp();
  show("/games", { rows: ["digest", []], total: ["one", 1] });
  const { rows } = link.view as GamesView;
  show("/games", { rows: ["digest", []], total: ["two", 2] });
  assert.ok((link.view as GamesView).rows === rows && (link.view as GamesView).total === 2);
});

Deno.test("a request is sent again on a new connection, and its refusal is shown", async () => {
  const { link, sent } = setUp();
  const reply = link.ask({ do: "hint" });
  link.resendAll(Infinity);
  assert.deepEqual(sent, [sent[0], sent[0]]);
  link.receive({ kind: "answer", id: (sent[0] as Ask).id, outcome: "refused", problem: ["No", "안 돼요"] });
  assert.deepEqual([await reply, link.message?.text[0]], [undefined, "No"]);
});

Deno.test("the heartbeat waits for its own pong, reports silence, and then tries again", () => {
  let now = 0;
  const heard = [] as string[];
  const numbers = [] as number[];
  const heartbeat = new Heartbeat({
    interval: () => 1000,
    ping(number, lost) {
      numbers.push(number);
      heard.push(lost ? "ping again" : "ping");
    },
    silent: () => heard.push("silent"),
    alive: () => heard.push("alive"),
  }, () => now);
  for (now of [500, 1000, 2500, 4500, 9500]) heartbeat.tick();
  heartbeat.pong(numbers[0]);
  heartbeat.pong(numbers[1]);
  assert.deepEqual(heard, ["ping", "silent", "silent", "ping again", "alive"]);
});

Deno.test("half a character is not sent", () => {
  assert.equal(JSON.parse(encode({ kind: "open", path: "a\ud800", query: {}, lang: "en" })).path, "a\ufffd");
});

Deno.test("an address keeps odd text", () => {
  const address = { path: "/games/a%2Fb", query: { search: "철수 & ?=" } };
  assert.deepEqual(parseAddress(formatAddress(address)), address);
});
