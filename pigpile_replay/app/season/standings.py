"""The table of standings, with its intervals drawn in it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any
from urllib.parse import urlencode

from msgspec import Struct

from ...charting.players import colours_of
from ...language import Language, say
from ...stats import Season, figures
from ...stats.wording import figure, movement, rank, ranking_rule, shown_figures
from ..charts.views import Dashboard, DrawnInterval, TableBlock, TableRow
from ..core.addresses import PLAYER_PAGE

MOST_ROWS = 200
ROWS_AT_FIRST = 8
PLAYER_COLUMN = 1
WITH_INTERVALS = ("pigs_per_round", "win_rate", "rating")
_WITH_A_NOTE = ("win_rate", "rating")

Row = dict[str, Any]


class Scale(Struct, frozen=True):
    """What all the intervals of one column are drawn on."""

    least: float
    most: float

    def place(self, value: float | None) -> float | None:
        if value is None:
            return None
        if self.least == self.most:
            return 0.5
        return round((value - self.least) / (self.most - self.least), 3)


def standings_table(season: Season, lang: Language) -> TableBlock:
    standings = figures.regulars(season, MOST_ROWS).to_dicts()
    on_a_phone = shown_figures(season)
    names = list(dict.fromkeys([*on_a_phone, *WITH_INTERVALS]))
    scales = {name: _scale(standings, name) for name in WITH_INTERVALS}
    colours = colours_of(season, figures.regulars(season)["player"].to_list())
    rows = []
    for standing in standings:
        row = TableRow(_rank_and_name(standing, lang), colour=colours[standing["player"]])
        for name in names:
            if name in scales:
                row.intervals[len(row.cells)] = _drawn(standing, name, scales[name])
            row.cells.append(_cell(standing, name, lang))
        rows.append(row)
    how = [ranking_rule(season, lang), say("season.intervals_how", lang)]
    column_notes = {name: say(f"season.{name}_how", lang) for name in _WITH_A_NOTE}
    how += [note for name, note in column_notes.items() if name in on_a_phone]
    if len(season.standings()) > MOST_ROWS:
        how.append(say("charts.regulars_only", lang, n=MOST_ROWS))
    first_heads = ["#", say("charts.player", lang)]
    return TableBlock(
        name="standings",
        title=say("charts.standings", lang),
        heads=[*first_heads, *(say(f"library.short_{name}", lang) for name in names)],
        rows=rows,
        how=" ".join(how),
        wide_how=" ".join(note for name, note in column_notes.items() if name not in on_a_phone),
        main=PLAYER_COLUMN,
        narrow=len(first_heads) + len(on_a_phone),
        folds_after=ROWS_AT_FIRST,
    )


def link_players(dashboard: Dashboard, filters: Mapping[str, str]) -> None:
    """On screen, each name in a table of players leads to that player's page."""
    for player, row in rows_of_players(dashboard):
        row.address = f"{PLAYER_PAGE}?{urlencode({**filters, 'player': player})}"


def rows_of_players(dashboard: Dashboard) -> Iterator[tuple[str, TableRow]]:
    for block in dashboard.blocks:
        if isinstance(block, TableBlock) and block.name in ("standings", "skill"):
            for row in block.rows:
                player, *_ = row.cells[block.main]
                yield player, row


def with_interval(row: Row, name: str) -> list[str]:
    """A table's cell: the figure, and its interval if it has one."""
    if row.get(f"{name}_low") is None:
        return [figure(row, name)]
    low = figure({name: row[f"{name}_low"]}, name)
    high = figure({name: row[f"{name}_high"]}, name)
    return [figure(row, name), f"({low}–{high})"]


def _cell(row: Row, name: str, lang: Language) -> list[str]:
    value, *interval = with_interval(row, name)
    if name == "win_rate" and row["chance"] is not None:
        interval.append(say("season.by_chance", lang, share=figure(row, "chance")))
    return [value, " ".join(interval)] if interval else [value]


def _drawn(row: Row, name: str, scale: Scale) -> DrawnInterval:
    return DrawnInterval(
        value=scale.place(row[name]),
        low=scale.place(row[f"{name}_low"]),
        high=scale.place(row[f"{name}_high"]),
        tick=scale.place(row["chance"]) if name == "win_rate" else None,
    )


def _scale(rows: Sequence[Row], name: str) -> Scale:
    columns = [name, f"{name}_low", f"{name}_high"]
    if name == "win_rate":
        columns.append("chance")
    values = [row[column] for row in rows for column in columns if row[column] is not None]
    return Scale(least=min(values, default=0), most=max(values, default=0))


def _rank_and_name(row: Row, lang: Language) -> list[list[str]]:
    rank_cell = [rank(row)]
    if movement(row):
        rank_cell.append(movement(row))
    name_cell = [row["player"]]
    if row["guest"]:
        name_cell.append(say("club.guest", lang).lower())
    return [rank_cell, name_cell]
