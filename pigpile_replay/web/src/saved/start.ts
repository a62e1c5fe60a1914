// A saved page. It has no Python, so it answers its own requests from what was packed into it.
import { chooseLanguage } from "../language/words.ts";
import { type Address, changed, formatAddress, parseAddress } from "../link/address.ts";
import { readChoices, withoutChoices } from "../link/choices.ts";
import { type Host, Link } from "../link/link.ts";
import { Store } from "../link/storage.ts";
import { isEmbedded } from "../shell/browser.ts";
import { mountSaved } from "../shell/shell.tsx";
import type { SavedPage, Update } from "../types.ts";
import type { Kinds } from "./kind.ts";
import { hrefInSite, loadSite, shared, sharedVega } from "./site.ts";
import { held, unpacked } from "./unpack.ts";

const OURS = "pigpile"; // marks a step of the history that the page wrote. It outlasts a reload

/** `inSite` is called on a site's page, before it is drawn. */
export async function start(kinds: Kinds, inSite?: (link: Link) => void) {
  if (!document.querySelector(".pp-runs")) return; // the browser is too old, and the still form stays
  const page: SavedPage = await unpacked(held("data")).json();
  const { place } = page;
  try {
    if (place) await loadSite(place);
  } catch {
    document.documentElement.className = ""; // the still form comes back
    return;
  }
  const words = page.words ?? shared.pigpileWords!;
  const parts: Update["parts"] = {};
  let changes = 0;
  let replacing: ReturnType<typeof setTimeout> | undefined;
  let unwritten: string | undefined;

  const host: Host = {
    kind: "saved",
    send(message) {
      if (message.kind === "open") show(message.sight_id);
      else if (message.kind !== "ping") {
        queueMicrotask(async () => {
          const reply = await answers.reply?.(message.request);
          show();
          link.receive({ kind: "answer", id: message.id, outcome: "done", reply });
        });
      }
    },
    remember({ address }, step) {
      if (isEmbedded()) return;
      const query = { ...answers.paths?.write(address.path), ...address.query };
      const wanted = `#${formatAddress({ path: "", query }).slice(1)}`;
      clearTimeout(replacing);
      if (step === "replace") {
        // Browsers limit how often the address may change, so a scrub is written down when it pauses.
        unwritten = wanted;
        replacing = setTimeout(writeAddress, 150);
        return;
      }
      writeAddress();
      // Back would otherwise skip a lesson's menu or a game's dashboard, and leave the page.
      if (wanted !== (location.hash || "#")) history.pushState(OURS, "", wanted);
      else history.replaceState(OURS, "", wanted);
    },
    otherPage: (address) => place && address.path !== page.path ? hrefInSite(place, address) : undefined,
    async vegaUrl() {
      const script = await unpacked(place ? await sharedVega(place) : held("vega")).text();
      return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    },
  };
  const navigation = Boolean(place);
  const boot = { words, navigation, lang: page.lang, theme: null, folder: "", chart: null, guest: null };
  const inMemory = new Store("", () => undefined as never);
  const link = new Link(host, boot, chooseLanguage(words, [page.lang, ...navigator.languages]), inMemory);
  const answers = kinds[page.view.screen]!(page, link);

  function writeAddress() {
    if (unwritten !== undefined) history.replaceState(OURS, "", unwritten);
    unwritten = undefined;
  }

  function show(sightId = 0) {
    for (const [name, value] of Object.entries(answers.view())) {
      if (!parts[name] || parts[name][1] !== value) parts[name] = [String(++changes), value];
    }
    link.receive({ kind: "update", path: (link.opening ?? link).path, query: {}, parts, sight_id: sightId });
  }

  /** #seq=120, or just #120. */
  function fragment(): Address {
    const { query } = parseAddress(`?${location.hash.slice(1).replace(/^(?=\d+$)/, "seq=")}`);
    const path = answers.paths?.read(query) ?? page.path;
    for (const name of Object.keys(answers.paths?.write(path) ?? {})) delete query[name];
    return { path, query };
  }

  const choicesInFragment = () => readChoices(fragment().query, Object.keys(words));
  document.body.classList.toggle("pp-dark", !isEmbedded() && matchMedia("(prefers-color-scheme: dark)").matches);
  link.usual = { ...link.usual, spoilers: page.spoilers ?? true };
  link.choices = { ...link.usual, ...choicesInFragment() };
  link.path = fragment().path;
  link.query = withoutChoices(fragment()).query;
  // The moment that the page was saved at means nothing in another row's game.
  const opening = changed(page.opening, link.path === page.path ? {} : { seq: undefined });
  // The reader has left what the page opens with, and has reloaded or copied the address.
  const isAtBareBoard = history.state === OURS || location.href.endsWith("#");
  if (Object.keys(opening).length && !Object.keys(link.query).length && !isAtBareBoard) {
    link.query = opening;
    host.remember(link, "replace"); // for Back to return to
  }
  addEventListener("click", writeAddress, { capture: true }); // it may lead away, and Back needs the address
  addEventListener("hashchange", () => {
    link.choices = { ...link.choices, ...choicesInFragment() };
    link.go(fragment(), "replace");
  });
  if (place) inSite?.(link);
  show();
  document.getElementById("pp-stand-in")!.remove();
  mountSaved(document.querySelector("main")!, link, answers.Screen);
}
