// The inputs for one screen that Python has not yet answered.
//
// They are kept in the browser's storage, so that they outlive the page, and go out one at a time, so that none can
// overtake another or run past a refusal.
import type { Answer, Input, InputId, Mover, Request } from "../types.ts";
import type { Text } from "../language/words.ts";
import { Entered, entriesLeft, goesBack, holdsEntries, type Tap } from "./entered.ts";
import type { Store } from "./storage.ts";

/** An input before it has its id. */
export interface Draft {
  request: Request;
  /** The taps that it was made of, unless it is one new tap. */
  taps?: Tap[];
  /** For a take-back, the keys of the taps that follow it in the place of what it removes. */
  restores?: string[];
}

export interface Waiting extends Draft {
  id: InputId;
  path: string;
  at: number | null;
  /** Orders the inputs of pages that are gone. */
  made: number;
  /** Set once Python has answered without applying it. */
  outcome?: Exclude<Answer["outcome"], "done">;
  problem?: Text | null;
  answered?: number;
  /** Marks an input that was dropped when it may have arrived already, and the take-back that follows it. */
  withdrawn?: boolean;
}

/** A tap that comes this soon after a refusal was made without seeing it. */
const REACTION_MILLISECONDS = 1000;

interface Options {
  path: string;
  /** As at the recorder: each input builds on the one before, so a refusal holds up the rest until the user decides. */
  isSequence: boolean;
  store: Store;
  send: (message: Input) => void;
  now?: () => number;
}

