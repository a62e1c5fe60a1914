// The table's layout, at the stage sizes that the screens really give it.
import assert from "node:assert/strict";
import type { Card, Frame } from "../../pigpile_replay/web/src/table/frames.ts";
import { type Box, CORNER, LEGIBLE, RATIO, TOUCH } from "../../pigpile_replay/web/src/table/geometry.ts";
import { type Layout, layOut, type Needs } from "../../pigpile_replay/web/src/table/layout.ts";
import { boxOf, placeForSign, SIGN } from "../../pigpile_replay/web/src/table/pointers.ts";
import { placeCards, type Spot } from "../../pigpile_replay/web/src/table/spots.ts";

const PHONES = [180, 255, 310, 380, 450].map((height) => [374, height]);
const STAGES = [...PHONES, [650, 480], [590, 480], [920, 440], [790, 440], [930, 590], [560, 440], [1400, 850]];
const SLACK = 0.01;

function* tables(more: Partial<Needs> = {}): Generator<[Layout, Needs, string]> {
  for (const [width, height] of STAGES) {
    for (const players of [3, 4, 5, 6]) {
      const needs = { width, height, players, bottom: 1, playing: false, different: 13, badged: false, ...more };
      yield [layOut(needs), needs, `${players} players at ${width}×${height}`];
    }
  }
}

const PLAYING = { playing: true, different: 5 };

/** Every seat has its table cards, and a hand of `count` cards with `different` faces. */
function frameOf(players: number, count: number, different: number) {
  let id = 0;
  const cards = (length: number, faces: number): Card[] =>
    Array.from({ length }, (_, n) => ({ id: id++, face: 1 + (n % faces), slot: n }));
  const zones: Frame["zones"] = { pile: cards(7, 7) };
  for (let seat = 0; seat < players; seat++) {
    zones[`h${seat}`] = cards(count, different);
    zones[`u${seat}`] = cards(3, 3);
    zones[`s${seat}`] = cards(3, 3);
  }
  return { zones, facts: { won: null } } as Frame;
}

function spotsIn(layout: Layout, frame: Frame, seat: number, zones: string) {
  const wanted = [...zones].map((letter) => letter + seat);
  return [...placeCards(frame, layout, seat).spots.values()].filter(({ zone }) => wanted.includes(zone));
}

function meet(a: Box, b: Box) {
  return Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x) > SLACK &&
    Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y) > SLACK;
}

function inside(a: Box, b: Box) {
  return a.x >= b.x - SLACK && a.y >= b.y - SLACK && a.x + a.w <= b.x + b.w + SLACK && a.y + a.h <= b.y + b.h + SLACK;
}

function whole({ x, y, w }: Spot): Box {
  return { x, y, w, h: w * RATIO };
}

/** Whether a square in a card's top left corner is on the card, and under no card but its own stack. */
function shows(spot: Spot, side: number, spots: Spot[]) {
  const above = spots.slice(spots.indexOf(spot) + 1).filter(({ card }) => !spot.stack?.includes(card.id));
  return side <= spot.w + SLACK && above.every((other) => !meet({ ...spot, w: side, h: side }, whole(other)));
}

Deno.test("the table has the stage's shape, and its parts lie apart on it", () => {
  for (const [layout, needs, name] of [...tables(), ...tables(PLAYING), ...tables({ badged: true })]) {
    assert.ok(Math.abs(layout.width / layout.height - needs.width / needs.height) < 1e-9, name);
    const boxes = [
      ...layout.seats.map(({ box }) => box),
      ...Object.values(layout.heaps).map(({ cell }) => cell),
      ...(layout.tray ? [layout.tray.box] : []),
      ...(needs.badged ? [layout.badge] : []),
    ];
    boxes.forEach((box, n) => {
      assert.ok(box.w > 0 && box.h > 0 && inside(box, { x: 0, y: 0, w: layout.width, h: layout.height }), name);
      assert.ok(boxes.slice(n + 1).every((other) => !meet(box, other)), name);
    });
  }
});

