"""Making a game's debrief."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from ...coach.habit_words import habit_advice, habit_name, lesson_for
from ...coach.results import Review, key_moments
from ...coach.thing_to_try import thing_to_try
from ...drawing.colours import distinct_colours
from ...engine.events import GameEnded
from ...engine.history.results import has_scores_only, scores_of
from ...language import Listed, Phrase, in_every_language
from ...log import Game
from ...scenes.captions import stand_in_counts
from ...scenes.scenes import BoardPerspective
from ..board.visibility import sees_all
from ..coach.lines import movers_views
from ..coach.review import shown_decisions
from .moments import told_moment
from .views import Coaching, Debrief, Place, PlayerDebrief, Tip, Why
from .why import why_of


def needs_review(game: Game) -> bool:
    return not has_scores_only(game.events)


@dataclass(frozen=True, kw_only=True)
class Telling:
    """A game, and what its reader may be told of it."""

    game: Game
    names: Sequence[str]
    colours: Mapping[str, str]  # by name
    perspective: BoardPerspective
    review: Review | None  # once it is whole
    # Luck is measured on everybody's moves, so a board keeps it from one seat's view. A game night's end does not.
    always_tells_luck: bool = False
    with_lines: Container[int] | None = None  # the seqs whose lines can be had, if that is not all of them

    def debrief(self, until_reviewed: Coaching, percent: int = 0) -> Debrief:
        game = self.game
        leader = self._by_pigs[0]
        is_done = self.review is not None or not needs_review(game)
        return Debrief(
            headline=in_every_language(self._result()),
            question=in_every_language(self._question(leader)),
            places=self._places(),
            stand_ins=[in_every_language(count) for count in stand_in_counts(game.events, self.names)],
            notes=[in_every_language(note) for note in self._notes()],
            why=self._why(leader),
            players=[self._player(seat) for seat in self._seats()],
            hides_cards=needs_review(game) and not self._tells_luck,
            coaching="done" if is_done else until_reviewed,
            percent=percent,
        )

    @property
    def _by_pigs(self) -> list[int]:
        pigs = self.game.pigs
        return sorted(range(len(pigs)), key=lambda seat: -pigs[seat])

    @property
    def _tells_luck(self) -> bool:
        return self.always_tells_luck or sees_all(self.perspective)

    def _seats(self) -> list[int]:
        """People come before bots. Where there is only the result to tell, the winner comes first."""
        if isinstance(self.perspective, int):
            return [self.perspective]
        if not sees_all(self.perspective):
            return []
        if not needs_review(self.game):
            return self._by_pigs
        return sorted(range(len(self.names)), key=self._is_bot)

    def _is_bot(self, seat: int) -> bool:
        bots = self.game.header.bots
        return bool(bots and bots[seat])

    def _wins(self, seat: int) -> bool:
        return self.game.finished and seat in self.game.winners

    def _places(self) -> list[Place]:
        colours = distinct_colours(self.names, self.colours)
        places = []
        for seat in self._by_pigs:
            name = self.names[seat]
            places.append(Place(seat, name, colours[name], self.game.pigs[seat], wins=self._wins(seat)))
        return places

    def _result(self) -> Phrase:
        game = self.game
        if not game.finished:
            return Phrase("debrief.unfinished")
        winners = Listed(self.names[seat] for seat in game.winners)
        key = "story.wins" if len(game.winners) == 1 else "story.share_win"
        return Phrase(key, players=winners, n=max(game.pigs))

    def _headline(self, seat: int) -> Phrase:
        pigs = self.game.pigs
        if not self.game.finished:
            return Phrase("debrief.so_far", player=self.names[seat], n=pigs[seat])
        if self._wins(seat):
            return self._result()
        place = 1 + sum(other > pigs[seat] for other in pigs)
        key = "debrief.came" if pigs.count(pigs[seat]) == 1 else "debrief.came_joint"
        return Phrase(key, player=self.names[seat], place=Phrase(f"debrief.place_{place}"), n=pigs[seat])

    def _question(self, seat: int) -> Phrase:
        if not self.game.finished:
            return Phrase("coach.split")
        return Phrase("debrief.why_won" if self._wins(seat) else "debrief.why_lost", player=self.names[seat])

    def _notes(self) -> Iterator[Phrase]:
        game = self.game
        last = game.events[-1]
        if not game.finished:
            yield Phrase("debrief.rounds_so_far", n=len(scores_of(game.events)))
        elif isinstance(last, GameEnded) and last.reason == "stopped":
            yield Phrase("debrief.stopped")
        if not needs_review(game):
            yield Phrase("debrief.only_scores")
        elif self.review and self.review.left_out and self._tells_luck:
            yield Phrase("coach.left_out", n=self.review.left_out)
        if self.review and self.perspective == "all":
            withheld = sum(one.worked_out for one in self.review.decisions)
            if withheld:
                yield Phrase("coach.withheld", n=withheld)

    def _why(self, seat: int) -> Why | None:
        if self.review and needs_review(self.game) and self._tells_luck:
            return why_of(self.game, self.review, seat, self.names)
        return None

    def _player(self, seat: int) -> PlayerDebrief:
        game = self.game
        counts_in_a_season = game.finished and game.source in ("played", "recorded") and not game.header.forked_from
        told = PlayerDebrief(
            seat=seat,
            headline=in_every_language(self._headline(seat)),
            question=in_every_language(self._question(seat)),
            has_page=counts_in_a_season and needs_review(game) and not self._is_bot(seat),
        )
        if not self.review or not needs_review(game):
            return told
        own = [one for one in shown_decisions(self.review, self.perspective) if one.seat == seat]
        keys = key_moments(own, seat)
        faults = [one for one in keys if one.is_fault]
        chosen = faults[:1] + [one for one in keys if not one.is_fault]
        for decision, view in zip(chosen, movers_views(game, chosen), strict=True):
            has_lines = self.with_lines is None or decision.seq in self.with_lines
            moment = told_moment(decision, view, self.names, has_lines=has_lines)
            told = replace(told, costliest=moment) if decision.is_fault else replace(told, best=moment)
        if not faults:
            key = "debrief.no_fault" if own else "debrief.none_graded"
            told.no_fault = in_every_language(Phrase(key, player=self.names[seat], n=len(own)))
        to_try = thing_to_try(game, own, seat)
        if to_try:
            evidence = Phrase("debrief.tip_cost", kind=habit_name(to_try.habit), pigs=to_try.cost)
            told.tip = Tip(
                advice=in_every_language(habit_advice(to_try.habit)),
                evidence=in_every_language(evidence),
                lesson=lesson_for(to_try.habit),
            )
        told.why = self._why(seat)
        return told
