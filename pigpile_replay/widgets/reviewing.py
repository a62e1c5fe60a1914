"""`pp.review`."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import polars as pl
import traitlets

from ..coach.again import Moment, again_lesson, worst_moments
from ..coach.results import Review
from ..coach.reviewing import Reviewer
from ..engine.players import check_seat, find_seat, name_key
from ..language import Phrase, PigPileError
from ..log import Game, GameLike, PathLike, as_game
from ..log.files import as_path
from ..stats import load_all
from ..web import review_page
from ..web.replay_page import replay_page
from .base import Request, pack, packed_trait
from .learn import CourseView
from .playing import what_if
from .replay import Replay
from .stack import Stack

MOVES = pl.Schema(
    {"seq": pl.Int32(), "seat": pl.Int16(), "played": pl.String(), "best": pl.String()}
    | {"loss": pl.Float64(), "error": pl.Float64(), "verdict": pl.Enum(["best", "fine", "slip", "blunder"])}
)


class Work(Request, tag="work"):
    """The page asks for a little at a time, so that it can show progress and pause."""


class WhatIf(Request, tag="what_if"):
    seq: int
    seat: int


class TryAgain(Request, tag="again"):
    seat: int


class ReviewedReplay(Replay):
    ENTRY = "review-widget"
    SHEETS = Replay.SHEETS + review_page.SHEETS
    WORDS = Replay.WORDS + review_page.WORDS
    REQUESTS = Replay.REQUESTS | Work | WhatIf | TryAgain

    _review = packed_trait()
    _percent = traitlets.Int().tag(sync=True, python_only=True)

    def __init__(self, game: Game, lang: str, seed: int, asked: Callable[[WhatIf | TryAgain], None]) -> None:
        super().__init__(game, lang)
        self._reviewer, self._asked = Reviewer(game, seed), asked
        self._publish()

    def _finished(self) -> Review:
        if (review := self._reviewer.review) is None:
            review = self._reviewer.finish()
            self._publish()
        return review

    def _publish(self) -> None:
        review = self._reviewer.review
        self._set(_percent=int(100 * self._reviewer.progress), _review=pack(review and review_page.pack_review(review)))

    def _page(self, anonymous: bool) -> bytes:
        add_on = review_page.review_add_on(self._finished(), self.eyes)
        return replay_page(self._game, self.eyes, anonymous, self.lang, self._colours, add_on)

    def _answer(self, request: Request, buffers: Sequence[bytes]) -> bytes | None:
        if isinstance(request, Work):
            self._reviewer.work()
            self._publish()
        elif isinstance(request, WhatIf | TryAgain):
            check_seat(self._game.players, request.seat)
            self._asked(request)
        else:
            return super()._answer(request, buffers)
        return None


class GameReview(Stack):
    """`replay` is the viewer. On screen the review fills in by itself; `moves` and `players` wait for it."""

    def __init__(self, game: Game, lang: str | None, seed: int = 0) -> None:
        super().__init__(lang)
        self.replay = ReviewedReplay(game, self.lang, seed, self._asked)
        self._show(self.replay)

    @property
    def moves(self) -> pl.DataFrame:
        """A row for each move that had an alternative."""
        return pl.DataFrame([decision.to_dict() for decision in self.replay._finished().decisions], MOVES)

    @property
    def players(self) -> pl.DataFrame:
        """Each player's pigs, split into the table's average, luck and decisions."""
        return pl.DataFrame(self.replay._finished().players(self.replay.game.players))

    def save_html(self, path: PathLike, anonymous: bool = False) -> Path:
        """Write one page that replays offline, with the review."""
        return self.replay.save_html(path, anonymous)

    def _asked(self, request: WhatIf | TryAgain) -> None:
        game = self.replay.game
        if isinstance(request, WhatIf):
            self._open_under(self.replay, part=what_if(game, request.seq, request.seat, self.lang))
        else:
            moments = worst_moments(game, self.replay._finished(), request.seat)
            self._open_under(self.replay, part=_exercises({game.players[request.seat]: moments}, self.lang))


def review(game: GameLike, *, player: str | None = None, seed: int = 0, lang: str | None = None) -> Any:
    """The coach's review of a game. Given a folder, the worst moments of all its games, to try again.

    With `player`, just that player's worst moments.
    """
    if isinstance(game, str | os.PathLike) and as_path(game).is_dir():
        return _exercises(_moments_in(as_path(game), player, seed, lang), lang)
    game = as_game(game, lang)
    if player is None:
        return GameReview(game, lang, seed)
    seat = find_seat(game.players, player)
    return _exercises({game.players[seat]: worst_moments(game, Reviewer(game, seed).finish(), seat)}, lang)


def _moments_in(folder: Path, player: str | None, seed: int, lang: str | None) -> dict[str, list[Moment]]:
    from tqdm import tqdm

    season = load_all(folder, lang=lang)
    seats = season.filter(player=player).games.group_by("game_id", maintain_order=True).agg("seat", "player")
    if player is not None and seats.is_empty():
        names = sorted(season.standings()["player"], key=name_key)
        raise PigPileError(Phrase("refusal.no_such_player", name=player, players=", ".join(names)))
    moments: dict[str, list[Moment]] = {}
    for game_id, numbers, names in tqdm(seats.rows(), delay=0.5, leave=False):
        game = season.game(game_id)
        found = Reviewer(game, seed).finish(quietly=True)
        for seat, name in zip(numbers, names, strict=True):
            moments.setdefault(name, []).extend(worst_moments(game, found, seat))
    return moments


def _exercises(moments: dict[str, list[Moment]], lang: str | None) -> CourseView:
    lessons = [again_lesson(player, worst) for player, worst in moments.items() if worst]
    if not lessons:
        raise PigPileError(Phrase("coach.no_faults", player=", ".join(moments) or "-"))
    return CourseView(lessons, lang, None)
