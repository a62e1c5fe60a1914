// The end of a game night's game, and who is waited for until then.
import type { LiveGame } from "../live/live.tsx";
import { usePage } from "../shell/page.ts";
import { Pig } from "../table/table.tsx";
import { widthOf } from "../table/text.ts";
import type { NightResult, NightState, SceneList } from "../types.ts";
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

export function Standings({ live: { game, frame }, result }: { live: LiveGame; result: NightResult }) {
  const { say, text } = usePage();
  const { pigs, winners } = frame.facts;
  const order = game.players.map((_, seat) => seat).sort((a, b) => pigs[b] - pigs[a]);
  return (
    <>
      <div class="pp-night-places">
        <ol class="pp-podium">
          {order.map((seat) => (
            <li key={seat} data-wins={winners.includes(seat)} style={{ borderLeftColor: game.colours[seat] }}>
              <Name name={game.players[seat]} />
              {winners.includes(seat) && <span class="pp-result">{say("winner")}</span>}
              <span class="pp-far" role="img" aria-label={say("pigs", { n: pigs[seat] })}>
                <Pig /> {pigs[seat]}
              </span>
            </li>
          ))}
        </ol>
        {result.stand_ins.length > 0 && (
          <p data-name="stand-ins" class="pp-advice">{result.stand_ins.map((line) => text(line)).join(" ")}</p>
        )}
      </div>
      <div data-name="story" role="status">
        {result.story?.map((line, n) => <p key={n}>{text(line)}</p>) ??
          <p class="pp-aside">{say(result.failed ? "no_aftermath" : "telling")}</p>}
      </div>
    </>
  );
}
