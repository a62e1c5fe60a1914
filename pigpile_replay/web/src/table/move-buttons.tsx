import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../shell/controls.tsx";
import { useKeys } from "../shell/hooks.ts";
import { usePage } from "../shell/page.ts";
import type { Gesture } from "../types.ts";
import { cardOfKey, characterOf } from "./card-keys.ts";
import type { Frame } from "./frames.ts";
import { gestureOf, type Selection, withCard } from "./selection.ts";

interface Props {
  frame: Frame;
  seat: number;
  selection: Selection;
  select: (next: Selection) => void;
  /** The face-up cards are being chosen. */
  choosing: boolean;
  disabled?: boolean;
  act: (gesture: Required<Gesture>) => void;
}

/** Play the selected cards, or take the pile. A card's key selects it, and leaves the focus where Enter plays it. */
export function MoveButtons({ frame, seat, selection, select, choosing, disabled, act }: Props) {
  const { say } = usePage();
  const some = selection.cards.length > 0;
  const playWord = selection.zone === "s" && some ? "flip_card" : "play_cards";
  const word = choosing ? "lay_cards" : playWord;
  const byKey = useRef(false);
  const node = useKeys((event) => {
    const card = cardOfKey(event);
    const takes = characterOf(event) === "p" && !choosing;
    if (event.repeat || disabled || !(card || takes)) return false;
    byKey.current = Boolean(card);
    if (card) select(withCard(frame, seat, selection, card, { mixed: choosing }));
    else act(gestureOf(selection, { take: true }));
    return true;
  });
  useLayoutEffect(() => {
    if (byKey.current) node.current!.querySelector("button")!.focus({ preventScroll: true });
    byKey.current = false;
  });
  return (
    <div ref={node} class="pp-contents">
      <Button
        name="play-cards"
        class="pp-primary"
        title={say("move_keys")}
        disabled={disabled || !some}
        onClick={() => act(gestureOf(selection, { take: false }))}
      >
        {say(word)}
      </Button>
      {!choosing && (
        <Button
          name="take-pile"
          disabled={disabled}
          onClick={() => act(gestureOf(selection, { take: true }))}
        >
          {say("take_pile")}
        </Button>
      )}
    </div>
  );
}
