"""Setting exercises. The engine judges every possible answer beforehand, so the page only looks its feedback up."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import combinations

from msgspec.structs import replace

from ..engine import Flip, Move, PickUp, RuleError, State, evolve
from ..engine import events as ev
from ..engine.cards import HOG_WILD, Named, seen
from ..engine.rules.check_due import per_player
from ..engine.rules.consequences import seat_after
from ..engine.rules.gestures import Gesture, move_meant
from ..engine.table import table_from
from ..language import Language, Phrase, PigPileError
from ..scenes.captions import MoveNamed, reasons_for_pigs
from ..scenes.scenes import Scenes, SceneTail
from .exercises import Exercise, Feedback, Kind
from .stage import Stage, story_of

Goal = Callable[[Move, Sequence[ev.Event]], bool]
Comment = Callable[[Move, bool], Feedback]  # on a legal move, right or not. Without a text it gets the usual one
MOST_CARDS = 8  # of a hand whose every selection is judged
MIXED = "mixed"  # the key for a bigger hand's selections of several numbers
USUAL_FLIP = 7  # what an unseen Slop card turns out to be, unless the lesson says
ZONE_LETTERS: dict[ev.Zone, str] = {"hand": "h", "face_up": "u", "slop": "s"}


class Examiner:
    """Sets exercises on the position that a stage has reached."""

    def __init__(self, stage: Stage, lang: Language, seat: int | None = None) -> None:
        self.stage = stage
        self.lang = lang
        self.table = stage.ledger.table
        self.seat = stage.mover if seat is None else seat
        self._scenes = stage.scenes()
        self._outcomes: list[SceneTail] = []

    def move(self, goal: Goal, comment: Comment | None = None) -> Exercise:
        """Click the cards to play."""
        feedback = {}
        legal = []
        right = []
        for key, gesture in self._gestures():
            try:
                move = move_meant(self.table, self.seat, gesture)
                feedback[key] = self._judge(move, goal, comment)
                legal.append(key)
                if feedback[key].right:
                    right.append(MoveNamed(move).say(self.lang))
            except RuleError as error:
                feedback[key] = Feedback(error.reason.say(self.lang), rule=error.rule)
        if len(self.table.holdings[self.seat].hand) > MOST_CARDS:
            feedback[MIXED] = Feedback(Phrase("learn.one_number").say(self.lang), rule=6)
        all_legal_are_right = all(feedback[key].right for key in legal)
        if self.table.choosing and all_legal_are_right:
            right = [self._say("any_choice")]
        return self._exercise("move", feedback, right)

    def find(self, zone: ev.Zone) -> Exercise:
        """Click a card of this zone."""
        said = {one: self._say(f"found_{one}") for one in ZONE_LETTERS}
        feedback = {ZONE_LETTERS[one]: Feedback(said[one], right=one == zone) for one in ZONE_LETTERS}
        return self._exercise("find", feedback, [said[zone]])

    def who_is_next(self, move: Move) -> Exercise:
        events, after = self._after(move)
        feedback = [
            self.praise(events) if seat == after.turn else Feedback(self._not_next(seat, events, after))
            for seat in range(len(after.seats))
        ]
        return self.choice(list(zip(self.table.players, feedback, strict=True)), move)

    def how_many_drawn(self, move: Move) -> Exercise:
        events, after = self._after(move)
        drawn = sum(len(event.cards) for event in events if isinstance(event, ev.Drew))
        if drawn:
            key = "draws_one" if self.table.options.draw == "one" else "draws_refill"
        elif isinstance(move, PickUp):
            key = "no_draw_pickup"
        elif after.bonus:
            key = "no_draw_bonus"
        elif after.draw_pile:
            key = "no_draw_full"
        else:
            key = "no_draw_empty"
        feedback = [self.praise(events) if n == drawn else Feedback(self._say(key)) for n in range(max(4, drawn + 1))]
        return self.choice([(str(n), one) for n, one in enumerate(feedback)], move)

    def who_wins(self, move: Move) -> Exercise:
        events, after = self._after(move)
        winners = events[-1].winners if isinstance(events[-1], ev.GameEnded) else None
        choices = []
        for number, seat in enumerate(after.seats):
            if winners is None:
                key = "goes_on"
            elif number in winners:
                key = "tied"
            else:
                key = "too_few"
            wrong = Feedback(self._say(key, player=seat.name, n=seat.pigs, pen=after.pen))
            choices.append((seat.name, self.praise(events) if winners == (number,) else wrong))
        shared = winners is not None and len(winners) > 1
        wrong = Feedback(self._say("goes_on" if winners is None else "one_leads", pen=after.pen))
        choices.append((self._say("shared_win"), self.praise(events) if shared else wrong))
        over = Feedback(self._say("over_rounds" if after.pen else "over_pen", n=after.round))
        choices.append((self._say("not_over"), self.praise(events) if winners is None else over))
        return self.choice(choices, move)

    def pigs(self, move: Move) -> Exercise:
        events, after = self._after(move)
        scored = next((event for event in events if isinstance(event, ev.RoundScored)), None)
        if scored is None:
            raise PigPileError(Phrase("exercise.not_the_end"))
        praise = self.praise(events[: events.index(scored) + 1])
        feedback: dict[str, Feedback] = {}
        for seat, reason in enumerate(reasons_for_pigs(scored, table_from(after))):
            key = reason.key.replace("story.won", "pigs")
            wrong = Feedback(self._say(key, player=self.table.players[seat], n=scored.cards_left[seat]))
            feedback |= {f"{seat} {n}": praise if n == scored.pigs[seat] else wrong for n in range(4)}
        exercise = self._exercise("pigs", feedback, right=[per_player(self.table, scored.pigs)])
        return replace(exercise, marked=self._cards_of(move))

    def choice(self, choices: Sequence[tuple[str, Feedback]], about: Move | None = None) -> Exercise:
        right = [text for text, one in choices if one.right]
        exercise = self._exercise("choice", {str(n): one for n, (_, one) in enumerate(choices)}, right)
        return replace(exercise, choices=[text for text, _ in choices], marked=self._cards_of(about) if about else [])

    def praise(self, events: Sequence[ev.Event], text: str | None = None) -> Feedback:
        """The feedback on a right answer, with the scenes that show it."""
        shown = self.stage.scenes(events)
        self._outcomes.append(shown.pack_since(self._scenes.mark()))
        return Feedback(text or self._story(shown), right=True, outcome=len(self._outcomes) - 1)

    def _judge(self, move: Move, goal: Goal, comment: Comment | None) -> Feedback:
        if isinstance(move, Flip) and self.table.holdings[self.seat].slop[move.slot] is None:
            move = replace(move, card=self.stage.draws[0] if self.stage.draws else USUAL_FLIP)
        events = self.stage.outcome(move)
        right = goal(move, events)
        said = comment(move, right) if comment else Feedback("")
        if right:
            return replace(self.praise(events, said.text), more=said.more)
        text = said.text or self._say("allowed_but", story=self._story(self.stage.scenes(events)))
        return replace(said, text=text)

    def _gestures(self) -> Iterator[tuple[str, Gesture]]:
        """All that the page lets a pupil do, legal or not, each with its answer's key."""
        holding = self.table.holdings[self.seat]
        zones: dict[ev.Zone, list[int]] = {"hand": holding.hand, "face_up": holding.face_up}
        for zone, cards in zones.items():
            for group in _selections(cards):
                spelled = " ".join(map(str, group))
                yield f"{ZONE_LETTERS[zone]} {spelled}", Gesture(zone, group)
                if zone == "face_up":
                    yield f"take {spelled}", Gesture(zone, group, take=True)
        yield "take", Gesture(take=True)
        for slot in holding.slop:
            yield f"s {slot}", Gesture("slop", slot=slot)

    def _not_next(self, seat: int, events: Sequence[ev.Event], after: State) -> str:
        """Why this seat is not the next to play."""
        if after.turn is None:
            raise PigPileError(Phrase("exercise.round_over"))
        flip = events[0]
        if isinstance(flip, ev.Flipped) and not flip.fits:
            about = {"card": Named(flip.card), "top": self.table.top, "player": self.table.players[self.seat]}
            return self._say("misfit_does_nothing", **about)
        if seat in after.out:
            key = "is_out"
        elif self.table.choosing:
            key = "dealer_first"
        elif after.bonus:
            key = "bonus_first"
        elif any(isinstance(event, ev.Skipped) and event.seat == seat for event in events):
            key = "is_skipped" if after.run == 1 else "is_skipped_too"
        elif seat == self.seat:
            key = "turn_over"
        elif after.direction != self.table.direction and seat == seat_after(self.table, self.seat, -after.direction):
            key = "turned_away"
        else:
            key = "later"
        way = Phrase("ui.clockwise" if after.direction > 0 else "ui.anticlockwise")
        return self._say(key, player=self.table.players[seat], way=way)

    def _after(self, move: Move) -> tuple[list[ev.Event], State]:
        events = self.stage.outcome(move)
        return events, reduce(evolve, events, self.table.to_state())

    def _cards_of(self, move: Move) -> list[int]:
        """The ids of the cards that a question is about."""
        card_ids = self._scenes.builder.card_ids
        zone = self.table.holdings[self.seat].zone()
        cards = seen(getattr(move, "cards", ()))
        return card_ids.find(f"{ZONE_LETTERS[zone]}{self.seat}", cards) if cards else []

    def _story(self, shown: Scenes) -> str:
        return story_of(shown.builder, len(self._scenes.builder.scenes), self.lang)

    def _exercise(self, kind: Kind, feedback: dict[str, Feedback], right: Sequence[str]) -> Exercise:
        if not right:
            raise PigPileError(Phrase("exercise.no_right_answer"))
        solution = " / ".join(dict.fromkeys(right))
        return Exercise(
            kind,
            table=self._scenes.pack(),
            seat=self.seat,
            feedback=feedback,
            outcomes=self._outcomes,
            solution=solution,
            choosing=bool(self.table.choosing),
            position=self.table.to_state().to_text(),
        )

    def _say(self, key: str, **values: object) -> str:
        return Phrase(f"exercise.{key}", **values).say(self.lang)


def _selections(cards: Sequence[int]) -> list[tuple[int, ...]]:
    """Every different way to choose one or more of them. Of too many, only those with one number and any Hog Wilds."""
    if len(cards) <= MOST_CARDS:
        sizes = range(1, len(cards) + 1)
        return sorted({group for size in sizes for group in combinations(sorted(cards), size)})
    counts = Counter(cards)
    wilds = [(HOG_WILD,) * n for n in range(counts.pop(HOG_WILD, 0) + 1)]
    numbers = [(card,) * n for card, count in counts.items() for n in range(1, count + 1)]
    return sorted([*wilds[1:], *(alike + joined for alike in numbers for joined in wilds)])


def if_wrong(words: str | None) -> Comment:
    """These words for a wrong move, and the usual ones for a right one."""
    return lambda _move, right: Feedback("" if right else words or "")


def brings(kind: str) -> Goal:
    """The goal of a move that is followed by an event of this type."""
    return lambda _, events: any(event.type == kind for event in events)


def anything(move: Move, events: Sequence[ev.Event]) -> bool:
    return True
