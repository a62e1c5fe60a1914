// The form that starts a game. Python checks what it says.
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Store } from "../link/storage.ts";
import { replaced, without } from "../shell/lists.ts";
import { MessageBanner } from "../shell/banners.tsx";
import {
  Button,
  Checkbox,
  CountField,
  Field,
  GoTo,
  Heading,
  IconButton,
  Labelled,
  Picker,
  readCounts,
} from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { GameLink, SetUpView } from "../types.ts";
import { formatDate } from "../language/words.ts";

interface Form {
  seats: { name: string; bot: string; pigs?: string }[];
  title: string;
  date: string;
  keeps: SetUpView["keeps"];
  rules: SetUpView["rules"];
}

const MOST_CHIPS = 16;
/** What has been typed outlives a reload. */
const drafts = new Store("pigpile-draft:", () => sessionStorage);

export function SetUp({ view }: { view: SetUpView }) {
  const { link, say, tell } = usePage();
  const list = useId();
  const playing = view.source === "played";
  const withPhones = playing && link.host.kind === "server";
  const spareNames = say("usual_names").split(", ");
  const key = JSON.stringify([view.source, view.rules, view.keeps, view.last_players, view.last_bots]);
  const [form, setForm] = useState<Form>(() => {
    const usual = playing ? [say("own_name"), ...spareNames.slice(0, 2)] : ["", "", ""];
    const bots = view.last_players.length ? view.last_bots : [null, "steady", "steady"];
    const seats = (view.last_players.length ? view.last_players : usual)
      .map((name, n) => ({ name, bot: playing && bots[n] || "" }));
    return (link.host.kind === "server" && drafts.get<Form>(key)) ||
      { seats, title: "", date: "", keeps: view.keeps, rules: view.rules };
  });
  const { seats, keeps, title, date, rules } = form;
  const ofTotals = !playing && keeps === "totals";
  // The question about a twin is about the form as it was sent.
  const [sent, setSent] = useState<Form>();
  const asksTwin = view.twin !== null && sent === form && Boolean(link.message?.bad);
  const answers = useRef<HTMLDivElement>(null);
  useEffect(() => answers.current?.scrollIntoView({ block: "nearest" }), [asksTwin]);
  function change(more: Partial<Form>) {
    if (asksTwin) link.tell();
    setForm({ ...form, ...more });
    drafts.set(key, { ...form, ...more });
  }
  function add() {
    const spare = spareNames.find((name) => seats.every((seat) => seat.name !== name));
    change({ seats: [...seats, playing ? { name: spare ?? "", bot: "steady" } : { name: "", bot: "" }] });
  }
  /** A name from the club takes the first free seat, or leaves its own. */
  function toggle(name: string) {
    const [own, free] = [name, ""].map((wanted) => seats.findIndex((seat) => seat.name.trim() === wanted));
    const [least] = view.table_sizes;
    if (own < 0) return change({ seats: replaced(seats, free < 0 ? seats.length : free, { name, bot: "" }) });
    change({ seats: [...without(seats, own), ...seats.length > least ? [] : [{ name: "", bot: "" }]] });
  }
  async function start(event: Event, { phones = false, keep_both = false } = {}) {
    event.preventDefault();
    if (link.outbox.busy || link.opening) return;
    const totals = ofTotals ? readCounts(seats.map(({ pigs }) => pigs ?? "")) : null;
    if (totals === undefined) return tell("need_numbers");
    setSent(form);
    const applied = await link.input({
      do: "start",
      players: seats.map(({ name }) => name.trim()),
      bots: seats.map(({ bot }) => bot || null),
      scores_only: keeps === "scores",
      title,
      date,
      rules,
      totals,
      phones,
      keep_both,
    });
    if (!applied || playing) return;
    if (ofTotals) {
      clearTotals();
      tell("saved", {}, false);
    }
    drafts.remove(key);
  }
  function clearTotals() {
    setForm({ ...form, title: "", seats: seats.map(({ name, bot }) => ({ name, bot })) });
    drafts.remove(key);
  }
  const ruleSet = Object.keys(view.rule_sets).find((name) =>
    Object.entries(view.rule_sets[name]).every(([option, value]) => rules[option] === value)
  );
  const kinds = ["", ...view.bots].map((bot) => [bot, say(bot ? `bot_${bot}` : "person")] as const);
  return (
    <div class="pp-set-up">
      <Heading title={say(`new_${view.source}`)} />
      <form class="pp-form" onSubmit={start} noValidate>
        {!playing && (
          <div class="pp-actions pp-thirds" role="group" aria-label={say("keeps")}>
            {(["moves", "scores", "totals"] as const).map((one) => (
              <Button
                key={one}
                name={`keeps-${one}`}
                aria-pressed={one === keeps}
                onClick={() => change({ keeps: one })}
              >
                {say(`keeps_${one}`)}
              </Button>
            ))}
          </div>
        )}
        {view.club.length > 0 && (
          <div
            class="pp-bar pp-actions pp-names pp-chips"
            role="group"
            aria-label={say("club_players")}
            title={say("club_players")}
          >
            {view.club.slice(0, MOST_CHIPS).sort((a, b) => a.localeCompare(b)).map((name) => {
              const seated = seats.some((seat) => seat.name.trim() === name);
              const full = seats.filter((seat) => seat.name.trim()).length >= view.table_sizes[1];
              return (
                <Button
                  key={name}
                  name={`seat-${name}`}
                  aria-pressed={seated}
                  disabled={full && !seated}
                  onClick={() => toggle(name)}
                >
                  {name}
                </Button>
              );
            })}
          </div>
        )}
        <datalist id={list}>{view.club.map((name) => <option key={name} value={name} />)}</datalist>
        <p class="pp-aside">{say(ofTotals ? "totals_how" : "seat_order")}</p>
        {seats.map((seat, index) => {
          const n = index + 1;
          const set = (more: Partial<typeof seat>) => change({ seats: replaced(seats, index, { ...seat, ...more }) });
          return (
            <div key={index} class="pp-bar pp-one-line">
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
                disabled={seats.length <= view.table_sizes[0]}
                onClick={() => change({ seats: without(seats, index) })}
              />
            </div>
          );
        })}
        <div>
          <Button name="add" disabled={seats.length >= view.table_sizes[1]} onClick={add}>+ {say("add_player")}</Button>
        </div>
        <Field name="title" label={say("game_title")} value={form.title} set={(title) => change({ title })} />
        {ofTotals && (
          <Labelled label={say("played_on")}>
            <Field type="date" name="date" label={say("played_on")} value={date} set={(date) => change({ date })} />
          </Labelled>
        )}
        <Labelled label={say("rule_set")}>
          <Picker
            name="rule-set"
            label={say("rule_set")}
            choices={[...Object.keys(view.rule_sets), ...ruleSet ? [] : ["own"]].map((
              one,
            ) => [one, say(`rules_${one}`)])}
            value={ruleSet ?? "own"}
            set={(name) => change({ rules: { ...rules, ...view.rule_sets[name] } })}
          />
        </Labelled>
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
        {asksTwin && (
          <div ref={answers} class="pp-bar pp-actions">
            <Button name="not-again" class="pp-primary" onClick={() => (link.tell(), clearTotals())}>
              {say("same_game")}
            </Button>
            <Button name="keep-both" onClick={(event) => start(event, { keep_both: true })}>
              {say("another_game")}
            </Button>
            <GoTo name="see-twin" to={view.twin!} class="pp-link">{say("see_game")}</GoTo>
          </div>
        )}
        <div class="pp-bar pp-actions" hidden={asksTwin}>
          <button type="submit" data-name="start" class="pp-primary" disabled={link.outbox.busy}>
            {say(ofTotals ? "save_game" : "begin")}
          </button>
          {withPhones && (
            <Button
              name="phones"
              disabled={link.outbox.busy}
              onClick={(event) => start(event, { phones: true })}
            >
              {say("with_phones")}
            </Button>
          )}
        </div>
        {withPhones && <p class="pp-aside">{say("phones_how")}</p>}
      </form>
      <GameLinks name="last-entered" title={say("last_entered")} games={view.just_entered ? [view.just_entered] : []} />
      <GameLinks name="resume" title={say("resume")} games={view.unfinished} />
    </div>
  );
}

function GameLinks({ name, title, games }: { name: string; title: string; games: GameLink[] }) {
  const { link } = usePage();
  if (!games.length) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="pp-game-list">
        {games.map(({ path, title, date, players }) => (
          <li key={path}>
            <GoTo name={name} to={path} class="pp-game">
              <strong>{players.join(", ")}</strong>
              <span class="pp-aside">{[formatDate(date, link.lang), title].filter(Boolean).join(" · ")}</span>
            </GoTo>
          </li>
        ))}
      </ul>
    </>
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
