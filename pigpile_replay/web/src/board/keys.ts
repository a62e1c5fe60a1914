// The board's keyboard.
import type { Link } from "../link/link.ts";
import type { Cursor } from "./cursor.ts";
import { stepMoment } from "./moments.tsx";

/** By position on the keyboard, so that they work with a Korean layout too. */
export const JUMP_KEYS: Record<string, string> = { KeyP: "pickup", KeyW: "wash", KeyR: "round", KeyN: "note" };

export function actionFor(
  event: KeyboardEvent,
  cursor: Cursor,
  link: Link,
  toggleHelp: () => void,
): (() => void) | undefined {
  const pressesControl = event.key === " " && (event.target as Element).matches("button, input[type=checkbox]");
  if (pressesControl) return;
  const way = event.shiftKey ? -1 : 1;
  const byTurn = cursor.settings.byTurn && !event.shiftKey;
  const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  if (letter in JUMP_KEYS) return () => cursor.jump(JUMP_KEYS[letter], way);
  if (letter === "KeyM" && cursor.view.moment) {
    return () => stepMoment(link, (row) => row + way, cursor.view.moment?.rows);
  }
  if (letter === "KeyT") return () => cursor.jump(followedSeat(cursor), way);
  const back = () => cursor.visit(cursor.next(-1, { byTurn }));
  const forward = () => cursor.visit(cursor.next(1, { byTurn }));
  return {
    ArrowLeft: back,
    ArrowUp: back,
    ArrowRight: forward,
    ArrowDown: forward,
    Home: () => cursor.visit(cursor.first),
    End: () => cursor.visit(cursor.model.last),
    " ": () => cursor.togglePlay(),
    "?": toggleHelp,
  }[event.key];
}

function followedSeat({ settings, frame }: Cursor) {
  const jumpsToSeat = /^\d$/.test(settings.jump);
  return jumpsToSeat ? settings.jump : String(frame.scene.seat ?? frame.facts.turn ?? 0);
}
