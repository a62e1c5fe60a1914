// What the reader of one tab, widget or saved page has chosen, and keeps from screen to screen.
//
// Read a choice as `link.choices.pupil`, and change it with `link.choose({ pupil })`. Never read the browser's storage
// for one: another tab may have changed that. The choice then outlives a reload and Back, stands in the address and in
// every `GoTo`, and is the default for new tabs. Python finds the pupil in `screen.query`, wherever a lesson can be on show.
// To add a choice, add it to `Choices`, `readChoices`, `withChoices` and `deviceDefaults`.
import type { Language } from "../language/words.ts";
import { type Address, changed, type Query } from "./address.ts";
import { Store } from "./storage.ts";

export interface Choices {
  lang: Language;
  spoilers: boolean;
  /** A profile's id. Undefined until somebody is chosen. */
  pupil?: string;
}

const device = new Store("pigpile-setting:");

/** What was last chosen in any tab. It is read once, by a tab that is new. */
export function deviceDefaults(): Partial<Choices> {
  return withoutGaps({ lang: device.get("lang"), spoilers: device.get("spoilers"), pupil: device.get("pupil") });
}

export function saveDeviceDefaults(chosen: Partial<Choices>) {
  for (const [name, value] of Object.entries(withoutGaps(chosen))) device.set(name, value);
}

/** The choices that an address names. One that makes no sense is left out. */
export function readChoices(query: Query, languages: string[]): Partial<Choices> {
  return withoutGaps({
    lang: languages.includes(query.lang) ? query.lang as Language : undefined,
    spoilers: ["0", "1"].includes(query.spoilers) ? query.spoilers === "1" : undefined,
    pupil: query.pupil || undefined,
  });
}

/** The address with each choice that differs from the one in `usual`. */
export function withChoices({ path, query }: Address, choices: Choices, usual: Partial<Choices>): Address {
  const named = {
    lang: choices.lang === usual.lang ? undefined : choices.lang,
    spoilers: choices.spoilers === usual.spoilers ? undefined : Number(choices.spoilers),
    pupil: hasPupil({ path, query }) ? choices.pupil : undefined,
  };
  return { path, query: changed(query, named) };
}

/** Only what belongs to the screen. */
export function withoutChoices({ path, query }: Address): Address {
  return { path, query: changed(query, { lang: undefined, spoilers: undefined, pupil: undefined }) };
}

/** Under Learn, in the coach's "try again", in a habit's drill or lesson, and in a lesson that is open on a board. */
function hasPupil({ path, query }: Address) {
  return /^\/(learn|games\/[^/]+\/again\/|season\/player\/)/.test(path) || query.lesson !== undefined;
}

/**
 * What a link takes along from the screen that it is on. The perspective is a seat of one game, so it goes only to that
 * game's other screens. What the reader has asked to be shown stays with its one screen.
 */
export function linkedFrom(from: Address, to: Address): Address {
  const game = (path: string) => /^\/games\/[^/]+/.exec(path)?.[0];
  const isSameGame = game(to.path) !== undefined && game(to.path) === game(from.path);
  const along = changed({}, {
    eyes: isSameGame ? from.query.eyes : undefined,
    wrote: isSameGame ? from.query.wrote : undefined,
    reveal: to.path === from.path ? from.query.reveal : undefined,
  });
  return { path: to.path, query: { ...along, ...to.query } };
}

/** For when no-spoilers is switched on. The reader may uncover these again afterwards. */
export function covered(query: Query): Query {
  const showsEveryCard = ["all", "hindsight"].includes(query.eyes);
  return changed(query, { eyes: showsEveryCard ? undefined : query.eyes, reveal: undefined });
}

function withoutGaps(choices: Partial<Choices>): Partial<Choices> {
  return Object.fromEntries(Object.entries(choices).filter(([, value]) => value !== undefined && value !== null));
}
