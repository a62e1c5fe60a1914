"""`pp.dashboard`: filters, charts and a replay, composed."""

import os
from pathlib import Path
from typing import Any

import ipywidgets

from ..charts.blocks import course_blocks, season_blocks, summary_blocks
from ..language import Language, Phrase, choose_language
from ..log import Game, PathLike, as_game
from ..log.files import as_path, write_export
from ..stats import Season, SeasonLike
from ..stats.batch import STANDARD
from ..stats.filters import NO_BOT, Filter, read_day
from ..stats.loading import read_season
from ..web.report import report_page
from .board import Board, OpenMoment, SaveReport
from .filter_bar import ALL, Choices, FilterBar
from .replay import Replay
from .stack import Stack
from .study import Study


def dashboard(games: SeasonLike, *, lang: str | None = None) -> "GameDashboard | SeasonDashboard":
    """Charts of one game or log. Given a folder, a list or a season, charts of all its games."""
    language = choose_language(lang)
    if isinstance(games, Game) or (isinstance(games, str | os.PathLike) and not as_path(games).is_dir()):
        return GameDashboard(as_game(games, lang), language)
    return SeasonDashboard(games if isinstance(games, Season) else read_season(games, Filter()), language)


class Dashboard(Stack):
    """`season` holds the frames behind the charts, as filtered now."""

    season: Season

    def save_html(self, path: PathLike) -> Path:
        """Write the charts as one page that draws offline."""
        return write_export(path, self._report())

    def _report(self) -> bytes:
        return report_page(self.season, self.lang, one_game=isinstance(self, GameDashboard))


class GameDashboard(Dashboard):
    """`replay` is the viewer that the charts are linked to."""

    def __init__(self, game: Game, lang: Language) -> None:
        super().__init__(lang)
        self.season = read_season(game, Filter())
        self.replay = Replay(game, lang, colours=self.season._roster.colours)
        rounds = [(str(round), round) for round in range(1, game.state.round + 1)]
        self._bar = FilterBar({"round": [ALL, *rounds]}, {}, lang, self._redraw)
        self._course = Board(course_blocks(self.season, lang), lang, lambda _: self._report())
        self._summary = Board(summary_blocks(self.season, lang), lang)
        # Linked in the browser, so that neither the cursor nor a click waits for the kernel.
        self._links = [ipywidgets.jslink((self.replay, "seq"), (one, "seq")) for one in (self._course, self._summary)]
        self._show(self._bar, self._course, self.replay, self._summary)
        self.observe(self._translate, "lang")

    def _redraw(self) -> None:
        self._course.show(course_blocks(self.season, self.lang, self._bar.values["round"]))

    def _translate(self, _change: object) -> None:
        self._redraw()
        self._summary.show(summary_blocks(self.season, self.lang))


class SeasonDashboard(Dashboard):
    """`replay` is the viewer, once a record has been opened."""

    def __init__(self, season: Season, lang: Language) -> None:
        super().__init__(lang)
        self.season = season
        self.replay: Replay | None = None
        self._bar = FilterBar(*_filters(season), lang, self._redraw)
        self._board = Board(season_blocks(season, lang), lang, self._answer)
        self._show(self._bar, self._board)
        self.observe(lambda _: self._redraw(), "lang")

    def _redraw(self) -> None:
        self.season = self.season.filter(**self._bar.values)
        self._board.show(season_blocks(self.season, self.lang))

    def _answer(self, request: SaveReport | OpenMoment) -> bytes | None:
        if isinstance(request, SaveReport):
            return self._report()
        game = self.season.game(request.game_id)
        study = Study(game, self.lang, seq=request.seq, colours=self.season._roster.colours)
        self.replay = study.replay
        self._open_under(self._bar, self._board, part=study)
        return None


def _filters(season: Season) -> tuple[dict[str, Choices | None], dict[str, Any]]:
    """Each filter's choices, and the values that the season has now."""
    seats = season._roster.seats.filter(season._filter.counted())

    def found(column: str) -> list[Any]:
        return sorted(seats[column].drop_nulls().unique())

    bots: Choices = [(Phrase("charts.filter_none"), NO_BOT), *((bot, bot) for bot in found("bot"))]
    sources: Choices = [(Phrase(f"charts.filter_{source}"), source) for source in ("all", "real")]
    choices: dict[str, Choices | None] = {
        "player": [ALL, *((name, name) for name in found("player"))],
        "bot": [ALL, *bots],
        "source": [*sources, *((Phrase(f"ui.{source}"), source) for source in found("source"))],
        "table_size": [ALL, *((str(size), size) for size in found("table_size"))],
        "options": [
            ALL,
            *((Phrase("charts.filter_standard") if one == STANDARD else one, one) for one in found("options")),
        ],
    }
    values = {name: getattr(season._filter, name) for name in choices} | {"source": season._source}
    for name, entries in choices.items():
        if entries and values[name] not in [value for _, value in entries]:  # such as a list of players
            choices[name] = [*entries, (Phrase("charts.filter_given"), values[name])]
    for name in ("since", "until"):
        given = getattr(season._filter, name)
        choices[name], values[name] = None, given and read_day(name, given)
    return choices, values
