"""The paths of the screens. They are the server's routes, and a notebook's widget goes by them too."""

from collections.abc import Mapping
from typing import Literal
from urllib.parse import quote, unquote, urlencode

Section = Literal["games", "play", "record"]
EDITOR = "/learn/editor"
PUZZLES = "/learn/puzzles"
FINDER = "/season/moments"
PLAYER_PAGE = "/season/player"
POST = "/season/post"
PUBLISH = "/season/publish"
CLUB = "/season/club"
LONGEST_ID_IN_A_PATH = 200


def game_path(section: Section, game_id: str, file: str | None = None) -> str:
    """/games/GAME_ID. Given a file's name within the library, /games/~FILE, for a log that its id does not pick out."""
    return f"/{section}/{_spelled(game_id, file)}"


def moment_path(name: str, row: int) -> str:
    """`name` is a notebook's own list, or the query that found the moments."""
    return f"{FINDER}/{_quoted(name)}/{row + 1}"


def player_path(name: str) -> str:
    """In a site, where each player has a page. The app has the name in the query of `PLAYER_PAGE`."""
    return f"{PLAYER_PAGE}/{_quoted(name)}"


def habit_moment_path(query: Mapping[str, str]) -> str:
    """`query` has the `habit`, and the filters of the player's page."""
    return f"{moment_path(urlencode(query), 0)}?panel=moments"


def habit_path(query: Mapping[str, str], what: Literal["drill", "lesson"]) -> str:
    return f"{PLAYER_PAGE}/{_quoted(urlencode(query))}/{what}"


def join_path(code: str) -> str:
    return f"/join/{code}"


def seat_path(key: str) -> str:
    return f"/seat/{key}"


def game_part(path: str) -> str:
    """The part of a game's path that names it, spelled in one way."""
    game_id, file = read_game(_second_part(path))
    return _spelled(game_id, file)


def lesson_path(name: str) -> str:
    return f"/learn/own/{_quoted(name)}"


def has_own_path(game_id: str) -> bool:
    """Browsers drop an empty or dotted part of a path, and limit its length."""
    return bool(game_id.strip(".")) and len(game_id) <= LONGEST_ID_IN_A_PATH


def in_section(section: Section, path: str) -> str:
    """The same game's path in another section."""
    return f"/{section}/{_second_part(path)}"


def read_game(part: str) -> tuple[str, str | None]:
    """The game's id and file in the second part of a path."""
    if part.startswith("~"):
        return "", unquote(part.removeprefix("~"))
    return unquote(part), None


def _second_part(path: str) -> str:
    _, _section, part, *_ = path.split("/")
    return part


def _spelled(game_id: str, file: str | None) -> str:
    return _quoted(game_id) if file is None else f"~{_quoted(file)}"


def _quoted(text: str) -> str:
    return quote(text, safe="").replace("~", "%7E")
