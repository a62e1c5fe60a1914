// Stands in for the table in a game of which only the final totals are known: it has no seats or cards to show.
import { Rows } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { PanelProps } from "./cursor.ts";

export function FinalTotals({ cursor: { model } }: PanelProps) {
  const { link, say } = usePage();
  const { players, colours } = model.game;
  const { pigs, winners } = model.frames[model.last].facts;
  const order = players.map((_, seat) => seat).sort((a, b) => pigs[b] - pigs[a]);
  return (
    <div class="pp-main pp-final-totals" tabIndex={0}>
      <p class="pp-notice">{say("only_totals")}</p>
      {!link.spoilers ? <p>{say("hidden")}</p> : (
        <Rows heads={[say("column_players"), say("role_pigs")]}>
          {order.map((seat) => (
            <tr key={seat} aria-current={winners.includes(seat) || undefined}>
              <td>
                <span class="pp-dot" style={{ background: colours[seat] }} />
                {players[seat]}
              </td>
              <td>{pigs[seat]}</td>
            </tr>
          ))}
        </Rows>
      )}
    </div>
  );
}
