// The cards on the table in words, for a screen reader.
import { cardName } from "./card.js";

/** @param {Frame} frame @param {import("./furniture.js").Telling} telling */
export function describe(frame, { reel, say }) {
  /** @param {string} name @param {Card[]} cards */
  const part = (name, cards = []) => {
    return cards.length ? `${say(name)}: ${cards.map((card) => cardName(card.face, say)).join(", ")}. ` : "";
  };
  const { zones } = frame;
  const seats = reel.players.map((player, seat) => {
    return `${player}. ${part("hand", zones[`h${seat}`])}${part("face_up", zones[`u${seat}`])}${
      part("slop", zones[`s${seat}`])
    }`;
  });
  return part("pig_pile", zones.pile) + seats.join("");
}
