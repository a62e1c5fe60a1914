// Changing an entry where it stands: the list to choose it from, and what goes in its place or before it.
import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { Line } from "./entries.ts";
import { describeRequest } from "./waiting.tsx";

/** While the list is open: the key of the chosen entry, and whether the next tap goes in before it. */
export interface Mending {
  key?: string;
  before: boolean;
}

interface ListProps {
  lines: Line[];
  players: string[];
  chosen?: Line;
  choose: (key: string) => void;
}

export function EntryList({ lines, players, chosen, choose }: ListProps) {
  const { say } = usePage();
  const node = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const list = node.current!;
    const entry = list.querySelector<HTMLElement>("[aria-pressed=true]");
    list.scrollTop = entry ? entry.offsetTop - (list.clientHeight - entry.offsetHeight) / 2 : list.scrollHeight;
  }, []);
  const headingOf = (line?: Line) => {
    if (line?.state === "entered") return line.mover && say("entered_in_round", { n: line.mover.round });
    return line && say("not_in_log");
  };
  return (
    <div ref={node} class="pp-entries" role="group" aria-label={say("change_entry")}>
      {lines.map((line, n) => (
        <Fragment key={line.key}>
          {headingOf(line) && headingOf(line) !== headingOf(lines[n - 1]) && (
            <span class="pp-aside pp-whole-row">{headingOf(line)}</span>
          )}
          <Button
            name={`entry-${n}`}
            class={`pp-entry-${line.state}`}
            aria-pressed={line.key === chosen?.key}
            onClick={() => choose(line.key)}
          >
            <b>{describeRequest(line.request, players, say)}</b>
            {line.mover?.seat != null && <small>{players[line.mover.seat]}</small>}
          </Button>
        </Fragment>
      ))}
    </div>
  );
}

interface WaysProps {
  before: boolean;
  setBefore: (before: boolean) => void;
  leaveOut: () => void;
}

export function WaysToMend({ before, setBefore, leaveOut }: WaysProps) {
  const { say } = usePage();
  return (
    <div class="pp-thirds pp-actions">
      <Button name="replace" aria-pressed={!before} onClick={() => setBefore(false)}>{say("replace_entry")}</Button>
      <Button name="insert" aria-pressed={before} onClick={() => setBefore(true)}>{say("insert_entry")}</Button>
      <Button name="leave-out" once onClick={leaveOut}>{say("leave_out")}</Button>
    </div>
  );
}
