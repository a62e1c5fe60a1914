"""Lines in words. What a move does is always told by its events' captions. Importing this compiles nothing."""

from collections import Counter
from collections.abc import Sequence

from ..engine import Choose, Move, PickUp, Play
from ..engine.cards import Cards, Named
from ..engine.positions.notation import read_move
from ..language import Language, Listed, Phrase, Speakable, say
from ..scenes.captions import Deed, Sentences, deed_phrase
from .lines import Explanation, Line, Step

# The least share for each word. "Always" is not among them, since a sample cannot show it.
HOW_OFTEN = {"almost_always": 0.95, "usually": 0.65, "often": 0.35, "sometimes": 0}
UNLIKELY = 0.15


class Explained(Speakable):
    """A `sentence` that a child can follow, and then the `figures` behind it. Either may be empty."""

    def __init__(self, why: Explanation | None, players: Sequence[str]) -> None:
        self._why = why
        self._players = players

    @property
    def sentence(self) -> Speakable:
        why = self._why
        if not why:
            return Sentences()
        if not why.outcome:
            return _cards_kept(why, self._players)
        return Sentences(told(why.better, self._players), told(why.worse, self._players, instead=True))

    @property
    def figures(self) -> Speakable:
        why = self._why
        if not why or not why.outcome:
            return Sentences()
        mover = why.better.steps[0].seat
        key = "line.figures_own" if why.outcome.seat == mover else "line.figures"
        return Phrase(
            key,
            player=self._players[why.outcome.seat],
            mover=self._players[mover],
            does=Phrase(f"line.does_{why.outcome.kind}"),
            share=why.better.share,
            other=why.worse.share,
        )

    def say(self, lang: Language) -> str:
        return Sentences(self.sentence, self.figures).say(lang).strip()


def told(line: Line, players: Sequence[str], *, instead: bool = False) -> Speakable:
    """What is certain, then how likely the outcome is, and then the rest of the line as an example."""
    first, *rest = line.steps
    certain = rest[: _certain_steps(line)]
    imagined = rest[len(certain) :]
    results = [_certain(step, players) for step in certain]
    shows_nothing = not (line.happens or certain or first.skipped)
    if line.outcome and (imagined or shows_nothing):
        results.append(_likelihood(line, players))
    said = _if(first, results, players, instead=instead)
    needs_no_example = line.happens and [step.move for step in imagined] == ["pickup"]
    if not imagined or needs_no_example:
        return said
    return Sentences(said, _example(imagined, players))


class _Doing(Speakable):
    """A move's captions as one clause: "plays an 11 and reverses the direction", or if `plain`, "play an 11 and…"."""

    def __init__(self, deeds: Sequence[Deed], *, plain: bool = False) -> None:
        self._deeds = deeds
        self._plain = plain

    def say(self, lang: Language) -> str:
        plain = self._plain or lang == "ko"  # whose captions are in the past tense
        *earlier, last = (deed_phrase(one, plain=plain).say(lang) for one in self._deeds)
        if not earlier:
            return last
        return say("line.and", lang, first=say("story.between", lang).join(earlier), last=last)


def _certain_steps(line: Line) -> int:
    """How many steps after the first can be told as facts, each following from those before it."""
    first, *rest = line.steps
    for count, step in enumerate(rest):
        is_last = count == len(rest) - 1
        is_own_choice = step.seat == first.seat
        if not step.forced and not (step.known and (is_own_choice or is_last)):
            return count
        if step.takes:  # there may have been a choice of face-up cards to go with the pile
            return count + 1
    return len(rest)


def _certain(step: Step, players: Sequence[str]) -> Speakable:
    deeds = step.deeds
    if step.takes:
        deeds = (Deed("picked_up", n=deeds[0].n),)
    key = "line.must" if step.forced and (step.takes or not step.goes_out) else "line.can"
    return Sentences(Phrase(key, player=players[step.seat], do=_Doing(deeds, plain=True)), *_skips(step, players))


def _skips(step: Step, players: Sequence[str], key: str = "story.skipped") -> list[Speakable]:
    if not step.skipped:
        return []
    return [Phrase(f"{key}_all" if len(step.skipped) > 1 else key, players=Listed(players[n] for n in step.skipped))]


def _likelihood(line: Line, players: Sequence[str]) -> Phrase:
    assert line.outcome
    player = players[line.outcome.seat]
    if line.happens:
        word = next(word for word, least in HOW_OFTEN.items() if line.share >= least)
        return Phrase(f"line.{word}", player=player, does=Phrase(f"line.does_{line.outcome.kind}"))
    key = "line.unlikely" if line.share <= UNLIKELY else "line.less_likely"
    return Phrase(key, player=player, do=Phrase(f"line.do_{line.outcome.kind}"))


def _if(step: Step, results: Sequence[Speakable], players: Sequence[str], *, instead: bool) -> Speakable:
    """A first move with the sentences that follow from it."""
    player = players[step.seat]
    following = [*_skips(step, players), *results]
    if not following:
        if instead:
            return Phrase("line.other_move", player=player, does=_Doing(step.deeds))
        return Phrase("line.can", player=player, do=_Doing(step.deeds, plain=True))
    first, *later = following
    opening = Phrase("line.if_instead" if instead else "line.if", player=player, does=_Doing(step.deeds), then=first)
    return Sentences(opening, *(Phrase("line.then", then=one) for one in later))


def _example(steps: Sequence[Step], players: Sequence[str]) -> Phrase:
    parts: list[Speakable] = []
    for step in steps:
        parts.append(Phrase("line.part", player=players[step.seat], does=_Doing(step.deeds)))
        parts += _skips(step, players, "line.part_skipped")
    story = parts[0]
    for part in parts[1:]:
        story = Phrase("line.and_then", first=story, last=part)
    return Phrase("line.example", story=story)


def _cards_kept(why: Explanation, players: Sequence[str]) -> Speakable:
    """What each move leaves the player that the other does not."""
    (good,) = why.better.steps
    (bad,) = why.worse.steps
    player = players[good.seat]
    better = read_move(good.move)
    worse = read_move(bad.move)
    verdict = Phrase("line.close" if why.close else "line.over_the_round")
    if isinstance(better, Choose):
        saved = Named(*_only_in(better, worse))
        held = Named(*_only_in(worse, better))
        return Sentences(
            Phrase("line.lays", player=player, cards=Named(*better.cards), saved=saved, held=held), verdict
        )
    return Sentences(
        _if(good, _kept(better, worse, player), players, instead=False),
        _if(bad, _kept(worse, better, player), players, instead=True),
        verdict,
    )


def _kept(move: Move, other: Move, player: str) -> list[Speakable]:
    kept = _only_in(other, move)
    if kept:
        stays_face_up = isinstance(move, PickUp) and move.face_up
        return [Phrase("line.keeps_face_up" if stays_face_up else "line.keeps", player=player, cards=Named(*kept))]
    if isinstance(move, Play) and isinstance(other, Play):
        return [Phrase("line.sheds", player=player, n=len(move.cards) - len(other.cards))]
    return []


def _only_in(move: Move, other: Move) -> Cards:
    return tuple((Counter(_cards_of(move)) - Counter(_cards_of(other))).elements())


def _cards_of(move: Move) -> Cards:
    if isinstance(move, PickUp):
        return move.face_up
    return move.cards if isinstance(move, Play | Choose) else ()
