// The recorder: the table as an onlooker knows it, the keypad, and the ways on after a mistake.
import { useMemo, useState } from "preact/hooks";
import { Button, Checkbox, EditLink, Picker } from "../shell/controls.tsx";
import { useKeys, usePage } from "../shell/page.ts";
import type { RecordView, Request } from "../types.ts";
import { Keypad, Pickups } from "./keypad.tsx";
import { EndButtons, LiveHead, LiveTable, Story, useLiveGame } from "./live.tsx";
import { FixPanel, MistakesPanel } from "./mistakes.tsx";
import { ResultPanel, Scoreboard } from "./results.tsx";
import { Taps } from "./taps.ts";
import { describe, Refusal, WaitingEntries } from "./waiting.tsx";

export function Recorder({ view }: { view: RecordView }) {
  const { link, say, text } = usePage();
  const live = useLiveGame(view);
  const { game, frames } = live;
  const { keypad, at } = view;
  const [opened, setOpened] = useState({ at, panel: "" });
  const panel = opened.at === at ? opened.panel : "";
  const open = (panel: string) => setOpened({ at, panel });
  const scoresOnly = link.query.scores ? link.query.scores === "1" : view.scores_only;
  const taps = useMemo(() => new Taps(), []);
  const { waiting, refused } = link.outbox;

  // Not from `view`, since two keys can come before the screen is drawn again.
  const send = (request: Request) => void link.input(request, (link.view as RecordView).at);
  /** A correction goes ahead of entries that a refusal holds up. */
  function correct(request: Request) {
    if (!refused || waiting.length === 1) return send(request);
    link.outbox.replace([request, ...waiting.map((one) => one.request)], at);
    link.redraw();
  }
  const entering = keypad && !scoresOnly && !panel;
  const node = useKeys((event) => {
    if (event.repeat) return false;
    const meant = event.key === "Backspace"
      ? { do: "undo" } as const
      : entering && taps.read(event, waiting.length ? undefined : keypad);
    if (meant === "count") link.redraw();
    else if (meant) send(meant);
    return Boolean(meant);
  });
  const undoes = waiting.length ? describe(waiting.at(-1)!.request, say) : view.undoes ? text(view.undoes) : undefined;
  const undo = (
    <Button
      name="undo"
      class="pp-far pp-undo"
      disabled={!view.undoes && !waiting.length}
      title={undoes}
      onClick={() => send({ do: "undo" })}
    >
      ↶ {say("undo")}
      {undoes && <small>{undoes}</small>}
    </Button>
  );
  const cancel = <Button name="cancel" onClick={() => open("")}>{say("cancel")}</Button>;
  const stop = (
    <Button name="stop" disabled={!view.scores.length} onClick={() => correct({ do: "stop" })}>
      {say("stop_game")}
    </Button>
  );
  const parts = { view, live, send: correct };
  function controls() {
    if (!keypad) {
      return (
        <div class="pp-bar pp-actions">
          <EndButtons view={view} again="/record" />
          {undo}
        </div>
      );
    }
    if (scoresOnly) return <ResultPanel {...parts}>{stop}{undo}</ResultPanel>;
    if (panel === "result") return <ResultPanel {...parts}>{cancel}</ResultPanel>;
    if (panel === "fix") return <FixPanel {...parts}>{cancel}</FixPanel>;
    if (panel) {
      return <MistakesPanel {...parts} open={open} offerAll={() => taps.anyCard = true}>{stop}{cancel}</MistakesPanel>;
    }
    return (
      <>
        <Keypad keypad={keypad} name={game.players[keypad.seat]} taps={taps} send={send} />
        <div class="pp-bar pp-actions">
          <Pickups keypad={keypad} send={send} />
          <Button name="something-else" onClick={() => open("mistakes")}>{say("something_else")}</Button>
          {undo}
        </div>
        <p class="pp-aside pp-key-help">{say("recorder_keys")}</p>
      </>
    );
  }
  // Until the next deal, the round just scored stays in sight.
  const undealt = live.frame.scene.kind === "round_started" && frames.length > 2;
  return (
    <div ref={node} class="pp-fits pp-split pp-live">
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
      <div class="pp-split-words">
        {view.first_dealer === null ? <Story game={game} /> : (
          <label class="pp-check">
            {say("first_dealer")}
            <Picker
              name="dealer"
              label={say("first_dealer")}
              choices={game.players.map((name, seat) => [seat, name])}
              value={view.first_dealer}
              set={(seat) => send({ do: "dealer", seat })}
            />
          </label>
        )}
        {refused ? <Refusal view={view} waiting={waiting} /> : <WaitingEntries waiting={waiting} />}
      </div>
      <div class="pp-split-controls">{controls()}</div>
    </div>
  );
}
