// Changes to the club, each with the request that undoes it.
import { useState } from "preact/hooks";
import { usePage } from "../shell/page.ts";
import type { ClubView, Request } from "../types.ts";

interface Change {
  request: Request;
  undo: Request;
  /** The key of the text that says that it is done, and that text's values. */
  said: string;
  values?: Record<string, unknown>;
}

/** Gives whether the change was applied. */
export type Act = (change: Change) => Promise<boolean>;

export interface ClubPart {
  view: ClubView;
  act: Act;
}

export function useUndoable() {
  const { link, say } = usePage();
  const [last, setLast] = useState<Change>();
  async function act(change: Change) {
    const applied = await link.inputOnce(change.request);
    setLast(applied ? change : undefined);
    return applied;
  }
  function undo() {
    if (last) link.input(last.undo);
    setLast(undefined);
  }
  return { act, undo, lastDone: last && say(last.said, last.values) };
}

export function merging(name: string, into: string): Change {
  return {
    request: { do: "merge", name, into },
    undo: { do: "separate", name },
    said: "merged",
    values: { name, into },
  };
}
