"""A post as an SVG picture: a banner, and under it one strip after another."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ..charting.themes import FONT
from ..drawing.svg_text import clipped, escaped, shortened, svg_text, wrapped
from ..language import say
from ..language.direction import isolated
from ..stats.wording import figure, rank
from .post_content import GameResult, PostContent

WIDTH = 480
EDGE = 18
ROW = 32
INK = "#22201f"
SOFT = "#5d5754"
ACCENT = "#a52a58"
TINT = "#fbeef3"
UP = "#1d6b35"
DOWN = "#a3200f"
Spelling = Callable[[str], str]  # gives a name as it can be drawn


class Strip(NamedTuple):
    height: int
    svg: str = ""  # drawn from its own top


def post_picture(content: PostContent, spelled: Spelling = str) -> str:
    banner = _banner(content, spelled)
    parts = [banner.svg]
    top = banner.height
    for strip in (*_results(content, spelled), *_standings(content, spelled)):
        parts.append(f'<g transform="translate(0 {top})">{strip.svg}</g>')
        top += strip.height
    height = top + 14
    size = f'width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}"'
    attributes = f'xmlns="http://www.w3.org/2000/svg" {size} role="img" font-family="{escaped(FONT)}"'
    title = f"<title>{escaped(content.title)}</title>"
    paper = f'<rect width="{WIDTH}" height="{height}" fill="#fff"/>'
    return f"<svg {attributes}>{title}{paper}{''.join(parts)}</svg>"


def _banner(content: PostContent, spelled: Spelling) -> Strip:
    scope = wrapped([spelled(part) for part in content.scope], " · ", room=62)
    height = 52 + 18 * len(scope)
    svg = f'<rect width="{WIDTH}" height="{height}" fill="{ACCENT}"/>'
    svg += svg_text(_fitted(spelled(content.title), room=34), x=EDGE, y=35, size=22, bold=True)
    for number, line in enumerate(scope):
        svg += svg_text(line, x=EDGE, y=57 + 18 * number, size=13)
    return Strip(height, svg)


def _results(content: PostContent, spelled: Spelling) -> Iterator[Strip]:
    if content.results:
        yield _heading(say("library.results_of", content.lang, day=content.night))
    for result in content.results:
        yield from _result(result, spelled)
    yield from map(_note, content.and_more(content.results_left_out))


def _result(result: GameResult, spelled: Spelling) -> Iterator[Strip]:
    def scores(*, won: bool) -> list[str]:
        return [f"{_fitted(spelled(one.player), room=18)} {one.pigs}" for one in result.scores if one.won == won]

    yield Strip(19, svg_text(_fitted(spelled(result.name), room=60), x=EDGE, y=16, size=12, fill=SOFT))
    for line in wrapped(scores(won=True), " · ", room=46):
        yield Strip(21, svg_text(line, x=EDGE, y=16, size=16, bold=True, fill=ACCENT))
    for line in wrapped(scores(won=False), " · ", room=52):
        yield Strip(21, svg_text(line, x=EDGE, y=16, size=15, fill=INK))
    yield Strip(4)


def _standings(content: PostContent, spelled: Spelling) -> Iterator[Strip]:
    yield _heading(say("charts.standings", content.lang))
    right_edges = _right_edges(content.figures)
    heads = ""
    for name, x in right_edges.items():
        heads += svg_text(say(f"library.short_{name}", content.lang), x=x, y=14, size=12, fill=SOFT, anchor="end")
    yield Strip(22, heads)
    for number, row in enumerate(content.standings):
        tint = f'<rect x="8" width="{WIDTH - 16}" height="{ROW}" rx="6" fill="{TINT}"/>' if number % 2 == 0 else ""
        player = isolated(spelled(row["player"])) + content.guest_mark(row)
        yield Strip(ROW, tint + _standing(row, player, right_edges))
    yield Strip(6)
    for note in (*content.and_more(content.standings_left_out), *content.notes):
        yield from map(_note, wrapped(note.split(), " ", room=68))


def _right_edges(figures: list[str]) -> dict[str, int]:
    """Of each figure's column."""
    step = 58 if len(figures) < 5 else 52
    first = WIDTH - EDGE - step * (len(figures) - 1)
    return {name: first + step * number for number, name in enumerate(figures)}


def _standing(row: dict[str, Any], player: str, right_edges: dict[str, int]) -> str:
    ink = INK if row["rank"] else SOFT
    svg = svg_text(rank(row), x=36, y=22, size=16, bold=True, fill=ink, anchor="end")
    if row["movement"]:
        svg += _arrow(row["movement"])
    first_edge = min(right_edges.values())
    name = shortened(player, room=(first_edge - 104) // 9)
    drawn_name = svg_text(name, x=74, y=22, size=16, bold=row["rank"] == 1, fill=ink)
    svg += clipped(drawn_name, width=first_edge - 28, height=ROW)
    for figure_name, x in right_edges.items():
        svg += svg_text(figure(row, figure_name), x=x, y=22, size=15, fill=ink, anchor="end")
    return svg


def _arrow(places_gained: int) -> str:
    points = "42,21 52,21 47,12" if places_gained > 0 else "42,12 52,12 47,21"
    colour = UP if places_gained > 0 else DOWN
    count = svg_text(str(abs(places_gained)), x=54, y=21, size=12, fill=colour)
    return f'<polygon points="{points}" fill="{colour}"/>{count}'


def _fitted(name: str, *, room: int) -> str:
    return isolated(shortened(name, room))


def _heading(words: str) -> Strip:
    return Strip(40, svg_text(words, x=EDGE, y=31, size=17, bold=True, fill=INK))


def _note(words: str) -> Strip:
    return Strip(17, svg_text(words, x=EDGE, y=14, size=12, fill=SOFT))
