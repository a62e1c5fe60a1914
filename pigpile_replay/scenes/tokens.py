"""Giving each card an id, so that the eye can follow it.

Ids are made from one viewer's events alone, so they cannot betray a card that the viewer did not see.
"""

from collections.abc import Iterable

from ..engine import events as ev
from ..engine.cards import TABLE_CARDS

BACK = 0
# (id, zone, face) and, for table cards, the slot. Zones: "pile", "wash", and "h", "u" or "s" with the seat.
Shift = tuple[int, str, int] | tuple[int, str, int, int]


class Tokens:
    def __init__(self) -> None:
        self.zones: dict[str, list[int]] = {}
        self.faces: list[int] = []
        self._slots: dict[int, int] = {}
        self._shifts: list[Shift] = []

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
                token = next(token for token in slop if self._slots[token] == event.slot)
                slop.remove(token)
                self.faces[token] = event.card
                self._put(token, "pile")
            case ev.FaceUpChosen():
                for slot, card in enumerate(sorted(event.cards)):
                    self._put(self._take(f"h{event.seat}", card), f"u{event.seat}", slot)
            case ev.Dealt():
                self._seat(event.seat, event)
            case ev.RoundStarted():
                self.zones, self.faces = {}, []
            case ev.PositionSet():
                self.zones, self.faces = {}, []
                self._add("pile", event.pile)
                for seat, cards in enumerate(event.seats):
                    self._seat(seat, cards)

    def shifts(self) -> list[Shift]:
        """What has moved since this was last asked."""
        shifts, self._shifts = self._shifts, []
        return shifts

    def find(self, zone: str, cards: Iterable[int]) -> list[int]:
        """The ids of these cards in a zone, as far as they are there."""
        wanted, found = list(cards), []
        for token in self.zones.get(zone, []):
            if self.faces[token] in wanted:
                wanted.remove(self.faces[token])
                found.append(token)
        return found

    def _seat(self, seat: int, cards: ev.Dealt | ev.SeatCards) -> None:
        self._add(f"s{seat}", cards.slop, in_slots=True)
        self._add(f"u{seat}", sorted(cards.face_up), in_slots=True)
        self._add(f"h{seat}", cards.hand)

    def _add(self, zone: str, cards: Iterable[int | None], in_slots: bool = False) -> None:
        for n, card in enumerate(cards):
            self.faces.append(card or BACK)
            self._put(len(self.faces) - 1, zone, n % TABLE_CARDS if in_slots else None)

    def _take(self, zone: str, card: int) -> int:
        tokens = self.zones[zone]
        faces = [self.faces[token] for token in tokens]
        token = tokens.pop(faces.index(card if card in faces else BACK))
        self.faces[token] = card
        return token

    def _move_pile(self, zone: str) -> None:
        for token in self.zones.pop("pile"):
            self._put(token, zone)

    def _put(self, token: int, zone: str, slot: int | None = None) -> None:
        self.zones.setdefault(zone, []).append(token)
        if slot is None:
            self._shifts.append((token, zone, self.faces[token]))
        else:
            self._slots[token] = slot
            self._shifts.append((token, zone, self.faces[token], slot))
