"""Reviewing a game, a little at a time, on all cores."""

import threading
import time
from collections.abc import Callable
from functools import partial
from hashlib import blake2b
from typing import TypeVar

import msgspec
import numpy as np
from msgspec.structs import replace

from ..bots.chance import read_seed
from ..engine import Flip, Move, PickUp, State
from ..engine import events as ev
from ..engine.history.stand_ins import stand_in_of
from ..engine.history.walk import walk
from ..engine.rules.turns import move_in, turn_is_over
from ..files.progress import progress_bar
from ..files.workers import on_threads
from ..language import Language, choose_language, say
from ..log import Game
from .beliefs import HandBeliefs
from .judging import choices, judge
from .possible_hands import hindsight_of, movers_view, start_from
from .results import Decision, Outlook, Review
from .rollout_input import RolloutInput
from .stored_reviews import Findings, Shelf, Summary
from .summary import splits, turning_points
from .win_chances import win_chances

OUTLOOK_DEALS = 600
Found = TypeVar("Found")
SAVE_EVERY = 3  # seconds
DECISION_COST = 5  # in outlooks, by the time that each takes


class Reviewer:
    """`review` is None until `work` has been called often enough. `so_far` has what there is."""

    def __init__(self, game: Game, seed: int = 0, shelf: Shelf | None = None) -> None:
        self._game = game
        self._seed = read_seed(seed)
        self._shelf = shelf or Shelf(game.file.parent if game.file else None)
        self._decisions: dict[str, Callable[[], Decision | None]] = {}
        self._outlooks: dict[str, Callable[[], Outlook]] = {}
        kept = self._shelf.findings(game.game_id, self._seed)
        self._found = kept
        needs_a_plan = kept.whole_for != game.moves_key  # which takes far longer than reading a whole review
        if needs_a_plan:
            self._plan()
            self._found = Findings(
                decisions={key: one for key, one in kept.decisions.items() if key in self._decisions},
                outlook={key: one for key, one in kept.outlook.items() if key in self._outlooks},
            )
        self._working = threading.Lock()  # guards the findings, since all who look at a game share its reviewer
        self._saved_at = time.monotonic()
        self.review: Review | None = None
        if self._is_whole():
            # Findings for moves that were taken back are left on the shelf, since those may be made again.
            if needs_a_plan and _count(self._found) == _count(kept):
                self.save()
            self._sum_up()

    @property
    def progress(self) -> float:
        if self.review:
            return 1
        done = DECISION_COST * len(self._found.decisions) + len(self._found.outlook)
        planned = DECISION_COST * len(self._decisions) + len(self._outlooks)
        return done / planned

    def so_far(self) -> Review:
        if self.review:
            return self.review
        # They are copied first, since other threads add to them.
        judged = list(self._found.decisions.copy().values())
        outlook = sorted(self._found.outlook.copy().values(), key=lambda one: one.seq)
        return Review(
            seed=self._seed,
            decisions=sorted((one for one in judged if one), key=lambda one: one.seq),
            left_out=judged.count(None),
            outlook=outlook,
            turning_points=turning_points(outlook),
            splits=[],
        )

    def work(self, seconds: float = 0.3) -> None:
        """Decisions first. What has been found is kept, even if this is interrupted."""
        with self._working:
            if self.review:
                return
            try:
                on_threads(self._steps_left(), seconds=seconds)  # the compiled rollouts release the GIL
            except BaseException:
                self.save()
                raise
            if self._is_whole():
                self.save()
                self._sum_up()
            elif time.monotonic() > self._saved_at + SAVE_EVERY:
                self.save()

    def _steps_left(self) -> list[Callable[[], None]]:
        found = self._found
        return _steps_to_fill(found.decisions, self._decisions) + _steps_to_fill(found.outlook, self._outlooks)

    def save(self) -> None:
        whole_for = self._game.moves_key if self._is_whole() else None
        self._shelf.keep_findings(self._game.game_id, self._seed, replace(self._found, whole_for=whole_for))
        self._saved_at = time.monotonic()

    def finish(self, lang: Language | None = None, *, quietly: bool = False) -> Review:
        """The bar shows at once, since the first step takes seconds if the rollouts must be compiled."""
        if self.review:
            return self.review

        def how_far() -> str:
            return say("coach.reviewing", choose_language(lang), n=int(100 * self.progress))

        with progress_bar(100, quietly, delay=0, desc=how_far(), bar_format="|{bar:20}| {desc}") as bar:
            while not self.review:
                self.work()
                bar.set_description_str(how_far(), refresh=False)
                bar.update(round(100 * self.progress) - bar.n)
        return self.review

    def finish_on_this_thread(self) -> None:
        """For a worker, which shares the cores with others."""
        for step in self._steps_left():
            step()
        self.save()
        self._sum_up()

    def _is_whole(self) -> bool:
        return _count(self._found) >= len(self._decisions) + len(self._outlooks)

    def _sum_up(self) -> None:
        review = self.so_far()
        self.review = replace(review, splits=splits(self._game, review.decisions))
        self._shelf.keep_summary(self._game.game_id, Summary(self._game.moves_key, self._seed, self.review.splits))

    def _plan(self) -> None:
        beliefs = HandBeliefs(len(self._game.players))
        hindsight = hindsight_of(self._game.events)
        for step in walk(self._game.events):
            event = step.event
            table = step.table
            move = move_in(event, table)
            if move and not isinstance(move, Flip) and not stand_in_of(event):
                seat = getattr(event, "seat", 0)
                view = movers_view(table, seat, hindsight)
                if _may_have_had_a_choice(view, seat, move):
                    start = start_from(view, seat, beliefs)
                    unseen = table.holdings[seat].unseen
                    key = _key(view, start.beliefs, move, event.seq, unseen)
                    self._decisions[key] = partial(_decide, start, move, event.seq, self._seed, worked_out=unseen > 0)
            beliefs.note(event, table)
            step.apply()
            if isinstance(event, ev.RoundScored | ev.RoundDeclared):
                state = table.to_state("onlooker")
                self._outlooks[_key(state, event.pigs)] = partial(_after_a_round, state, event.pigs)
            elif table.turn is not None and turn_is_over(table):
                start = start_from(table.to_state("onlooker"), table.turn, beliefs)
                self._outlooks[_key(start.view, start.beliefs)] = partial(_after_a_turn, start, self._seed)


