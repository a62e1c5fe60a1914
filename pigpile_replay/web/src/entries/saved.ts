// A saved page. It has no Python, so it answers its own requests from what was packed into it.
import { formatAddress, parseAddress } from "../link/address.ts";
import { type Host, Link } from "../link/link.ts";
import { Store } from "../link/storage.ts";
import { mount } from "../shell/shell.tsx";
import type { Request, SavedPage, Scene, SceneList, ScenesByField } from "../types.ts";
import { chooseLanguage } from "../words.ts";

const PROGRESS = "pigpile-progress";
const packed = Uint8Array.from(atob(document.getElementById("pp-data")!.textContent!), (c) => c.charCodeAt(0));
const page: SavedPage = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")))
  .json();
const { view } = page;
let solved: string[] = [];
let drawn = Math.floor(Math.random() * 1000);
let replacing: ReturnType<typeof setTimeout> | undefined;

function byScene({ rest, fields }: ScenesByField): SceneList {
  let seq = 0;
  const scenes = (fields.seq as number[]).map((step, n) => {
    const own = Object.entries(fields).map(([field, values]) => [field, values[n] ?? undefined]);
    return { ...Object.fromEntries(own), seq: seq += step } as Scene;
  });
  return { ...rest, scenes };
}

function show() {
  const parts: Record<string, [string, unknown]> = {};
  for (const [name, value] of Object.entries(view)) parts[name] = ["", value];
  if (view.screen === "learn") parts.solved = [solved.join(), solved];
  if (view.screen === "game") {
    const index = Math.max(0, view.perspectives.map(String).indexOf((link.opening ?? link).query.eyes));
    parts.scenes = [String(index), byScene(page.scenes![index])];
  }
  link.receive({ kind: "update", path: "", query: {}, parts });
}

function keepProgress(keys: string[]) {
  solved = keys;
  try {
    localStorage.setItem(PROGRESS, keys.join("\n"));
  } catch { /* private browsing: progress lasts as long as the page */ }
  show();
}

function reply(request: Request) {
  if (request.do === "lesson") return page.lessons?.[request.name];
  if (request.do === "practice") return page.practice?.[request.topic][drawn++ % page.practice[request.topic].length];
  if (request.do === "solved") keepProgress([...new Set([...solved, request.key])]);
  if (request.do === "reset" && view.screen === "learn") {
    keepProgress(solved.filter((key) => !view.lessons.some(({ en }) => key.startsWith(`${en.id}/`))));
  }
}

/** #seq=120, or just #120. */
function fragment() {
  return parseAddress(`?${location.hash.slice(1).replace(/^(?=\d+$)/, "seq=")}`);
}

const host: Host = {
  kind: "saved",
  send(message) {
    if (message.kind === "open") show();
    else if (message.kind !== "ping") {
      queueMicrotask(() =>
        link.receive({ kind: "answer", id: message.id, outcome: "done", reply: reply(message.request) })
      );
    }
  },
  remember({ query }) {
    // Browsers limit how often the address may change.
    clearTimeout(replacing);
    replacing = setTimeout(
      () => history.replaceState(null, "", `#${formatAddress({ path: "", query }).slice(1)}`),
      150,
    );
  },
  vegaUrl: () => Promise.resolve(URL.createObjectURL(new Blob([page.vega ?? ""], { type: "text/javascript" }))),
};
const boot = { words: page.words, navigation: false, lang: page.lang, theme: null, folder: "" };
const inMemory = new Store("", () => undefined as never);
const link = new Link(host, boot, chooseLanguage(page.words, [page.lang, ...navigator.languages]), inMemory);

try {
  solved = localStorage.getItem(PROGRESS)?.split("\n") ?? [];
} catch { /* private browsing */ }
document.body.classList.toggle("pp-dark", matchMedia("(prefers-color-scheme: dark)").matches);
link.query = fragment().query;
addEventListener("hashchange", () => link.go(fragment(), false));
show();
mount(document.querySelector("main")!, link);
