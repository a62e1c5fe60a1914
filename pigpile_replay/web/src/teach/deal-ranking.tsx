// A deal's face-up choices, the best first.
import { useState } from "preact/hooks";
import { Button, Rows } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { LooseCard } from "../table/table.tsx";
import type { DealChoice } from "../types.ts";

const SHOWN_AT_FIRST = 5;

export function DealRanking({ choices }: { choices: DealChoice[] }) {
  const { say } = usePage();
  const [showsAll, setShowsAll] = useState(false);
  const [best] = choices;
  const shown = showsAll ? choices : choices.slice(0, SHOWN_AT_FIRST);
  function standing(choice: DealChoice) {
    if (choice === best) return say("deal_best");
    if (choice.is_close) return say("deal_close");
    // From the figures as they are shown, so that they add up.
    const fewer = Number(best.pigs.toFixed(2)) - Number(choice.pigs.toFixed(2));
    return say("deal_fewer", { pigs: fewer.toFixed(2) });
  }
  return (
    <div class="pp-deal-ranking" data-name="deal-ranking">
      <Rows heads={[say("deal_face_up"), say("deal_pigs")]}>
        {shown.map((choice) => (
          <tr key={choice.face_up.join()} data-close={choice.is_close}>
            <td>{choice.face_up.map((card, n) => <LooseCard key={n} face={card} />)}</td>
            <td>
              <div class="pp-group">
                <b>{choice.pigs.toFixed(2)}</b>
                <span class="pp-aside">±{choice.error.toFixed(2)}</span>
                <span class="pp-far pp-deal-standing">{standing(choice)}</span>
              </div>
              <div class="pp-deal-bar" style={{ width: `${100 * choice.pigs / (best.pigs || 1)}%` }} />
            </td>
          </tr>
        ))}
      </Rows>
      {shown.length < choices.length && (
        <Button name="deal-all" onClick={() => setShowsAll(true)}>{say("deal_all", { n: choices.length })}</Button>
      )}
      <p class="pp-aside">{say("deal_method")}</p>
    </div>
  );
}
