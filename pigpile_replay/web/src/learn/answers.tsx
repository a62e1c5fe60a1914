// An exercise's controls. Each answer becomes a key, under which Python has left its feedback.
import type { Frame } from "../table/frames.ts";
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { MoveButtons } from "../table/move-buttons.tsx";
import { choiceFor, NOTHING } from "../table/selection.ts";
import type { Choice } from "../table/showing.ts";
import type { Exercise, Gesture } from "../types.ts";
import type { Attempt, ChangeAttempt } from "./attempt.ts";

const SHARES = [0, 1, 2, 3];

/** The same keys as `Examiner` in learn/examiner.py makes. */
function keyOf({ zone, cards, slot, take }: Required<Gesture>) {
  if (take && zone === "face_up") return ["take", ...cards].join(" ");
  if (take) return "take";
  if (zone === "slop") return `s ${slot}`;
  return [zone === "hand" ? "h" : "u", ...cards].join(" ");
}

interface Props {
  exercise: Exercise;
  frame: Frame;
  attempt: Attempt;
  change: ChangeAttempt;
}

/** The cards that can be clicked. */
export function choiceIn({ exercise: { kind, seat }, frame, attempt, change }: Props): Choice | undefined {
  if (kind === "move") return choiceFor(frame, seat, attempt.selection, (selection) => change({ selection }));
  if (kind === "find") return choiceFor(frame, seat, NOTHING, ({ zone }) => change({ key: zone }));
}

export function AnswerControls({ exercise, frame, attempt, change }: Props) {
  const { say } = usePage();
  const { kind, choices = [], choosing = false } = exercise;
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
  return <PigShares exercise={exercise} attempt={attempt} change={change} />;
}

/** How many pigs each player wins. The feedback is that on the first wrong share. */
function PigShares({ exercise: { table, feedback }, attempt, change }: Omit<Props, "frame">) {
  const { say } = usePage();
  const keys = table.players.map((_, seat) => `${seat} ${attempt.pigs[seat]}`);
  return (
    <>
      <div class="pp-shares">
        {table.players.map((name, seat) => (
          <div key={seat} class="pp-share" role="group" aria-label={say("pigs_for", { name })}>
            <strong>{name}</strong>
            {SHARES.map((n) => (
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
