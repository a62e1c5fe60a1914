// The coach's imagined lines: the buttons that open one, and the screen that steps through it.
//
// The address has `lines`, which says what they are of, and `line` and `line_step`. A screen that finds its own name for
// them in `link.query.lines` draws `LineViewer` in its own place, and keeps its state for when the reader comes back.
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Link } from "../link/link.ts";
import { Button, Icon, IconButton } from "../shell/controls.tsx";
import { useKeys, usePrevious } from "../shell/hooks.ts";
import { OwnMenu } from "../shell/menu.tsx";
import { usePage } from "../shell/page.ts";
import { framesOf, withHandsDown, withTail } from "../table/frames.ts";
import { TONES } from "../table/pointers.ts";
import { Table } from "../table/table.tsx";
import type { ComparedMove, ImaginedLines } from "../types.ts";

const MILLISECONDS_A_FRAME = 400;
const MOST_MILLISECONDS = 1600;
const SIGNS = { good: "✓", bad: "✗", neutral: "–" };

/** The button that opened the lines, so that the reader comes back to it. */
const openers = new WeakMap<Link, { name: string; byKeyboard: boolean }>();

const NO_LINES = { lines: undefined, line: undefined, line_step: undefined };

export function closeLines(link: Link) {
  link.setQuery(NO_LINES);
}

/** The reader's own leaving is a step in the history. In the line's place it would make Back seem to do nothing. */
function leaveLines(link: Link) {
  link.setQuery(NO_LINES, "push");
}

/** After a reload, or a move in another tab, the address may name lines that the screen no longer has. */
export function useClosedIfGone(viewed: ImaginedLines | null | undefined) {
  const { link } = usePage();
  const areGone = Boolean(link.query.lines) && !viewed;
  useEffect(() => {
    if (areGone) closeLines(link);
  }, [areGone]);
}

interface ButtonsProps {
  /** What the address is to call these lines. */
  of: string;
  moves: ComparedMove[];
  /** Just before a line opens. */
  opening?: () => void;
}

export function LineButtons({ of, moves, opening }: ButtonsProps) {
  const { link, say } = usePage();
  const node = useRef<HTMLDivElement>(null);
  const nameOf = (line: number) => `line-${of}-${line}`;
  useLayoutEffect(() => {
    const opener = openers.get(link);
    const line = moves.findIndex((_, n) => nameOf(n) === opener?.name);
    if (line < 0) return;
    openers.delete(link);
    const button = node.current!.children[line] as HTMLElement;
    button.scrollIntoView({ block: "nearest" });
    if (opener?.byKeyboard) button.focus();
  }, []);
  function open(line: number, event: MouseEvent) {
    openers.set(link, { name: nameOf(line), byKeyboard: event.detail === 0 });
    opening?.();
    link.setQuery({ lines: of, line, line_step: undefined }, "push");
  }
  return (
    <div ref={node} class="pp-compared">
      {moves.map((move, line) => (
        <Button
          key={line}
          name={nameOf(line)}
          title={say("show_line")}
          onClick={(event) => open(line, event)}
        >
          <MoveLabel move={move} />
          <Icon icon="play" />
        </Button>
      ))}
    </div>
  );
}

export function movesOf({ lines }: ImaginedLines) {
  return lines.map(({ move }) => move);
}

/** In the place of the buttons, for moves that have no line to show. */
export function MoveLabels({ moves }: { moves: ComparedMove[] }) {
  return <div class="pp-compared">{moves.map((move, n) => <MoveLabel key={n} move={move} />)}</div>;
}

function MoveLabel({ move: [role, name] }: { move: ComparedMove }) {
  const { say, text } = usePage();
  const tone = TONES[role];
  return (
    <span class="pp-move-label" data-role={role}>
      <span class={`pp-${tone}`}>{SIGNS[tone]} {say(`compared_${role}`)}</span> <b>{text(name)}</b>
    </span>
  );
}

interface ViewerProps {
  /** Undefined while they are on their way. */
  lines: ImaginedLines | undefined;
  /** The key of the words on the way back. */
  back: "back_to_game" | "back_to_exercise" | "back_to_editor" | "back_to_result";
  /** The seats' colours and the seat nearest the reader, so that the table stays as it was. */
  colours?: string[];
  bottom?: number;
  /** Cards that others picked up in plain sight are backs, as on the table that the reader came from. */
  handsDown?: boolean;
}

