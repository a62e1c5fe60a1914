// The players with their pigs, and the rounds. Each marks itself in every chart.
import { Button, Picker } from "../../shell/controls.tsx";
import { usePage } from "../../shell/page.ts";
import { Pig } from "../../table/table.tsx";
import type { GameDashboard } from "../../types.ts";
import type { Choice } from "./choice.ts";

const MOST_ROUND_CHIPS = 7;

interface Props {
  charts: GameDashboard;
  choice: Choice;
}

export function Chips({ charts, choice }: Props) {
  const { say } = usePage();
  const ranked = charts.seats.map((result, seat) => ({ ...result, seat }));
  ranked.sort((one, other) => (other.pigs ?? 0) - (one.pigs ?? 0));
  return (
    <div class="pp-choosers pp-toggles">
      <div class="pp-seat-chips" role="group" aria-label={say("choose_player")} data-seats={ranked.length}>
        {ranked.map(({ seat, name, colour, pigs, won }) => (
          <Button
            key={seat}
            name={`choose-seat-${seat}`}
            title={name}
            aria-label={pigs === null ? name : say("pigs_of", { name, n: pigs })}
            aria-pressed={seat === choice.seat}
            data-won={won}
            onClick={() => choice.toggleSeat(seat)}
          >
            <span class="pp-dot" style={{ background: colour }} />
            <span class="pp-chip-name">{name}</span>
            {pigs !== null && <strong>{pigs}</strong>}
            {won && <Pig />}
          </Button>
        ))}
      </div>
      {charts.rounds.length > 1 && <Rounds charts={charts} choice={choice} />}
    </div>
  );
}

function Rounds({ charts, choice }: Props) {
  const { say } = usePage();
  const rounds = charts.rounds.map(({ round }) => round);
  if (rounds.length > MOST_ROUND_CHIPS) {
    const choices = rounds.map((n) => [n, say("round", { n })] as const);
    return (
      <Picker
        name="round"
        label={say("choose_round")}
        choices={[[0, say("whole_game")], ...choices]}
        value={choice.round ?? 0}
        set={(round) => choice.toggleRound(round || undefined)}
      />
    );
  }
  return (
    <div class="pp-round-chips" role="group" aria-label={say("choose_round")}>
      {rounds.map((n) => (
        <Button
          key={n}
          name={`choose-round-${n}`}
          title={say("round", { n })}
          aria-pressed={n === choice.round}
          onClick={() => choice.toggleRound(n)}
        >
          {say("round_short", { n })}
        </Button>
      ))}
    </div>
  );
}
