// The inputs for one screen that Python has not yet answered.
//
// They are kept in the browser's storage, so that they outlive the page, and go out one at a time, so that none can
// overtake another or run past a refusal.
import type { Answer, Input, InputId, Request } from "../types.ts";
import type { Text } from "../words.ts";
import type { Store } from "./storage.ts";

export interface Waiting {
  id: InputId;
  path: string;
  request: Request;
  at: number | null;
  /** Orders the inputs of pages that are gone. */
  made: number;
  /** Set once Python has answered without applying it. */
  outcome?: Exclude<Answer["outcome"], "done">;
  problem?: Text | null;
  answered?: number;
}

/** A tap that comes this soon after a refusal was made without seeing it. */
const REACTION_MILLISECONDS = 1000;

export class Outbox {
  private sender = [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
  private count = 0;
  private keys: string[];
  private sent = { key: "", time: 0 };
  private promises = new Map<string, (answer: Answer) => void>();

  /**
   * It takes over what earlier pages left for this path. In a `sequence`, as at the recorder, each input builds on the
   * one before, so a refusal holds up the rest until the user says what to do.
   */
  constructor(
    private path: string,
    private sequence: boolean,
    private store: Store,
    private send: (message: Input) => void,
    private now = Date.now,
  ) {
    const left = store.keys().flatMap((key) => store.get<Waiting>(key) ?? []).filter((one) => one.path === path);
    this.keys = left.sort((a, b) => a.made - b.made).map((one) => keyOf(one.id));
  }

  /** Read from storage each time, since another tab may have dealt with some. */
  get waiting(): Waiting[] {
    const waiting = this.keys.flatMap((key) => this.store.get<Waiting>(key) ?? []);
    this.keys = waiting.map((one) => keyOf(one.id));
    return waiting;
  }

  /** The refused input that holds up the others. */
  get refused() {
    const [first] = this.waiting;
    return first?.outcome && first.outcome !== "more" ? first : undefined;
  }

  /** Whether an answer is owed. */
  get busy() {
    const [first] = this.waiting;
    return Boolean(first && !first.outcome);
  }

  add(request: Request, at: number | null = null) {
    const { refused, waiting } = this;
    const seen = this.now() - (refused?.answered ?? 0) > REACTION_MILLISECONDS || request.do !== "enter";
    // Entering something else after a lone refusal corrects it.
    if (refused && waiting.length === 1 && seen && !cancels(request, refused.request)) this.remove(refused);
    const id = { sender: this.sender, number: ++this.count };
    this.keys.push(keyOf(id));
    this.save({ id, path: this.path, request, at, made: Math.max(this.now(), (waiting.at(-1)?.made ?? 0) + 1) });
    const answer = new Promise<Answer>((resolve) => this.promises.set(keyOf(id), resolve));
    this.pump();
    return answer;
  }

  /** After a refusal: put these in the place of all that waits. */
  replace(requests: Request[], at: number) {
    for (const one of this.waiting) this.remove(one);
    for (const request of requests) this.add(request, at);
  }

  /** False if the answer is to nothing that is owed one, as when it comes twice. */
  answered(answer: Answer & { id: InputId }) {
    const [first, next] = this.waiting;
    const owed = first && !first.outcome && keyOf(first.id) === keyOf(answer.id);
    this.promises.get(keyOf(answer.id))?.(answer);
    this.promises.delete(keyOf(answer.id));
    if (owed && this.sequence && answer.outcome !== "done") {
      this.save({ ...first, outcome: answer.outcome, problem: answer.problem, answered: this.now() });
    } else if (owed) {
      if (this.sequence && next && answer.at != null) this.save({ ...next, at: answer.at });
      this.remove(first);
    }
    this.pump();
    return Boolean(owed);
  }

  /** Send the first input, unless it has gone out since `lostBefore`. */
  pump(lostBefore = -Infinity): void {
    const [first, next] = this.waiting;
    if (first && !first.outcome) {
      if (this.sent.key === keyOf(first.id) && this.sent.time >= lostBefore) return;
      this.sent = { key: keyOf(first.id), time: this.now() };
      this.send({ kind: "input", id: first.id, path: first.path, request: first.request, at: first.at });
    } else if (next && (first.outcome === "more" || cancels(next.request, first.request))) {
      this.join(first, next);
      this.pump();
    }
  }

  /** Face-up cards are tapped one by one. Only Python knows when that is so, and it answers "more" until it has all. */
  private join(first: Waiting, next: Waiting) {
    const cards = first.outcome === "more" && first.request.do === "enter" ? first.request.cards : [];
    if (next.request.do === "undo") {
      const [, , after] = this.waiting;
      if (after) this.save({ ...after, at: first.at });
      this.remove(next);
      if (cards.length > 1) return this.save({ ...first, request: { do: "enter", cards: cards.slice(0, -1) } });
    } else {
      const more = next.request.do === "enter" && !next.request.take && [...cards, ...next.request.cards];
      this.save({ ...next, at: first.at, request: more ? { do: "enter", cards: more } : next.request });
    }
    this.remove(first);
  }

  private save(one: Waiting) {
    this.store.set(keyOf(one.id), one);
  }

  private remove(one: Waiting) {
    this.store.remove(keyOf(one.id));
  }
}

function keyOf({ sender, number }: InputId) {
  return `${sender}:${number}`;
}

/** Undo after a card that was refused means that card, not the move before it. */
function cancels(request: Request, earlier: Request) {
  return request.do === "undo" && earlier.do === "enter";
}
