// The recorder's taps that are in the log already. They are kept as they were made, so that an earlier one can be
// changed and the later ones sent again. The log cannot give them back: after a wrong tap, it may read them otherwise.
import type { Mover, Request } from "../types.ts";
import type { Store } from "./storage.ts";

/** One thing that the user entered. Its key stays the same however often it is sent. */
export interface Tap {
  key: string;
  request: Request;
}

/** What one input wrote. Face-up cards are several taps. */
export interface Entry {
  taps: Tap[];
  /** The game's version before it. */
  at: number;
  mover?: Mover;
}

/** An entry's replacement, insertion or removal, with what is needed to undo it. */
export interface Change {
  removed: Tap[];
  added: number;
  /** How many lines follow it. */
  later: number;
  /** The key of the list's last line once it was made. */
  last?: string;
}

interface KeptChange {
  change: Change;
  time: number;
}

interface Kept {
  entries: Entry[];
  /** The game's version after the last of them. */
  version: number;
  time: number;
}

const PREFIX = "entered:";
const CHANGE_PREFIX = `${PREFIX}change:`;
const MOST_ENTRIES = 500;
const KEPT_MILLISECONDS = 30 * 24 * 60 * 60 * 1000;

export class Entered {
  constructor(private path: string, private store: Store, private now: () => number) {
    for (const key of store.keys().filter(holdsEntries)) {
      const age = now() - (store.get<Kept | KeptChange>(key)?.time ?? 0);
      if (age > KEPT_MILLISECONDS) store.remove(key);
    }
  }

  /** The entries that led to this version. There are none once another browser has changed the game. */
  upTo(version: number | null): Entry[] {
    const kept = this.store.get<Kept>(PREFIX + this.path);
    return kept?.version === version ? kept.entries : [];
  }

  keep(entries: Entry[], version: number) {
    const kept: Kept = { entries: entries.slice(-MOST_ENTRIES), version, time: this.now() };
    this.store.set(PREFIX + this.path, kept);
  }

  /** It is stored, since it may hold the only copy of the taps that it removed. */
  get lastChange(): Change | undefined {
    return this.store.get<KeptChange>(CHANGE_PREFIX + this.path)?.change;
  }

  set lastChange(change: Change | undefined) {
    const key = CHANGE_PREFIX + this.path;
    if (change) this.store.set(key, { change, time: this.now() });
    else this.store.remove(key);
  }
}

/** The same store has the inputs that wait. */
export function holdsEntries(key: string) {
  return key.startsWith(PREFIX);
}

/** Whether a request changes what is in the log, where any other adds to it. */
export function goesBack(request: Request) {
  return request.do === "undo" || request.do === "take_back" || request.do === "dealer";
}

/** The entries that can still be sent again after a request that goes back. */
export function entriesLeft(entries: Entry[], request: Request) {
  if (request.do === "take_back") return entries.filter((entry) => entry.at < request.to);
  const last = entries.at(-1)?.taps.at(-1)?.request;
  const mayLeaveItsFix = last?.do === "enter" && last.anyway;
  return request.do === "undo" && !mayLeaveItsFix ? entries.slice(0, -1) : [];
}
