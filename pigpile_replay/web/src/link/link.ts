// A page's one connection to Python: the view, the address, requests, and whether anybody is listening.
import type { Language, Text } from "../language/words.ts";
import type { Answer, Ask, Boot, FromPage, Input, InputId, Replies, Request, ToPage, Update, View } from "../types.ts";
import { type Address, changed, formatAddress, parseAddress, type Query } from "./address.ts";
import { type Choices, covered, linkedFrom, withChoices, withoutChoices } from "./choices.ts";
import { keptIn, Outbox } from "./outbox.ts";
import { Store } from "./storage.ts";

/** Whether an address is a step of its own for Back, or takes the place of the last one. */
export type HistoryStep = "push" | "replace";
type QueryChange = Record<string, string | number | undefined>;

interface Asking {
  ask: Ask;
  attachment?: ArrayBuffer;
  time: number;
  resolve: (answer: Answer) => void;
}

/** What the server, a notebook and a saved page each do in their own way. */
export interface Host {
  kind: "server" | "notebook" | "saved";
  /** A message that cannot be sent is dropped. The link sends it again. */
  send(message: FromPage, attachment?: ArrayBuffer): void;
  /** Keep the address and the reader's choices wherever this host keeps them. */
  remember(link: Link, step: HistoryStep): void;
  /** The reader has just chosen this, so new tabs should start with it. */
  makeDefault?(chosen: Partial<Choices>): void;
  /** Set while there is a screen to go back to, and no browser button for it. */
  back?: () => void;
  /** In a site, the link to the other page that has this address. */
  otherPage?(address: Address): string | undefined;
  /** In a site, the address of a row of the list of moments that is open. */
  momentAt?(row: number): Address | undefined;
  /** The address of Vega's script. */
  vegaUrl(link: Link): Promise<string>;
}

/** Parts of a query that only the page reads. */
const PAGE_ONLY = [
  "seq",
  "board",
  "chosen_seat",
  "chosen_round",
  "panel",
  "follow",
  "lesson",
  "step",
  "count",
  "puzzle",
  "theme",
  "from",
  "faced",
  "lines",
  "line",
  "line_step",
  "preview",
  "watch",
];

const RESULTS: Request["do"][] = ["solved", "missed", "puzzle_tried"];

export class Link {
  view?: View;
  /** The address of the view. */
  path = "";
  query: Query = {};
  /** Where the reader has asked to go, until its view comes. */
  opening?: Address;
  /** Whether the last address was no new step, as after Back. */
  cameBack = false;
  choices: Choices;
  /** The choices that an address need not name. */
  usual: Choices;
  connection: "up" | "down" | "locked" = "up";
  /** The last refusal, or other news, until the next request. */
  message?: { text: Text; bad: boolean };
  private parts: Update["parts"] = {};
  private asks = new Map<number, Asking>();
  private outboxes = new Map<string, Outbox>();
  private listeners = new Set<() => void>();
  private opened = 0;
  /** The perspective and the spoilers switch, as Python was last told them. */
  private sight = { name: "", id: 0, isAwaited: false };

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

  /** Whether the view is still to come for the perspective and the spoilers switch as they are now. */
  get awaitsSight() {
    return this.sight.isAwaited;
  }

  /** For a link that may be opened in a new tab. It names the language, since another tab may have set the default. */
  href(address: string) {
    const to = linkedFrom(this, parseAddress(address));
    return formatAddress(withChoices(to, this.choices, { spoilers: this.usual.spoilers }));
  }

  /** In a site, the link to the other page that has this address, with this tab's choices. */
  otherPage(address: Address) {
    return this.host.otherPage?.(withChoices(address, this.choices, this.usual));
  }

