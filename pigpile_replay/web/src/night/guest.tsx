// A phone at a game night: choosing a seat, playing its hand, the result, and the replay.
import { useLayoutEffect, useState } from "preact/hooks";
import { LineViewer } from "../coach/lines.tsx";
import { type LiveGame, LiveTable, ownPrompt, Story, useAt, useLiveGame } from "../live/live.tsx";
import { MessageBanner } from "../shell/banners.tsx";
import { Button, Field, GoTo, SubmitButton } from "../shell/controls.tsx";
import { dropSecondTap } from "../shell/double-taps.ts";
import { usePrevious } from "../shell/hooks.ts";
import { Menu } from "../shell/menu.tsx";
import { usePage } from "../shell/page.ts";
import { MoveButtons } from "../table/move-buttons.tsx";
import { choiceFor, NOTHING } from "../table/selection.ts";
import type { Gesture, GuestView } from "../types.ts";
import { PhoneEnding } from "./ending.tsx";
import { FollowedReplay } from "./following.tsx";
import { waitingFor } from "./result.tsx";

const SEAT_COOKIE_SECONDS = 30 * 86400;

/** The phone will show this key with any table's link. The server then knows whether to lead it back to its seat. */
function rememberSeat(seatPath: string) {
  const key = seatPath.split("/")[2];
  document.cookie = `pigpile-seat-${key.slice(0, 6)}=${key}; path=/join/; max-age=${SEAT_COOKIE_SECONDS}; samesite=lax`;
}

export function GuestScreen({ view }: { view: GuestView }) {
  const { link } = usePage();
  const live = useLiveGame(view, { handsDown: true });
  const { state, seat, led_to } = view;
  const leading = led_to !== null;
  const ended = Boolean(state.result);
  // A replay that begins takes every phone along, and a new game ends every replay.
  const before = usePrevious({ leading, ended });
  useLayoutEffect(() => {
    const replayBegan = leading && !before.leading;
    if (replayBegan || ended !== before.ended) link.setQuery({ seq: undefined, panel: undefined, lines: undefined });
  }, [leading, ended]);
  useLayoutEffect(() => {
    if (seat !== null) rememberSeat(link.path);
  }, []);
  const wayBack = view.own_seat?.at_once ? view.own_seat.path : undefined;
  useLayoutEffect(() => {
    if (wayBack) link.go(wayBack);
  }, [wayBack]);
  if (wayBack) return null;
  if (leading && !state.result) return <FollowedReplay view={view} />;
  const hasToChoose = seat === null && !link.query.watch && !leading;
  if (hasToChoose) return <Join view={view} live={live} />;
  if (!state.result) return <Hand view={view} live={live} />;
  const showsReplay = link.query.panel !== "result" && (leading || link.query.seq);
  const lines = state.result.lines[Number(link.query.lines)];
  if (lines) {
    return (
      <LineViewer lines={lines} back={showsReplay ? "back_to_game" : "back_to_result"} colours={live.game.colours} />
    );
  }
  if (showsReplay) return <FollowedReplay view={view} />;
  return <PhoneEnding view={view} result={state.result} />;
}

function Join({ view, live: { game } }: { view: GuestView; live: LiveGame }) {
  const { link, say } = usePage();
  const [chosen, choose] = useState<number>();
  const [name, setName] = useState("");
  const seat = view.free_seats.length === 1 ? view.free_seats[0] : view.free_seats.find((one) => one === chosen);
  const own = view.own_seat?.path;
  function sit(event: Event) {
    event.preventDefault();
    if (seat !== undefined && !link.opening) link.inputOnce({ do: "take_seat", seat, name });
  }
  return (
    <form class="pp-form pp-night-end pp-join" onSubmit={sit}>
      <div class="pp-bar">
        <h2 class="pp-heading">{game.title || say("pig_pile")}</h2>
        <Menu />
      </div>
      {own && <GoTo name="my-seat" class="pp-button pp-primary" to={own}>{say("my_seat")}</GoTo>}
      {view.free_seats.length > 0 && <h3>{say("who_are_you")}</h3>}
      {view.free_seats.length === 0 && !own && <h3>{say("no_free_seat")}</h3>}
      <div class="pp-form pp-actions">
        {view.free_seats.map((one) => (
          <Button
            key={one}
            name={`seat-${one}`}
            aria-pressed={one === seat}
            style={{ borderLeft: `8px solid ${game.colours[one]}` }}
            onClick={() => choose(one)}
          >
            {game.players[one]}
          </Button>
        ))}
      </div>
      {view.free_seats.length > 0 && (
        <>
          <Field name="name" label={say("own_name_here")} value={name} set={setName} />
          <SubmitButton name="sit" class="pp-primary" disabled={seat === undefined || link.outbox.busy}>
            {say("sit_down")}
          </SubmitButton>
        </>
      )}
      <MessageBanner />
      <Button name="watch" class="pp-quiet" onClick={() => link.setQuery({ watch: 1 }, "push")}>
        {say("just_watch")}
      </Button>
    </form>
  );
}

function Hand({ view: { state, seat, stand_in }, live }: { view: GuestView; live: LiveGame }) {
  const { link, say } = usePage();
  const { game, frame } = live;
  const [selection, select] = useAt(state.at, NOTHING);
  // A move that was refused for that reason is old news once the game is back.
  useLayoutEffect(() => {
    if (state.taken_away) return () => link.clearMessage();
  }, [state.taken_away]);
  const moves = seat !== null && !stand_in && !state.taken_away && state.waiting_for.includes(seat);
  const { busy } = link.outbox;
  const own = busy ? "sending" : ownPrompt(frame, state);
  const prompt = moves ? say(own, { name: game.players[seat] }) : waitingFor(state, game, say);
  async function move(gesture: Required<Gesture>) {
    const applied = await link.input({ do: "move", gesture }, state.at);
    if (!applied) select(NOTHING);
  }
  return (
    <div class="pp-fits pp-split pp-live pp-hand pp-zooms" data-moves={moves}>
      <div class="pp-split-head pp-bar">
        <strong class="pp-heading pp-title">{seat === null ? say("watching") : game.players[seat]}</strong>
        <Menu />
      </div>
      <LiveTable
        live={live}
        bottom={seat ?? 0}
        marked={moves ? frame.scene.playable : []}
        choice={moves ? choiceFor(frame, seat, selection, select) : undefined}
      />
      <div class="pp-split-words">
        <Story game={game} />
        {stand_in && !state.taken_away && <p class="pp-advice">{say("bot_plays")}</p>}
        {state.taken_away ? <p class="pp-advice" role="alert">{say("taken_away")}</p> : <MessageBanner />}
      </div>
      <div class="pp-split-controls pp-bar pp-actions" onClickCapture={dropSecondTap}>
        <strong class="pp-prompt pp-whole-row" role="status">{prompt}</strong>
        {seat !== null && (
          <MoveButtons
            frame={frame}
            seat={seat}
            selection={selection}
            select={select}
            choosing={state.choosing}
            disabled={busy || !moves}
            act={move}
          />
        )}
      </div>
    </div>
  );
}
