// The notebook's widget: traits bring the view, and custom messages carry the rest.
import { type Address, changed } from "../link/address.ts";
import { covered, deviceDefaults, saveDeviceDefaults } from "../link/choices.ts";
import { Heartbeat } from "../link/heartbeat.ts";
import { encode, type Host, Link } from "../link/link.ts";
import { mount } from "../shell/shell.tsx";
import type { Boot, ToPage, Update } from "../types.ts";
import type { Language } from "../language/words.ts";

interface Traits {
  lang: Language;
  seq: number;
  eyes: string | number;
  spoilers: boolean;
  follow: boolean;
  _vega: DataView<ArrayBuffer>;
  _boot: DataView;
  _large: DataView;
  _small: DataView;
  _way_back: DataView;
}

/** The part of anywidget's model that is used here. */
interface Model {
  get<K extends keyof Traits>(name: K): Traits[K];
  set<K extends keyof Traits>(name: K, value: Traits[K]): void;
  save_changes(): void;
  send(content: string, callbacks?: undefined, buffers?: ArrayBuffer[]): void;
  on(event: string, listener: (content: unknown, buffers: DataView[]) => void): void;
  off(event: string, listener: (content: unknown, buffers: DataView[]) => void): void;
}

const parsed = new WeakMap<DataView, unknown>();

function unpack<T>(bytes: DataView) {
  if (!parsed.has(bytes)) parsed.set(bytes, JSON.parse(new TextDecoder().decode(bytes)));
  return parsed.get(bytes) as T;
}

