"""Giving each card an id, so that the eye can follow it.

Ids are made from the events as seen from one perspective, so they cannot betray a card that is hidden from it.
"""

from collections import Counter
from collections.abc import Iterable, Mapping

from ..engine import events as ev

BACK = 0
# A card's id, zone, face and, on the table, its slot. Zones: "pile", "wash", and "h", "u" or "s" with the seat.
CardMove = tuple[int, str, int, int]


class CardIds:
    def __init__(self) -> None:
        self.zones: dict[str, list[int]] = {}
        self.faces: list[int] = []
        self._slots: dict[int, int] = {}
        self._card_moves: list[CardMove] = []

    def follow(self, event: ev.Event) -> None:
        match event:
            case ev.Played():
                zone = f"{'h' if event.zone == 'hand' else 'u'}{event.seat}"
                for card in event.cards:
                    self._put(self._take(zone, card), "pile")
            case ev.Drew():
                self._add(f"h{event.seat}", event.cards)
            case ev.Washed():
                self._move_pile("wash")
            case ev.PickedUp():
                self._move_pile(f"h{event.seat}")
                for card in event.face_up:
                    self._put(self._take(f"u{event.seat}", card), f"h{event.seat}")
            case ev.Flipped():
                slop = self.zones[f"s{event.seat}"]
                card_id = next(card_id for card_id in slop if self._slots[card_id] == event.slot)
                slop.remove(card_id)
                self.faces[card_id] = event.card
                self._put(card_id, "pile")
            case ev.FaceUpChosen():
                for slot, card in enumerate(sorted(event.cards)):
                    self._put(self._take(f"h{event.seat}", card), f"u{event.seat}", slot)
            case ev.Dealt():
                self._seat(event.seat, event, dict(enumerate(event.slop)))
            case ev.RoundStarted():
                self.zones = {}
                self.faces = []
            case ev.PositionSet():
                self.zones = {}
                self.faces = []
                self._add("pile", event.pile)
                for seat, cards in enumerate(event.seats):
                    self._seat(seat, cards, event.slop_of(seat))

    def show_hand(self, seat: int, cards: Iterable[int]) -> None:
        """Turn backs over until the hand shows all of these cards."""
        card_ids = self.zones.get(f"h{seat}", [])
        wanted = Counter(cards) - Counter(self.faces[card_id] for card_id in card_ids)
        backs = [card_id for card_id in card_ids if self.faces[card_id] == BACK]
        for card_id, card in zip(backs, sorted(wanted.elements()), strict=False):
            self._turn_over(card_id, f"h{seat}", card)

    def show_slop(self, seat: int, cards: Mapping[int, int]) -> None:
        """Turn over the backs in these slots."""
        for card_id in self.zones.get(f"s{seat}", []):
            if self.faces[card_id] == BACK and self._slots[card_id] in cards:
                self._turn_over(card_id, f"s{seat}", cards[self._slots[card_id]])

    def take_moves(self) -> list[CardMove]:
        """What has moved since this was last asked."""
        card_moves = self._card_moves
        self._card_moves = []
        return card_moves

    def find(self, zone: str, cards: Iterable[int]) -> list[int]:
        """The ids of these cards in a zone, as far as they are there."""
        wanted = list(cards)
        found = []
        for card_id in self.zones.get(zone, []):
            if self.faces[card_id] in wanted:
                wanted.remove(self.faces[card_id])
                found.append(card_id)
        return found

    def _seat(self, seat: int, cards: ev.Dealt | ev.SeatCards, slop: Mapping[int, int | None]) -> None:
        for slot, card in slop.items():
            self._add(f"s{seat}", [card], slot)
        for slot, card in enumerate(sorted(cards.face_up)):
            self._add(f"u{seat}", [card], slot)
        self._add(f"h{seat}", cards.hand)

    def _add(self, zone: str, cards: Iterable[int | None], slot: int = 0) -> None:
        for card in cards:
            self.faces.append(card or BACK)
            self._put(len(self.faces) - 1, zone, slot)

    def _take(self, zone: str, card: int) -> int:
        card_ids = self.zones[zone]
        faces = [self.faces[card_id] for card_id in card_ids]
        card_id = card_ids.pop(faces.index(card if card in faces else BACK))
        self.faces[card_id] = card
        return card_id

    def _turn_over(self, card_id: int, zone: str, card: int) -> None:
        self.faces[card_id] = card
        # A card that has only just arrived gets one move, not one as a back and another as a face.
        self._card_moves = [move for move in self._card_moves if move[0] != card_id]
        self._card_moves.append((card_id, zone, card, self._slots[card_id]))

    def _move_pile(self, zone: str) -> None:
        for card_id in self.zones.pop("pile"):
            self._put(card_id, zone)

    def _put(self, card_id: int, zone: str, slot: int = 0) -> None:
        self.zones.setdefault(zone, []).append(card_id)
        self._slots[card_id] = slot
        self._card_moves.append((card_id, zone, self.faces[card_id], slot))
