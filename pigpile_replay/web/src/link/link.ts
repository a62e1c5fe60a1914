// A page's one connection to Python: the view, the address, requests, and whether anybody is listening.
import type { Answer, Ask, Boot, FromPage, InputId, Replies, Request, ToPage, Update, View } from "../types.ts";
import type { Language, Text } from "../language/words.ts";
import { type Address, changed, formatAddress, parseAddress, type Query } from "./address.ts";
import { type Choices, covered, linkedFrom, withChoices, withoutChoices } from "./choices.ts";
import { keptIn, Outbox } from "./outbox.ts";
import { Store } from "./storage.ts";

/** What the server, a notebook and a saved page each do in their own way. */
export interface Host {
  kind: "server" | "notebook" | "saved";
  /** A message that cannot be sent is dropped. The link sends it again. */
  send(message: FromPage, attachment?: ArrayBuffer): void;
  /** Keep the address and the reader's choices wherever this host keeps them. */
  remember(link: Link, push: boolean): void;
  /** The reader has just chosen this, so new tabs should start with it. */
  makeDefault?(chosen: Partial<Choices>): void;
  /** Set while there is a screen to go back to, and no browser button for it. */
  back?: () => void;
  /** The address of Vega's script. */
  vegaUrl(link: Link): Promise<string>;
}

/** Parts of a query that only the page reads. */
const PAGE_ONLY = ["seq", "panel", "follow", "lesson", "step", "count", "puzzle", "theme", "from", "preview", "watch"];

const RESULTS: Request["do"][] = ["solved", "missed", "puzzle_tried"];

export class Link {
  view?: View;
  /** The address of the view. */
  path = "";
  query: Query = {};
  /** Where the reader has asked to go, until its view comes. */
  opening?: Address;
  choices: Choices;
  /** The choices that an address need not name. */
  usual: Choices;
  connection: "up" | "down" | "locked" = "up";
  /** The last refusal, or other news, until the next request. */
  message?: { text: Text; bad: boolean };
  private parts: Update["parts"] = {};
  private asks = new Map<
    number,
    { ask: Ask; attachment?: ArrayBuffer; time: number; resolve: (answer: Answer) => void }
  >();
  private outboxes = new Map<string, Outbox>();
  private listeners = new Set<() => void>();
  private opened = 0;

  constructor(
    readonly host: Host,
    readonly boot: Boot,
    lang: Language,
    private store = new Store(`pigpile-input:${boot.folder}:`),
  ) {
    this.usual = { lang, spoilers: true };
    this.choices = this.usual;
  }

  get lang() {
    return this.choices.lang;
  }

  get spoilers() {
    return this.choices.spoilers;
  }

  /** Where the reader is or is going, with their choices. */
  get address(): Address {
    return withChoices(this.opening ?? this, this.choices, this.usual);
  }

  /** For a link that may be opened in a new tab. It names the language, since another tab may have set the default. */
  href(address: string) {
    const to = linkedFrom(this, parseAddress(address));
    return formatAddress(withChoices(to, this.choices, { spoilers: this.usual.spoilers }));
  }