function gunzip(bytes: DataView<ArrayBuffer>) {
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** With a dead kernel these throw. The heartbeat tells the reader. */
function quietly(action: () => void) {
  try {
    action();
  } catch { /* sent again once the kernel answers */ }
}

function render({ model, el }: { model: Model; el: HTMLElement }) {
  const wayBack = unpack<Address | null>(model.get("_way_back"));
  const earlier = wayBack ? [wayBack] : [];
  let here: Address | undefined;
  let kernelsPupil: string | undefined;
  let saving: ReturnType<typeof setTimeout> | undefined;
  let inSight = true;
  let writing = false;
  // Until the kernel has answered or the reader has acted, silence only means that later cells are running.
  let expectsAnswers = false;
  const host: Host = {
    kind: "notebook",
    send: (message, attachment) => quietly(() => model.send(encode(message), undefined, attachment && [attachment])),
    remember(link, step) {
      const { path, query } = link.opening ?? link;
      if (step === "push" && here && here.path !== path) earlier.push(here);
      here = { path, query };
      offerBack();
      writing = true;
      model.set("lang", link.lang);
      model.set("spoilers", link.spoilers);
      if (link.view?.screen === "game" && !link.opening) {
        model.set("follow", query.follow === "1");
        if (query.seq) model.set("seq", Number(query.seq));
      }
      writing = false;
      // Links in the browser follow at once. The kernel hears of a scrub only when it pauses.
      clearTimeout(saving);
      saving = setTimeout(() => quietly(() => model.save_changes()), 100);
    },
    // The language and the spoilers switch are the arguments of the notebook's call, so they have no default here.
    makeDefault: ({ pupil }) => saveDeviceDefaults({ pupil }),
    async vegaUrl(link) {
      const brought = model.get("_vega");
      const script = brought.byteLength ? await gunzip(brought) : await link.ask({ do: "vega" });
      return URL.createObjectURL(new Blob([script ?? ""], { type: "text/javascript" }));
    },
  };
  const link = new Link(host, unpack<Boot>(model.get("_boot")), model.get("lang"));
  const isLive = () => link.view?.screen === "record" || link.view?.screen === "play" || Boolean(link.query.follow);
  const heartbeat = new Heartbeat({
    interval() {
      const isWaiting = link.outbox.busy || link.askingSince < Infinity;
      if (isWaiting) return 1000;
      const isSeen = inSight && !document.hidden;
      const watchesFiles = link.view?.screen !== "dashboard" && link.view?.screen !== "blank";
      if (!isSeen || !watchesFiles) return Infinity;
      // Every message makes the kernel's light blink, so a screen that is only read asks less often.
      return isLive() ? 700 : 3000;
    },
    ping: (number, lost) => host.send({ kind: "ping", number, lost }),
    silent() {
      const isAsking = link.askingSince < Infinity;
      const isOverdue = Date.now() - link.askingSince > 15_000;
      // A kernel that runs other cells is no news to a reader, nor is one that works on the page's own request.
      const isMissed = isOverdue || (isLive() && !isAsking);
      if (link.outbox.busy || (expectsAnswers && isMissed)) link.setConnection("down");
    },
    alive(sent) {
      link.setConnection("up");
      link.resendAll(sent); // a kernel answers in order, so anything older was lost
    },
  });

  function offerBack() {
    host.back = earlier.length ? () => link.go(earlier.pop()!, "replace") : undefined;
  }

  function readTraits() {
    if (writing) return;
    const update = unpack<Update>(model.get("_small"));
    link.receive({ ...update, parts: { ...unpack<Update["parts"]>(model.get("_large")), ...update.parts } });
    // The kernel knows the pupil after a reload, or when another view of this widget has chosen one.
    const newPupil = update.query.pupil === kernelsPupil ? undefined : update.query.pupil;
    kernelsPupil = update.query.pupil;
    // Traits from before the reader's last choice must not uncover what that has hidden.
    const keepsResultsHidden = link.awaitsSight && !link.spoilers;
    const spoilers = model.get("spoilers") && !keepsResultsHidden;
    if (link.spoilers && !spoilers) link.query = covered(link.query);
    const { eyes } = link.awaitsSight ? link.query : update.query;
    link.choices = { lang: model.get("lang"), spoilers, pupil: newPupil ?? link.choices.pupil };
    if (link.view?.screen === "game") {
      const follow = model.get("follow") ? 1 : undefined;
      link.query = changed(link.query, { seq: model.get("seq"), eyes, follow });
    }
    here = link.opening ?? { path: link.path, query: link.query };
  }

  /** For lab/static/stills.js, which compares it with the still form's. */
  function markSight() {
    el.dataset.sight = `${model.get("eyes")} ${model.get("spoilers") ? "spoilers" : "no-spoilers"}`;
    el.dispatchEvent(new Event("pp-sight", { bubbles: true }));
  }

  function readMessage(_: unknown, [bytes]: DataView[]) {
    const message = unpack<ToPage>(bytes);
    expectsAnswers = true;
    if (message.kind === "pong") heartbeat.pong(message.number);
    else link.receive(message);
  }

  const changes = ["_small", "_large", "lang", "seq", "spoilers", "follow"].map((name) => `change:${name}`);
  for (const change of changes) model.on(change, readTraits);
  const sightChanges = ["change:eyes", "change:spoilers"];
  for (const change of sightChanges) model.on(change, markSight);
  markSight();
  model.on("msg:custom", readMessage);
  link.choices = { ...link.choices, pupil: deviceDefaults().pupil };
  readTraits();
  offerBack();
  if (link.address.query.pupil !== kernelsPupil) link.open();
  const sight = new IntersectionObserver((entries) => inSight = entries.at(-1)!.isIntersecting);
  sight.observe(el);
  for (const act of ["pointerdown", "keydown"]) {
    el.addEventListener(act, () => expectsAnswers = true, { capture: true });
  }
  el.classList.add("pp-widget");
  const timer = setInterval(() => heartbeat.tick(), 250);
  const unmount = mount(el, link);
  return () => {
    for (const change of changes) model.off(change, readTraits);
    for (const change of sightChanges) model.off(change, markSight);
    model.off("msg:custom", readMessage);
    sight.disconnect();
    clearInterval(timer);
    unmount();
  };
}

export default { render };
