"""Finding a season's moments without code."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

import polars as pl
from msgspec import Struct

from ...charting.moments import KIND_OF_MEASURE
from ...coach.insights import reviewed_decisions
from ...engine.cards import CARDS, format_cards
from ...language import Language, say
from ...stats import Season
from ...stats.figures import count_rounds_with_moves
from ...stats.moments import CHARTED_KINDS, CONDITIONS, KINDS, MOVE_KINDS, YES, moments, read_conditions
from ..board.moments import Moments
from ..charts.views import FilterChoice, SeasonFilter, TableBlock, TableRow
from ..core.addresses import moment_path
from .condition_words import condition_words
from .explore_views import Found
from .filters import filters_in, menu, plain_choice, worded_choice
from .game_names import with_game_names

col = pl.col
MOST_FOUND = 10_000
MOST_LISTED = 50
_PILE_SIZES = [*range(11), 12, 15, 20, 25, 30]
_WITH_A_MENU = ("who", "top", "pile_from", "pile_to")
LABELS = {
    "player": "charts.player",
    "round": "moments.round",
    "cards": "moments.cards",
    "top": "moments.top",
    "pile": "moments.pile",
    "loss": "moments.pigs_lost",
    "pigs": "charts.pigs",
    "place": "charts.place",
    "late_pickups": "moments.late_pickups",
}
_TOP = col("top").replace_strict({card: format_cards([card]) for card in CARDS}, return_dtype=pl.String)
_OF_A_MOVE = (col("pile_before").alias("pile"), _TOP, col("cards"))
_SHOWN = {
    "loss": (col("loss").round(2), _TOP, col("cards")),
    "round": (col("pigs"), col("late_pickups")),
    "game": (col("place"), col("pigs")),
}


class Search(Struct, frozen=True):
    what: str
    conditions: dict[str, int | str]
    filters: dict[str, str]

    @property
    def name(self) -> str:
        """The name of its moments, from which they can be found again after a restart."""
        return urlencode({"what": self.what, **self.filters, **self.conditions})


class Counts(Struct, frozen=True):
    total: int
    declared: int  # like moves in rounds whose result was declared, whether or not they are in the total


def read_search(season: Season, query: Mapping[str, str]) -> Search:
    """Until a kind of moment is chosen, it is the one behind the chosen measure."""
    usual = "pickup" if count_rounds_with_moves(season) else "game"
    what = query.get("what") or KIND_OF_MEASURE.get(query.get("measure", ""), usual)
    return Search(what, read_conditions(what, query), filters_in(query))


def find_moments(season: Season, search: Search) -> tuple[Moments, Counts]:
    """The first of a filtered season's moments, and how many there are in all."""
    season = season.for_standings
    needs_reviews = search.what == "loss" or "reviewed" in search.conditions
    decisions = reviewed_decisions(season) if needs_reviews else None
    rows = moments(season, search.what, search.conditions, decisions=decisions)
    shown = shown_columns(rows, search.what)
    first, total = pl.collect_all([shown.head(MOST_FOUND), rows.select(pl.len())])
    return Moments(first, season.game, LABELS), Counts(total=total.item(), declared=_count_declared(season, search))


def shown_columns(rows: pl.LazyFrame, what: str) -> pl.LazyFrame:
    round_column = [] if what == "game" else ["round"]
    return rows.select("game_id", "seq", "player", *round_column, *_SHOWN.get(what, _OF_A_MOVE))


def _count_declared(season: Season, search: Search) -> int:
    if search.what not in CHARTED_KINDS or not season.with_opponents["declared_rounds"].sum():
        return 0
    rows = moments(season, search.what, search.conditions | {"with_declared": YES})
    return int(rows.select(col("declared").sum()).collect().item())


