// What invites a tap: a fan of cards, the banner that opens a screen, and the tiles of lessons and puzzles.
import type { ComponentChildren } from "preact";
import { LooseCard } from "../table/table.tsx";

/** Up to four cards, held as a hand, or a back if there are none. They only decorate. */
export function Fan({ faces }: { faces: number[] }) {
  const shown = faces.length ? faces : [0];
  return (
    <span class="pp-fan" aria-hidden="true" style={{ "--pp-cards": shown.length }}>
      {shown.map((face, n) => <LooseCard key={n} face={face} />)}
    </span>
  );
}

/** The children are its words, and `actions` holds the screen's main action. */
export function Hero(
  { faces, actions, children }: { faces: number[]; actions?: ComponentChildren; children: ComponentChildren },
) {
  return (
    <div class="pp-hero">
      <Fan faces={faces} />
      <div>{children}</div>
      {actions && <div class="pp-bar">{actions}</div>}
    </div>
  );
}

/** The inside of a button or link of the class `pp-tile`. The children stand under the title. */
export function TileFace({ faces, title, children }: { faces: number[]; title: string; children?: ComponentChildren }) {
  return (
    <>
      <Fan faces={faces} />
      <strong>{title}</strong>
      {children}
    </>
  );
}
