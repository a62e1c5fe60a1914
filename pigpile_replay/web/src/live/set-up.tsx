// The form that starts a game. Python checks what it says.
import { useState } from "preact/hooks";
import { Store } from "../link/storage.ts";
import { MessageBanner } from "../shell/banners.tsx";
import {
  BackButton,
  Button,
  Checkbox,
  Field,
  GoTo,
  IconButton,
  OwnLanguagePicker,
  Picker,
} from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { SetUpView } from "../types.ts";
import { formatDate } from "../words.ts";

interface Form {
  seats: { name: string; bot: string }[];
  title: string;
  scores_only: boolean;
  rules: SetUpView["rules"];
}

const SPARE_NAMES = ["Ada", "Ben", "Cleo", "Dan", "Eve", "Finn"];
/** What has been typed outlives a reload. */
const drafts = new Store("pigpile-draft:", () => sessionStorage);

export function SetUp({ view }: { view: SetUpView }) {
  const { link, say } = usePage();
  const playing = view.source === "played";
  const key = JSON.stringify([view.source, view.rules, view.scores_only]);
  const [form, setForm] = useState<Form>(() => {
    const seats = (playing ? [say("own_name"), "Ada", "Ben"] : ["", "", ""]).map((name, n) => ({
      name,
      bot: playing && n ? "steady" : "",
    }));
    return (link.host.kind === "server" && drafts.get<Form>(key)) ||
      { seats, title: "", scores_only: view.scores_only, rules: view.rules };
  });
  const { seats, ...rest } = form;
  function change(more: Partial<Form>) {
    setForm({ ...form, ...more });
    drafts.set(key, { ...form, ...more });
  }
  function add() {
    const spare = SPARE_NAMES.find((name) => seats.every((seat) => seat.name !== name));
    change({ seats: [...seats, playing ? { name: spare ?? "", bot: "steady" } : { name: "", bot: "" }] });
  }
  function start(event: Event) {
    event.preventDefault();
    if (link.outbox.busy || link.opening) return;
    link.input({
      do: "start",
      players: seats.map(({ name }) => name.trim()),
      bots: seats.map(({ bot }) => bot || null),
      ...rest,
    });
  }
  const kinds = ["", ...view.bots].map((bot) => [bot, say(bot ? `bot_${bot}` : "person")] as const);
  return (
    <div class="pp-set-up">
      <div class="pp-bar">
        <BackButton />
        <h2 class="pp-heading">{say(`new_${view.source}`)}</h2>
        <OwnLanguagePicker />
      </div>
      <form class="pp-form" onSubmit={start} noValidate>
        <p class="pp-aside">{say("seat_order")}</p>
        {seats.map((seat, index) => {
          const n = index + 1;
          const set = (more: Partial<typeof seat>) => change({ seats: seats.with(index, { ...seat, ...more }) });
          return (
            <div key={index} class="pp-bar pp-one-line">
              <Field
                name={`name-${index}`}
                label={say("seat_n", { n })}
                value={seat.name}
                set={(name) => set({ name })}
              />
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
                icon="close"
                label={say("remove_player", { n })}
                disabled={seats.length <= view.table_sizes[0]}
                onClick={() => change({ seats: seats.toSpliced(index, 1) })}
              />
            </div>
          );
        })}
        <div>
          <Button name="add" disabled={seats.length >= view.table_sizes[1]} onClick={add}>+ {say("add_player")}</Button>
        </div>
        <Field name="title" label={say("game_title")} value={form.title} set={(title) => change({ title })} />
        {!playing && (
          <Checkbox
            name="scores-only"
            label={say("scores_only")}
            value={form.scores_only}
            set={(scores_only) => change({ scores_only })}
          />
        )}
        <details>
          <summary>{say("options")}</summary>
          <div class="pp-form">
            {Object.entries(form.rules).map(([name, value]) => (
              <Option
                key={name}
                name={name}
                value={value}
                choices={view.choices[name]}
                set={(chosen) => change({ rules: { ...form.rules, [name]: chosen } })}
              />
            ))}
          </div>
        </details>
        <MessageBanner />
        <div class="pp-actions">
          <button type="submit" data-name="start" class="pp-primary" disabled={link.outbox.busy}>{say("begin")}</button>
        </div>
      </form>
      {view.unfinished.length > 0 && <h3>{say("resume")}</h3>}
      <ul class="pp-game-list">
        {view.unfinished.map(({ path, title, date, players }) => (
          <li key={path}>
            <GoTo name="resume" to={path} class="pp-game">
              <strong>{players.join(", ")}</strong>
              <span class="pp-aside">{[formatDate(date, link.lang), title].filter(Boolean).join(" · ")}</span>
            </GoTo>
          </li>
        ))}
      </ul>
    </div>
  );
}

type Value = SetUpView["rules"][string];

function Option(
  { name, value, choices, set }: { name: string; value: Value; choices?: Value[]; set: (value: Value) => void },
) {
  const { say } = usePage();
  const label = say(`option_${name}`);
  if (typeof value === "boolean") return <Checkbox name={name} label={label} value={value} set={set} />;
  return (
    <label class="pp-option">
      {label}
      {choices
        ? (
          <Picker
            name={name}
            label={label}
            choices={choices.map((one) => [one, typeof one === "string" ? say(`value_${one}`) : String(one)])}
            value={value}
            set={set}
          />
        )
        : (
          <Field
            type="number"
            name={name}
            label={label}
            value={String(value ?? "")}
            set={(typed) => set(typed ? Number(typed) : null)}
          />
        )}
    </label>
  );
}
