// What a screen adds to the page's one menu, whose button may be in the navigation above it.
import { useLayoutEffect } from "preact/hooks";
import type { Link } from "../link/link.ts";
import { useLatest } from "./hooks.ts";
import { usePage } from "./page.ts";

export interface MenuAction {
  name: string;
  label: string;
  /** For a screen reader, where the label is too short by itself. */
  fullLabel?: string;
  choose: () => void;
}

/** One thing with several short actions beside it. */
export interface MenuRow {
  label: string;
  actions: MenuAction[];
}

export interface MenuGroup {
  heading?: string;
  entries: (MenuAction | MenuRow)[];
}

const offered = new WeakMap<Link, Set<{ current: MenuGroup }>>();

/** The menu has this group for as long as the component is drawn. */
export function useMenuGroup(group: MenuGroup) {
  const { link } = usePage();
  const latest = useLatest(group);
  useLayoutEffect(() => {
    const groups = offered.get(link) ?? new Set();
    offered.set(link, groups.add(latest));
    return () => void groups.delete(latest);
  }, []);
}

/** Groups of one heading are joined, and those without a heading come first. */
export function menuGroups(link: Link): MenuGroup[] {
  const byHeading = new Map<string | undefined, MenuGroup["entries"]>([[undefined, []]]);
  for (const { current: { heading, entries } } of offered.get(link) ?? []) {
    byHeading.set(heading, [...byHeading.get(heading) ?? [], ...entries]);
  }
  const groups = [...byHeading].map(([heading, entries]) => ({ heading, entries }));
  return groups.filter((group) => group.entries.length > 0);
}