def review_game(game: Game, seed: int = 0) -> Review:
    return Reviewer(game, seed).finish()


def _count(findings: Findings) -> int:
    return len(findings.decisions) + len(findings.outlook)


def _may_have_had_a_choice(view: State, seat: int, move: Move) -> bool:
    forced = isinstance(move, PickUp) and not view.options.voluntary_pickup
    known_moves, _ = choices(view, seat, move)
    has_unseen_cards = None in view.seats[seat].hand
    return len(known_moves) > 1 or (has_unseen_cards and not forced)


def _steps_to_fill(found: dict[str, Found], planned: dict[str, Callable[[], Found]]) -> list[Callable[[], None]]:
    """Each works out one planned finding that is still missing, and puts it into `found`."""

    def find(key: str) -> None:
        found[key] = planned[key]()

    return [partial(find, key) for key in planned if key not in found]


def _key(view: State, *more: object) -> str:
    """The name that a finding is stored under. If it changed, no stored review would be found."""
    nameless = replace(view, seats=tuple(replace(seat, name="") for seat in view.seats), due=())
    return blake2b(msgspec.json.encode([nameless, *more]), digest_size=12).hexdigest()


def _decide(start: RolloutInput, move: Move, seq: int, seed: int, *, worked_out: bool) -> Decision | None:
    decision = judge(start, move, seq, (seed, seq))
    return decision and replace(decision, worked_out=worked_out)


def _after_a_turn(start: RolloutInput, seed: int) -> Outlook:
    view = start.view
    outcomes = start.outcomes(OUTLOOK_DEALS, (seed, start.view.seq, "outlook"))
    pigs = [round(mean, 2) for mean in outcomes.mean(axis=0).tolist()]
    return Outlook(view.seq, view.round, pigs, win_chances(view, outcomes))


def _after_a_round(state: State, pigs: tuple[int, ...]) -> Outlook:
    nothing_more = np.zeros((1, len(pigs)), int)  # the state's totals have this round's pigs already
    return Outlook(state.seq, state.round, pigs=list(map(float, pigs)), wins=win_chances(state, nothing_more))
