// The club's page: what looks like a slip, its settings, its seasons and its players.
import { useState } from "preact/hooks";
import { CopiesToPick } from "../games/copies.tsx";
import { Done, MessageBanner } from "../shell/banners.tsx";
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
import type { ClubView, DoubtView, Request } from "../types.ts";
import { formatDate } from "../language/words.ts";

type Said = [key: string, values?: Record<string, unknown>];
/** Sends a request. If it is applied, the page says so and offers the request that undoes it. */
type Act = (request: Request, said: Said, undo: Request) => Promise<boolean>;
interface Part {
  view: ClubView;
  act: Act;
}

export function Club({ view }: { view: ClubView }) {
  const { link, say } = usePage();
  const [last, setLast] = useState<{ said: Said; undo: Request }>();
  const act: Act = async (request, said, undo) => {
    if (link.outbox.busy) return false;
    const applied = await link.input(request);
    setLast(applied ? { said, undo } : undefined);
    return applied;
  };
  return (
    <div class="pp-manage pp-narrow">
      <Heading title={say("club")}>
        <GoTo name="standings" to="/season">{say("see_standings")}</GoTo>
      </Heading>
      {view.doubts.length > 0 && (
        <section>
          <h3>{say("to_check")}</h3>
          {view.doubts.map((doubt) => <Doubt key={doubt.keys.join()} doubt={doubt} act={act} />)}
        </section>
      )}
      <Settings view={view} act={act} />
      <Seasons view={view} act={act} />
      {view.members.length > 0 && <Members view={view} act={act} />}
      <div class="pp-sticks">
        <MessageBanner />
        {last && <Done text={say(...last.said)} undo={() => (link.input(last.undo), setLast(undefined))} />}
      </div>
    </div>
  );
}

function merge(act: Act, name: string, into: string) {
  return act({ do: "merge", name, into }, ["merged", { name, into }], { do: "separate", name });
}

function Doubt({ doubt, act }: { doubt: DoubtView; act: Act }) {
  const { say, text } = usePage();
  const { kind, paths } = doubt;
  const keys = doubt.keys as [string, string];
  const [one, other] = keys;
  const bringBack: Request = { do: "bring_back", game_id: one };
  const settle = () =>
    act({ do: "settle", keys, different: true }, ["settled"], { do: "settle", keys, different: false });
  return (
    <div class="pp-advice pp-form" data-doubt={kind}>
      <p>{text(doubt.text)}</p>
      {kind === "copies" && (
        <CopiesToPick
          copies={doubt.copies}
          keep={({ file }) => act({ do: "keep_copy", file }, ["copy_kept", { file }], bringBack)}
        />
      )}
      {kind === "game" && (
        <div class="pp-bar">
          <Button
            name="remove-twin"
            class="pp-primary"
            once
            onClick={() => act({ do: "remove_twin", keys }, ["twin_removed"], bringBack)}
          >
            {say("remove_twin")}
          </Button>
          <Button name="different" once onClick={settle}>{say("two_games")}</Button>
          {paths.map((path, n) => (
            <GoTo key={path} name="see" to={`${path}/edit`} class="pp-link">{say(n ? "see_second" : "see_first")}</GoTo>
          ))}
        </div>
      )}
      {kind === "name" && (
        <div class="pp-bar">
          {[[one, other], [other, one]].map(([name, into], n) => (
            <Button
              key={n}
              name={`count-as-${into}`}
              class={n ? "" : "pp-primary"}
              once
              onClick={() => merge(act, name, into)}
            >
              {say("count_as", { name: into })}
            </Button>
          ))}
          <Button name="different" once onClick={settle}>{say("are_different")}</Button>
        </div>
      )}
    </div>
  );
}

