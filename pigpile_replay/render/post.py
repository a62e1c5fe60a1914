"""The last night's results and the standings, as text and as a picture for a group chat."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import polars as pl

from ..charting.fonts import with_missing_emoji_spelled
from ..charting.png import svg_as_png
from ..charting.themes import FONT
from ..drawing.svg_text import clipped, escaped, shortened, svg_text, wrapped
from ..engine.positions.notation import one_line
from ..files import LogError, PathLike
from ..files.disk import as_path, write_export
from ..language import Language, Phrase, choose_language, say
from ..language.direction import isolated
from ..stats import Season, SeasonLike, as_season
from .season_words import figure, movement, rank, ranking_rule, season_scope, season_title, shown_figures

MOST_GAMES = 12
MOST_PLAYERS = 60
WIDTH = 480
EDGE = 18
ROW = 32
INK, SOFT, ACCENT, TINT, UP, DOWN = "#22201f", "#5d5754", "#a52a58", "#fbeef3", "#1d6b35", "#a3200f"
ENDINGS = (".png", ".svg", ".txt")
Result = tuple[str, list[tuple[str, int, bool]]]  # a game's name, and each player's pigs and whether they won
Spelling = Callable[[str], str]  # gives a name as it can be drawn


def post(games: SeasonLike, *, lang: str | None = None) -> "Post":
    """The last night's results and the standings, to send to a group chat.

    >>> pp.post("logs").save("tonight.png")
    """
    return Post(as_season(games, lang), choose_language(lang))


class Post:
    """`text` is for pasting. `save` writes the picture or the text, and a notebook shows the picture."""

    def __init__(self, season: Season, lang: Language) -> None:
        season = season.for_standings
        self._lang = lang
        self._title = season_title(season, lang)
        self._scope = list(map(_scope_isolated, season_scope(season, lang)))
        self._notes = [ranking_rule(season, lang)]
        self._notes += [one.say(lang) for one in season.notices() if one.key == "log.has_simulated"]
        self._figures = shown_figures(season)
        table = season.standings()
        self._rows = table.head(MOST_PLAYERS).to_dicts()
        self._more_rows = max(0, len(table) - MOST_PLAYERS)
        self.night, results = _last_night(season, lang)
        self._results = results[-MOST_GAMES:]
        self._more_results = max(0, len(results) - MOST_GAMES)

    @property
    def text(self) -> str:
        lang = self._lang
        lines = [f"🐷 {isolated(self._title)}", " · ".join(self._scope)]
        if self._results:
            lines += ["", say("library.results_of", lang, day=self.night)]
        for name, seats in self._results:
            scores = (f"{'🏆 ' * won}{isolated(player)} {pigs}" for player, pigs, won in seats)
            lines.append(f"{isolated(name)}: {', '.join(scores)}")
        lines += self._more(self._more_results)
        lines += ["", say("charts.standings", lang)]
        for row in self._rows:
            figures = ", ".join(
                say(f"library.post_{name}", lang, n=row[name], text=figure(row, name)) for name in self._figures
            )
            place = f"{row['rank']}." if row["rank"] else "–"
            name = isolated(row["player"]) + self._guest_mark(row)
            lines.append(f"{place} {' '.join(filter(None, [name, movement(row)]))}: {figures}")
        return "\n".join(map(one_line, [*lines, *self._more(self._more_rows), "", *self._notes])) + "\n"

    def save(self, path: PathLike) -> Path:
        """As .png, .svg or .txt."""
        path = as_path(path)
        ending = path.suffix.lower()
        if ending not in ENDINGS:
            raise LogError(path, None, Phrase("log.bad_ending", allowed=", ".join(ENDINGS)))
        if ending == ".png":
            return write_export(path, svg_as_png(self._drawn(with_missing_emoji_spelled), path))
        return write_export(path, (self.svg() if ending == ".svg" else self.text).encode())

    def svg(self) -> str:
        return self._drawn(str)

    def _drawn(self, spelled: Spelling) -> str:
        scope = wrapped(list(map(spelled, self._scope)), " · ", 62)
        y = 52 + 18 * len(scope)
        parts = [f'<rect width="{WIDTH}" height="{y}" fill="{ACCENT}"/>']
        parts += [svg_text(_fitted(spelled(self._title), 34), EDGE, 35, 22, bold=True)]
        parts += [svg_text(line, EDGE, 57 + 18 * n, 13) for n, line in enumerate(scope)]
        for height, drawn in (*self._drawn_results(spelled), *self._drawn_standings(spelled)):
            parts.append(f'<g transform="translate(0 {y})">{drawn}</g>')
            y += height
        size = f'width="{WIDTH}" height="{y + 14}" viewBox="0 0 {WIDTH} {y + 14}"'
        paper = f'<title>{escaped(self._title)}</title><rect width="{WIDTH}" height="{y + 14}" fill="#fff"/>'
        about = f'xmlns="http://www.w3.org/2000/svg" {size} role="img" font-family="{escaped(FONT)}"'
        return f"<svg {about}>{paper}{''.join(parts)}</svg>"

    def __repr__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return self.svg()

    def _guest_mark(self, row: dict[str, Any]) -> str:
        return f" ({say('club.guest', self._lang).lower()})" if row["guest"] else ""

    def _more(self, count: int) -> list[str]:
        return [say("library.and_more", self._lang, n=count)] if count else []

    def _drawn_results(self, spelled: Spelling) -> Iterator[tuple[int, str]]:
        if self._results:
            yield _heading(say("library.results_of", self._lang, day=self.night))
        for name, seats in self._results:
            yield 19, svg_text(_fitted(spelled(name), 60), EDGE, 16, 12, fill=SOFT)
            for won in (True, False):
                said = [f"{_fitted(spelled(player), 18)} {pigs}" for player, pigs, wins in seats if wins == won]
                for line in wrapped(said, " · ", 46 if won else 52):
                    yield 21, svg_text(line, EDGE, 16, 16 if won else 15, bold=won, fill=ACCENT if won else INK)
            yield 4, ""
        yield from map(_note, self._more(self._more_results))

    def _drawn_standings(self, spelled: Spelling) -> Iterator[tuple[int, str]]:
        yield _heading(say("charts.standings", self._lang))
        step = 58 if len(self._figures) < 5 else 52
        ends = [WIDTH - EDGE - step * n for n in reversed(range(len(self._figures)))]
        heads = (say(f"library.short_{name}", self._lang) for name in self._figures)
        yield (
            22,
            "".join(svg_text(head, x, 14, 12, fill=SOFT, anchor="end") for head, x in zip(heads, ends, strict=True)),
        )
        for n, row in enumerate(self._rows):
            ink = INK if row["rank"] else SOFT
            moved = row["movement"] or 0
            drawn = f'<rect x="8" width="{WIDTH - 16}" height="{ROW}" rx="6" fill="{TINT}"/>' * (n % 2 == 0)
            drawn += svg_text(rank(row), 36, 22, 16, bold=True, fill=ink, anchor="end")
            if moved:
                points = "42,21 52,21 47,12" if moved > 0 else "42,12 52,12 47,21"
                drawn += f'<polygon points="{points}" fill="{UP if moved > 0 else DOWN}"/>'
                drawn += svg_text(str(abs(moved)), 54, 21, 12, fill=UP if moved > 0 else DOWN)
            player = shortened(isolated(spelled(row["player"])) + self._guest_mark(row), (ends[0] - 104) // 9)
            drawn += clipped(svg_text(player, 74, 22, 16, row["rank"] == 1, ink), ends[0] - 28, ROW)
            for name, x in zip(self._figures, ends, strict=True):
                drawn += svg_text(figure(row, name), x, 22, 15, fill=ink, anchor="end")
            yield ROW, drawn
        yield 6, ""
        for note in (*self._more(self._more_rows), *self._notes):
            yield from map(_note, wrapped(note.split(), " ", 68))


def _scope_isolated(part: str) -> str:
    label, colon, value = part.partition(": ")
    return label + colon + isolated(value)


def _fitted(name: str, room: int) -> str:
    return isolated(shortened(name, room))


def _heading(words: str) -> tuple[int, str]:
    return 40, svg_text(words, EDGE, 31, 17, bold=True, fill=INK)


def _note(words: str) -> tuple[int, str]:
    return 17, svg_text(words, EDGE, 14, 12, fill=SOFT)


def _last_night(season: Season, lang: Language) -> tuple[str, list[Result]]:
    """The games of the last night that has any, those after midnight included."""
    night = season.seats["night"].max()
    if night is None:
        return "", []
    seats = season.with_opponents.filter(night=night).sort("order", -pl.col("pigs"), maintain_order=True)
    results = []
    for n, game in enumerate(seats.partition_by("order"), 1):
        title, finished = game.select("title", "finished").row(0)
        name = title if title and not title.startswith("#") else say("library.game_n", lang, n=n)
        name = name if finished else f"{name} ({say('ui.unfinished', lang).lower()})"
        results.append((name, game.select("player", "pigs", "won").rows()))
    return str(night), results
