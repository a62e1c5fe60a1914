"""Finding a season's moments without code: by player, what happened, pile size and top card."""

from collections.abc import Mapping
from urllib.parse import urlencode

import polars as pl

from ...charting.parts import CARD_LABELS, card_label
from ...charting.themes import THEMES
from ...engine.cards import CARDS, DECK, format_cards
from ...language import LANGUAGES, Language, Phrase, bad_choice, in_every_language, say
from ...stats import Season
from ..board.moments import Moments
from ..charts.views import Dashboard, FilterChoice, SeasonFilter, TableBlock, TableRow
from ..core.addresses import moment_path
from .dashboard import problem_lines, row_name
from .filters import FILTERS, filters_of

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
_NUMBERS = {"pile_from": range(len(DECK) + 1), "pile_to": range(len(DECK) + 1), "top": CARDS}
_PILE_SIZES = [*range(11), 12, 15, 20, 25, 30]
_LABELS = {"player": "charts.player", "round": "moments.round", "cards": "moments.cards"}
_LABELS |= {"top": "moments.top", "pile": "moments.pile"}


def query_name(query: Mapping[str, str]) -> str:
    """The query as the name of its moments, from which they can be found again after a restart."""
    asked = {name: query[name] for name in (*FILTERS, *_NUMBERS) if name in query}
    return urlencode({"what": query.get("what") or next(iter(WHAT)), **asked})


def find_moments(season: Season, query: Mapping[str, str]) -> tuple[Moments, int]:
    """The first of a filtered season's moments, and how many there are in all."""
    what = query.get("what") or next(iter(WHAT))
    if what not in WHAT:
        raise bad_choice("what", what, ", ".join(WHAT))
    tests = {"pile_from": col("pile_before").ge, "pile_to": col("pile_before").le, "top": col("top").eq}
    wanted = [WHAT[what], *(tests[name](_number(name, query[name])) for name in _NUMBERS if query.get(name))]
    rows = season.scan("events").filter(wanted)
    shown = rows.select("game_id", "seq", "player", "round", "cards", top=card_label(col("top")), pile="pile_before")
    first, count = pl.collect_all([shown.head(MOST_FOUND), shown.select(pl.len())])
    return Moments(first, season.game, _LABELS), count.item()


def finder_dashboard(season: Season, query: Mapping[str, str], found: Moments, total: int, lang: Language) -> Dashboard:
    name = query_name(query)
    board = Dashboard(THEMES, [], say("moments.find", lang))
    board.notes = [notice.say(lang) for notice in season.notices()]
    board.problems = problem_lines(season, lang)
    if not total:
        board.notes.append(say("moments.none_found", lang))
        return board
    games = season.roster.seats.filter(seat=0).select("game_id", "title", "path")
    rows = []
    for n, row in enumerate(found.frame.head(MOST_LISTED).join(games, on="game_id", maintain_order="left").to_dicts()):
        where = [row_name(row), say("charts.round_label", lang, n=row["round"])]
        cells = [
            where,
            [row["player"]],
            [str(row["pile"])],
            [row["top"] or "–"],
            [format_cards(row["cards"] or ()) or "–"],
        ]
        rows.append(TableRow(cells, address=f"{moment_path(name, n)}?panel=moments"))
    heads = [say(key, lang) for key in ("charts.game", "charts.player", "moments.pile", "moments.top", "moments.cards")]
    how = say("moments.first_listed", lang, listed=MOST_LISTED, n=len(found)) if total > MOST_LISTED else ""
    board.blocks = [TableBlock("moments", say("moments.found", lang, n=total), heads, rows, how)]
    board.onward = (say("moments.step_through", lang), f"{moment_path(name, 0)}?panel=moments")
    return board


def finder_filters(whole: Season, query: Mapping[str, str]) -> list[SeasonFilter]:
    """The finder's own, and those of the season's that are in force."""

    def picker(name: str, choices: list[FilterChoice]) -> SeasonFilter:
        return SeasonFilter(
            name, in_every_language(Phrase(f"moments.{name}")), query.get(name) or choices[0].value, choices
        )

    def numbers(name: str, labels: Mapping[int, object]) -> SeasonFilter:
        if query.get(name):  # an address may hold one that is not on offer
            labels = {_number(name, query[name]): query[name], **labels}
        choices = [FilterChoice(str(n), (str(labels[n]),) * len(LANGUAGES)) for n in sorted(labels)]
        return picker(name, [FilterChoice("", in_every_language(Phrase("moments.any"))), *choices])

    player, *others = filters_of(whole, query)
    return [
        player,
        picker("what", [FilterChoice(what, in_every_language(Phrase(f"moments.what_{what}"))) for what in WHAT]),
        *(numbers(name, {size: size for size in _PILE_SIZES}) for name in ("pile_from", "pile_to")),
        numbers("top", dict(zip(CARDS, CARD_LABELS, strict=True))),
        *(one for one in others if one.value or one.name in query),
    ]


def _number(name: str, text: str) -> int:
    allowed = _NUMBERS[name]
    if text not in map(str, allowed):
        raise bad_choice(name, text, f"{allowed[0]}-{allowed[-1]}")
    return int(text)
