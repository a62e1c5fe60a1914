// The recorder: the table as an onlooker knows it, the words beside it, and the keypad.
import { EndLines, GameEnd, opensLines } from "../debrief/game-end.tsx";
import { LiveHead, LiveTable, Story } from "../live/live.tsx";
import { Checkbox, EditLink, GoTo, Picker } from "../shell/controls.tsx";
import { useKeys } from "../shell/hooks.ts";
import { usePage } from "../shell/page.ts";
import type { Debrief, RecordView } from "../types.ts";
import { RecorderControls, RevertButton, UndoButton } from "./controls.tsx";
import { EntryList } from "./mending.tsx";
import { type Recording, useRecording } from "./recording.ts";
import { Reason, Refusal } from "./refusal.tsx";
import { Scoreboard } from "./results.tsx";
import { WaitingEntries } from "./waiting.tsx";

export function Recorder({ view }: { view: RecordView }) {
  const { link } = usePage();
  const recording = useRecording(view);
  const { debrief } = view;
  // An entry that waits or is refused still needs the recorder.
  const isSettled = !recording.goesOn && !recording.mending && !recording.waiting.length;
  if (!debrief || !isSettled) return <RecorderTable recording={recording} />;
  if (opensLines(debrief, link.query.lines)) return <EndLines view={view} />;
  return <RecordedEnd recording={recording} debrief={debrief} />;
}

function RecordedEnd({ recording, debrief }: { recording: Recording; debrief: Debrief }) {
  const { view, live } = recording;
  const node = useKeys(recording.pressKey);
  const notices = (
    <>
      <Doubts recording={recording} />
      {recording.scoresOnly && <Scoreboard view={view} live={live} />}
    </>
  );
  return (
    <div ref={node}>
      <GameEnd view={view} debrief={debrief} again="/record" notices={notices}>
        <UndoButton recording={recording} />
      </GameEnd>
    </div>
  );
}

function RecorderTable({ recording }: { recording: Recording }) {
  const { link, say } = usePage();
  const { view } = recording;
  const node = useKeys(recording.pressKey);
  const { live, mending, scoresOnly } = recording;
  // Until the next deal, the round just scored stays in sight.
  const isUndealt = live.frame.scene.kind === "round_started" && live.frames.length > 2;
  const frame = isUndealt ? live.frames.at(-2) : live.frame;
  const isAboutTable = !mending && !scoresOnly;
  const classes = ["pp-fits pp-split pp-live pp-recorder", mending && "pp-mending", isAboutTable && "pp-zooms"];
  return (
    <div ref={node} class={classes.filter(Boolean).join(" ")}>
      <LiveHead view={view} title={live.game.title || say("recorder")}>
        <Checkbox
          name="scores-only"
          label={say("scores_only")}
          value={scoresOnly}
          set={(on) => link.setQuery({ scores: on ? 1 : 0 })}
        />
        {view.file.name && <EditLink game={view.board_path} />}
      </LiveHead>
      {scoresOnly ? <Scoreboard view={view} live={live} /> : <LiveTable live={live} frame={frame} />}
      <div class="pp-split-words">
        {mending ? <EntriesToMend recording={recording} before={mending.before} /> : <News recording={recording} />}
      </div>
      <div class="pp-split-controls" data-purpose={mending && "mending"}>
        <RecorderControls recording={recording} />
      </div>
    </div>
  );
}

function EntriesToMend({ recording, before }: { recording: Recording; before: boolean }) {
  const { say } = usePage();
  const { players, lines, refused, chosen, setMending } = recording;
  return (
    <>
      {refused && <Reason refused={refused} players={players} />}
      <p class="pp-aside">{say(refused ? "maybe_earlier" : "choose_entry")}</p>
      <EntryList lines={lines} players={players} chosen={chosen} choose={(key) => setMending({ key, before })} />
    </>
  );
}

/** The last turns, and the entries that are refused or wait. */
function News({ recording }: { recording: Recording }) {
  const { say } = usePage();
  const { view, live, players, entries, waiting, refused, finish, openList } = recording;
  return (
    <>
      {view.first_dealer === null ? <Story game={live.game} /> : (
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
      <Doubts recording={recording} />
      {refused && (
        <Refusal
          key={`${refused.id.sender} ${refused.id.number}`}
          view={view}
          players={players}
          refused={refused}
          entries={entries}
          change={openList}
        />
      )}
      {!refused && <WaitingEntries waiting={waiting} players={players} change={openList} />}
    </>
  );
}

/** A game that the folder may have already, and a change that has left entries out. */
function Doubts({ recording }: { recording: Recording }) {
  const { say, text } = usePage();
  const { view, entries, panel } = recording;
  const leftOut = entries.lastChange?.removed.length ?? 0;
  return (
    <>
      {view.twin && (
        <p class="pp-advice" role="status">
          {text(view.twin)} <GoTo name="settle-twin" to="/season/club">{say("settle_twin")}</GoTo>
        </p>
      )}
      {leftOut > 1 && !panel && (
        <div class="pp-bar">
          {say("entries_left_out", { n: leftOut })}
          <RevertButton recording={recording} />
        </div>
      )}
    </>
  );
}
