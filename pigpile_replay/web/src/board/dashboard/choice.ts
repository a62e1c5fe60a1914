// The player and the round that the reader has chosen to mark in every chart. They live in the address.
import { usePage } from "../../shell/page.ts";
import type { GameDashboard } from "../../types.ts";

export type Choice = ReturnType<typeof useChoice>;

/** Choosing what is chosen undoes that. A seat or a round that these charts lack counts as no choice. */
export function useChoice(charts: GameDashboard) {
  const { link } = usePage();
  const seat = [...charts.seats.keys()].find((one) => String(one) === link.query.chosen_seat);
  const ofRound = charts.rounds.find((one) => String(one.round) === link.query.chosen_round);
  const round = ofRound?.round;
  return {
    seat,
    round,
    part: ofRound ?? charts.whole,
    toggleSeat: (wanted: number) => link.setQuery({ chosen_seat: wanted === seat ? undefined : wanted }, "push"),
    toggleRound: (wanted?: number) => link.setQuery({ chosen_round: wanted === round ? undefined : wanted }, "push"),
  };
}
