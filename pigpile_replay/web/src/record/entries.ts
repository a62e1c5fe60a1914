// The recorder's taps as one list, whether they are in the log or wait, and changing any of them where it stands.
import { type Change, entriesLeft, goesBack, type Tap } from "../link/entered.ts";
import { type Draft, type Outbox, tapsOf } from "../link/outbox.ts";
import type { Mover, Request } from "../types.ts";

export interface Line extends Tap {
  state: "entered" | "refused" | "waiting";
  /** The input that it is part of: the game's version before it once it is entered, and else its place in the queue. */
  input: number;
  mover?: Mover;
}

export class Entries {
  /** `version` gives that of the game on screen. */
  constructor(private outbox: Outbox, private version: () => number) {}

  private get change() {
    return this.outbox.entered?.lastChange;
  }

  private set change(change: Change | undefined) {
    if (this.outbox.entered) this.outbox.entered.lastChange = change;
  }

  /** The taps that can be changed, oldest first. */
  get lines(): Line[] {
    const { waiting } = this.outbox;
    const fixed = this.fixed;
    let entered = this.outbox.enteredBefore(this.version());
    for (const { request } of waiting.slice(0, fixed)) entered = goesBack(request) ? entriesLeft(entered, request) : [];

    const lines: Line[] = [];
    for (const { taps, at, mover } of entered) {
      for (const tap of taps) lines.push({ ...tap, state: "entered", input: at, mover });
    }
    waiting.slice(fixed).forEach((one, n) => {
      const taps = tapsOf(one);
      const refusedTap = one.outcome && one.outcome !== "more" ? taps.at(-1) : undefined;
      for (const tap of taps) {
        lines.push({ ...tap, state: tap === refusedTap ? "refused" : "waiting", input: fixed + n });
      }
    });
    return lines;
  }

  /** How many of the inputs that wait stay as they are: all up to the last that goes back. */
  private get fixed() {
    return this.outbox.waiting.findLastIndex(({ request }) => goesBack(request)) + 1;
  }

  replace(key: string, request: Request) {
    this.mend(key, 1, [request]);
  }

  insertBefore(key: string, request: Request) {
    this.mend(key, 0, [request]);
  }

  leaveOut(key: string) {
    this.mend(key, 1, []);
  }

  /** Leave out every tap that is not in the log, and enter these instead. */
  replaceWaiting(requests: Request[]) {
    const first = this.lines.find((line) => line.state !== "entered");
    if (first) this.mend(first.key, Infinity, requests);
    else for (const request of requests) this.outbox.add(request, this.version());
  }

  /** The tap that Undo removes here. Without one, Undo is left to Python, which takes back the log's last entry. */
  get tapToUndo(): Line | undefined {
    const { lines } = this;
    const last = lines.at(-1);
    const oneOfSeveral = lines.length > 1 && ofOneInput(lines.at(-2)!, last!);
    return last?.state !== "entered" || oneOfSeveral ? last : undefined;
  }

  undo() {
    this.change = undefined;
    if (this.tapToUndo) this.splice(this.lines.length - 1, 1, []);
    else this.outbox.add({ do: "undo" }, this.version());
  }

  /** Send the refused input again, for the game as it is now, or another request in its place. */
  retry(request?: Request) {
    const [refused, ...held] = this.outbox.waiting;
    const again = request ? { request } : draftOf(refused);
    this.outbox.replaceAfter(0, [again, ...held.map(draftOf)], this.version());
  }

  /** Go on without the refused input. A take-back goes with the taps that restore, since the log still has them. */
  skip() {
    const [refused, ...held] = this.outbox.waiting;
    if (!goesBack(refused.request) && this.fixed === 0) return this.leaveOut(tapsOf(refused).at(-1)!.key);
    let rest = held;
    if (refused.request.do === "take_back") {
      const inLog = [refused, ...held].flatMap((one) => one.restores ?? []);
      rest = held.filter((one) => one.request.do !== "take_back" && !inLog.includes(tapsOf(one)[0].key));
    }
    this.outbox.replaceAfter(0, rest.map(draftOf), this.version());
  }

  /** Put a correction ahead of all that a refusal holds up. */
  putFirst(request: Request) {
    this.outbox.replaceAfter(0, [{ request }, ...this.outbox.waiting.map(draftOf)], this.version());
  }

  /** The first dealer can be chosen only before the first play, so the choice goes ahead of the taps that wait. */
  chooseDealer(seat: number) {
    const { fixed } = this;
    const taps = this.outbox.waiting.slice(fixed).map(draftOf);
    this.outbox.replaceAfter(fixed, [{ request: { do: "dealer", seat } }, ...taps], this.version());
  }

  /** A choice of the first dealer that is not in the log yet. */
  get waitingDealer() {
    return this.outbox.waiting.flatMap(({ request }) => request.do === "dealer" ? [request.seat] : []).at(-1);
  }

  /** The last change, until something else is entered. */
  get lastChange() {
    const { change, lines } = this;
    if (!change || lines.length < change.added + change.later) return undefined;
    return lines.at(-1)?.key === change.last ? change : undefined;
  }

  revertChange() {
    const change = this.lastChange;
    if (change) this.splice(this.lines.length - change.later - change.added, change.added, change.removed);
    this.change = undefined;
  }

  private mend(key: string, count: number, requests: Request[]) {
    const { lines } = this;
    const index = lines.findIndex((line) => line.key === key);
    if (index < 0) return;
    const removed = lines.slice(index, index + count).map(({ key, request }) => ({ key, request }));
    this.splice(index, count, requests.map((request) => ({ key: Math.random().toString(36).slice(2), request })));
    const later = lines.length - index - removed.length;
    this.change = { removed, added: requests.length, later, last: this.lines.at(-1)?.key };
  }

  /** As an array's `splice`. What is in the log from there on is taken back, and sent again. */
  private splice(index: number, count: number, added: Tap[]) {
    const { lines, fixed } = this;
    const changed: Line | undefined = lines[index];
    const start = changed ? lines.findIndex((line) => ofOneInput(line, changed)) : index;
    const taps = [...lines.slice(start, index), ...added, ...lines.slice(index + count)];
    const drafts: Draft[] = taps.map(afresh).map((tap) => ({ request: tap.request, taps: [tap] }));
    if (changed?.state !== "entered") {
      return this.outbox.replaceAfter(changed?.input ?? Infinity, drafts, this.version());
    }
    const waitingKeys = lines.filter((line) => line.state !== "entered").map((line) => line.key);
    const restores = taps.map((tap) => tap.key).filter((key) => !waitingKeys.includes(key));
    const takeBack: Draft = { request: { do: "take_back", to: changed.input }, restores };
    this.outbox.replaceAfter(fixed, [takeBack, ...drafts], this.version());
  }
}

/** A move was allowed for one position. In another, allowing it could make up a card unasked. */
function afresh({ key, request }: Tap): Tap {
  if (request.do !== "enter" || !request.anyway) return { key, request };
  return { key, request: { do: "enter", cards: request.cards, take: request.take } };
}

function draftOf({ request, taps, restores }: Draft): Draft {
  return { request, taps, restores };
}

function ofOneInput(one: Line, other: Line) {
  const onSameSide = (one.state === "entered") === (other.state === "entered");
  return onSameSide && one.input === other.input;
}
