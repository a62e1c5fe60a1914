"""Lines in words. What a move does is always told by its events' captions. Importing this compiles nothing."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..engine import Choose, PickUp, Play
from ..engine.cards import Named
from ..engine.positions.notation import read_move
from ..language import Language, Listed, Phrase, Speakable, say
from ..scenes.captions import Deed, Sentences, deed_phrase
from .cards_kept import cards_of, kept, merit
from .lines import Explanation, Line, Outcome, Step

# The least share for each word. "Always" is not among them, since a sample cannot show it.
HOW_OFTEN = {"very_likely": 0.9, "usually": 0.65, "often": 0.35, "sometimes": 0}
UNLIKELY = 0.15
STEPS_A_SENTENCE = 2  # of an example, so that it can be read aloud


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
    results = [_certain(step, line, players) for step in certain]
    shows_nothing = not (line.happens or certain or first.skipped)
    if line.outcome and (imagined or shows_nothing):
        results.append(_likelihood(line, players))
    said = _if(first, results, players, instead=instead, saving=saving)
    if not imagined:
        return said
    only_the_pickup_is_left = line.happens and [step.move for step in imagined] == ["pickup"]
    if only_the_pickup_is_left and imagined[0].optional:  # an example would only repeat the outcome
        return Sentences(said, Phrase("line.may_choose", player=players[imagined[0].seat]))
    if only_the_pickup_is_left and line.card_to_beat:
        stuck = Phrase("line.nothing_fits", player=players[imagined[0].seat], card=Named(line.card_to_beat))
        return Sentences(said, stuck)
    parts = [_part(step, line, players) for step in imagined]
    if _go_the_same_way(imagined[:-1], told_before[:-1]):
        return Sentences(said, Phrase("line.same_way", story=parts[-1]))
    return Sentences(said, _example(parts))


class _Doing(Speakable):
    """A move's captions as one clause: "plays an 11 and reverses the direction", or if `plain`, "play an 11 and…"."""

    def __init__(self, step: Step, deeds: Sequence[Deed], *, plain: bool = False, also: Phrase | None = None) -> None:
        self._move = read_move(step.move)
        self._deeds = deeds
        self._plain = plain
        self._also = also

    def say(self, lang: Language) -> str:
        if isinstance(self._move, Choose):  # whose caption keeps the cards secret
            return say("line.lays", lang, cards=Named(*self._move.cards))
        plain = self._plain or lang == "ko"  # whose captions are in the past tense
        clauses = [deed_phrase(one, plain=plain) for one in self._deeds]
        if self._also:
            clauses.append(self._also)
        *earlier, last = (clause.say(lang) for clause in clauses)
        if not earlier:
            return last
        return say("line.and", lang, first=say("story.between", lang).join(earlier), last=last)


def _in_short(done: Deed) -> Deed:
    """Where a played card came from is left to the board."""
    return replace(done, key="played") if done.key == "played_face_up" else done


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


def _certain(step: Step, line: Line, players: Sequence[str]) -> Speakable:
    is_own = step.seat == line.steps[0].seat
    is_an_escape = step is line.steps[-1] and not line.happens
    is_welcome = not step.takes and (step.goes_out or is_own or is_an_escape)
    key = "line.must" if step.forced and not is_welcome else "line.can"
    doing = _Doing(step, _later_deeds(step, line), plain=True)
    return Sentences(Phrase(key, player=players[step.seat], do=doing), *_skips(step, players))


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
    return Phrase("line.saves_another" if is_one_more_alike else "line.saves", cards=Named(*cards_of(last)))


def _later_deeds(step: Step, line: Line) -> list[Deed]:
    """Which face-up cards go with the pile is never the point of a later step, and need not be forced."""
    deeds = [Deed("picked_up", n=one.n) if one.key == "picked_up_with" else one for one in step.deeds]
    first = line.steps[0]
    may_have_emptied_the_hand = step.seat == first.seat and first.deeds[0].key == "played"  # which can be the point
    return deeds if may_have_emptied_the_hand else [_in_short(one) for one in deeds]


