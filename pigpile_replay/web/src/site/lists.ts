// The moments behind a site's marks and habits. Each page's lists are in a script, which is loaded when one is wanted.
import { type Address, changed, type Query } from "../link/address.ts";
import { loadShared } from "../saved/site.ts";
import type { MomentList, PageMoments, PlaceInSite } from "../types.ts";

export const LISTS = "/season/moments";
const loaded = new Map<string, PageMoments | undefined>();
Object.assign(globalThis, { pigpileMoments: loaded });

export interface FoundList {
  /** Its query, in which `of` names the page that it belongs to. */
  name: string;
  list: MomentList;
  owner: PageMoments;
}

export function isLoaded({ of = "" }: Query) {
  return loaded.has(of);
}

export async function loadLists(place: PlaceInSite, { of = "" }: Query) {
  if (loaded.has(of)) return;
  await loadShared(place, `moments/${of}.js`).catch(() => {});
  if (!loaded.has(of)) loaded.set(of, undefined);
}

export function findList(query: Query): FoundList | undefined {
  const owner = loaded.get(query.of);
  if (!owner) return undefined;
  const conditions = changed(query, { of: undefined, reveal: undefined });
  const [, list] = Object.entries(owner.lists).find(([key]) => spelled(key) === spelled(conditions)) ?? [];
  return list && { name: spelled({ ...conditions, of: query.of }), list, owner };
}

/** The board at one of a list's moments. Its row counts from 1. */
export function momentAddress({ name, list }: FoundList, row: number): Address {
  const { game, seq } = list.moments[row - 1];
  return { path: game, query: changed({}, { seq, panel: "moments", list: name, row }) };
}

/** In one way, whatever the order. */
function spelled(query: string | Query) {
  const parts = new URLSearchParams(query);
  parts.sort();
  return parts.toString();
}
