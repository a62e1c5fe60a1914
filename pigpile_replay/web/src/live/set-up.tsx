// The form that starts a game. Python checks what it says.
import { useEffect, useRef, useState } from "preact/hooks";
import { formatDate } from "../language/words.ts";
import { Store } from "../link/storage.ts";
import { MessageBanner } from "../shell/banners.tsx";
import { Button, Field, GoTo, Heading, Labelled, readCounts, SubmitButton } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { Hero } from "../shell/tiles.tsx";
import type { GameLink, SetUpView } from "../types.ts";
import { RulesForm } from "./rules-form.tsx";
import { firstSeats, SeatsForm } from "./seats-form.tsx";

export interface SetUpForm {
  seats: { name: string; bot: string; pigs?: string }[];
  title: string;
  date: string;
  keeps: SetUpView["keeps"];
  rules: SetUpView["rules"];
}

export interface SetUpPart {
  view: SetUpView;
  form: SetUpForm;
  change: (more: Partial<SetUpForm>) => void;
}

const CARDS = { played: [4, 8, 13], recorded: [3, 7, 12] };

/** What has been typed outlives a reload. */
const drafts = new Store("pigpile-draft:", () => sessionStorage);

export function SetUp({ view }: { view: SetUpView }) {
  const { link, say, tellNews, tellProblem } = usePage();
  const playing = view.source === "played";
  const inApp = link.host.kind === "server";
  const withPhones = playing && inApp;
  const key = JSON.stringify([view.source, view.rules, view.keeps, view.last_players, view.last_bots]);
  const [form, setForm] = useState<SetUpForm>(() => {
    const draft = inApp ? drafts.get<SetUpForm>(key) : undefined;
    const seats = firstSeats(view, say, link.choices.pupil);
    return draft ?? { seats, title: "", date: "", keeps: view.keeps, rules: view.rules };
  });
  const { seats, keeps, title, date, rules } = form;
  const ofTotals = !playing && keeps === "totals";
  // The question about a twin is about the form as it was sent.
  const [sent, setSent] = useState<SetUpForm>();
  const asksTwin = view.twin !== null && sent === form && Boolean(link.message?.bad);
  const answers = useRef<HTMLDivElement>(null);
  useEffect(() => answers.current?.scrollIntoView({ block: "nearest" }), [asksTwin]);
  function change(more: Partial<SetUpForm>) {
    if (asksTwin) link.clearMessage();
    setForm({ ...form, ...more });
    drafts.set(key, { ...form, ...more });
  }
  async function start(event: Event, { phones = false, keep_both = false, in_place_of = "" } = {}) {
    event.preventDefault();
    if (link.outbox.busy || link.opening) return;
    const totals = ofTotals ? readCounts(seats.map(({ pigs }) => pigs ?? "")) : null;
    if (totals === undefined) return tellProblem("need_numbers");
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
      in_place_of,
    });
    if (!applied || playing) return;
    if (ofTotals) {
      clearTotals();
      tellNews("saved");
    }
    drafts.remove(key);
  }
  function clearTotals() {
    setForm({ ...form, title: "", seats: seats.map(({ name, bot }) => ({ name, bot })) });
    drafts.remove(key);
  }
  function dropTwin() {
    link.clearMessage();
    clearTotals();
  }
  const part = { view, form, change };
  return (
    <div class="pp-set-up">
      <Hero faces={playing ? CARDS.played : CARDS.recorded}>
        <Heading title={say(`new_${view.source}`)} />
      </Hero>
      <form class="pp-form" onSubmit={start} noValidate>
        {!playing && <WhatToKeep {...part} />}
        <SeatsForm {...part} ofTotals={ofTotals} />
        <Field name="title" label={say("game_title")} value={title} set={(title) => change({ title })} />
        {ofTotals && (
          <Labelled label={say("played_on")}>
            <Field type="date" name="date" label={say("played_on")} value={date} set={(date) => change({ date })} />
          </Labelled>
        )}
        <RulesForm {...part} />
        <div class="pp-sticks pp-starts">
          <MessageBanner />
          {asksTwin && (
            <div ref={answers} class="pp-bar pp-actions">
              {view.twin_is_short && (
                <Button
                  name="in-its-place"
                  onClick={(event) => start(event, { in_place_of: view.twin! })}
                >
                  {say("in_its_place")}
                </Button>
              )}
              {!view.twin_is_short && (
                <Button name="not-again" class="pp-primary" onClick={dropTwin}>{say("same_game")}</Button>
              )}
              <Button name="keep-both" onClick={(event) => start(event, { keep_both: true })}>
                {say("another_game")}
              </Button>
              <GoTo name="see-twin" to={view.twin!} class="pp-link">{say("see_game")}</GoTo>
            </div>
          )}
          <div class="pp-bar pp-actions" hidden={asksTwin}>
            <SubmitButton name="start" class="pp-primary" disabled={link.outbox.busy}>
              {say(ofTotals ? "save_game" : "begin")}
            </SubmitButton>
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
        </div>
        {withPhones && <p class="pp-aside">{say("phones_how")}</p>}
      </form>
      <GameLinks name="last-entered" title={say("last_entered")} games={view.just_entered ? [view.just_entered] : []} />
      <GameLinks name="resume" title={say("resume")} games={view.unfinished} />
    </div>
  );
}

function WhatToKeep({ form, change }: SetUpPart) {
  const { say } = usePage();
  return (
    <div class="pp-actions pp-thirds" role="group" aria-label={say("keeps")}>
      {(["moves", "scores", "totals"] as const).map((keeps) => (
        <Button
          key={keeps}
          name={`keeps-${keeps}`}
          aria-pressed={keeps === form.keeps}
          onClick={() => change({ keeps })}
        >
          {say(`keeps_${keeps}`)}
        </Button>
      ))}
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
