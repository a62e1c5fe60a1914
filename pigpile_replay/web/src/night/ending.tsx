// How a game night ends on a phone: its own seat's debrief, and the game's story.
import { Cost } from "../coach/graded-move.tsx";
import { isFault, VerdictTag } from "../coach/verdicts.tsx";
import { DebriefScreen } from "../debrief/debrief.tsx";
import { Button } from "../shell/controls.tsx";
import { Menu } from "../shell/menu.tsx";
import { usePage } from "../shell/page.ts";
import type { GuestView, NightResult, ToldMoment } from "../types.ts";
import { GameStory } from "./result.tsx";

export function PhoneEnding({ view, result }: { view: GuestView; result: NightResult }) {
  const { link, say } = usePage();
  const replay = (seq?: number) => () => link.setQuery({ seq, panel: undefined }, "push");
  const waysFrom = ({ seq }: ToldMoment) => (
    <Button name={`see-${seq}`} class="pp-quiet" onClick={replay(seq - 1)}>{say("debrief_see")}</Button>
  );
  const actions = view.led_to === null
    ? <Button name="replay" class="pp-primary" onClick={replay(0)}>{say("go_replay")}</Button>
    : <Button name="rejoin" class="pp-primary" onClick={replay()}>{say("rejoin")}</Button>;
  const otherFaults = result.moments?.filter(isFault).slice(1) ?? [];
  return (
    <DebriefScreen debrief={result.debrief} title={view.scenes.title} tools={<Menu />} {...{ waysFrom, actions }}>
      {otherFaults.map((move) => (
        <Button key={move.seq} name={`key-${move.key}`} class="pp-bar" onClick={replay(move.seq - 1)}>
          <VerdictTag move={move} /> <Cost move={move} />
          <span class="pp-far">{say("debrief_see")}</span>
        </Button>
      ))}
      <GameStory result={result} />
    </DebriefScreen>
  );
}
