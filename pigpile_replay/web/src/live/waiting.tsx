// Entries that are not in the log yet: those on their way, and one that was refused.
import type { Waiting } from "../link/outbox.ts";
import { Button, dropSecondTap } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { WILD } from "../table/card.ts";
import type { RecordView, Request } from "../types.ts";
import type { Say } from "../words.ts";

const MOST_SHOWN = 12;

export function spell(cards: number[]) {
  return cards.map((card) => card === WILD ? "W" : card).join(" ");
}

export function describe(request: Request, say: Say) {
  if (request.do !== "enter") {
    return say({ undo: "undo", result: "a_result", stop: "stop_game" }[request.do as string] ?? "a_correction");
  }
  return request.take ? `${say("takes")} ${spell(request.cards)}`.trim() : spell(request.cards);
}

export function WaitingEntries({ waiting }: { waiting: Waiting[] }) {
  const { say } = usePage();
  if (!waiting.length) return null;
  return (
    <div class="pp-waiting">
      <span class="pp-aside">{say(waiting.length === 1 && waiting[0].outcome === "more" ? "tapped" : "waiting")}</span>
      {waiting.length > MOST_SHOWN && <span>+{waiting.length - MOST_SHOWN} …</span>}
      {waiting.slice(-MOST_SHOWN).map(({ id, request }) => (
        <b key={`${id.sender} ${id.number}`}>{describe(request, say)}</b>
      ))}
    </div>
  );
}

export function Refusal({ view, waiting: [refused, ...held] }: { view: RecordView; waiting: Waiting[] }) {
  const { link, say, text } = usePage();
  const [{ request }, rest] = [refused, held.map((one) => one.request)];
  const goOn = (requests: Request[]) => () => {
    link.outbox.replace(requests, view.at);
    link.redraw();
  };
  const mayAllow = refused.outcome === "illegal" && request.do === "enter" && !request.anyway &&
    view.keypad?.zone !== "laying";
  return (
    <div class="pp-refusal">
      <p class="pp-problem" role="alert">
        <strong>{say("not_entered", { what: describe(request, say) })}</strong> {text(refused.problem ?? [""])}
      </p>
      <WaitingEntries waiting={held} />
      <div class="pp-bar" onClickCapture={dropSecondTap}>
        {mayAllow && (
          <Button name="allow" class="pp-primary" onClick={goOn([{ ...request, anyway: true }, ...rest])}>
            {say("allow")}
          </Button>
        )}
        {refused.outcome !== "illegal" && (
          <Button name="retry" class="pp-primary" onClick={goOn([request, ...rest])}>{say("enter_now")}</Button>
        )}
        <Button name="skip" onClick={goOn(rest)}>{say(held.length ? "skip_and_go_on" : "leave_out")}</Button>
        {held.length > 0 && <Button name="drop-all" onClick={goOn([])}>{say("drop_all")}</Button>}
      </div>
    </div>
  );
}