Deno.test("the reader's seat is at the bottom, and the others follow clockwise", () => {
  for (const [layout, { players, bottom }, name] of [...tables(), ...tables(PLAYING)]) {
    const boxes = layout.seats.map((_, n) => layout.seats[(bottom + n) % players].box);
    assert.ok(boxes.every(({ y }) => y <= boxes[0].y), name);
    const middleY = (Math.min(...boxes.map(({ y }) => y)) + boxes[0].y + boxes[0].h) / 2;
    const angles = boxes.map(({ x, y, w, h }) => Math.atan2(y + h / 2 - middleY, x + w / 2 - layout.width / 2));
    const turned = angles.map((angle) => (angle - angles[0] + 2 * Math.PI) % (2 * Math.PI));
    assert.deepEqual(turned, turned.toSorted((a, b) => a - b), name);
  }
});

Deno.test("every figure of the seat to move can be read, in a hand of any size", () => {
  for (const [layout, { players }, name] of tables()) {
    for (const [count, different] of [[1, 1], [4, 4], [9, 5], [13, 13], [20, 9], [45, 13]]) {
      const frame = frameOf(players, count, different);
      for (let seat = 0; seat < players; seat++) {
        const spots = spotsIn(layout, frame, seat, "hus");
        assert.equal(spots.length, count + 6);
        for (const spot of spots) {
          const where = `${name}, ${count} cards in ${spot.zone}: ${spot.w}`;
          assert.ok(spot.w >= LEGIBLE - SLACK && shows(spot, spot.w * CORNER, spots), where);
          assert.ok(inside(whole(spot), (layout.tray ?? layout.seats[seat]).box), where);
        }
      }
    }
  }
});

Deno.test("a move's frame and sign keep off the row of cards that overlaps its own", () => {
  let overlapped = 0;
  for (const [layout, { players, bottom }, name] of [...tables(), ...tables(PLAYING)]) {
    for (const count of [7, 13]) {
      const placing = placeCards(frameOf(players, count, count), layout, bottom);
      const hand = [...placing.spots.values()].filter(({ zone }) => zone === `h${bottom}`);
      for (const spot of hand) {
        const box = boxOf(spot.card.id, placing)!;
        const [x, y] = placeForSign(box, []);
        const sign = { x: x - SIGN, y: y - SIGN, w: 2 * SIGN, h: 2 * SIGN };
        for (const below of hand.filter((other) => other.y > spot.y && meet(whole(other), whole(spot)))) {
          assert.ok(!meet(box, whole(below)) && !meet(sign, whole(below)), name);
          overlapped++;
        }
      }
    }
  }
  assert.ok(overlapped > 0);
});

Deno.test("a finger fits on each of the reader's cards in play, and the other zones can still be clicked", () => {
  for (const [layout, { players, bottom, height }, name] of tables(PLAYING)) {
    if (height < 310) continue;
    for (let different = 0; different <= 13; different++) {
      for (const count of [different, different * 3]) {
        const spots = spotsIn(layout, frameOf(players, count, different), bottom, "hus");
        for (const spot of spots) {
          const inPlay = spot.zone[0] === (count ? "h" : "u");
          const where = `${name}, ${different} faces, ${spot.zone}: ${spot.w}`;
          assert.ok(shows(spot, inPlay ? TOUCH : LEGIBLE * CORNER, spots), where);
          assert.ok(inside(whole(spot), layout.seats[bottom].box), where);
        }
      }
    }
  }
});

Deno.test("the pile's top three can be read", () => {
  for (const [layout, { players }, name] of [...tables(), ...tables(PLAYING), ...tables({ badged: true })]) {
    const pile = [...placeCards(frameOf(players, 3, 3), layout, 0).spots.values()].filter(({ zone }) =>
      zone === "pile"
    );
    assert.ok(pile.slice(-3).every((spot) => spot.w >= LEGIBLE && shows(spot, spot.w * CORNER, pile)), name);
  }
});

Deno.test("table cards stay put when a hand grows", () => {
  for (const [layout, { players }, name] of tables()) {
    const [few, many] = [1, 45].map((count) => spotsIn(layout, frameOf(players, count, 13), 0, "us").map(whole));
    assert.deepEqual(few, many, name);
  }
});
