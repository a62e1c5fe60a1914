// A key for each card, as the board editor and "Which three cards?" have them.
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { cardName } from "../table/card.ts";
import { LooseCard } from "../table/table.tsx";

const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];
const UNSEEN = 0;

interface Props {
  /** The other keys are disabled. */
  offered: number[];
  add: (card: number) => void;
  /** Whether there is a key for a card's back. */
  withUnseen?: boolean;
}

export function Keypad({ offered, add, withUnseen }: Props) {
  const { say } = usePage();
  return (
    <div class="pp-keypad">
      {(withUnseen ? [...FACES, UNSEEN] : FACES).map((card) => (
        <Button
          key={card}
          name={`key-${card}`}
          aria-label={cardName(card, say)}
          disabled={!offered.includes(card)}
          onClick={() => add(card)}
        >
          <LooseCard face={card} />
        </Button>
      ))}
    </div>
  );
}
