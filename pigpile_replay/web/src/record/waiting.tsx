// Entries in a few words, and the row of those that are not in the log yet.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Waiting } from "../link/outbox.ts";
import { IconButton } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { WILD } from "../table/card.ts";
import type { Request } from "../types.ts";
import type { Say } from "../language/words.ts";

export function spell(cards: number[]) {
  return cards.map((card) => card === WILD ? "W" : card).join(" ");
}

export function describeRequest(request: Request, players: string[], say: Say) {
  switch (request.do) {
    case "enter":
      if (!request.take) return spell(request.cards);
      return request.cards.length ? say("take_with", { cards: spell(request.cards) }) : say("pile_short");
    case "result": {
      const out = say("result_short", { first: players[request.first], second: players[request.second] });
      const names = request.most.map((seat) => players[seat]).join(", ");
      return names ? `${out} · ${say("most_short", { names })}` : out;
    }
    case "forgot":
      return say("forgot_short", { name: players[request.seat] });
    case "dealer":
      return `${say("first_dealer")}: ${players[request.seat]}`;
    case "undo":
      return say("undo");
    case "take_back":
      return say("earlier_change");
    case "stop":
      return say("stop_game");
    default:
      return say("a_correction");
  }
}

interface Props {
  waiting: Waiting[];
  players: string[];
  /** Opens the list in which they can be changed. */
  change: () => void;
}

export function WaitingEntries({ waiting, players, change }: Props) {
  const { link, say } = usePage();
  const node = useRef<HTMLDivElement>(null);
  const heldUp = Boolean(link.outbox.refused);
  // The newest tap stays in sight, but a refusal is read with the entries that come right after it.
  useLayoutEffect(() => node.current?.scrollTo(0, heldUp ? 0 : node.current.scrollHeight), [waiting.length, heldUp]);
  if (!waiting.length) return null;
  const laying = waiting.length === 1 && waiting[0].outcome === "more";
  return (
    <div class="pp-waiting">
      <div ref={node} class="pp-waiting-entries" tabIndex={0}>
        <span class="pp-aside">{say(laying ? "tapped" : "waiting")}</span>
        {waiting.map(({ id, request }) => (
          <b key={`${id.sender} ${id.number}`}>{describeRequest(request, players, say)}</b>
        ))}
      </div>
      {!laying && !heldUp && (
        <IconButton name="change-entries" icon="edit" label={say("change_entry")} onClick={change} />
      )}
    </div>
  );
}
