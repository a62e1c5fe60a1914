import assert from "node:assert/strict";
import { GameModel } from "../../pigpile_replay/web/src/board/model.ts";
import { Taps } from "../../pigpile_replay/web/src/record/taps.ts";
import { neighbour } from "../../pigpile_replay/web/src/shell/lists.ts";
import { framesOf, withTail } from "../../pigpile_replay/web/src/table/frames.ts";
import { choiceFor, gestureOf, NOTHING } from "../../pigpile_replay/web/src/table/selection.ts";
import type { Scene, SceneList } from "../../pigpile_replay/web/src/types.ts";

const scenes: Scene[] = [
  { seq: 1, kind: "round_started", text: 0, facts: { round: 1, pen: 40 } },
  { seq: 2, kind: "dealt", text: 0, stop: true, card_moves: [[0, "h0", 5, 0], [1, "h0", 5, 0], [2, "s0", 0, 2]] },
  { seq: 5, kind: "played", text: 0, seat: 0, card_moves: [[0, "pile", 5, 0]] },
  { seq: 6, kind: "drew", text: 0, seat: 0, stop: true, facts: { pen: 39 }, card_moves: [[3, "h0", 0, 0]] },
  { seq: 7, kind: "picked_up", text: 0, seat: 1, stop: true, card_moves: [[0, "h1", 5, 0]] },
];
const game: SceneList = {
  perspective: "all",
  players: ["A", "B"],
  colours: [],
  title: null,
  date: "",
  source: null,
  scenes,
  texts: [["a"]],
};

Deno.test("each frame is whole, and a later one does not change it", () => {
  const frames = framesOf(scenes);
  assert.deepEqual(frames.map(({ zones }) => zones.pile?.length), [undefined, undefined, 1, 1, 0]);
  assert.deepEqual([frames[2].facts, frames[4].facts], [{ round: 1, pen: 40 }, { round: 1, pen: 39 }]);
});

Deno.test("a tail takes the place of the last scenes", () => {
  const grown = withTail(game, { since: [3, 1], scenes: [scenes[4]], texts: [["b"]] });
  assert.deepEqual([grown.scenes.map(({ seq }) => seq), grown.texts], [[1, 2, 5, 7], [["a"], ["b"]]]);
});

Deno.test("the model finds turns, marks, and the frame for a seq that it cannot see", () => {
  const model = new GameModel(game, [{ on: 6, author: "", text: "!" }]);
  assert.deepEqual([model.indexOf(4), model.turnStart(3), model.stopFor(2)], [1, 2, 3]);
  assert.deepEqual([model.marks.pickup, model.marks.note, model.marks[0]], [[4], [3], [3]]);
  assert.deepEqual([neighbour(model.stops, 2, -1), neighbour(model.stops, 4, 1)], [1, undefined]);
  assert.deepEqual([model.between(1, 3).length, model.between(1, 4).length], [2, 0]);
});

Deno.test("a stack gives a card a click, and another zone starts afresh", () => {
  let selection = NOTHING;
  const click = (id: number, stack: number[]) => {
    choiceFor(framesOf(scenes)[1], 0, selection, (next) => selection = next).click(id, stack);
    return gestureOf(selection, { take: false });
  };
  assert.deepEqual([1, 2, 3, 4].map(() => click(1, [0, 1]).cards), [[5], [5, 5], [], [5]]);
  assert.deepEqual(click(2, [2]), { zone: "slop", cards: [], slot: 2, take: false });
});

Deno.test("a count applies to the next card alone", () => {
  const taps = new Taps();
  const read = (key: string, code: string, { shiftKey = false } = {}) => taps.read({ key, code, shiftKey });
  assert.equal(read("#", "Digit3", { shiftKey: true }), "prepared");
  assert.deepEqual(read("-", "Minus"), { do: "enter", cards: [11, 11, 11] });
  assert.deepEqual(read("w", "KeyW"), { do: "enter", cards: [13] });
  assert.equal(read("q", "KeyQ"), undefined);
});
