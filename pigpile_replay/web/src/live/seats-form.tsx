// Who sits where in a new game.
import { useId } from "preact/hooks";
import type { Say } from "../language/words.ts";
import { Button, CountField, Field, IconButton, Picker } from "../shell/controls.tsx";
import { replaced, without } from "../shell/lists.ts";
import { usePage } from "../shell/page.ts";
import { Fan } from "../shell/tiles.tsx";
import type { SetUpView } from "../types.ts";
import type { SetUpForm, SetUpPart } from "./set-up.tsx";

const MOST_CHIPS = 16;
const EMPTY_SEAT = { name: "", bot: "" };
const USUAL_BOT = "steady";

function spareNames(say: Say) {
  return say("usual_names").split(", ");
}

/** Those of the last game, or else three. The person who plays has the name of the tab's pupil. */
export function firstSeats(view: SetUpView, say: Say, pupil = ""): SetUpForm["seats"] {
  const { source, last_players, last_bots, pupils } = view;
  const playing = source === "played";
  if (last_players.length) {
    return last_players.map((name, seat) => ({ name, bot: playing ? last_bots[seat] ?? "" : "" }));
  }
  if (!playing) return [EMPTY_SEAT, EMPTY_SEAT, EMPTY_SEAT];
  const own = (pupils[pupil] ?? Object.values(pupils)[0]) || say("own_name");
  const others = spareNames(say).filter((name) => name.toLowerCase() !== own.toLowerCase());
  return [{ name: own, bot: "" }, ...others.slice(0, 2).map((name) => ({ name, bot: USUAL_BOT }))];
}

export function SeatsForm({ view, form, change, ofTotals }: SetUpPart & { ofTotals: boolean }) {
  const { say } = usePage();
  const list = useId();
  const { seats } = form;
  const playing = view.source === "played";
  const [fewest, most] = view.table_sizes;
  const kinds = ["", ...view.bots].map((bot) => [bot, say(bot ? `bot_${bot}` : "person")] as const);
  function add() {
    const spare = spareNames(say).find((name) => seats.every((seat) => seat.name !== name));
    const added = playing ? { name: spare ?? "", bot: USUAL_BOT } : EMPTY_SEAT;
    change({ seats: [...seats, added] });
  }
  return (
    <>
      {view.club.length > 0 && <ClubChips view={view} form={form} change={change} />}
      <datalist id={list}>{view.club.map((name) => <option key={name} value={name} />)}</datalist>
      <p class="pp-aside">{say(ofTotals ? "totals_how" : "seat_order")}</p>
      {seats.map((seat, index) => {
        const n = index + 1;
        const set = (more: Partial<typeof seat>) => change({ seats: replaced(seats, index, { ...seat, ...more }) });
        return (
          <div key={index} class="pp-bar pp-one-line">
            <Fan faces={[n]} />
            <Field
              name={`name-${index}`}
              label={say("seat_n", { n })}
              value={seat.name}
              set={(name) => set({ name })}
              list={view.club.length > MOST_CHIPS ? list : undefined}
            />
            {ofTotals && (
              <CountField
                name={`pigs-${index}`}
                label={say("total_of", { name: seat.name || say("seat_n", { n }) })}
                hint={say("role_pigs")}
                value={seat.pigs ?? ""}
                set={(pigs) => set({ pigs })}
              />
            )}
            {playing && (
              <Picker
                name={`bot-${index}`}
                label={say("who_plays", { n })}
                choices={kinds}
                value={seat.bot}
                set={(bot) => set({ bot })}
              />
            )}
            <IconButton
              name={`remove-${index}`}
              once
              icon="close"
              label={say("remove_player", { n })}
              disabled={seats.length <= fewest}
              onClick={() => change({ seats: without(seats, index) })}
            />
          </div>
        );
      })}
      <div>
        <Button name="add" class="pp-quiet" disabled={seats.length >= most} onClick={add}>+ {say("add_player")}</Button>
      </div>
    </>
  );
}

/** A name from the club takes the first free seat, or leaves its own. */
function ClubChips({ view, form: { seats }, change }: SetUpPart) {
  const { say } = usePage();
  const [fewest, most] = view.table_sizes;
  const names = seats.map(({ name }) => name.trim());
  const isFull = names.filter(Boolean).length >= most;
  function sit(name: string) {
    const free = names.includes("") ? names.indexOf("") : seats.length;
    change({ seats: replaced(seats, free, { name, bot: "" }) });
  }
  function leave(name: string) {
    const others = without(seats, names.indexOf(name));
    change({ seats: others.length < fewest ? [...others, EMPTY_SEAT] : others });
  }
  return (
    <div
      class="pp-bar pp-actions pp-names pp-chips"
      role="group"
      aria-label={say("club_players")}
      title={say("club_players")}
    >
      {view.club.slice(0, MOST_CHIPS).sort((a, b) => a.localeCompare(b)).map((name) => {
        const isSeated = names.includes(name);
        return (
          <Button
            key={name}
            name={`seat-${name}`}
            aria-pressed={isSeated}
            disabled={isFull && !isSeated}
            onClick={() => isSeated ? leave(name) : sit(name)}
          >
            {name}
          </Button>
        );
      })}
    </div>
  );
}