def found_view(season: Season, search: Search, found: Moments, *, counts: Counts, lang: Language) -> Found:
    lists_declared = "with_declared" in search.conditions
    has_more = counts.declared > 0 and not lists_declared
    columns = [name for name in found.frame.columns if name not in ("game_id", "seq", "round")]
    listed = with_game_names(found.frame.head(MOST_LISTED), season, lang).to_dicts()
    rows = [TableRow(_cells(row, columns, lang), address=_address(search, n)) for n, row in enumerate(listed)]
    remarks = [] if counts.total else [say(_why_none(season, search), lang)]
    remarks += _remarks(counts, lang, lists_declared=lists_declared)
    table = TableBlock(
        name="moments",
        title=say("moments.found", lang, n=counts.total),
        heads=[say("charts.game", lang), *(say(LABELS[name], lang) for name in columns)],
        rows=rows,
        how=" ".join(remarks),
    )
    menus = _menus(season, search)
    others = {name: value for name, value in search.conditions.items() if name not in _WITH_A_MENU}
    return Found(
        menus=menus,
        others={name: condition_words(name, value, lang) for name, value in others.items()},
        add_declared=say("moments.add_declared", lang, n=counts.declared) if has_more else "",
        condition_names=list(CONDITIONS),
        table=table,
        first=_address(search, 0) if rows else None,
    )


def _why_none(season: Season, search: Search) -> str:
    """The key of a sentence. A looser search is no help where nothing of the kind has been recorded."""
    if len(season) and search.what in MOVE_KINDS:
        if season.scan("turns").head(1).collect().is_empty():
            return "piles.no_data_pile_size"
        if search.what == "loss" and reviewed_decisions(season).is_empty():
            return "piles.no_data_loss"
    return "moments.none_found"


def _remarks(counts: Counts, lang: Language, *, lists_declared: bool) -> list[str]:
    remarks = []
    if counts.total > MOST_LISTED:
        remarks.append(say("moments.first_listed", lang, listed=MOST_LISTED, n=min(counts.total, MOST_FOUND)))
    if counts.declared and lists_declared:
        remarks.append(say("moments.in_declared_rounds", lang, n=counts.declared))
    return remarks


def _address(search: Search, row: int) -> str:
    return f"{moment_path(search.name, row)}?panel=moments"


def _cells(row: dict[str, Any], columns: list[str], lang: Language) -> list[list[str]]:
    game = [row["game"]]
    if row.get("round"):
        game.append(say("charts.round_label", lang, n=row["round"]))
    return [game, *([cell_text(row[name])] for name in columns)]


def cell_text(value: object) -> str:
    if isinstance(value, list):
        return format_cards(value) or "–"
    if isinstance(value, float):
        return f"{value:.2f}"
    return "–" if value is None else str(value)


def _menus(season: Season, search: Search) -> list[SeasonFilter]:
    kinds = [worded_choice(what, f"moments.what_{what}") for what in KINDS]
    players = sorted(season.seats.filter("chosen")["player"].unique())
    pile_sizes = [plain_choice(str(size)) for size in _PILE_SIZES]
    cards = [plain_choice(str(card), format_cards([card])) for card in CARDS]
    offered = {
        "who": [plain_choice(player) for player in players],
        "top": [worded_choice("0", "moments.empty_pile"), *cards],
        "pile_from": pile_sizes,
        "pile_to": pile_sizes,
    }
    suitable = [name for name in _WITH_A_MENU if search.what in CONDITIONS[name].kinds]
    conditions = [_condition_menu(name, str(search.conditions.get(name, "")), offered[name]) for name in suitable]
    return [menu("what", "moments.what", search.what, kinds), *conditions]


def _condition_menu(name: str, value: str, offered: list[FilterChoice]) -> SeasonFilter:
    choices = [worded_choice("", "moments.any"), *offered]
    if value not in [choice.value for choice in choices]:  # a mark or an address may give any
        choices.insert(1, plain_choice(value))
    return menu(name, f"moments.{name}", value, choices)
