// The club's name, and how its standings are ranked.
import { useState } from "preact/hooks";
import { Checkbox, CountField, Field, Labelled, Picker, readCounts, SubmitButton } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { ClubPart } from "./undoable.ts";

/** Python refuses it, and says why. */
const NOT_A_COUNT = -1;

export function ClubSettings({ view, act }: ClubPart) {
  const { say } = usePage();
  const stored = { name: view.name, order: view.order, min_games: view.min_games, count_bots: view.count_bots };
  // Only what was typed is kept and sent, so a change from elsewhere shows in the other fields, and stays.
  const [typed, setTyped] = useState<Partial<Omit<typeof stored, "min_games"> & { min_games: string }>>({});
  const form = { ...stored, min_games: String(stored.min_games), ...typed };
  const [min_games] = readCounts([form.min_games || "0"]) ?? [NOT_A_COUNT];
  const wanted = { ...form, min_games };
  const changed = (Object.keys(stored) as (keyof typeof stored)[]).filter((field) => wanted[field] !== stored[field]);
  const only = (values: typeof stored) => Object.fromEntries(changed.map((field) => [field, values[field]]));
  const change = (more: typeof typed) => setTyped({ ...typed, ...more });
  async function save(event: Event) {
    event.preventDefault();
    const applied = await act({
      request: { do: "set_club", ...only(wanted) },
      undo: { do: "set_club", ...only(stored) },
      said: "saved",
    });
    if (applied) setTyped({});
  }
  return (
    <form class="pp-form" onSubmit={save} noValidate>
      <Labelled label={say("club_name")}>
        <Field name="club-name" label={say("club_name")} value={form.name} set={(name) => change({ name })} />
      </Labelled>
      <div class="pp-pair">
        <Labelled label={say("ranked_by")}>
          <Picker
            name="order"
            label={say("ranked_by")}
            choices={view.orders.map((one) => [one, say(`order_${one}`)])}
            value={form.order}
            set={(order) => change({ order })}
          />
        </Labelled>
        <Labelled label={say("min_games")}>
          <CountField
            name="min-games"
            label={say("min_games")}
            value={form.min_games}
            set={(min_games) => change({ min_games })}
          />
        </Labelled>
      </div>
      <Checkbox
        name="count-bots"
        label={say("count_bots")}
        value={form.count_bots}
        set={(count_bots) => change({ count_bots })}
      />
      <div>
        <SubmitButton name="save" class={changed.length ? "pp-primary" : undefined} disabled={!changed.length}>
          {say("save")}
        </SubmitButton>
      </div>
    </form>
  );
}
