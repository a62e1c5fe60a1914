// An address is a screen's path, and a query that holds what the reader has chosen there.

export type Query = Record<string, string>;
export interface Address {
  path: string;
  query: Query;
}

export function parseAddress(text: string): Address {
  const [, path, search] = /^([^?]*)\??(.*)$/s.exec(text)!;
  return { path, query: Object.fromEntries(new URLSearchParams(search)) };
}

export function formatAddress({ path, query }: Address) {
  const search = new URLSearchParams(query).toString();
  return search ? `${path}?${search}` : path;
}

/** A value that is undefined removes its key. */
export function changed(query: Query, change: Record<string, string | number | undefined>): Query {
  const entries = Object.entries({ ...query, ...change }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries.map(([key, value]) => [key, String(value)]));
}
