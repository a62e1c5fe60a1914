// The club's seasons, each a name for a span of days.
import { useState } from "preact/hooks";
import { formatDate } from "../language/words.ts";
import { Field, GoTo, IconButton, Labelled, SubmitButton } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { ClubView, Request } from "../types.ts";
import type { ClubPart } from "./undoable.ts";

export function Seasons({ view, act }: ClubPart) {
  const { link, say } = usePage();
  const blank = { name: "", since: "", until: "" };
  const [form, setForm] = useState(blank);
  const again = ([name, since, until]: ClubView["seasons"][0]): Request => ({ do: "save_season", name, since, until });
  async function add(event: Event) {
    event.preventDefault();
    const old = view.seasons.find(([name]) => name.toLowerCase() === form.name.trim().toLowerCase());
    const undo: Request = old ? again(old) : { do: "drop_season", name: form.name };
    const applied = await act({ request: { do: "save_season", ...form }, undo, said: "season_saved", values: form });
    if (applied) setForm(blank);
  }
  function drop(season: ClubView["seasons"][number]) {
    const [name] = season;
    act({ request: { do: "drop_season", name }, undo: again(season), said: "season_dropped", values: { name } });
  }
  return (
    <section>
      <h3>{say("seasons")}</h3>
      <ul class="pp-plain-list">
        {view.seasons.map((season) => {
          const [name, ...days] = season;
          return (
            <li key={name}>
              <span>
                <GoTo name="season" to={`/season?${new URLSearchParams({ season: name })}`} class="pp-link">
                  {name}
                </GoTo>{" "}
                <span class="pp-aside">{days.map((day) => day ? formatDate(day, link.lang) : "…").join(" – ")}</span>
              </span>
              <IconButton
                name="drop-season"
                icon="close"
                label={say("drop_season", { name })}
                once
                onClick={() => drop(season)}
              />
            </li>
          );
        })}
      </ul>
      <form class="pp-form" onSubmit={add} noValidate>
        <Field
          name="season-name"
          label={say("season_name")}
          value={form.name}
          set={(name) => setForm({ ...form, name })}
        />
        <div class="pp-pair">
          {(["since", "until"] as const).map((end) => (
            <Labelled key={end} label={say(`season_${end}`)}>
              <Field
                type="date"
                name={`season-${end}`}
                label={say(`season_${end}`)}
                value={form[end]}
                set={(day) => setForm({ ...form, [end]: day })}
              />
            </Labelled>
          ))}
        </div>
        <div>
          <SubmitButton name="add-season" disabled={!form.name.trim()}>{say("add_season")}</SubmitButton>
        </div>
      </form>
    </section>
  );
}
