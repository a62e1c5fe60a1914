// An entry that Python has refused, and the ways on.
import { useState } from "preact/hooks";
import type { Text } from "../language/words.ts";
import { goesBack } from "../link/entered.ts";
import type { Waiting } from "../link/outbox.ts";
import { Button } from "../shell/controls.tsx";
import { dropSecondTap } from "../shell/double-taps.ts";
import { usePage } from "../shell/page.ts";
import type { Enter, RecordView } from "../types.ts";
import type { Entries } from "./entries.ts";
import { describeRequest, spell, WaitingEntries } from "./waiting.tsx";

interface Props {
  view: RecordView;
  players: string[];
  refused: Waiting;
  entries: Entries;
  /** Opens the list of entries. */
  change: () => void;
}

export function Reason({ refused, players }: Pick<Props, "refused" | "players">) {
  const { say, text } = usePage();
  return (
    <p class="pp-problem" role="alert">
      <strong>{say("not_entered", { what: describeRequest(refused.request, players, say) })}</strong>{" "}
      {text(refused.problem ?? [""])}
    </p>
  );
}

export function Refusal({ view, players, refused, entries, change }: Props) {
  const { link, say, text } = usePage();
  /** What allowing it would do to a player's cards, while the user is asked about that. */
  const [warning, setWarning] = useState<Text>();
  const { request } = refused;
  const { keypad } = view;
  const illegal = refused.outcome === "illegal";
  const move = illegal && request.do === "enter" ? request : undefined;
  const mayAllow = move && !move.anyway && keypad && keypad.zone !== "laying";
  const rightPickups = move?.take && keypad?.zone === "face_up" && keypad.may_pick_up ? keypad.pickups : [];
  const wouldUndoOthers = request.do === "take_back" && refused.at !== view.at;
  const mayChange = !goesBack(request) && entries.lines.some((line) => line.state === "refused");

  /** The buttons belong to this refusal, which another tab or a quick tap may have dealt with. */
  function goOn(action: () => void) {
    const now = link.outbox.refused?.id;
    const isSameRefusal = now?.sender === refused.id.sender && now.number === refused.id.number;
    if (isSameRefusal) action();
    link.redraw();
  }
  const allow = (move: Enter) => goOn(() => entries.retry({ ...move, anyway: true }));
  async function askThenAllow(move: Enter) {
    const reply = await link.ask({ do: "would_allow", cards: move.cards, take: move.take });
    if (reply) setWarning(reply);
    else if (reply === null) allow(move);
  }
  if (warning && move) {
    return (
      <div class="pp-refusal" onClickCapture={dropSecondTap}>
        <p class="pp-problem" role="alert">{text(warning)} {say("wrong_tap_likelier")}</p>
        <div class="pp-bar">
          <Button name="keep-cards" class="pp-primary" onClick={change}>{say("find_wrong_tap")}</Button>
          <Button name="allow-sure" onClick={() => allow(move)}>{say("change_cards")}</Button>
        </div>
      </div>
    );
  }
  return (
    <div class="pp-refusal">
      <Reason refused={refused} players={players} />
      <WaitingEntries waiting={link.outbox.waiting.slice(1)} players={players} change={change} />
      <div class="pp-bar" onClickCapture={dropSecondTap}>
        {rightPickups.map((cards) => (
          <Button
            key={cards.join()}
            name={["instead", ...cards].join("-")}
            class="pp-primary"
            onClick={() => goOn(() => entries.retry({ do: "enter", cards, take: true }))}
          >
            {say("take_with", { cards: spell(cards) })}
          </Button>
        ))}
        {!illegal && !wouldUndoOthers && (
          <Button
            name="retry"
            class="pp-primary"
            onClick={() => goOn(() => entries.retry())}
          >
            {say("enter_now")}
          </Button>
        )}
        {mayChange && (
          <Button name="put-right" class={illegal && !rightPickups.length ? "pp-primary" : ""} onClick={change}>
            {say("put_right")}
          </Button>
        )}
        <Button name="skip" onClick={() => goOn(() => entries.skip())}>{say("leave_out")}</Button>
        {mayAllow && (
          <Button
            name="allow"
            class="pp-quiet"
            disabled={link.connection !== "up"}
            onClick={() => askThenAllow(move)}
          >
            {say("allow")}
          </Button>
        )}
      </div>
    </div>
  );
}
