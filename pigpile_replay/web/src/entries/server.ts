// The page of `pigpile app`: a WebSocket for the messages, and the address bar for where the reader is.
import { formatAddress, parseAddress } from "../link/address.ts";
import {
  type Choices,
  covered,
  deviceDefaults,
  readChoices,
  saveDeviceDefaults,
  withoutChoices,
} from "../link/choices.ts";
import { Heartbeat } from "../link/heartbeat.ts";
import { encode, type Host, Link } from "../link/link.ts";
import { Store } from "../link/storage.ts";
import { mount } from "../shell/shell.tsx";
import type { Boot, ToPage } from "../types.ts";
import { chooseLanguage } from "../language/words.ts";

// Without the class, the page is telling its reader that this browser is too old.
if (!document.querySelector(".pp-runs")) throw new Error("This browser is too old.");
document.getElementById("pp-stand-in")!.remove();

const RETRY_MILLISECONDS = 500;
const LOCKED_RETRY_MILLISECONDS = 3000;
const boot: Boot = JSON.parse(document.getElementById("pp-boot")!.textContent!);
// An address leaves out the usual choices, and the pupil outside the lessons. The tab's own storage has them all.
const thisTab = new Store("pigpile-tab:", () => sessionStorage);
const here = () => parseAddress((boot.guest ?? location.pathname) + location.search);
let socket: WebSocket | undefined;
let written: Choices | undefined;
let replacing: ReturnType<typeof setTimeout> | undefined;
let replaceNow = () => {};

const host: Host = {
  kind: "server",
  send(message, attachment) {
    if (boot.guest && message.kind === "open" && message.path !== boot.guest) return;
    const text = encode(message);
    if (socket?.readyState === WebSocket.OPEN) socket.send(attachment ? new Blob([text, "\n", attachment]) : text);
  },
  remember(link, step) {
    if (boot.guest && link.opening && link.opening.path !== boot.guest) { // a seat has its own link, and socket
      return location.replace(formatAddress(link.address));
    }
    const hasChosen = link.choices !== written;
    if (hasChosen) thisTab.set("choices", link.choices);
    written = link.choices;
    const address = formatAddress(link.address);
    const replace = () => {
      replaceNow = () => {};
      history.replaceState(null, "", address);
    };
    if (step === "push") {
      replaceNow();
      if (address !== formatAddress(here())) history.pushState(null, "", address);
    } else if (hasChosen) replace();
    else if (replacing) replaceNow = replace;
    else {
      // Browsers limit how often the address may change, so a scrub is written down a few times a second.
      replace();
      replacing = setTimeout(() => {
        replacing = undefined;
        replaceNow();
      }, 350);
    }
  },
  makeDefault: saveDeviceDefaults,
  vegaUrl: () => Promise.resolve("/static/vega.js"),
};
const link = new Link(host, boot, chooseLanguage(boot.words, [boot.lang, ...navigator.languages]));
const heartbeat = new Heartbeat({
  interval: () => document.hidden ? 20_000 : 1000,
  ping: (number) => host.send({ kind: "ping", number }),
  silent() {
    if (link.connection === "up") link.setConnection("down");
  },
  alive(sent) {
    link.setConnection("up");
    link.resendInputs(sent - 2000);
  },
  gaveUp: connect,
});

/** The address decides, then what this tab had before a reload. Only a new tab looks at what other tabs chose. */
function openingChoices(): Choices {
  const earlier = thisTab.get<Choices>("choices") ?? deviceDefaults();
  const choices = { ...link.usual, ...earlier, ...readChoices(here().query, Object.keys(boot.words)) };
  return { ...choices, lang: chooseLanguage(boot.words, [choices.lang, link.usual.lang]) };
}

/** The screen in the address bar. An address from before no-spoilers was switched on must not open the cards. */
function screenHere() {
  const { path, query } = here();
  const isFromBefore = !link.spoilers && query.spoilers !== "0";
  return withoutChoices({ path, query: isFromBefore ? covered(query) : query });
}

function connect() {
  const old = socket;
  const own = new WebSocket(`${location.origin.replace(/^http/, "ws")}${boot.guest ?? ""}/socket`);
  socket = own;
  old?.close();
  heartbeat.reset();
  own.onopen = () => {
    heartbeat.reset();
    link.setConnection("up");
    link.open();
    link.resendAll(Infinity);
  };
  own.onmessage = ({ data }) => {
    const message: ToPage = JSON.parse(data);
    if (message.kind === "pong") heartbeat.pong(message.number);
    else if (own === socket) link.receive(message);
  };
  own.onclose = async () => {
    if (own !== socket) return;
    if (link.connection === "up") link.setConnection("down");
    // A socket does not say why it was refused, but a page does.
    const patience = new AbortController();
    setTimeout(() => patience.abort(), 2000);
    const reply = await fetch(boot.guest ?? "/", { method: "HEAD", signal: patience.signal }).catch(() => undefined);
    if (own !== socket) return;
    const isLocked = reply?.status === 403;
    link.setConnection(isLocked ? "locked" : "down");
    setTimeout(() => {
      if (own === socket) connect();
    }, isLocked ? LOCKED_RETRY_MILLISECONDS : RETRY_MILLISECONDS);
  };
}

document.body.classList.toggle("pp-dark", boot.theme === "dark");
link.choices = openingChoices();
link.opening = screenHere();
if (!boot.guest) link.takeOverResults();
host.remember(link, "replace");
addEventListener("popstate", () => {
  replaceNow = () => {};
  written = undefined; // Back changes the screen and not the choices, so the address is corrected at once
  link.go(screenHere(), "replace");
});
for (const event of ["beforeunload", "pagehide"]) addEventListener(event, () => replaceNow());
// A phone that wakes, or changes network, may hold a socket that is dead and does not know it.
addEventListener("online", connect);
document.addEventListener("visibilitychange", () => {
  if (boot.guest && !document.hidden) connect();
});
setInterval(() => heartbeat.tick(), 250);
connect();
mount(document.querySelector("main")!, link);
