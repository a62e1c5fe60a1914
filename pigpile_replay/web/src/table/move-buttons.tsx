import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { Gesture } from "../types.ts";
import { gestureOf, type Selection } from "./selection.ts";

interface Props {
  selection: Selection;
  /** The face-up cards are being chosen. */
  choosing: boolean;
  disabled?: boolean;
  act: (gesture: Required<Gesture>) => void;
}

/** Play the selected cards, or take the pile. */
export function MoveButtons({ selection, choosing, disabled, act }: Props) {
  const { say } = usePage();
  const some = selection.cards.length > 0;
  const word = choosing ? "lay_cards" : selection.zone === "s" && some ? "flip_card" : "play_cards";
  return (
    <>
      <Button
        name="play-cards"
        class="pp-primary"
        disabled={disabled || !some}
        onClick={() => act(gestureOf(selection, false))}
      >
        {say(word)}
      </Button>
      {!choosing && (
        <Button name="take-pile" disabled={disabled} onClick={() => act(gestureOf(selection, true))}>
          {say("take_pile")}
        </Button>
      )}
    </>
  );
}