function Settings({ view, act }: Part) {
  const { say } = usePage();
  const stored = { name: view.name, order: view.order, min_games: view.min_games, count_bots: view.count_bots };
  // Only what was typed is kept and sent, so a change from elsewhere shows in the other fields, and stays.
  const [typed, setTyped] = useState<Partial<Omit<typeof stored, "min_games"> & { min_games: string }>>({});
  const form = { ...stored, min_games: String(stored.min_games), ...typed };
  const wanted = { ...form, min_games: readCounts([form.min_games || "0"])?.[0] ?? -1 };
  const changed = (Object.keys(stored) as (keyof typeof stored)[]).filter((field) => wanted[field] !== stored[field]);
  const only = (values: typeof stored) => Object.fromEntries(changed.map((field) => [field, values[field]]));
  const change = (more: typeof typed) => setTyped({ ...typed, ...more });
  async function save(event: Event) {
    event.preventDefault();
    if (await act({ do: "set_club", ...only(wanted) }, ["saved"], { do: "set_club", ...only(stored) })) setTyped({});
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
        <button type="submit" data-name="save" class="pp-primary" disabled={!changed.length}>{say("save")}</button>
      </div>
    </form>
  );
}

function Seasons({ view, act }: Part) {
  const { link, say } = usePage();
  const blank = { name: "", since: "", until: "" };
  const [form, setForm] = useState(blank);
  const again = ([name, since, until]: ClubView["seasons"][0]): Request => ({ do: "save_season", name, since, until });
  async function add(event: Event) {
    event.preventDefault();
    const old = view.seasons.find(([name]) => name.toLowerCase() === form.name.trim().toLowerCase());
    const undo: Request = old ? again(old) : { do: "drop_season", name: form.name };
    if (await act({ do: "save_season", ...form }, ["season_saved", form], undo)) setForm(blank);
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
                onClick={() => act({ do: "drop_season", name }, ["season_dropped", { name }], again(season))}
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
          <button type="submit" data-name="add-season" disabled={!form.name.trim()}>{say("add_season")}</button>
        </div>
      </form>
    </section>
  );
}

function Members({ view: { members }, act }: Part) {
  const { link, say } = usePage();
  const [pair, setPair] = useState({ name: "", into: "" });
  const choices = [["", "…"] as const, ...members.map(({ name }) => [name, name] as const)];
  const wanted = (name: string) =>
    link.outbox.waiting.flatMap(({ request }) =>
      request.do === "set_guest" && request.name === name ? request.guest : []
    ).at(-1);
  return (
    <section>
      <h3>{say("members")}</h3>
      <ul class="pp-plain-list">
        {members.map(({ name, games, guest, other_names }) => (
          <li key={name}>
            <span>
              <GoTo
                name={`player-${name}`}
                to={`/season/player?${new URLSearchParams({ player: name })}`}
                class="pp-link"
              >
                {name}
              </GoTo>{" "}
              <span class="pp-aside">{say("n_games", { n: games })}</span>
            </span>
            {other_names.map((other) => (
              <Button
                key={other}
                name={`separate-${other}`}
                once
                onClick={() =>
                  act({ do: "separate", name: other }, ["separated", { name: other }], {
                    do: "merge",
                    name: other,
                    into: name,
                  })}
              >
                {say("also_called", { name: other })}
              </Button>
            ))}
            <Checkbox
              name={`guest-${name}`}
              label={say("guest")}
              value={wanted(name) ?? guest}
              set={(guest) => link.input({ do: "set_guest", name, guest })}
            />
          </li>
        ))}
      </ul>
      <h3>{say("merge_title")}</h3>
      <div class="pp-pair pp-merge">
        {(["name", "into"] as const).map((which) => (
          <Labelled key={which} label={say(`merge_${which}`)}>
            <Picker<string>
              name={`merge-${which}`}
              label={say(`merge_${which}`)}
              choices={choices}
              value={pair[which]}
              set={(name) => setPair({ ...pair, [which]: name })}
            />
          </Labelled>
        ))}
        <Button
          name="merge"
          disabled={!pair.name || !pair.into || pair.name === pair.into}
          onClick={async () => await merge(act, pair.name, pair.into) && setPair({ name: "", into: "" })}
        >
          {say("merge")}
        </Button>
      </div>
    </section>
  );
}
