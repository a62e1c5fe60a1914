"""A game's best moments. Each is kept as it is set, so that one can be shown without spoiling the next."""

from ..engine import events as ev
from ..engine.cards import Named
from ..engine.positions.odds import HiddenCards
from ..engine.rules.turns import starts_turn
from ..engine.table import Table
from ..language import Phrase


class Highlights:
    def __init__(self, table: Table) -> None:
        self._best: dict[str, float] = {}
        self._chain = 0
        self._hidden = HiddenCards(table.players, table.options)

    def set_by(self, event: ev.Event, before: Table) -> tuple[str, Phrase] | None:
        """The kind of highlight that the event outdoes, and the sentence about it."""
        of_flips = self._hidden.follow([event], [before.top or 0])
        if starts_turn(event, before):
            self._chain = 0
        match event:
            case ev.PickedUp():
                size = len(event.cards) + len(event.face_up)
                return self._claim("biggest_pickup", size, before, event.seat, n=size)
            case ev.Washed():
                self._chain += 1
                return self._claim("wash_chain", self._chain, before, event.seat, n=self._chain)
            case ev.Flipped() if event.fits:
                [odds] = of_flips
                if odds >= 1:  # a sure thing is no luck
                    return None
                card = Named(event.card)
                return self._claim("lucky_flip", -odds, before, event.seat, cards=card, top=before.top, odds=odds)
            case ev.RoundScored():
                left, seat = min((left, seat) for seat, left in enumerate(event.cards_left) if left)
                return self._claim("close_finish", -left, before, seat, n=left)
        return None

    def _claim(self, kind: str, merit: float, table: Table, seat: int, **values: object) -> tuple[str, Phrase] | None:
        if kind in self._best and merit <= self._best[kind]:
            return None
        self._best[kind] = merit
        return kind, Phrase(f"story.{kind}", player=table.players[seat], round=table.round, **values)
