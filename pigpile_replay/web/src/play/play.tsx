// Playing at the table: choosing cards, the cover between people, and the bots' pace.
import { useEffect, useState } from "preact/hooks";
import { LineButtons, LineViewer, movesOf } from "../coach/lines.tsx";
import { EndLines, GameEnd, opensLines } from "../debrief/game-end.tsx";
import { GuidedStory } from "../learn/guided-story.tsx";
import { Store } from "../link/storage.ts";
import { LiveHead, LiveTable, ownPrompt, Story, useAt, useLiveGame } from "../live/live.tsx";
import { MessageBanner } from "../shell/banners.tsx";
import { Button, Checkbox, Picker } from "../shell/controls.tsx";
import { dropSecondTap } from "../shell/double-taps.ts";
import { useLastKnown } from "../shell/hooks.ts";
import { usePage } from "../shell/page.ts";
import { MoveButtons } from "../table/move-buttons.tsx";
import { choiceFor, NOTHING } from "../table/selection.ts";
import type { Gesture, PlayView, SceneList } from "../types.ts";
import { HINT_LINES, useHint } from "./hint.ts";

/** Milliseconds before a bot moves. */
const PACES: Record<string, number> = { slow: 2800, usual: 1400, quick: 250 };
const RETRY_MILLISECONDS = 3000;
const settings = new Store("pigpile-setting:");

export function Play({ view }: { view: PlayView }) {
  const { link } = usePage();
  const { debrief } = view;
  const [pace, setPace] = useState(view.guided ? "slow" : settings.get<string>("pace") ?? "usual");
  const hasSeenTheEnd = useAfterAPause(Boolean(debrief), PACES[pace]);
  if (!debrief || !hasSeenTheEnd) return <PlayTable view={view} pace={pace} setPace={setPace} />;
  if (opensLines(debrief, link.query.lines)) return <EndLines view={view} />;
  return (
    <GameEnd
      view={view}
      debrief={debrief}
      again={view.guided && !link.boot.navigation ? undefined : "/play"}
      notices={<MessageBanner />}
    />
  );
}

/** Follows `isOver` late, so that the last move stays in sight for as long as any other. A reload does not wait. */
function useAfterAPause(isOver: boolean, milliseconds: number) {
  const [hasPassed, setHasPassed] = useState(isOver);
  useEffect(() => {
    const timer = setTimeout(() => setHasPassed(isOver), isOver ? milliseconds : 0);
    return () => clearTimeout(timer);
  }, [isOver]);
  return hasPassed;
}

function PlayTable({ view, pace, setPace }: { view: PlayView; pace: string; setPace: (pace: string) => void }) {
  const { link, say, text } = usePage();
  const handsDown = !link.query.count;
  const live = useLiveGame(view, { handsDown });
  const { game, frame } = live;
  const { at, mover, waiting } = view;
  const [selection, select] = useAt(at, NOTHING);
  const hint = useHint(at);
  useBots(view, PACES[pace]);
  // Between people's turns the table stays turned as it was.
  const bottom = useLastKnown(seatAtScreen(view, game), 0);

  const { busy } = link.outbox;
  async function move(gesture: Required<Gesture>) {
    if (link.outbox.busy) return;
    const applied = await link.input({ do: "move", gesture }, at);
    if (!applied) select(NOTHING);
  }
  function choosePace(name: string) {
    settings.set("pace", name);
    setPace(name);
  }
  const name = mover === null ? "" : game.players[mover];
  function prompt() {
    if (busy) return say("sending");
    if (waiting === "bot") return say("bot_moves", { name });
    if (waiting === "cover") return say("pass_screen", { name });
    return say(ownPrompt(frame, view), { name });
  }
  function adviceNow() {
    if (hint.isThinking) return say("thinking");
    if (hint.given) return text(hint.given.text);
    return view.guide && say(view.guide);
  }
  const advice = adviceNow();
  const playable = waiting === "move" ? frame.scene.playable : [];
  const title = game.title || say(view.guided ? "guided_title" : "playing");
  if (hint.viewedLines) {
    return <LineViewer lines={hint.viewedLines} back="back_to_game" colours={game.colours} handsDown={handsDown} />;
  }
  return (
    <div class="pp-fits pp-split pp-live pp-zooms">
      <LiveHead view={view} title={view.is_fork ? say("fork") : title} leave={view.guided ? "/learn" : "/play"}>
        <Checkbox
          name="count-cards"
          label={say("count_cards")}
          value={Boolean(link.query.count)}
          set={(on) => link.setQuery({ count: on ? 1 : undefined })}
        />
        <Picker
          name="pace"
          label={say("pace")}
          choices={Object.keys(PACES).map((one) => [one, say(`pace_${one}`)])}
          value={pace}
          set={choosePace}
        />
      </LiveHead>
      <LiveTable
        live={live}
        bottom={bottom}
        marked={hint.given ? [] : playable}
        pointers={hint.given && [hint.given.move]}
        choice={waiting === "move" ? choiceFor(frame, mover!, selection, select) : undefined}
      />
      <div class="pp-split-words">
        {view.guided ? <GuidedStory game={game} /> : <Story game={game} />}
        {advice && !link.message && (
          <p class="pp-advice" role="status">
            {advice} {hint.given?.lines && <span class="pp-reason" tabIndex={0}>{text(hint.given.lines.reason)}</span>}
          </p>
        )}
        {hint.given?.lines && !link.message && <LineButtons of={HINT_LINES} moves={movesOf(hint.given.lines)} />}
        <MessageBanner />
      </div>
      <div class="pp-split-controls pp-bar pp-actions" onClickCapture={dropSecondTap}>
        {waiting && <strong class="pp-prompt pp-whole-row">{prompt()}</strong>}
        {view.phase === "scored" && (
          <Button
            name="next_round"
            class="pp-primary"
            disabled={busy}
            onClick={() => link.inputOnce({ do: "next_round" }, at)}
          >
            {say("next_round")}
          </Button>
        )}
        {waiting === "cover" && (
          <Button
            name="uncover"
            class="pp-primary"
            onClick={() => link.ask({ do: "uncover", seat: mover! })}
          >
            {say("uncover", { name })}
          </Button>
        )}
        {waiting === "move" && (
          <>
            <MoveButtons
              frame={frame}
              seat={mover!}
              select={select}
              selection={selection}
              choosing={view.choosing}
              disabled={busy}
              act={move}
            />
            <Button name="hint" class="pp-quiet pp-far" disabled={hint.isThinking} onClick={hint.ask}>
              {say("hint")}
            </Button>
            <span class="pp-aside pp-key-help pp-whole-row">{say("move_keys")}</span>
          </>
        )}
      </div>
    </div>
  );
}

/** Whose cards the screen shows, or who is about to take it. */
function seatAtScreen({ waiting, mover }: PlayView, { perspective }: SceneList) {
  if (typeof perspective === "number") return perspective;
  return waiting === "cover" ? mover! : undefined;
}

/** The page asks for each bot's move, so that a kernel needs no thread of its own. */
function useBots({ at, waiting, choosing }: PlayView, milliseconds: number) {
  const { link } = usePage();
  useEffect(() => {
    if (waiting !== "bot") return;
    let wanted = true;
    let timer = setTimeout(advance, choosing ? 0 : milliseconds);
    async function advance() {
      // If it is refused, as on a full disk, the message shows and the bot tries again.
      await link.ask({ do: "advance" }, { at });
      if (wanted) timer = setTimeout(advance, RETRY_MILLISECONDS);
    }
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [at, waiting, milliseconds]);
}
