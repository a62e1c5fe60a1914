// An exercise's controls. Each answer becomes a key, under which Python has left its feedback.
import type { Frame } from "../table/frames.ts";
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { MoveButtons } from "../table/move-buttons.tsx";
import { choiceFor, NOTHING, type Selection } from "../table/selection.ts";
import type { Choice } from "../table/showing.ts";
import type { Exercise, Gesture } from "../types.ts";

export interface Attempt {
  /** The key of the answer last given. */
  key: string | null;
  selection: Selection;
  pigs: Record<number, number>;
  /** 1 once the hint is shown, and 2 once the answer is. */
  helped: number;
  /** How many moves of an answer of several have been found. */
  depth: number;
  missed: boolean;
}
export const NO_ATTEMPT: Attempt = { key: null, selection: NOTHING, pigs: {}, helped: 0, depth: 0, missed: false };
type Change = (more: Partial<Attempt>) => void;

export function keyOf({ zone, cards, slot, take }: Required<Gesture>) {
  if (take) return ["take", ...(zone === "face_up" ? cards : [])].join(" ");
  return zone === "slop" ? `s ${slot}` : [zone === "hand" ? "h" : "u", ...cards].join(" ");
}

/** The cards that can be clicked. */
export function choiceIn({ kind, seat }: Exercise, frame: Frame, attempt: Attempt, change: Change): Choice | undefined {
  if (kind === "move") return choiceFor(frame, seat, attempt.selection, (selection) => change({ selection }));
  if (kind === "find") return choiceFor(frame, seat, NOTHING, ({ zone }) => change({ key: zone }));
}

export function AnswerControls(
  { exercise, frame, attempt, change }: { exercise: Exercise; frame: Frame; attempt: Attempt; change: Change },
) {
  const { say } = usePage();
  const { kind, choices = [], choosing = false, table, feedback } = exercise;
  if (kind === "choice") {
    return (
      <>
        {choices.map((words, n) => (
          <Button
            key={n}
            name={`choice-${n}`}
            onClick={() => change({ key: String(n) })}
          >
            {words}
          </Button>
        ))}
      </>
    );
  }
  if (kind === "find") return <span class="pp-aside">{say("click_a_card")}</span>;
  if (kind === "move") {
    return (
      <>
        <span class="pp-aside pp-whole-row">
          {say("choose_cards")} <span class="pp-key-help">{say("move_keys")}</span>
        </span>
        <MoveButtons
          frame={frame}
          seat={exercise.seat}
          select={(selection) => change({ selection })}
          selection={attempt.selection}
          choosing={choosing}
          act={(gesture) => change({ selection: NOTHING, key: keyOf(gesture) })}
        />
      </>
    );
  }
  const keys = table.players.map((_, seat) => `${seat} ${attempt.pigs[seat]}`);
  return (
    <>
      <div class="pp-shares">
        {table.players.map((name, seat) => (
          <div key={seat} class="pp-share" role="group" aria-label={say("pigs_for", { name })}>
            <strong>{name}</strong>
            {[0, 1, 2, 3].map((n) => (
              <Button
                key={n}
                name={`pigs-${seat}-${n}`}
                aria-pressed={attempt.pigs[seat] === n}
                onClick={() => change({ pigs: { ...attempt.pigs, [seat]: n } })}
              >
                {n}
              </Button>
            ))}
          </div>
        ))}
      </div>
      <Button
        name="check"
        class="pp-primary"
        disabled={keys.some((key) => !(key in feedback))}
        onClick={() => change({ key: keys.find((key) => !feedback[key].right) ?? keys[0] })}
      >
        {say("check")}
      </Button>
    </>
  );
}
