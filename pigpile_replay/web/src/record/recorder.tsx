// The recorder: the table as an onlooker knows it, the keypad, and the ways on after a mistake.
import { useMemo, useState } from "preact/hooks";
import { Button, Checkbox, EditLink, GoTo, Picker } from "../shell/controls.tsx";
import { useKeys, usePage } from "../shell/page.ts";
import { characterOf } from "../table/card-keys.ts";
import type { RecordView, Request } from "../types.ts";
import { Entries } from "./entries.ts";
import { Keypad, Pickups } from "./keypad.tsx";
import { EndButtons, LiveHead, LiveTable, Story, useAt, useLiveGame } from "../live/live.tsx";
import { EntryList, type Mending, WaysToMend } from "./mending.tsx";
import { FixPanel, MistakesPanel, type Panel } from "./mistakes.tsx";
import { Reason, Refusal } from "./refusal.tsx";
import { ResultPanel, Scoreboard } from "./results.tsx";
import { Taps } from "./taps.ts";
import { describe, WaitingEntries } from "./waiting.tsx";

export function Recorder({ view }: { view: RecordView }) {
  const { link, say, text } = usePage();
  const live = useLiveGame(view);
  const { game, frames } = live;
  const { players } = game;
  const { keypad } = view;
  const [panel, open] = useAt<Panel | undefined>(view.at, undefined);
  const [mending, setMending] = useState<Mending>();
  const scoresOnly = link.query.scores ? link.query.scores === "1" : view.scores_only;
  // Not from `view`, since two keys can come before the screen is drawn again.
  const version = () => (link.view as RecordView).at;
  const taps = useMemo(() => new Taps(), []);
  const entries = useMemo(() => new Entries(link.outbox, version), []);
  const { waiting, refused, busy } = link.outbox;
  const { lines } = entries;
  const chosen = mending && lines.find((line) => line.key === mending.key);
  /** The next tap is for a later position than the one on screen. */
  const behind = busy || waiting.length > 1;

  const send = (request: Request) => void link.input(request, version());
  /** Do something to the entries, and go back to the keypad. */
  function finish(action?: () => void) {
    action?.();
    taps.reset();
    setMending(undefined);
    open(undefined);
    link.tell();
  }
  /** A correction goes ahead of entries that a refusal holds up. */
  const correct = (request: Request) =>
    finish(() => refused && waiting.length > 1 ? entries.putFirst(request) : send(request));
  /** The entries that a refusal holds up are of the round that is given up. */
  const giveUpRound = (result: Request) => finish(() => refused ? entries.replaceWaiting([result]) : send(result));
  function mend(request: Request) {
    if (!chosen) return;
    finish(() => mending.before ? entries.insertBefore(chosen.key, request) : entries.replace(chosen.key, request));
  }
  function openList() {
    taps.reset();
    open(undefined);
    setMending({ key: lines.find((line) => line.state === "refused")?.key, before: false });
  }

  const showsResult = scoresOnly || (chosen?.request.do === "result" && !mending?.before);
  const showsKeypad = !showsResult && (mending ? Boolean(chosen) : !panel && Boolean(keypad || behind));
  const node = useKeys((event) => {
    const character = characterOf(event);
    if (event.repeat) return false;
    if (character === "escape" && (mending || panel)) finish();
    else if (character === "backspace" && !mending) finish(() => entries.undo());
    else {
      const meant = showsKeypad ? taps.read(event) : undefined;
      if (!meant) return false;
      if (meant === "prepared") link.redraw();
      else if (mending) mend(meant);
      else send(meant);
    }
    return true;
  });

  const lastTap = entries.tapToUndo ?? (behind ? lines.at(-1) : undefined);
  const lastInLog = !behind && view.undoes ? text(view.undoes) : undefined;
  const undoes = lastTap ? describe(lastTap.request, players, say) : lastInLog;
  const undo = (
    <Button
      name="undo"
      class="pp-far pp-undo"
      disabled={!view.undoes && !waiting.length}
      title={undoes}
      onClick={() => finish(() => entries.undo())}
    >
      ↶ {say("undo")}
      {undoes && <small>{undoes}</small>}
    </Button>
  );
  const cancel = <Button name="cancel" onClick={() => finish()}>{say("cancel")}</Button>;
  const stop = (
    <Button
      name="stop"
      disabled={!view.scores.length && !behind}
      onClick={() => finish(() => send({ do: "stop" }))}
    >
      {say("stop_game")}
    </Button>
  );
  const revert = entries.lastChange && (
    <Button name="revert" once onClick={() => finish(() => entries.revertChange())}>↶ {say("revert_change")}</Button>
  );
  const shared = { view, live };

  function mendingControls({ before }: Mending) {
    const unsent = lines.filter((line) => line.state !== "entered");
    const closing = (
      <>
        {unsent.length > 1 && chosen?.state !== "entered" && (
          <Button
            name="drop-all"
            once
            onClick={() => finish(() => entries.replaceWaiting([]))}
          >
            {say("drop_all")}
          </Button>
        )}
        {revert}
        {cancel}
      </>
    );
    if (!chosen) return <div class="pp-bar pp-actions">{closing}</div>;
    const what = describe(chosen.request, players, say);
    const offer = chosen.state === "refused" && chosen === unsent[0] && keypad ? keypad : undefined;
    return (
      <>
        <WaysToMend
          before={before}
          setBefore={(before) => setMending({ key: chosen.key, before })}
          leaveOut={() => finish(() => entries.leaveOut(chosen.key))}
        />
        {showsResult ? <ResultPanel {...shared} send={mend} anyRound>{closing}</ResultPanel> : (
          <>
            <Keypad
              offer={offer}
              prompt={say(before ? "enter_before" : "enter_instead", { what })}
              joins={view.wild_joins}
              taps={taps}
              send={mend}
            />
            <div class="pp-bar pp-actions">
              <Pickups offer={offer} taps={taps} send={mend} />
              {closing}
            </div>
          </>
        )}
      </>
    );
  }

  function controls() {
    if (mending) return mendingControls(mending);
    if (!keypad && !behind) {
      return (
        <div class="pp-bar pp-actions">
          <EndButtons view={view} again="/record" />
          {undo}
        </div>
      );
    }
    if (scoresOnly) return <ResultPanel {...shared} send={send}>{stop}{undo}</ResultPanel>;
    if (panel === "result") {
      return (
        <>
          {refused && waiting.length > 1 && <p class="pp-aside">{say("result_drops", { n: waiting.length })}</p>}
          <ResultPanel {...shared} send={giveUpRound}>{cancel}</ResultPanel>
        </>
      );
    }
    if (panel === "fix") return <FixPanel {...shared} send={correct}>{cancel}</FixPanel>;
    if (panel) {
      return (
        <MistakesPanel
          {...shared}
          send={correct}
          open={open}
          offerAll={() => taps.anyCard = true}
          changeEntry={lines.length ? openList : undefined}
        >
          {stop}
          {cancel}
        </MistakesPanel>
      );
    }
    const offer = behind ? undefined : keypad!;
    // An answer that comes at once should not make the prompt flicker.
    const expected = link.connection === "up" && !refused ? keypad : offer;
    const prompt = expected ? say(`enter_${expected.zone}`, { name: players[expected.seat] }) : say("enter_next");
    return (
      <>
        <Keypad offer={offer} prompt={prompt} joins={view.wild_joins} taps={taps} send={send} />
        <div class={`pp-bar pp-actions pp-under-keys ${offer && offer.pickups.length > 1 ? "pp-crowded" : ""}`}>
          <Pickups offer={offer} taps={taps} send={send} />
          <Button name="something-else" onClick={() => open("mistakes")}>{say("something_else")}</Button>
          {undo}
        </div>
        <p class="pp-aside pp-key-help">{say("recorder_keys")}</p>
      </>
    );
  }

  function words() {
    if (mending) {
      return (
        <>
          {refused && <Reason refused={refused} players={players} />}
          <p class="pp-aside">{say(refused ? "maybe_earlier" : "choose_entry")}</p>
          <EntryList
            lines={lines}
            players={players}
            chosen={chosen}
            choose={(key) => setMending({ key, before: mending.before })}
          />
        </>
      );
    }
    const leftOut = entries.lastChange?.removed.length ?? 0;
    return (
      <>
        {view.first_dealer === null ? <Story game={game} /> : (
          <label class="pp-check">
            {say("first_dealer")}
            <Picker
              name="dealer"
              label={say("first_dealer")}
              choices={players.map((name, seat) => [seat, name])}
              value={entries.waitingDealer ?? view.first_dealer}
              set={(seat) => finish(() => entries.chooseDealer(seat))}
            />
          </label>
        )}
        {view.twin && (
          <p class="pp-advice" role="status">
            {text(view.twin)} <GoTo name="settle-twin" to="/season/club">{say("settle_twin")}</GoTo>
          </p>
        )}
        {leftOut > 1 && !panel && <div class="pp-bar">{say("entries_left_out", { n: leftOut })}{revert}</div>}
        {refused
          ? (
            <Refusal
              key={`${refused.id.sender} ${refused.id.number}`}
              view={view}
              players={players}
              refused={refused}
              entries={entries}
              change={openList}
            />
          )
          : <WaitingEntries waiting={waiting} players={players} change={openList} />}
      </>
    );
  }

  // Until the next deal, the round just scored stays in sight.
  const undealt = live.frame.scene.kind === "round_started" && frames.length > 2;
  return (
    <div ref={node} class={`pp-fits pp-split pp-live ${mending ? "pp-mending" : ""}`}>
      <LiveHead view={view} title={game.title || say("recorder")}>
        <Checkbox
          name="scores-only"
          label={say("scores_only")}
          value={scoresOnly}
          set={(on) => link.setQuery({ scores: Number(on) })}
        />
        {view.file.name && <EditLink game={view.board_path} />}
      </LiveHead>
      {scoresOnly
        ? <Scoreboard view={view} live={live} />
        : <LiveTable live={live} frame={undealt ? frames.at(-2) : live.frame} />}
      <div class="pp-split-words">{words()}</div>
      <div class="pp-split-controls">{controls()}</div>
    </div>
  );
}
