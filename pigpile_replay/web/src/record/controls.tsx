// What stands where the recorder's keypad is: the keypad, a panel in its place, or the ways to mend an entry.
import { EndButtons } from "../live/live.tsx";
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { Keypad, Pickups } from "./keypad.tsx";
import { WaysToMend } from "./mending.tsx";
import { FixPanel, MistakesPanel } from "./mistakes.tsx";
import type { Recording } from "./recording.ts";
import { ResultPanel } from "./results.tsx";
import { describeRequest } from "./waiting.tsx";

interface Props {
  recording: Recording;
}

export function RecorderControls({ recording }: Props) {
  const { say } = usePage();
  const { view, live, panel, mending } = recording;
  const undo = <UndoButton recording={recording} />;
  const stop = <StopButton recording={recording} />;
  const cancel = <CancelButton recording={recording} />;
  if (mending) return <MendingControls recording={recording} before={mending.before} />;
  if (!recording.goesOn) {
    return (
      <div class="pp-bar pp-actions">
        <EndButtons view={view} again="/record" />
        {undo}
      </div>
    );
  }
  if (recording.scoresOnly) {
    return <ResultPanel view={view} live={live} send={recording.send}>{stop}{undo}</ResultPanel>;
  }
  switch (panel) {
    case "result":
      return (
        <>
          {recording.othersAreHeldUp && <p class="pp-aside">{say("result_drops", { n: recording.waiting.length })}</p>}
          <ResultPanel view={view} live={live} send={recording.giveUpRound}>{cancel}</ResultPanel>
        </>
      );
    case "fix":
      return <FixPanel view={view} live={live} send={recording.correct}>{cancel}</FixPanel>;
    case "mistakes":
      return (
        <MistakesPanel
          view={view}
          live={live}
          send={recording.correct}
          open={recording.openPanel}
          offerAll={() => recording.taps.anyCard = true}
          changeEntry={recording.lines.length ? recording.openList : undefined}
        >
          {stop}
          {cancel}
        </MistakesPanel>
      );
    default:
      return <NextEntry recording={recording} />;
  }
}

function NextEntry({ recording }: Props) {
  const { link, say } = usePage();
  const { view, players, taps, send } = recording;
  const offer = recording.behind ? undefined : view.keypad!;
  // An answer that comes at once should not make the prompt flicker.
  const isAnsweredSoon = link.connection === "up" && !recording.refused;
  const expected = isAnsweredSoon ? view.keypad : offer;
  const prompt = expected ? say(`enter_${expected.zone}`, { name: players[expected.seat] }) : say("enter_next");
  const isCrowded = offer && offer.pickups.length > 1;
  return (
    <>
      <Keypad offer={offer} prompt={prompt} joins={view.wild_joins} taps={taps} send={send} />
      <div class={`pp-bar pp-actions pp-under-keys ${isCrowded ? "pp-crowded" : ""}`}>
        <Pickups offer={offer} taps={taps} send={send} />
        <Button name="something-else" onClick={() => recording.openPanel("mistakes")}>{say("something_else")}</Button>
        <UndoButton recording={recording} />
      </div>
      <p class="pp-aside pp-key-help">{say("recorder_keys")}</p>
    </>
  );
}

function MendingControls({ recording, before }: Props & { before: boolean }) {
  const { say } = usePage();
  const { view, live, players, entries, chosen, taps, finish, mend } = recording;
  const unsent = recording.lines.filter((line) => line.state !== "entered");
  const mayDropAll = unsent.length > 1 && chosen?.state !== "entered";
  const closing = (
    <>
      {mayDropAll && (
        <Button
          name="drop-all"
          class="pp-danger"
          once
          onClick={() => finish(() => entries.replaceWaiting([]))}
        >
          {say("drop_all")}
        </Button>
      )}
      {entries.lastChange && <RevertButton recording={recording} />}
      <CancelButton recording={recording} />
    </>
  );
  if (!chosen) return <div class="pp-bar pp-actions">{closing}</div>;
  const what = describeRequest(chosen.request, players, say);
  const isForPositionShown = chosen.state === "refused" && chosen === unsent[0];
  const offer = isForPositionShown ? view.keypad ?? undefined : undefined;
  return (
    <>
      <WaysToMend
        before={before}
        setBefore={(before) => recording.setMending({ key: chosen.key, before })}
        leaveOut={() => finish(() => entries.leaveOut(chosen.key))}
      />
      {recording.showsResult ? <ResultPanel view={view} live={live} send={mend} anyRound>{closing}</ResultPanel> : (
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

export function UndoButton({ recording: { view, players, entries, lines, waiting, behind, finish } }: Props) {
  const { say, text } = usePage();
  const lastTap = entries.tapToUndo ?? (behind ? lines.at(-1) : undefined);
  const lastInLog = !behind && view.undoes ? text(view.undoes) : undefined;
  const undoes = lastTap ? describeRequest(lastTap.request, players, say) : lastInLog;
  return (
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
}

function StopButton({ recording: { view, behind, finish, send } }: Props) {
  const { say } = usePage();
  const mayHaveResult = view.scores.length > 0 || behind;
  return (
    <Button
      name="stop"
      class="pp-danger"
      disabled={!mayHaveResult}
      onClick={() => finish(() => send({ do: "stop" }))}
    >
      {say("stop_game")}
    </Button>
  );
}

function CancelButton({ recording }: Props) {
  const { say } = usePage();
  return <Button name="cancel" class="pp-quiet" onClick={() => recording.finish()}>{say("cancel")}</Button>;
}

export function RevertButton({ recording: { entries, finish } }: Props) {
  const { say } = usePage();
  return (
    <Button name="revert" once onClick={() => finish(() => entries.revertChange())}>↶ {say("revert_change")}</Button>
  );
}
