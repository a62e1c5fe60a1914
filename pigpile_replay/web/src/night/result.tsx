// The end of a game night's game, and who is waited for until then.
import { Notes } from "../debrief/debrief.tsx";
import { usePage } from "../shell/page.ts";
import { Pig } from "../table/table.tsx";
import { widthOf } from "../table/text.ts";
import type { Debrief, NightResult, NightState, SceneList } from "../types.ts";
import type { Say } from "../language/words.ts";

export function waitingFor({ phase, choosing, waiting_for, taken_away }: NightState, { players }: SceneList, say: Say) {
  if (taken_away) return say("night_paused");
  const names = waiting_for.map((seat) => players[seat]).join(", ");
  if (phase === "scored") return say("next_round_soon");
  return say(choosing ? "choosing_now" : "waiting_for", { names });
}

/** On a television, a name that is too long for its line is made smaller. The styles need its width for that. */
function Name({ name }: { name: string }) {
  const size = 100;
  const ems = widthOf(name, size, 700) / size;
  return (
    <span class="pp-place-name">
      <strong style={{ "--pp-ems": ems }}>{name}</strong>
    </span>
  );
}

export function Standings({ debrief }: { debrief: Debrief }) {
  const { say } = usePage();
  return (
    <div class="pp-night-places">
      <ol class="pp-podium">
        {debrief.places.map(({ seat, name, colour, pigs, wins }) => (
          <li key={seat} data-wins={wins} style={{ borderLeftColor: colour }}>
            <Name name={name} />
            {wins && <span class="pp-result">{say("winner")}</span>}
            <span class="pp-far" role="img" aria-label={say("pigs", { n: pigs })}>
              <Pig /> {pigs}
            </span>
          </li>
        ))}
      </ol>
      <Notes debrief={debrief} />
    </div>
  );
}

export function GameStory({ result }: { result: NightResult }) {
  const { say, text } = usePage();
  return (
    <div data-name="story" role="status">
      {result.story?.map((line, n) => <p key={n}>{text(line)}</p>) ??
        <p class="pp-aside">{say(result.failed ? "no_aftermath" : "telling")}</p>}
    </div>
  );
}
