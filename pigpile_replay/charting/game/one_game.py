"""What the charts of one game are made from."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from numbers import Integral

import polars as pl

from ...language import Listed, Phrase, PigPileError, Speakable
from ...stats import Season
from ..figure import Chart, Figure
from ..players import with_colours
from ..words import Words

col = pl.col
FEW_ROUNDS = 10  # a longer game is summed up by round


class OneGame:
    """A season's only game, or with `round` one round of it."""

    def __init__(
        self, season: Season, words: Words, round: int | None = None, *, colours: Sequence[str] | None = None
    ) -> None:
        if len(season) != 1:
            raise _refusal(Phrase("log.one_game", n=len(season)), words)
        if round is not None and not isinstance(round, Integral):
            raise _refusal(phrase("bad_round", round=repr(round)), words)
        self.season = season
        self.words = words
        self.round = round
        self._colours = colours  # by seat

    @cached_property
    def players(self) -> pl.DataFrame:
        """`seat`, `player` and `colour`, in the order of the seats."""
        players = self.season.games.select("seat", "player").sort("seat")
        if self._colours:
            return players.with_columns(colour=pl.Series(self._colours))
        return with_colours(players, self.season)

    @cached_property
    def results(self) -> pl.DataFrame:
        return self._in_round(self.season.rounds)

    @cached_property
    def turns(self) -> pl.DataFrame:
        """`turn` counts within the round, as the list of moves does, and `game_turn` through the game."""
        turn_of_round = col("turn") - col("turn").min().over("round") + 1
        return self._in_round(self.season.turns).with_columns(turn=turn_of_round, game_turn="turn")

    @property
    def is_long(self) -> bool:
        return self.turns["round"].n_unique() > FEW_ROUNDS

    def events(self, *types: str) -> pl.DataFrame:
        return self._in_round(self.season.events).filter(col("type").is_in(types))

    def coloured(self, rows: pl.DataFrame) -> pl.DataFrame:
        """Adds `colour`, by `seat`."""
        return rows.join(self.players.select("seat", "colour"), on="seat", how="left", maintain_order="left")

    def figure(
        self,
        name: str,
        draw: Callable[..., Chart],
        *,
        frames: dict[str, pl.DataFrame],
        sentence: Speakable,
        notes: Sequence[Speakable] = (),
        title: str | None = None,
        how: str | None = None,
        **settings: Hashable,
    ) -> Figure:
        """`draw` gets `players` too. `title` and `how` are keys in game_charts.toml, if not NAME and NAME_how."""
        return Figure(
            name=name,
            draw=draw,
            frames={**frames, "players": self.players},
            sentence=sentence,
            notes=[*notes, *self._round_note()],
            settings=settings,
            title=phrase(title or name),
            how=phrase(how or f"{name}_how"),
        )

    def nothing_to_draw(self, name: str, draw: Callable[..., Chart], *, why: str) -> Figure:
        return Figure(
            name=name, draw=draw, frames={}, sentence=phrase(why), notes=self._round_note(), title=phrase(name)
        )

    def _round_note(self) -> list[Phrase]:
        return [] if self.round is None else [phrase("one_round", n=self.round)]

    def _in_round(self, rows: pl.DataFrame) -> pl.DataFrame:
        return rows if self.round is None else rows.filter(round=self.round)


def _refusal(reason: Phrase, words: Words) -> PigPileError:
    error = PigPileError(reason)
    error.lang = words.lang
    return error


def phrase(key: str, **values: object) -> Phrase:
    return Phrase(f"game_charts.{key}", **values)


def most_of(
    key: str, rows: pl.DataFrame, *, amount: pl.Expr, by: str = "player", total: int | None = None, unit: str = "times"
) -> Phrase:
    """The sentence that names whoever has the greatest sum, with their share of the `total`, or else of all sums.

    `unit` is "times", "cards" or "rounds", since Korean counts each with a word of its own.
    """
    sums = rows.group_by(by, maintain_order=True).agg(amount=amount.sum())
    most = max(sums["amount"])
    names = sums.filter(amount=most)[by].to_list()
    out_of = sums["amount"].sum() if total is None else total
    share = phrase(f"share_of_{unit}" if len(names) == 1 else f"shares_of_{unit}", n=most, total=out_of)
    return phrase(key, names=Listed(names), share=share)


def seq_of_biggest(size: str) -> pl.Expr:
    """Within a group. Of equals, the first."""
    return col("seq").get(col(size).arg_max())
