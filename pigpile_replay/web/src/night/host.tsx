// The public table of a game night, fit for a television, with the way in and the host's controls.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { WhyCard } from "../debrief/why.tsx";
import { type LiveGame, LiveTable, Story, useLiveGame } from "../live/live.tsx";
import { Button, Checkbox, Picker } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { HostView, Invitation, NightResult } from "../types.ts";
import { InvitationCard } from "./invitation.tsx";
import { GameStory, Standings, waitingFor } from "./result.tsx";

export function HostTable({ view }: { view: HostView }) {
  const { link, say, text } = usePage();
  const live = useLiveGame(view, { handsDown: true });
  const { state, seats } = view;
  const [managing, setManaging] = useState(false);
  // Seats that were left open must not hide the result.
  useEffect(() => setManaging(false), [Boolean(state.result)]);
  // After a rematch, whichever screen asked for it, the address is the new game's.
  useEffect(() => {
    const isCurrent = [view.table_path, `${view.table_path}/table`].includes(link.path);
    if (!isCurrent && !link.opening) link.go(view.table_path, "replace");
  }, [view.table_path]);
  const missing = seats.filter(({ taken, stand_in }) => !taken && !stand_in);
  const inviting = missing.length > 0 && !view.closed;
  const toggle = (
    <Button name="seats" once aria-pressed={managing} onClick={() => setManaging(!managing)}>
      {say(managing ? "close" : "seats")}
    </Button>
  );
  if (state.result && !managing) return <Ending view={view} live={live} result={state.result}>{toggle}</Ending>;
  return (
    <div class="pp-fits pp-split pp-live pp-host" data-panel={managing || inviting}>
      <div class="pp-split-head pp-bar">
        <strong class="pp-heading pp-title">{live.game.title || say("game_night")}</strong>
        {toggle}
      </div>
      <LiveTable live={live} />
      <div class="pp-split-words">
        {view.problem && <p class="pp-error" role="alert">{text(view.problem)}</p>}
        {managing && <Seats view={view} players={live.game.players} />}
        {!managing && inviting && <Arrivals view={view} players={live.game.players} />}
        {!managing && !inviting && <Story game={live.game} />}
      </div>
      <div class="pp-split-controls pp-bar pp-actions">
        {!state.result && <strong class="pp-prompt pp-whole-row">{waitingFor(state, live.game, say)}</strong>}
        {state.phase === "scored" && (
          <Button
            name="next_round"
            class="pp-primary"
            onClick={() => link.ask({ do: "next_round" })}
          >
            {say("next_round")}
          </Button>
        )}
      </div>
    </div>
  );
}

function Arrivals({ view, players }: { view: HostView; players: string[] }) {
  const { say } = usePage();
  return (
    <div class="pp-host-panel">
      <InvitationCard invitation={view.invitation} title={say("scan_to_join")} />
      <div class="pp-bar pp-arrivals">
        {view.seats.map(({ seat, taken }) => (
          <span key={seat} data-taken={taken}>{taken ? "✓" : "…"} {players[seat]}</span>
        ))}
      </div>
    </div>
  );
}

function whoSits({ taken, stand_in }: HostView["seats"][number]) {
  if (stand_in) return "seat_bot";
  return taken ? "seat_joined" : "seat_free";
}

function Seats({ view, players }: { view: HostView; players: string[] }) {
  const { link, say } = usePage();
  const [shown, show] = useState<{ seat: number; invitation: Invitation }>();
  /** A seat that is taken is first freed from its phone. */
  async function showCode({ seat, taken }: HostView["seats"][number]) {
    const isFree = !taken || await link.inputOnce({ do: "move_seat", seat });
    if (isFree) await askForCode(seat);
  }
  async function askForCode(seat: number) {
    const invitation = await link.ask({ do: "seat_link", seat });
    show(invitation && { seat, invitation });
  }
  // A seat's code is no part of the view, so it is asked for again once the address is another.
  useEffect(() => {
    if (shown) askForCode(shown.seat);
  }, [view.invitation.address.start]);
  // A seat's code leaves the screen as soon as a phone has taken it.
  if (shown && view.seats.some(({ seat, taken }) => seat === shown.seat && !taken)) {
    return (
      <div class="pp-host-panel">
        <InvitationCard invitation={shown.invitation} title={say("scan_for_seat", { name: players[shown.seat] })} />
        <Button name="back" once onClick={() => show(undefined)}>{say("back")}</Button>
      </div>
    );
  }
  return (
    <div class="pp-host-panel" tabIndex={0}>
      <ul class="pp-plain-list">
        {view.seats.map((one) => (
          <li key={one.seat}>
            <span>
              <strong>{players[one.seat]}</strong> <span class="pp-aside">{say(whoSits(one))}</span>
            </span>
            <Button name={`code-${one.seat}`} once onClick={() => showCode(one)}>
              {say(one.taken ? "move_seat" : "show_seat")}
            </Button>
            <Button
              name={`bot-${one.seat}`}
              once
              onClick={() => link.input({ do: "stand_in", seat: one.seat, bot: !one.stand_in })}
            >
              {say(one.stand_in ? "give_back" : "let_bot")}
            </Button>
          </li>
        ))}
      </ul>
      <div class="pp-bar">
        <Checkbox
          name="closed"
          label={say("close_table")}
          value={view.closed}
          set={(closed) => link.input({ do: "set_table", closed })}
        />
        <Picker
          name="pace"
          label={say("pace")}
          choices={(["slow", "usual", "quick"] as const).map((one) => [one, say(`pace_${one}`)])}
          value={view.pace}
          set={(pace) => link.input({ do: "set_table", pace })}
        />
      </div>
      {!view.closed && <InvitationCard invitation={view.invitation} title={say("scan_to_join")} />}
    </div>
  );
}

function Ending(
  { view, live, result, children }: {
    view: HostView;
    live: LiveGame;
    result: NightResult;
    children: ComponentChildren;
  },
) {
  const { link, say, text } = usePage();
  const { debrief } = result;
  const board = view.board_path;
  async function lead() {
    const reply = await link.ask({ do: "lead", on: true }, { path: board });
    if (reply !== undefined) link.go(board);
  }
  return (
    <div class="pp-night-end pp-television">
      <h2>{live.game.title || say("result")}</h2>
      <Standings debrief={debrief} />
      <div class="pp-night-words">
        {debrief.why && <WhyCard question={text(debrief.question)} why={debrief.why} />}
        {debrief.coaching === "awaited" && (
          <p class="pp-aside">
            {say("debrief_soon")}{" "}
            <progress max={100} value={debrief.percent || undefined} aria-label={say("debrief_soon")} />
          </p>
        )}
        <GameStory result={result} />
      </div>
      <div class="pp-bar pp-actions">
        <Button
          name="rematch"
          class="pp-primary"
          disabled={link.outbox.busy}
          onClick={() => link.input({ do: "rematch", after: board })}
        >
          {say("rematch")}
        </Button>
        <Button name="lead" onClick={lead}>{say("lead")}</Button>
        {children}
        <span class="pp-aside">{say("moments_on_phones")}</span>
      </div>
    </div>
  );
}
