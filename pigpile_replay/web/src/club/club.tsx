// The club's page: what looks like a slip, its settings, its seasons and its players.
import { useState } from "preact/hooks";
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
import { formatDate } from "../words.ts";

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
      <Settings key={JSON.stringify([view.name, view.order, view.min_games])} view={view} act={act} />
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

function Doubt({ doubt: { kind, keys, text: words, paths }, act }: { doubt: DoubtView; act: Act }) {
  const { say, text } = usePage();
  const [one, other] = keys;
  const remove = () =>
    act({ do: "trash_game", game_id: one }, ["twin_removed"], { do: "trash_game", game_id: one, back: true });
  const settle = () =>
    act({ do: "settle", keys, different: true }, ["settled"], { do: "settle", keys, different: false });
  return (
    <div class="pp-advice pp-form" data-doubt={kind}>
      <p>{text(words)}</p>
      <div class="pp-bar">
        {kind === "game"
          ? <Button name="remove-twin" class="pp-primary" once onClick={remove}>{say("remove_twin")}</Button>
          : [[one, other], [other, one]].map(([name, into], n) => (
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
        {paths.map((path, n) => (
          <GoTo key={path} name="see" to={`${path}/edit`} class="pp-link">{say(n ? "see_second" : "see_first")}</GoTo>
        ))}
      </div>
    </div>
  );
}

function Settings({ view, act }: Part) {
  const { say } = usePage();
  const stored = { name: view.name, order: view.order, min_games: view.min_games };
  const [form, setForm] = useState({ ...stored, min_games: String(stored.min_games) });
  const wanted = { ...form, min_games: readCounts([form.min_games || "0"])?.[0] ?? -1 };
  function save(event: Event) {
    event.preventDefault();
    act({ do: "set_club", ...wanted }, ["saved"], { do: "set_club", ...stored });
  }
  return (
    <form class="pp-form" onSubmit={save} noValidate>
      <Labelled label={say("club_name")}>
        <Field name="club-name" label={say("club_name")} value={form.name} set={(name) => setForm({ ...form, name })} />
      </Labelled>
      <div class="pp-pair">
        <Labelled label={say("ranked_by")}>
          <Picker
            name="order"
            label={say("ranked_by")}
            choices={view.orders.map((one) => [one, say(`order_${one}`)])}
            value={form.order}
            set={(order) => setForm({ ...form, order })}
          />
        </Labelled>
        <Labelled label={say("min_games")}>
          <CountField
            name="min-games"
            label={say("min_games")}
            value={form.min_games}
            set={(min_games) => setForm({ ...form, min_games })}
          />
        </Labelled>
      </div>
      <div>
        <button
          type="submit"
          data-name="save"
          class="pp-primary"
          disabled={JSON.stringify(wanted) === JSON.stringify(stored)}
        >
          {say("save")}
        </button>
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
