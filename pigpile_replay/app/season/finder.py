"""Finding a season's moments without code: by player, what happened, pile size and top card."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

import polars as pl

from ...charting.parts import CARD_LABELS, card_label
from ...charting.themes import THEMES
from ...engine.cards import CARDS, DECK, format_cards
from ...language import Language, Phrase, bad_choice, in_every_language, say
from ...stats import Season
from ..board.moments import Moments
from ..charts.views import Dashboard, FilterChoice, SeasonFilter, TableBlock, TableRow
from ..core.addresses import moment_path
from .dashboard import problem_lines
from .filters import filters_in, filters_of, plain_choice, worded_choice
from .game_names import with_game_names

col = pl.col
MOST_FOUND = 10_000
MOST_LISTED = 50
WHAT = {
    "pickup": col("type") == "picked_up",
    "wash": col("type") == "washed",
    "play": col("type") == "played",
    "good_flip": col("fits"),
    "bad_flip": ~col("fits"),
    "skip": col("type") == "skipped",
    "reverse": col("type") == "reversed",
    "out": col("type") == "went_out",
}
USUAL_WHAT = "pickup"
_ALLOWED_NUMBERS = {"pile_from": range(len(DECK) + 1), "pile_to": range(len(DECK) + 1), "top": CARDS}
_NUMBER_TESTS = {"pile_from": col("pile_before").ge, "pile_to": col("pile_before").le, "top": col("top").eq}
_PILE_SIZES = [*range(11), 12, 15, 20, 25, 30]
_LABELS = {
    "player": "charts.player",
    "round": "moments.round",
    "cards": "moments.cards",
    "top": "moments.top",
    "pile": "moments.pile",
}
_HEADS = ("charts.game", "charts.player", "moments.pile", "moments.top", "moments.cards")


def query_name(query: Mapping[str, str]) -> str:
    """The query as the name of its moments, from which they can be found again after a restart."""
    numbers = {name: query[name] for name in _ALLOWED_NUMBERS if name in query}
    return urlencode({"what": query.get("what") or USUAL_WHAT, **filters_in(query), **numbers})


def find_moments(season: Season, query: Mapping[str, str]) -> tuple[Moments, int]:
    """The first of a filtered season's moments, and how many there are in all."""
    what = query.get("what") or USUAL_WHAT
    if what not in WHAT:
        raise bad_choice("what", what, ", ".join(WHAT))
    conditions = [WHAT[what]]
    for name, test in _NUMBER_TESTS.items():
        if query.get(name):
            conditions.append(test(_number(name, query[name])))
    rows = season.scan("events").filter(conditions)
    shown = rows.select("game_id", "seq", "player", "round", "cards", top=card_label(col("top")), pile="pile_before")
    first, count = pl.collect_all([shown.head(MOST_FOUND), shown.select(pl.len())])
    return Moments(first, season.game, _LABELS), count.item()


def finder_dashboard(season: Season, found: Moments, *, name: str, total: int, lang: Language) -> Dashboard:
    """`name` is the query's, by which a row's address finds its moment."""
    dashboard = Dashboard(
        themes=THEMES,
        blocks=[],
        title=say("moments.find", lang),
        notes=[notice.say(lang) for notice in season.notices()],
        problems=problem_lines(season, lang),
    )
    if not total:
        dashboard.notes.append(say("moments.none_found", lang))
        return dashboard
    listed = with_game_names(found.frame.head(MOST_LISTED), season).to_dicts()
    table = TableBlock(
        name="moments",
        title=say("moments.found", lang, n=total),
        heads=[say(key, lang) for key in _HEADS],
        rows=[TableRow(_cells(row, lang), address=_address(name, index)) for index, row in enumerate(listed)],
    )
    if total > MOST_LISTED:
        table.how = say("moments.first_listed", lang, listed=MOST_LISTED, n=len(found))
    dashboard.blocks = [table]
    dashboard.onward = (say("moments.step_through", lang), _address(name, 0))
    return dashboard


def finder_filters(whole: Season, query: Mapping[str, str]) -> list[SeasonFilter]:
    """The finder's own, and those of the season's that are in force."""
    player, *others = filters_of(whole, query)
    pile_sizes = {size: str(size) for size in _PILE_SIZES}
    return [
        player,
        _picker("what", [worded_choice(what, f"moments.what_{what}") for what in WHAT], query),
        _number_picker("pile_from", pile_sizes, query),
        _number_picker("pile_to", pile_sizes, query),
        _number_picker("top", dict(zip(CARDS, CARD_LABELS, strict=True)), query),
        *(other for other in others if other.value or other.name in query),
    ]


def _address(name: str, row: int) -> str:
    return f"{moment_path(name, row)}?panel=moments"


def _cells(row: dict[str, Any], lang: Language) -> list[list[str]]:
    return [
        [row["game"], say("charts.round_label", lang, n=row["round"])],
        [row["player"]],
        [str(row["pile"])],
        [row["top"] or "–"],
        [format_cards(row["cards"] or ()) or "–"],
    ]


def _picker(name: str, choices: list[FilterChoice], query: Mapping[str, str]) -> SeasonFilter:
    return SeasonFilter(
        name=name,
        label=in_every_language(Phrase(f"moments.{name}")),
        value=query.get(name) or choices[0].value,
        choices=choices,
    )


def _number_picker(name: str, labels: Mapping[int, str], query: Mapping[str, str]) -> SeasonFilter:
    if query.get(name):  # an address may hold one that is not on offer
        labels = {_number(name, query[name]): query[name], **labels}
    choices = [plain_choice(str(number), labels[number]) for number in sorted(labels)]
    return _picker(name, [worded_choice("", "moments.any"), *choices], query)


def _number(name: str, text: str) -> int:
    allowed = _ALLOWED_NUMBERS[name]
    if text not in map(str, allowed):
        raise bad_choice(name, text, f"{min(allowed)}-{max(allowed)}")
    return int(text)
