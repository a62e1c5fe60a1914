"""One player's turn of a line, in few words. Importing this compiles nothing.

The words come from the same deeds as the board's captions, which have the counts and places that these leave out.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from ..engine import Choose, Play
from ..engine.cards import Named
from ..engine.positions.notation import read_move
from ..engine.rules.consequences import WASHING_RUN
from ..language import Language, Listed, Phrase, Speakable, say
from ..scenes.captions import Deed, Sentences, deed_phrase
from .lines import Line, Step

Turn = Sequence[Step]  # one seat's moves in a row. Only the last may skip somebody


class Doing(Speakable):
    """A turn as one clause: "plays an 11 and reverses the direction", or if `plain`, "play an 11 and…".

    With `says_face_up`, a play from the face-up cards is told as one.
    """

    def __init__(
        self, turn: Turn, *, plain: bool = False, also: Phrase | None = None, says_face_up: bool = False
    ) -> None:
        self._turn = turn
        self._plain = plain
        self._also = also
        self._says_face_up = says_face_up

    def say(self, lang: Language) -> str:
        move = read_move(self._turn[0].move)
        if isinstance(move, Choose):  # whose caption keeps the cards secret
            return say("line.lays", lang, cards=Named(*move.cards))
        clauses = list(self._clauses(plain=self._plain or lang == "ko"))  # whose captions are in the past tense
        if self._also:
            clauses.append(self._also)
        *earlier, last = (clause.say(lang) for clause in clauses)
        if not earlier:
            return last
        return say("line.and", lang, first=say("story.between", lang).join(earlier), last=last)

    def _clauses(self, *, plain: bool) -> Iterator[Phrase]:
        verb = "do" if plain else "does"
        for only_washes, group in groupby(self._turn, _only_washes):
            steps = list(group)
            if only_washes and len(steps) > 1:
                yield Phrase(f"line.{verb}_washes", n=len(steps))
                continue
            for step in steps:
                for done in step.deeds:
                    yield self._clause(done, step, plain=plain)

    def _clause(self, done: Deed, step: Step, *, plain: bool) -> Phrase:
        verb = "do" if plain else "does"
        key = done.key
        if key in ("flipped", "misfit"):
            return Phrase(f"line.{verb}_{key}", cards=Named(*done.cards))
        if key == "picked_up":
            return Phrase(f"line.{verb}_takes")
        if key == "washed_run" and len(step.deeds[0].cards) < WASHING_RUN:  # the cards played do not show why
            return Phrase(f"line.{verb}_wash_by_run")
        if key.startswith("washed"):
            return Phrase(f"line.{verb}_wash")
        if key == "played_face_up" and not self._says_face_up:
            key = "played"
        return deed_phrase(Deed(key, done.cards, done.n), plain=plain)


def turns_in(steps: Sequence[Step]) -> list[Turn]:
    turns: list[list[Step]] = []
    for step in steps:
        goes_on = bool(turns) and turns[-1][-1].seat == step.seat and turns[-1][-1].washes
        if goes_on:
            turns[-1].append(step)
        else:
            turns.append([step])
    return list(turns)


def later_turn(turn: Turn, line: Line, *, plain: bool = False, also: Phrase | None = None) -> Doing:
    """Which face-up cards go with the pile is never the point of such a turn, and need not be forced."""
    steps = [replace(step, deeds=(Deed("picked_up"),)) if step.move.startswith("pickup") else step for step in turn]
    first = line.steps[0]
    may_have_emptied_the_hand = turn[0].seat == first.seat and first.deeds[0].key == "played"  # which can be the point
    return Doing(steps, plain=plain, also=also, says_face_up=may_have_emptied_the_hand)


def skips(step: Step, players: Sequence[str], key: str = "story.skipped") -> list[Speakable]:
    if not step.skipped:
        return []
    return [Phrase(f"{key}_all" if len(step.skipped) > 1 else key, players=Listed(players[n] for n in step.skipped))]


def if_then(
    step: Step, results: Sequence[Speakable], players: Sequence[str], *, instead: bool, saving: Phrase | None = None
) -> Speakable:
    """A first move with the sentences that follow from it."""
    player = players[step.seat]
    following = [*skips(step, players), *results]
    if not following:
        if instead:
            return Phrase("line.other_move", player=player, does=Doing([step]))
        return Phrase("line.can", player=player, do=Doing([step], plain=True))
    first, *later = following
    does = Doing([step], also=saving)
    opening = Phrase("line.if_instead" if instead else "line.if", player=player, does=does, then=first)
    return Sentences(opening, *(Phrase("line.then", then=one) for one in later))


def _only_washes(step: Step) -> bool:
    return isinstance(read_move(step.move), Play) and step.washes and not step.goes_out
