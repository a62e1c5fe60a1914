// A player's key moments on their phone, once the game is over.
import { Compared, Cost } from "../coach/graded-move.tsx";
import { VerdictTag } from "../coach/verdicts.tsx";
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { NightResult } from "../types.ts";

function whyNoMoments({ moments, failed }: NightResult) {
  if (moments) return "nothing_graded";
  return failed ? "no_aftermath" : "moments_soon";
}

export function OwnMoments({ result, replayAt }: { result: NightResult; replayAt: (seq: number) => void }) {
  const { say, text } = usePage();
  return (
    <>
      <h3>{say("own_moments")}</h3>
      {!result.moments?.length && <p class="pp-aside">{say(whyNoMoments(result))}</p>}
      {result.moments?.map((move) => (
        <div key={move.seq} class="pp-own-moment">
          <Button name={`key-${move.key}`} class="pp-bar" onClick={() => replayAt(move.seq - 1)}>
            <VerdictTag move={move} /> <Cost move={move} />
            <span class="pp-far">{say("see_on_table")}</span>
          </Button>
          <Compared move={move} />
          <p>{text(move.reason)}</p>
        </div>
      ))}
    </>
  );
}