  /** Whether this reader can go to another screen. A guest cannot, and a saved page only within its site. */
  reaches(address: string) {
    return this.host.kind === "saved" ? Boolean(this.otherPage(parseAddress(address))) : !this.boot.guest;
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
      const isSequence = path.startsWith("/record/");
      const send = (input: Input) => this.host.send(input);
      this.outboxes.set(path, new Outbox({ path, isSequence, store: this.store, send }));
    }
    return this.outboxes.get(path)!;
  }

  /** The inputs that this browser keeps for any screen, from any tab. */
  get keptInputs() {
    return keptIn(this.store).filter((one) => !one.withdrawn);
  }

  /** When the oldest request that is still unanswered was sent. */
  get askingSince() {
    const times = [...this.asks.values()].map(({ time }) => time);
    if (this.opening) times.push(this.opened);
    return Math.min(...times);
  }

  /** Open an address, with this tab's choices. */
  go(address: string | Address, step: HistoryStep = "push") {
    const given = typeof address === "string" ? linkedFrom(this, parseAddress(address)) : address;
    const otherPage = this.otherPage(given);
    if (otherPage) return step === "push" ? location.assign(otherPage) : location.replace(otherPage);
    const wanted = withoutChoices(given);
    this.message = undefined;
    this.cameBack = step === "replace";
    if (wanted.path === this.path && !this.opening) this.query = wanted.query;
    else this.opening = wanted;
    this.open();
    this.changed(step);
  }

  setQuery(change: QueryChange, step: HistoryStep = "replace") {
    this.query = changed(this.query, change);
    if ("eyes" in change) this.forgetSight();
    const concernsPython = Object.keys(change).some((key) => !PAGE_ONLY.includes(key));
    if (concernsPython && !this.opening) this.open();
    this.changed(step);
  }

  choose(chosen: Partial<Choices>) {
    this.choices = { ...this.choices, ...chosen };
    if (chosen.spoilers === false) this.query = covered(this.query);
    if ("spoilers" in chosen) this.forgetSight();
    this.host.makeDefault?.(chosen);
    this.open();
    this.changed();
  }

  setLanguage(lang: Language) {
    this.choose({ lang });
  }

  showProblem(text: Text) {
    this.message = { text, bad: true };
    this.redraw();
  }

  showNews(text: Text) {
    this.message = { text, bad: false };
    this.redraw();
  }

  clearMessage() {
    this.message = undefined;
    this.redraw();
  }

  /** A request that does no harm if repeated. It gives the reply, or undefined if it was refused. */
  async ask<T extends Request>(request: T, more: { at?: number; attachment?: ArrayBuffer; path?: string } = {}) {
    const { at, path = this.path } = more;
    const ask: Ask = { kind: "ask", id: randomId(), path, request, at };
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
    this.clearMessage();
    return (await answer).outcome === "done";
  }

  /** As `input`, but tapping again while the very same request still waits adds nothing, and gives false. */
  async inputOnce(request: Request, at: number | null = null) {
    const isRepeat = this.outbox.waiting.some((one) => JSON.stringify(one.request) === JSON.stringify(request));
    if (isRepeat) return false;
    return await this.input(request, at);
  }

  receive(message: ToPage) {
    if (message.kind === "update") this.update(message);
    else if (message.kind === "answer") this.answered(message);
    this.redraw();
  }

  /** Send again the inputs that went out before this time and have no answer. */
  resendInputs(lostBefore: number) {
    for (const outbox of this.outboxes.values()) outbox.pump(lostBefore);
  }

  /** The same for the address and the asks too. */
  resendAll(lostBefore: number) {
    const awaitsView = this.opening || this.awaitsSight;
    if (awaitsView && this.opened < lostBefore) this.open();
    this.resendInputs(lostBefore);
    for (const waiting of this.asks.values()) {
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
    const name = JSON.stringify([query.eyes, this.spoilers]);
    if (name !== this.sight.name) this.sight = { name, id: randomId(), isAwaited: true };
    this.host.send({ kind: "open", path, query, lang: this.lang, spoilers: this.spoilers, sight_id: this.sight.id });
  }

  /** A notebook's traits change the sight too, so a choice is news even if it is what `open` last sent. */
  private forgetSight() {
    this.sight.name = "";
  }

  /** A link that could not be followed must not take the screen away later, from a reader who has gone on with it. */
  private stay() {
    this.opening = undefined;
    this.open();
    this.changed();
  }

  private changed(step: HistoryStep = "replace") {
    this.host.remember(this, step);
    this.redraw();
  }

  private update({ path, query, parts, sight_id }: Update) {
    // A part that the page has stays the same object, so that nothing made from it is made again.
    for (const [name, [digest, value]] of Object.entries(parts)) {
      const [knownDigest] = this.parts[name] ?? [];
      if (digest !== knownDigest) this.parts[name] = [digest, value];
    }
    if (sight_id === this.sight.id) this.sight.isAwaited = false;
    // A view that was made for an earlier choice may show cards or results that the reader has hidden since.
    if (this.awaitsSight) return;
    const fields = Object.entries(this.parts).map(([name, [, value]]) => [name, value]);
    this.view = Object.fromEntries(fields) as View;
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
      path = this.answerInput(answer as Answer & { id: InputId });
      if (path === this.path && this.outbox.refused) return; // the screen shows it, with the ways on
    }
    if (path !== undefined && answer.problem) this.message = { text: answer.problem, bad: true };
    if (path !== undefined && answer.news) this.message = { text: answer.news, bad: false };
    if (path === this.path && !this.opening && answer.go) this.go(answer.go);
  }

  /** Gives the path of the outbox that was owed this answer. */
  private answerInput(answer: Answer & { id: InputId }) {
    for (const [path, outbox] of this.outboxes) {
      if (outbox.answered(answer)) return path;
    }
  }
}

function randomId() {
  return Math.floor(Math.random() * 2 ** 40);
}

/** As JSON that Python can read. Half a character, as from a cut-off emoji, would spoil the whole message. */
export function encode(message: FromPage) {
  return JSON.stringify(
    message,
    (_, value) => typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );
}