  subscribe(listener: () => void) {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  redraw() {
    for (const listener of this.listeners) listener();
  }

  /** The inputs that wait for the screen on show. */
  get outbox() {
    return this.outboxOf(this.path);
  }

  /** A pupil's results need nobody's decision, so those that a closed tab has left can go out from any screen. */
  takeOverResults() {
    for (const { path, request } of this.keptInputs) if (RESULTS.includes(request.do)) this.outboxOf(path);
  }

  private outboxOf(path: string) {
    if (!this.outboxes.has(path)) {
      this.outboxes.set(
        path,
        new Outbox(path, path.startsWith("/record/"), this.store, (input) => this.host.send(input)),
      );
    }
    return this.outboxes.get(path)!;
  }

  /** The inputs that this browser keeps for any screen, from any tab. */
  get keptInputs() {
    return keptIn(this.store).filter((one) => !one.withdrawn);
  }

  /** When the oldest request that is still unanswered was sent. */
  get askingSince() {
    return Math.min(this.opening ? this.opened : Infinity, ...[...this.asks.values()].map(({ time }) => time));
  }

  /** Open an address, with this tab's choices. `push` is false when the browser's own history has led there. */
  go(address: string | Address, push = true) {
    const given = typeof address === "string" ? linkedFrom(this, parseAddress(address)) : address;
    const wanted = withoutChoices(given);
    this.message = undefined;
    if (wanted.path === this.path && !this.opening) this.query = wanted.query;
    else this.opening = wanted;
    this.open();
    this.changed(push);
  }

  setQuery(change: Record<string, string | number | undefined>, push = false) {
    this.query = changed(this.query, change);
    if (!this.opening && Object.keys(change).some((key) => !PAGE_ONLY.includes(key))) this.open();
    this.changed(push);
  }

  choose(chosen: Partial<Choices>) {
    this.choices = { ...this.choices, ...chosen };
    if (chosen.spoilers === false) this.query = covered(this.query);
    this.host.makeDefault?.(chosen);
    this.open();
    this.changed();
  }

  setLanguage(lang: Language) {
    this.choose({ lang });
  }

  tell(text?: Text, bad = true) {
    this.message = text && { text, bad };
    this.redraw();
  }

  /** A request that does no harm if repeated. It gives the reply, or undefined if it was refused. */
  async ask<T extends Request>(request: T, more: { at?: number; attachment?: ArrayBuffer; path?: string } = {}) {
    const { at, path = this.path } = more;
    const ask: Ask = { kind: "ask", id: Math.floor(Math.random() * 2 ** 40), path, request, at };
    const answer = await new Promise<Answer>((resolve) => {
      this.asks.set(ask.id, { ask, attachment: more.attachment, time: Date.now(), resolve });
      this.host.send(ask, more.attachment);
    });
    return answer.outcome === "done" ? (answer.reply ?? null) as Replies[T["do"]] : undefined;
  }

  /** A request that changes something. It is kept until it is answered, and gives whether it was applied. */
  async input(request: Request, at: number | null = null) {
    if (this.opening && this.connection !== "up") this.stay();
    const answer = this.outbox.add(request, at);
    this.tell();
    return (await answer).outcome === "done";
  }

  receive(message: ToPage) {
    if (message.kind === "update") this.update(message);
    else if (message.kind === "answer") this.answered(message);
    this.redraw();
  }

  /** Send again whatever went out before this time and has no answer. */
  resend(lostBefore: number, asksToo: boolean) {
    if (asksToo && this.opening && this.opened < lostBefore) this.open();
    for (const outbox of this.outboxes.values()) outbox.pump(lostBefore);
    for (const waiting of asksToo ? this.asks.values() : []) {
      if (waiting.time >= lostBefore) continue;
      waiting.time = Date.now();
      this.host.send(waiting.ask, waiting.attachment);
    }
  }

  setConnection(connection: Link["connection"]) {
    if (connection === this.connection) return;
    this.connection = connection;
    this.redraw();
  }

  /** Tell Python what the page shows. A new connection starts with this. */
  open() {
    // The language and the spoilers switch have fields of their own, so only the pupil joins the query.
    const { path, query } = withChoices(this.opening ?? this, this.choices, this.choices);
    this.opened = Date.now();
    this.host.send({ kind: "open", path, query, lang: this.lang, spoilers: this.spoilers });
  }

  /** A link that could not be followed must not take the screen away later, from a reader who has gone on with it. */
  private stay() {
    this.opening = undefined;
    this.open();
    this.changed();
  }

  private changed(push = false) {
    this.host.remember(this, push);
    this.redraw();
  }

  private update({ path, query, parts }: Update) {
    // A part that the page has stays the same object, so that nothing made from it is made again.
    for (const [name, part] of Object.entries(parts)) if (this.parts[name]?.[0] !== part[0]) this.parts[name] = part;
    this.view = Object.fromEntries(
      Object.entries(this.parts).map(([name, [, value]]) => [name, value]),
    ) as unknown as View;
    const arrived = this.opening?.path === path ? this.opening : undefined;
    if (arrived || path !== this.path) {
      this.path = path;
      this.query = (arrived ?? withoutChoices({ path, query })).query;
    }
    if (arrived) this.opening = undefined;
    this.outbox.pump();
  }

  private answered(answer: Answer) {
    let path: string | undefined;
    if (typeof answer.id === "number") {
      path = this.asks.get(answer.id)?.ask.path;
      this.asks.get(answer.id)?.resolve(answer);
      this.asks.delete(answer.id);
    } else {
      path = [...this.outboxes].find(([, outbox]) => outbox.answered(answer as Answer & { id: InputId }))?.[0];
      if (path === this.path && this.outbox.refused) return; // the screen shows it, with the ways on
    }
    if (path !== undefined && answer.problem) this.message = { text: answer.problem, bad: true };
    if (path === this.path && !this.opening && answer.go) this.go(answer.go);
  }
}

/** As JSON that Python can read. Half a character, as from a cut-off emoji, would spoil the whole message. */
export function encode(message: FromPage) {
  return JSON.stringify(
    message,
    (_, value) => typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );
}