def _skips(step: Step, players: Sequence[str], key: str = "story.skipped") -> list[Speakable]:
    if not step.skipped:
        return []
    return [Phrase(f"{key}_all" if len(step.skipped) > 1 else key, players=Listed(players[n] for n in step.skipped))]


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


def _if(
    step: Step, results: Sequence[Speakable], players: Sequence[str], *, instead: bool, saving: Phrase | None = None
) -> Speakable:
    """A first move with the sentences that follow from it."""
    player = players[step.seat]
    deeds = [replace(_in_short(one), bonus=False) for one in step.deeds]  # the player knows if it is a bonus play
    following = [*_skips(step, players), *results]
    if not following:
        if instead:
            return Phrase("line.other_move", player=player, does=_Doing(step, deeds))
        return Phrase("line.can", player=player, do=_Doing(step, deeds, plain=True))
    first, *later = following
    does = _Doing(step, deeds, also=saving)
    opening = Phrase("line.if_instead" if instead else "line.if", player=player, does=does, then=first)
    return Sentences(opening, *(Phrase("line.then", then=one) for one in later))


def _go_the_same_way(steps: Sequence[Step], others: Sequence[Step]) -> bool:
    """Whether telling them would repeat the others, but for the size of a pile. One plain step is told again."""

    def gist(step: Step) -> tuple[object, ...]:
        return step.seat, step.move, step.skipped, [one.key for one in step.deeds]

    return len(steps) > 1 and [gist(step) for step in steps] == [gist(step) for step in others]


def _example(parts: Sequence[Phrase]) -> Speakable:
    sentences: list[Phrase] = []
    for start in range(0, len(parts), STEPS_A_SENTENCE):
        story, *later = parts[start : start + STEPS_A_SENTENCE]
        for part in later:
            story = Phrase("line.and_then", first=story, last=part)
        is_last = start + STEPS_A_SENTENCE >= len(parts)
        goes_on = "line.finally" if is_last and len(sentences) > 1 else "line.after_that"
        sentences.append(Phrase(goes_on if sentences else "line.example", story=story))
    return Sentences(*sentences)


def _part(step: Step, line: Line, players: Sequence[str]) -> Phrase:
    only_flips = [one.key for one in step.deeds] == ["flipped"]
    is_the_point = step is line.steps[-1] and line.outcome == Outcome("takes", step.seat)
    escapes = Phrase("line.escapes") if only_flips and is_the_point else None
    part = Phrase("line.part", player=players[step.seat], does=_Doing(step, _later_deeds(step, line), also=escapes))
    ends_with_the_card = len(step.deeds) == 1 and not escapes  # or "so" would give the skip a wrong cause
    for skip in _skips(step, players, "line.part_skipped"):
        part = Phrase("line.and_so" if ends_with_the_card else "line.and_also", first=part, last=skip)
    return part


def _cards_kept(why: Explanation, players: Sequence[str]) -> Speakable:
    """What each move leaves the player that the other does not."""
    (good,) = why.better.steps
    (bad,) = why.worse.steps

    def keeping(step: Step, other: Step, *, instead: bool) -> Speakable:
        left = kept(step, other, players[step.seat])
        if left and step.skipped:
            return Sentences(_if(step, [], players, instead=instead), left)
        return _if(step, [left] if left else [], players, instead=instead)

    fact = None if why.close else merit(good, bad, players)
    return Sentences(
        keeping(good, bad, instead=False),
        *([fact] if fact else []),
        keeping(bad, good, instead=True),
        Phrase("line.close") if why.close else Phrase("line.over_the_round", doing=_as_subject(good)),
    )


def _as_subject(step: Step) -> Phrase:
    move = read_move(step.move)
    cards = Named(*cards_of(step))
    if isinstance(move, PickUp):
        return Phrase("line.taking_with" if move.face_up else "line.taking", cards=cards)
    return Phrase("line.laying" if isinstance(move, Choose) else "line.playing", cards=cards)
