// The players of a game that is corrected: with their scores, or before the first play with their seats.
import { Button, CountField, Field, IconButton, Picker } from "../shell/controls.tsx";
import { replaced, without } from "../shell/lists.ts";
import { usePage } from "../shell/page.ts";
import type { EditView } from "../types.ts";
import type { EditForm } from "./edit.tsx";

interface Part {
  view: EditView;
  form: EditForm;
  change: (more: Partial<EditForm>) => void;
}

function Name({ form: { players }, change, seat }: Omit<Part, "view"> & { seat: number }) {
  const { say } = usePage();
  return (
    <Field
      name={`name-${seat}`}
      label={say("seat_n", { n: seat + 1 })}
      value={players[seat]}
      set={(name) => change({ players: replaced(players, seat, name) })}
    />
  );
}

export function ScoresToEdit({ view, form, change }: Part) {
  const { say } = usePage();
  const { players, scores } = form;
  const set = (round: number, seat: number) => (pigs: string) =>
    change({ scores: replaced(scores, round, replaced(scores[round], seat, pigs)) });
  return (
    <>
      <div class="pp-sideways">
        <table class="pp-score-grid">
          <thead>
            <tr>
              <th>{say("column_players")}</th>
              {scores.map((_, n) => (
                <th key={n}>{view.totals_only ? say("total") : say("round_short", { n: n + view.first_round })}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {players.map((name, seat) => (
              <tr key={seat}>
                <td>
                  <Name form={form} change={change} seat={seat} />
                </td>
                {scores.map((row, n) => (
                  <td key={n} data-changed={row[seat] !== String(view.details.scores[n]?.[seat])}>
                    <CountField
                      name={`score-${n}-${seat}`}
                      label={say(view.totals_only ? "total_of" : "score_of", { name, n: n + view.first_round })}
                      value={row[seat]}
                      set={set(n, seat)}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {view.most_rounds > 0 && (
        <div class="pp-bar">
          {scores.length < view.most_rounds && (
            <Button
              name="add-round"
              class="pp-link"
              onClick={() => change({ scores: [...scores, players.map(() => "")] })}
            >
              {say("add_round")}
            </Button>
          )}
          {scores.length > 1 && (
            <Button
              name="drop-round"
              once
              class="pp-link pp-far"
              onClick={() => change({ scores: scores.slice(0, -1) })}
            >
              {say("drop_round")}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

/** Until a card is played, players can come, go and change places. */
export function SeatsToEdit({ view, form, change }: Part) {
  const { say } = usePage();
  const { players } = form;
  const dealer = form.dealer!;
  const [fewest, most] = view.table_sizes;
  function moveUp(seat: number) {
    const swapped = replaced(replaced(players, seat - 1, players[seat]), seat, players[seat - 1]);
    let movedDealer = dealer;
    if (dealer === seat) movedDealer = seat - 1;
    if (dealer === seat - 1) movedDealer = seat;
    change({ players: swapped, dealer: movedDealer });
  }
  function remove(seat: number) {
    const dealerMovesUp = seat <= dealer && dealer > 0;
    change({ players: without(players, seat), dealer: dealerMovesUp ? dealer - 1 : dealer });
  }
  return (
    <>
      <p class="pp-aside">{say("seat_order")}</p>
      {players.map((_, seat) => (
        <div key={seat} class="pp-bar pp-one-line">
          <Name form={form} change={change} seat={seat} />
          <IconButton
            name={`up-${seat}`}
            once
            icon="up"
            label={say("move_up", { n: seat + 1 })}
            disabled={!seat}
            onClick={() => moveUp(seat)}
          />
          <IconButton
            name={`remove-${seat}`}
            once
            icon="close"
            label={say("remove_player", { n: seat + 1 })}
            disabled={players.length <= fewest}
            onClick={() => remove(seat)}
          />
        </div>
      ))}
      <div class="pp-bar">
        <Button
          name="add"
          disabled={players.length >= most}
          onClick={() => change({ players: [...players, ""] })}
        >
          + {say("add_player")}
        </Button>
        <label class="pp-check pp-far">
          {say("first_dealer")}
          <Picker
            name="dealer"
            label={say("first_dealer")}
            choices={players.map((name, seat) => [seat, name || say("seat_n", { n: seat + 1 })])}
            value={dealer}
            set={(dealer) => change({ dealer })}
          />
        </label>
      </div>
    </>
  );
}