export function LineViewer({ lines, back, ...look }: ViewerProps) {
  const { link, say } = usePage();
  const line = within(link.query.line, (lines?.lines.length ?? 1) - 1);
  const last = lines?.lines[line].steps.length ?? 0;
  const step = within(link.query.line_step, last);
  // From the address, since two quick keys may come before one redraw.
  const stepBy = (way: number) => stepTo(within(link.query.line_step, last) + way);
  function stepTo(to: number) {
    if (to >= 0 && to <= last) link.setQuery({ line_step: to || undefined });
  }
  function choose(to: number) {
    if (lines?.lines[to]) link.setQuery({ line: to, line_step: undefined });
  }
  const node = useKeys((event) => {
    const action = {
      ArrowLeft: () => stepBy(-1),
      ArrowRight: () => stepBy(1),
      ArrowUp: () => choose(line - 1),
      ArrowDown: () => choose(line + 1),
      Home: () => stepTo(0),
      End: () => stepTo(last),
      Escape: () => leaveLines(link),
    }[event.key];
    action?.();
    return Boolean(action);
  });
  return (
    <div ref={node} class="pp-fits pp-split pp-lines pp-imagined pp-zooms">
      <div class="pp-split-head pp-bar pp-one-line">
        <Button name="leave-line" class="pp-leave-line" onClick={() => leaveLines(link)}>
          <Icon icon="back" /> {say(back)}
        </Button>
        <OwnMenu />
      </div>
      {lines
        ? <ImaginedTable lines={lines} line={line} step={step} {...look} />
        : <p class="pp-split-words" role="status">{say("evaluating")}</p>}
      {lines && <Words lines={lines} line={line} step={step} choose={choose} stepTo={stepTo} />}
      <div class="pp-split-controls pp-bar">
        <IconButton name="line-back" icon="back" label={say("back")} disabled={!step} onClick={() => stepBy(-1)} />
        <span data-name="line-place">{say("line_step", { n: step, steps: last })}</span>
        <IconButton
          name="line-forward"
          class="pp-primary"
          icon="forward"
          label={say("forward")}
          disabled={step === last}
          onClick={() => stepBy(1)}
        />
        <span class="pp-aside pp-key-help pp-whole-row">{say("line_keys")}</span>
      </div>
    </div>
  );
}

/** A number from the address, from 0 to `most`. */
function within(asked: string | undefined, most: number) {
  return Math.max(0, Math.min(Math.floor(Number(asked)) || 0, most));
}

interface Place {
  lines: ImaginedLines;
  line: number;
  /** 0 is the table before the move. */
  step: number;
}

function ImaginedTable({ lines, line, step, colours, bottom, handsDown }: Place & Omit<ViewerProps, "lines" | "back">) {
  const { say } = usePage();
  const { table, seat } = lines;
  const { move, scenes, steps } = lines.lines[line];
  const game = useMemo(() => ({ ...withTail(table, scenes), colours: colours ?? table.colours }), [table, scenes]);
  const frames = useMemo(() => framesOf(game.scenes).map((frame) => handsDown ? withHandsDown(frame, seat) : frame), [
    game,
    handsDown,
  ]);
  const index = step ? frames.findIndex(({ scene }) => scene.seq === steps[step - 1][0]) : table.scenes.length - 1;
  const before = usePrevious({ line, step, index });
  const isOneStep = before.line === line && Math.abs(before.step - step) === 1;
  const passed = index > before.index
    ? frames.slice(before.index, index)
    : frames.slice(index + 1, before.index + 1).reverse();
  const via = isOneStep ? passed : [];
  return (
    <Table
      game={game}
      frame={frames[index]}
      via={via}
      pace={Math.min(MOST_MILLISECONDS, MILLISECONDS_A_FRAME * via.length)}
      badge={say("imagined")}
      bottom={bottom ?? seat}
      spokenOf={step ? frames[index].scene.seat ?? seat : seat}
      pointers={step ? [] : [move]}
    />
  );
}

function Words(
  { lines, line, step, choose, stepTo }: Place & { choose: (line: number) => void; stepTo: (step: number) => void },
) {
  const { say, text } = usePage();
  const { steps, share } = lines.lines[line];
  const stepButton = (n: number, words: ComponentChildren) => (
    <Button
      key={n}
      name={`line-step-${n}`}
      aria-current={n === step ? "step" : undefined}
      onClick={() => stepTo(n)}
    >
      <span class="pp-step-number">{n || ""}</span>
      <span>{words}</span>
    </Button>
  );
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = list.current!;
    const { offsetTop, offsetHeight } = box.querySelector<HTMLElement>("[aria-current]")!;
    const showsItsEnd = offsetTop + offsetHeight - box.clientHeight;
    box.scrollTop = step && Math.min(offsetTop, Math.max(box.scrollTop, showsItsEnd));
  }, [line, step]);
  return (
    <div class="pp-split-words">
      <div class="pp-compared pp-toggles">
        {lines.lines.map(({ move }, n) => (
          <Button
            key={n}
            name={`line-${n}`}
            aria-pressed={n === line}
            onClick={() => choose(n)}
          >
            <MoveLabel move={move} />
          </Button>
        ))}
      </div>
      <div
        ref={list}
        class="pp-line-words"
        data-begun={step > 0}
        tabIndex={0}
        role="group"
        aria-label={say("imagined")}
      >
        <p data-name="line-reason">{text(lines.reason)}</p>
        <p class="pp-aside">{say("imagined_how", { name: lines.table.players[lines.seat] })}</p>
        {stepButton(0, say("line_start"))}
        {steps.map(([, caption, certainty], n) =>
          stepButton(
            n + 1,
            <>
              {text(caption)} {certainty && <span class="pp-tag">{say(`step_${certainty}`)}</span>}
              {share && n === steps.length - 1 && <span class="pp-aside pp-line-share">{text(share)}</span>}
            </>,
          )
        )}
      </div>
      <div class="pp-unseen" role="status">{step > 0 && text(steps[step - 1][1])}</div>
    </div>
  );
}
