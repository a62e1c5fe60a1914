// A saved page. It has no Python, so it answers its own requests from what was packed into it.
import { formatAddress, parseAddress } from "../link/address.ts";
import { readChoices, withoutChoices } from "../link/choices.ts";
import { isEmbedded } from "../shell/browser.ts";
import { SavedProgress } from "../learn/saved-progress.ts";
import { type Host, Link } from "../link/link.ts";
import { Store } from "../link/storage.ts";
import { mountSaved } from "../shell/shell.tsx";
import type { GameView, Request, SavedPage, SavedReviews, Scene, SceneList, ScenesByField } from "../types.ts";
import { chooseLanguage } from "../language/words.ts";

const packed = Uint8Array.from(atob(document.getElementById("pp-data")!.textContent!), (c) => c.charCodeAt(0));
const page: SavedPage = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")))
  .json();
const { view } = page;
const progress = new SavedProgress();
let drawn = Math.floor(Math.random() * 1000);
let replacing: ReturnType<typeof setTimeout> | undefined;

function byScene({ rest, fields, card_moves: columns }: ScenesByField): SceneList {
  const scenes: Scene[] = [];
  let seq = 0;
  let movesRead = 0;
  for (const [n, step] of (fields.seq as number[]).entries()) {
    seq += step;
    const own = Object.entries(fields).map(([field, values]) => [field, values[n] ?? undefined]);
    const length = fields.card_moves[n] as number;
    const moves = Array.from({ length }, (_, move) => columns.map((column) => column[movesRead + move]));
    movesRead += length;
    scenes.push({ ...Object.fromEntries(own), seq, card_moves: length ? moves : undefined });
  }
  return { ...rest, scenes };
}

function reviewOf({ moves, outlook, views }: SavedReviews, shown: number) {
  const own = views[shown];
  return { ...own.rest, outlook, moves: own.moves.map((place) => moves[place]) };
}

/** Python has decided who sees what, for every address. */
function gameView(whole: GameView): GameView {
  const answers = link.spoilers ? page.with_spoilers! : page.without_spoilers!;
  const { eyes = "", reveal } = (link.opening ?? link).query;
  const { shown, perspectives, notes } = answers[Object.hasOwn(answers, eyes) ? eyes : ""];
  return {
    ...whole,
    perspectives,
    scenes: byScene(page.scenes![shown]),
    review: page.reviews ? reviewOf(page.reviews, shown) : null,
    debrief: link.spoilers || reveal === "results" ? page.debriefs![shown] ?? null : null,
    notes: notes.map((place) => whole.notes[place]),
    notes_left_out: whole.notes.length - notes.length,
  };
}

function show(sightId = 0) {
  const parts: Record<string, [string, unknown]> = {};
  for (const [name, value] of Object.entries(view)) parts[name] = ["", value];
  if (view.screen === "learn" || view.screen === "puzzles") {
    const pupils = { ...view.pupils, profiles: [{ ...view.pupils.profiles[0], ...progress.read() }] };
    parts.pupils = [JSON.stringify(pupils), pupils];
  }
  if (view.screen === "game") {
    const shown = gameView(view);
    for (const [name, value] of Object.entries(shown)) {
      parts[name] = [`${shown.scenes.perspective} ${link.spoilers} ${Boolean(shown.debrief)}`, value];
    }
  }
  link.receive({ kind: "update", path: "", query: {}, parts, sight_id: sightId });
}

function reply(request: Request) {
  if (request.do === "lesson") return page.lessons?.[request.name];
  if (request.do === "lines") {
    const isOffered = link.view?.screen === "game" && link.view.review?.moves.some(({ seq }) => seq === request.seq);
    return isOffered ? page.lines?.[request.seq] : undefined;
  }
  if (request.do === "practice") {
    const pool = page.practice?.[request.topic];
    drawn += 1;
    return pool?.[drawn % pool.length];
  }
  if (request.do === "puzzle") return page.puzzles?.[request.id];
  progress.apply(request, view.screen === "learn" ? view.lessons.map(({ en }) => en.id) : []);
  show();
}

/** #seq=120, or just #120. */
function fragment() {
  return parseAddress(`?${location.hash.slice(1).replace(/^(?=\d+$)/, "seq=")}`);
}

function choicesInFragment() {
  return readChoices(fragment().query, Object.keys(page.words));
}

const host: Host = {
  kind: "saved",
  send(message) {
    if (message.kind === "open") show(message.sight_id);
    else if (message.kind !== "ping") {
      queueMicrotask(() =>
        link.receive({ kind: "answer", id: message.id, outcome: "done", reply: reply(message.request) })
      );
    }
  },
  remember({ address }, step) {
    if (isEmbedded()) return;
    const write = () => history.replaceState(null, "", `#${formatAddress(address).slice(1)}`);
    clearTimeout(replacing);
    // Browsers limit how often the address may change, so a scrub is written down when it pauses.
    if (step === "push") write();
    else replacing = setTimeout(write, 150);
  },
  vegaUrl: () => Promise.resolve(URL.createObjectURL(new Blob([page.vega ?? ""], { type: "text/javascript" }))),
};
const boot = {
  words: page.words,
  navigation: false,
  lang: page.lang,
  theme: null,
  folder: "",
  chart: null,
  guest: null,
};
const inMemory = new Store("", () => undefined as never);
const link = new Link(host, boot, chooseLanguage(page.words, [page.lang, ...navigator.languages]), inMemory);

document.body.classList.toggle("pp-dark", !isEmbedded() && matchMedia("(prefers-color-scheme: dark)").matches);
link.usual = { ...link.usual, spoilers: page.spoilers ?? true };
link.choices = { ...link.usual, ...choicesInFragment() };
link.query = withoutChoices(fragment()).query;
if (page.at_debrief && !Object.keys(link.query).length) link.query = { panel: "debrief" };
addEventListener("hashchange", () => {
  link.choices = { ...link.choices, ...choicesInFragment() };
  link.go(fragment(), "replace");
});
show();
mountSaved(document.querySelector("main")!, link);
