// The recorder's state, and what its buttons and keys can do.
import { useMemo, useState } from "preact/hooks";
import { useAt, useLiveGame } from "../live/live.tsx";
import { usePage } from "../shell/page.ts";
import { characterOf } from "../table/card-keys.ts";
import type { RecordView, Request } from "../types.ts";
import { Entries } from "./entries.ts";
import type { Mending } from "./mending.tsx";
import type { Panel } from "./mistakes.tsx";
import { Taps } from "./taps.ts";

export type Recording = ReturnType<typeof useRecording>;

export function useRecording(view: RecordView) {
  const { link } = usePage();
  const live = useLiveGame(view);
  const [panel, openPanel] = useAt<Panel | undefined>(view.at, undefined);
  const [mending, setMending] = useState<Mending>();
  // Not from `view`, since two keys can come before the screen is drawn again.
  const version = () => (link.view as RecordView).at;
  const taps = useMemo(() => new Taps(), []);
  const entries = useMemo(() => new Entries(link.outbox, version), []);
  const { waiting, refused, busy } = link.outbox;
  const { lines } = entries;
  const chosen = mending && lines.find((line) => line.key === mending.key);
  const scoresOnly = link.query.scores ? link.query.scores === "1" : view.scores_only;
  /** The next tap is for a later position than the one on screen. */
  const behind = busy || waiting.length > 1;
  const othersAreHeldUp = Boolean(refused) && waiting.length > 1;
  const replacesResult = chosen?.request.do === "result" && !mending?.before;
  const showsResult = scoresOnly || replacesResult;
  const goesOn = Boolean(view.keypad) || behind;
  const expectsEntry = mending ? Boolean(chosen) : goesOn && !panel;

  function send(request: Request) {
    link.input(request, version());
  }
  /** Do something to the entries, and go back to the keypad. */
  function finish(action?: () => void) {
    action?.();
    taps.reset();
    setMending(undefined);
    openPanel(undefined);
    link.clearMessage();
  }
  /** A correction goes ahead of entries that a refusal holds up. */
  function correct(request: Request) {
    finish(() => othersAreHeldUp ? entries.putFirst(request) : send(request));
  }
  /** The entries that a refusal holds up are of the round that is given up. */
  function giveUpRound(result: Request) {
    finish(() => refused ? entries.replaceWaiting([result]) : send(result));
  }
  function mend(request: Request) {
    if (!chosen) return;
    finish(() => mending.before ? entries.insertBefore(chosen.key, request) : entries.replace(chosen.key, request));
  }
  function openList() {
    taps.reset();
    openPanel(undefined);
    setMending({ key: lines.find((line) => line.state === "refused")?.key, before: false });
  }
  /** Gives whether the key meant anything. */
  function pressKey(event: KeyboardEvent) {
    if (event.repeat) return false;
    const character = characterOf(event);
    if (character === "escape" && (mending || panel)) {
      finish();
      return true;
    }
    if (character === "backspace" && !mending) {
      finish(() => entries.undo());
      return true;
    }
    const showsKeypad = expectsEntry && !showsResult;
    const meant = showsKeypad ? taps.read(event) : undefined;
    if (!meant) return false;
    if (meant === "prepared") link.redraw();
    else if (mending) mend(meant);
    else send(meant);
    return true;
  }

  const queue = { entries, lines, waiting, refused, behind, othersAreHeldUp };
  const shown = { panel, mending, chosen, scoresOnly, showsResult, goesOn };
  const actions = { send, finish, correct, giveUpRound, mend, openList, openPanel, setMending, pressKey };
  return { view, live, players: live.game.players, taps, ...queue, ...shown, ...actions };
}
