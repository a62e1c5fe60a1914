"""The last night's results and the standings, as text and as a picture for a group chat."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..charting.fonts import with_missing_emoji_spelled
from ..charting.png import svg_as_png
from ..engine.positions.notation import one_line
from ..files import LogError, PathLike
from ..files.disk import as_path, write_export
from ..language import Language, Phrase, say
from ..language.direction import isolated
from ..stats import Season
from ..stats.wording import figure, movement
from .post_content import GameResult, PostContent, post_content
from .post_picture import post_picture

ENDINGS = (".png", ".svg", ".txt")


class Post:
    """The last night's results and the standings. A notebook shows its picture.

    >>> post = pp.post("logs/simulated-02.jsonl")

    It is of the games as they were when it was made.
    """

    def __init__(self, season: Season, lang: Language) -> None:
        self._content = post_content(season, lang)
        self.night = self._content.night

    @property
    def text(self) -> str:
        """The post as lines of plain text, for pasting.

        >>> "영희" in post.text
        True

        Invisible direction marks surround a name that is written from right to left.
        """
        return "".join(f"{one_line(line)}\n" for line in _lines(self._content))

    def save(self, path: PathLike) -> Path:
        """Write the post as .png, .svg or .txt, by the path's ending, and give the path.

        >>> post.save("tonight.svg").name
        'tonight.svg'

        A PNG is drawn with this computer's fonts, so Korean needs a Korean font.
        """
        path = as_path(path)
        ending = path.suffix.lower()
        if ending not in ENDINGS:
            raise LogError(path, None, Phrase("log.bad_ending", allowed=", ".join(ENDINGS)))
        if ending == ".png":
            picture = post_picture(self._content, spelled=with_missing_emoji_spelled)
            return write_export(path, svg_as_png(picture, path))
        text = self.svg() if ending == ".svg" else self.text
        return write_export(path, text.encode())

    def svg(self) -> str:
        """The picture, as the text of an SVG file."""
        return post_picture(self._content)

    def __repr__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return self.svg()


def _lines(content: PostContent) -> Iterator[str]:
    yield f"🐷 {isolated(content.title)}"
    yield " · ".join(content.scope)
    if content.results:
        yield ""
        yield say("library.results_of", content.lang, day=content.night)
    for result in content.results:
        yield _result_line(result)
    yield from content.and_more(content.results_left_out)
    yield ""
    yield say("charts.standings", content.lang)
    for row in content.standings:
        yield _standing_line(content, row)
    yield from content.and_more(content.standings_left_out)
    yield ""
    yield from content.notes


def _result_line(result: GameResult) -> str:
    scores = []
    for score in result.scores:
        cup = "🏆 " if score.won else ""
        scores.append(f"{cup}{isolated(score.player)} {score.pigs}")
    return f"{isolated(result.name)}: {', '.join(scores)}"


def _standing_line(content: PostContent, row: dict[str, Any]) -> str:
    place = f"{row['rank']}." if row["rank"] else "–"
    player = isolated(row["player"]) + content.guest_mark(row)
    if row["movement"]:
        player += f" {movement(row)}"
    figures = [
        say(f"library.post_{name}", content.lang, n=row[name], text=figure(row, name)) for name in content.figures
    ]
    return f"{place} {player}: {', '.join(figures)}"
