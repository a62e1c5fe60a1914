// What playing and recording share: the table at the log's end, and the last turns in words.
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { BackButton, GoTo, IconButton } from "../shell/controls.tsx";
import { usePrevious } from "../shell/hooks.ts";
import { countUpTo } from "../shell/lists.ts";
import { OwnMenu } from "../shell/menu.tsx";
import { usePage } from "../shell/page.ts";
import { type Frame, framesOf, withHandsDown, withTail } from "../table/frames.ts";
import type { Showing } from "../table/showing.ts";
import { Table } from "../table/table.tsx";
import type { PlayView, RecordView, SceneList } from "../types.ts";

export type LiveView = PlayView | RecordView;
export interface LiveGame {
  game: SceneList;
  /** The last few. */
  frames: Frame[];
  frame: Frame;
}

const MOST_ANIMATED = 8;

/** State that belongs to one position, and is gone once the game moves on. */
export function useAt<T>(at: number, initial: T) {
  const [kept, keep] = useState({ at, value: initial });
  return [kept.at === at ? kept.value : initial, (value: T) => keep({ at, value })] as const;
}

/** With `handsDown`, cards that others picked up in plain sight are backs again. */
export function useLiveGame({ scenes, tail }: Pick<LiveView, "scenes" | "tail">, { handsDown = false } = {}): LiveGame {
  return useMemo(() => {
    const game = withTail(scenes, tail);
    const last = framesOf(game.scenes).slice(-MOST_ANIMATED);
    const frames = handsDown ? last.map((frame) => withHandsDown(frame, game.perspective)) : last;
    return { game, frames, frame: frames.at(-1)! };
  }, [scenes, tail, handsDown]);
}

/** `leave` is where its close button leads. */
export function LiveHead(
  { view, title, leave, children }: { view: LiveView; title: string; leave?: string; children: ComponentChildren },
) {
  const { link, say } = usePage();
  const saved = view.file.name ? say("saved_as", { file: view.file.name }) : undefined;
  return (
    <div class="pp-split-head pp-bar">
      {leave && !link.host.back
        ? <IconButton name="leave" icon="close" label={say("leave_game")} onClick={() => link.go(leave)} />
        : <BackButton />}
      <div class="pp-heading" title={saved}>
        <strong class="pp-title">{title}</strong>
        {saved && <span class="pp-aside pp-file-name">{saved}</span>}
      </div>
      {children}
      <OwnMenu />
    </div>
  );
}

export function LiveTable(
  { live: { game, frames, frame: last }, frame = last, ...more }: Partial<Showing> & { live: LiveGame },
) {
  const shownSeq = usePrevious(frame.scene.seq);
  const from = countUpTo(frames.map(({ scene }) => scene.seq), shownSeq) - 1;
  const via = from < 0 ? [] : frames.slice(from, frames.indexOf(frame));
  return <Table game={game} hands frame={frame} via={via} pace={Math.min(900, 300 * via.length)} {...more} />;
}

/** The key of the words that ask the reader to move. */
export function ownPrompt({ facts }: Frame, { choosing }: { choosing: boolean }) {
  if (choosing) return "your_choice";
  return facts.bonus ? "your_bonus" : "your_move";
}

/** The last few turns. */
export function Story({ game: { scenes, texts } }: { game: SceneList }) {
  const { text } = usePage();
  const ends = scenes.filter((scene, n) => scene.stop || n === scenes.length - 1).slice(-6);
  return (
    <div class="pp-story" role="status" aria-live="polite">
      {ends.map((scene) => <div key={scene.seq}>{text(texts[scene.story ?? scene.text])}</div>)}
    </div>
  );
}

/** Where to go once the game is over. `again` is the form for another. */
export function EndButtons({ view, again }: { view: LiveView; again?: string }) {
  const { say } = usePage();
  return (
    <>
      {again && <GoTo name="new-game" class="pp-button pp-primary" to={again}>{say("new_game")}</GoTo>}
      <GoTo name="study-replay" class={again ? "pp-button" : "pp-button pp-primary"} to={view.board_path}>
        {say("go_replay")}
      </GoTo>
      <GoTo name="study-charts" class="pp-button pp-quiet" to={`${view.board_path}?panel=dashboard`}>
        {say("tab_charts")}
      </GoTo>
      <GoTo name="study-coach" class="pp-button pp-quiet" to={`${view.board_path}?panel=coach`}>
        {say("tab_coach")}
      </GoTo>
    </>
  );
}