export class Outbox {
  private path: string;
  private isSequence: boolean;
  private store: Store;
  private send: Options["send"];
  private now: () => number;
  private sender = [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
  private count = 0;
  private keys: string[];
  private sent = { key: "", time: 0 };
  private promises = new Map<string, (answer: Answer) => void>();
  /** Only in a sequence. */
  readonly entered?: Entered;

  /** It takes over what earlier pages left for this path. */
  constructor({ path, isSequence, store, send, now = Date.now }: Options) {
    this.path = path;
    this.isSequence = isSequence;
    this.store = store;
    this.send = send;
    this.now = now;
    const left = keptIn(store).filter((one) => one.path === path);
    this.keys = left.sort((a, b) => a.made - b.made).map((one) => keyOf(one.id));
    if (isSequence) this.entered = new Entered(path, store, now);
  }

  /** Read from storage each time, since another tab may have dealt with some. */
  private get queue(): Waiting[] {
    const queue = this.keys.flatMap((key) => this.store.get<Waiting>(key) ?? []);
    this.keys = queue.map((one) => keyOf(one.id));
    return queue;
  }

  get waiting() {
    return this.queue.filter((one) => !one.withdrawn);
  }

  /** The refused input that holds up the others. */
  get refused() {
    const [first] = this.queue;
    return first?.outcome && first.outcome !== "more" ? first : undefined;
  }

  /** Whether an answer is owed. */
  get busy() {
    const [first] = this.queue;
    return Boolean(first && !first.outcome);
  }

  /** The entries that lead up to what waits. `at` is the version on screen, which may be ahead of an answer. */
  enteredBefore(at: number) {
    const [first] = this.queue;
    return this.entered?.upTo(first && !first.outcome ? first.at : at) ?? [];
  }

  add(request: Request, at: number | null = null) {
    const { refused, queue } = this;
    const seen = this.now() - (refused?.answered ?? 0) > REACTION_MILLISECONDS || request.do !== "enter";
    // Entering something else after a lone refusal corrects it.
    const correctsRefusal = refused && queue.length === 1 && seen && !cancels(request, refused.request);
    if (correctsRefusal) this.remove(refused);
    if (this.entered) this.entered.lastChange = undefined;
    const [id] = this.append([{ request }], at);
    const answer = new Promise<Answer>((resolve) => this.promises.set(keyOf(id), resolve));
    this.pump();
    return answer;
  }

  /** Keep so many of the inputs that wait, and put these in the place of the others. */
  replaceAfter(kept: number, drafts: Draft[], at: number) {
    const [first] = this.queue;
    const dropped = this.waiting.slice(kept);
    const mayHaveArrived = dropped.length > 0 && keyOf(dropped[0].id) === keyOf(first.id) && !first.outcome;
    for (const one of dropped.slice(mayHaveArrived ? 1 : 0)) this.remove(one);
    if (mayHaveArrived) {
      this.save({ ...first, withdrawn: true });
      this.append([{ request: { do: "take_back", to: first.at ?? at }, withdrawn: true }], first.at);
    }
    this.append(drafts, at);
    this.pump();
  }

  /** False if the answer is to nothing that is owed one, as when it comes twice. */
  answered(answer: Answer & { id: InputId }) {
    const [first] = this.queue;
    const owed = first && !first.outcome && keyOf(first.id) === keyOf(answer.id);
    this.promises.get(keyOf(answer.id))?.(answer);
    this.promises.delete(keyOf(answer.id));
    if (owed && this.isSequence) this.goOnFrom(first, answer);
    else if (owed) this.remove(first);
    this.pump();
    return Boolean(owed);
  }

  /** Send the first input, unless it has gone out since `lostBefore`. */
  pump(lostBefore = -Infinity): void {
    const [first, next] = this.queue;
    if (first && !first.outcome) {
      const isOnItsWay = this.sent.key === keyOf(first.id) && this.sent.time >= lostBefore;
      if (isOnItsWay) return;
      this.sent = { key: keyOf(first.id), time: this.now() };
      this.send({ kind: "input", id: first.id, path: first.path, request: first.request, at: first.at });
    } else if (next && cancels(next.request, first.request)) {
      this.cancel(first, next);
      this.pump();
    } else if (next && first.outcome === "more") {
      this.join(first, next);
      this.pump();
    }
  }

  private goOnFrom(first: Waiting, answer: Answer) {
    if (answer.outcome === "done") {
      if (first.at !== null && answer.at != null) this.remember(first, first.at, answer.at, answer.reply);
      this.finish([first], answer.at ?? first.at);
    } else if (first.withdrawn && !goesBack(first.request)) {
      this.finish(this.queue.slice(0, 2), first.at); // it wrote nothing, so its take-back goes too
    } else {
      this.save({ ...first, withdrawn: false, outcome: answer.outcome, problem: answer.problem, answered: this.now() });
    }
  }

  private remember(done: Waiting, before: number, after: number, reply: unknown) {
    let entries = this.entered!.upTo(before);
    if (goesBack(done.request)) entries = entriesLeft(entries, done.request);
    else if (!done.withdrawn) entries.push({ taps: tapsOf(done), at: before, mover: reply as Mover | undefined });
    this.entered!.keep(entries, after);
  }

  /** Remove the first inputs. The next one is for the version that they have led to. */
  private finish(finished: Waiting[], at: number | null) {
    const next = this.queue[finished.length];
    if (next) this.save({ ...next, at });
    for (const one of finished) this.remove(one);
  }

  /** Face-up cards are tapped one by one. Only Python knows when that is so, and it answers "more" until it has all. */
  private join(first: Waiting, next: Waiting) {
    let { request } = next;
    if (request.do === "enter" && !request.take) {
      request = { do: "enter", cards: [...cardsOf(first), ...request.cards] };
    }
    const taps = goesBack(request) ? undefined : [...tapsOf(first), ...tapsOf(next)];
    this.save({ ...next, at: first.at, request, taps });
    this.remove(first);
  }

  /** An Undo that waits behind an entry which wrote nothing takes that away, or the last of its face-up cards. */
  private cancel(first: Waiting, undo: Waiting) {
    const cards = first.outcome === "more" ? cardsOf(first).slice(0, -1) : [];
    if (!cards.length) return this.finish([first, undo], first.at);
    this.save({ ...first, request: { do: "enter", cards }, taps: undefined });
    this.remove(undo);
  }

  /** Ids only ever rise along the queue, since Python takes a lower one for a late copy. */
  private append(drafts: (Draft & Pick<Waiting, "withdrawn">)[], at: number | null) {
    const made = Math.max(this.now(), (this.queue.at(-1)?.made ?? 0) + 1);
    return drafts.map((draft, n) => {
      this.count += 1;
      const id = { sender: this.sender, number: this.count };
      this.keys.push(keyOf(id));
      this.save({ ...draft, id, path: this.path, at, made: made + n });
      return id;
    });
  }

  private save(one: Waiting) {
    this.store.set(keyOf(one.id), one);
  }

  private remove(one: Waiting) {
    this.store.remove(keyOf(one.id));
  }
}

export function keptIn(store: Store): Waiting[] {
  return store.keys().filter((key) => !holdsEntries(key)).flatMap((key) => store.get<Waiting>(key) ?? []);
}

export function tapsOf(one: Waiting): Tap[] {
  return one.taps ?? [{ key: keyOf(one.id), request: one.request }];
}

function cardsOf({ request }: Waiting) {
  return request.do === "enter" ? request.cards : [];
}

function keyOf({ sender, number }: InputId) {
  return `${sender}:${number}`;
}

/** Undo after a card that was refused means that card, not the move before it. */
function cancels(request: Request, earlier: Request) {
  return request.do === "undo" && earlier.do === "enter";
}
