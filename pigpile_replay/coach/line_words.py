"""Lines in words. Every skip, reversal and wash in them is told. Importing this compiles nothing."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ..engine import PickUp, Play
from ..engine.cards import Named
from ..engine.positions.notation import read_move
from ..language import Language, Phrase, Speakable
from ..scenes.captions import Sentences
from .cards_kept import cards_kept_told, cards_of
from .line_examples import example
from .lines import Explanation, Line, Outcome, Step
from .turn_words import if_then, later_turn, skips, turns_in

# The least share for each word. "Always" is not among them, since a sample cannot show it.
HOW_OFTEN = {"very_likely": 0.9, "usually": 0.65, "often": 0.35, "sometimes": 0}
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
            return cards_kept_told(why, self._players)
        better = better_told(why, self._players)
        worse = _told(why.worse, self._players, instead=True, told_before=_imagined(why.better))
        return Sentences(better, worse)

    @property
    def figures(self) -> Speakable:
        why = self._why
        if not why or not why.outcome:
            return Sentences()
        mover = why.better.steps[0].seat
        outcome = why.outcome
        return Phrase(
            "line.figures",
            player=self._players[outcome.seat],
            does=Phrase(f"line.does_{outcome.kind}"),
            when=Phrase(
                "line.by_own_turn" if outcome.seat == mover else "line.before_turn", player=self._players[mover]
            ),
            share=why.better.share,
            move=_with(why.better.steps[0]),
            other_share=why.worse.share,
            other_move=_with(why.worse.steps[0]),
        )

    def say(self, lang: Language) -> str:
        return Sentences(self.sentence, self.figures).say(lang).strip()


def told(line: Line, players: Sequence[str], *, instead: bool = False) -> Speakable:
    """What is certain, then how likely the outcome is, and then the rest of the line as an example."""
    return _told(line, players, instead=instead)


def better_told(why: Explanation, players: Sequence[str]) -> Speakable:
    """The better line, with the card that it saves."""
    return _told(why.better, players, saving=_card_saved(why))


def _told(
    line: Line,
    players: Sequence[str],
    *,
    instead: bool = False,
    saving: Phrase | None = None,
    told_before: Sequence[Step] = (),
) -> Speakable:
    first = line.steps[0]
    certain = line.steps[1 : 1 + _certain_steps(line)]
    imagined = _imagined(line)
    results = list(_certain(certain, line, players))
    shows_nothing = not (line.happens or certain or first.skipped)
    if line.outcome and (imagined or shows_nothing):
        results.append(_likelihood(line, players))
    said = if_then(first, results, players, instead=instead, saving=saving)
    if not imagined or _adds_nothing(imagined, line):
        return Sentences(said, *_no_turn(line, players))
    if len(imagined) == 1 and line.happens and imagined[0].takes:  # an example would only repeat the outcome
        cause = _cause_of_the_pickup(line, players)
        if cause:
            return Sentences(said, cause)
    return Sentences(said, example(imagined, line, players, told_before), *_no_turn(line, players))


def _no_turn(line: Line, players: Sequence[str]) -> list[Phrase]:
    """Where the line avoids the outcome since play never reaches that player, and no skip says so."""
    if not line.outcome or len(line.steps) == 1:
        return []
    seat = line.outcome.seat
    is_named = any(step.seat == seat or seat in step.skipped for step in line.steps)
    return [] if is_named else [Phrase("line.no_turn", player=players[seat])]


def _adds_nothing(imagined: Sequence[Step], line: Line) -> bool:
    """Whether all that is left is a plain card with which an opponent avoids the pile."""
    step = imagined[0]
    is_an_escape = line.outcome == Outcome("takes", step.seat) and not line.happens
    return len(imagined) == 1 and is_an_escape and step.seat != line.steps[0].seat and not step.is_eventful


def _cause_of_the_pickup(line: Line, players: Sequence[str]) -> Phrase | None:
    last = line.steps[-1]
    player = players[last.seat]
    if last.deeds[0].key == "misfit":
        return Phrase("line.flips_too_low", player=player, top=last.deeds[0].top)
    if last.move != "pickup":
        return None
    if last.optional:
        return Phrase("line.may_choose", player=player)
    return Phrase("line.nothing_fits", player=player, card=Named(line.card_to_beat)) if line.card_to_beat else None


def _with(step: Step) -> Phrase:
    """The move, as what a share belongs to."""
    cards = cards_of(step)
    if isinstance(read_move(step.move), PickUp):
        return Phrase("line.with_taking" if cards else "line.with_pickup", cards=Named(*cards))
    return Phrase("line.with_cards", cards=Named(*cards))


def _certain_steps(line: Line) -> int:
    """How many steps after the first can be told as facts, each following from those before it."""
    first, *rest = line.steps
    have_taken = set()  # they may have had a choice of face-up cards to go with the pile
    for count, step in enumerate(rest):
        is_last = count == len(rest) - 1
        is_own_choice = step.seat == first.seat
        is_certain = step.forced or (step.known and (is_own_choice or is_last))
        if not is_certain or step.seat in have_taken:
            return count
        if step.takes and step.move != "pickup":
            have_taken.add(step.seat)
    return len(rest)


def _imagined(line: Line) -> Sequence[Step]:
    return line.steps[1 + _certain_steps(line) :]


def _certain(steps: Sequence[Step], line: Line, players: Sequence[str]) -> Iterator[Speakable]:
    def word(step: Step) -> str:
        is_own = step.seat == line.steps[0].seat
        is_an_escape = step is line.steps[-1] and not line.happens
        is_welcome = not step.takes and (step.goes_out or is_own or is_an_escape)
        return "must" if step.forced and not is_welcome else "can"

    for key, alike in groupby(steps, word):
        for turn in turns_in(list(alike)):
            said = Phrase(f"line.{key}", player=players[turn[0].seat], do=later_turn(turn, line, plain=True))
            yield Sentences(said, *skips(turn[-1], players))


def _card_saved(why: Explanation) -> Phrase | None:
    """The card that saves the player at the end of the better line, if the other line has spent it by then."""
    first, *rest = why.better.steps
    if not rest or any(step.takes for step in why.better.steps if step.seat == first.seat):
        return None
    last = rest[-1]
    is_own_play = last.seat == first.seat and isinstance(read_move(last.move), Play)
    if not is_own_play or not last.known or last.deeds[0].bonus:
        return None
    card = cards_of(last)[0]

    def spent(line: Line) -> int:
        return sum(cards_of(step).count(card) for step in line.steps[:-1] if step.seat == first.seat)

    if spent(why.worse) <= spent(why.better):
        return None
    is_one_more_alike = set(cards_of(first)) == {card} and len(cards_of(last)) == 1
    follows_the_card = len(first.deeds) == 1  # or "another" would seem to mean a pile or a direction
    key = "line.saves_another" if is_one_more_alike and follows_the_card else "line.saves"
    return Phrase(key, cards=Named(*cards_of(last)))


def _likelihood(line: Line, players: Sequence[str]) -> Phrase:
    assert line.outcome
    if line.happens:
        word = next(word for word, least in HOW_OFTEN.items() if line.share >= least)
    else:
        word = "unlikely" if line.share <= UNLIKELY else "less_likely"
    kind = line.outcome.kind
    if kind == "goes_out_first" and not line.happens:  # "go out first soon" is hard to read aloud
        word += "_yet"
    player = players[line.outcome.seat]
    return Phrase(f"line.{word}", player=player, do=Phrase(f"line.do_{kind}"), does=Phrase(f"line.does_{kind}"))
