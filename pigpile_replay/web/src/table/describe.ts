// The cards on the table in words, for a screen reader.
import type { TableWords } from "./showing.ts";
import type { Card, Frame } from "./frames.ts";
import { cardName } from "./card.ts";

export function describe(frame: Frame, { game, say }: TableWords) {
  const part = (name: string, cards: Card[] = []) => {
    return cards.length ? `${say(name)}: ${cards.map((card) => cardName(card.face, say)).join(", ")}. ` : "";
  };
  const { zones } = frame;
  const seats = game.players.map((player, seat) => {
    const hand = part("hand", zones[`h${seat}`]);
    const faceUp = part("face_up", zones[`u${seat}`]);
    const slop = part("slop", zones[`s${seat}`]);
    return `${player}. ${hand}${faceUp}${slop}`;
  });
  return part("pig_pile", zones.pile) + seats.join("");
}
