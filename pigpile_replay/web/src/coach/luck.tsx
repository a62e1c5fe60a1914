// Each player's pigs, split into luck and decisions.
import { GoTo, Rows } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { ReviewView } from "../types.ts";

function Signed({ pigs, margin }: { pigs: number; margin: number }) {
  return (
    <>
      {pigs <= -0.05 ? "−" : "+"}
      {Math.abs(pigs).toFixed(1)} <span class="pp-aside">±{Math.max(0.1, margin).toFixed(1)}</span>
    </>
  );
}

interface Props {
  review: ReviewView;
  players: string[];
  /** Where the board stands, which trying again leads back to. */
  path: string;
  seq: number;
}

export function LuckTable(
  { review: { luck, left_out }, players, path, seq }: Props,
) {
  const { say, hasPython } = usePage();
  const heads = ["player", "pigs", "luck", "decisions", "slips", "blunders"];
  return (
    <div class="pp-luck">
      {luck.length > 0 && (
        <>
          <h3>{say("split")}</h3>
          <p class="pp-aside">{say("split_how", { n: luck[0].average.toFixed(1) })}</p>
          <div class="pp-sideways" tabIndex={0} role="group" aria-label={say("split")}>
            <Rows heads={heads.map((name) => say(`split_${name}`))}>
              {luck.map((one) => (
                <tr key={one.seat}>
                  <td>{players[one.seat]}</td>
                  <td>{one.pigs}</td>
                  <td>
                    <Signed pigs={one.luck} margin={one.margin} />
                  </td>
                  <td>
                    <Signed pigs={one.decisions} margin={one.margin} />
                  </td>
                  <td>{one.slips}</td>
                  <td>{one.blunders}</td>
                </tr>
              ))}
            </Rows>
          </div>
          <div class="pp-bar pp-actions">
            {luck.filter((one) => hasPython && one.slips + one.blunders > 0).map(({ seat }) => (
              <GoTo
                key={seat}
                name={`again-${seat}`}
                class="pp-button pp-quiet"
                to={`${path}/again/${seat}?seq=${seq}`}
              >
                {say("again_title", { player: players[seat] })}
              </GoTo>
            ))}
          </div>
        </>
      )}
      {luck.filter((one) => one.stand_in_moves).map((one) => (
        <p key={one.seat} class="pp-advice">{say("stood_in", { player: players[one.seat], n: one.stand_in_moves })}</p>
      ))}
      {left_out > 0 && <p class="pp-advice">{say("left_out", { n: left_out })}</p>}
    </div>
  );
}
