"""What looks like a slip, and waits for somebody to settle it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from typing import Literal
from unicodedata import normalize

from ..engine.players import player_key
from ..files import LogError
from ..files.disk import is_file, list_folder, read_bytes
from ..language import Language, Phrase, Speakable
from ..log import Game
from ..log.outline import Outline
from .aliases import ALIASES
from .club import CLUB_FILE, Club
from .matching import totals_of
from .table_choices import TABLES_FILE
from .twins import Twin

MOST_DOUBTS = 50  # of each kind
MOST_ALIKE = 5  # names that are compared with each other
LONGEST_NAME = 40
SHORTEST_FORM = 3
DoubtKind = Literal["game", "versions", "name", "copies", "came_back", "file"]


class Doubt(Speakable):
    """Its `keys` depend on its kind.

    "game": the ids of a game that is left out, and of the one that counts. "versions": the same, where they differ.
    "name": two names, the commoner last.
    "copies": the id of a game whose copies clash. "came_back": that of a removed game whose log is there again.
    "file": the name of a second copy of the club's settings.
    """

    def __init__(self, kind: DoubtKind, keys: tuple[str, ...], words: Speakable) -> None:
        self.kind = kind
        self.keys = keys
        self._words = words

    def say(self, lang: Language) -> str:
        return self._words.say(lang)


def twin_doubt(twin: Twin) -> Doubt:
    if twin.mended:
        versions = {"counted": _result(twin.counted), "left_out": _result(twin.left_out)}
        return Doubt("versions", twin.ids, Phrase("library.two_versions", **versions))
    words = Phrase(
        "library.given_up" if twin.given_up else "library.same_game",
        game=described(twin.counted),
        counted=_origin(twin.counted),
        left_out=_origin(twin.left_out),
    )
    return Doubt("game", twin.ids, words)


def clash_doubt(game: Game, files: Iterable[Path]) -> Doubt:
    names = ", ".join(sorted(file.name for file in files))
    words = Phrase("library.copies_clash", game=label_of(game), files=names, counted=(game.path or Path()).name)
    return Doubt("copies", (game.game_id,), words)


def came_back_doubt(game: Game) -> Doubt:
    return Doubt(
        "came_back", (game.game_id,), Phrase("library.came_back", game=label_of(game), file=(game.path or Path()).name)
    )


def second_copies(folders: Iterable[Path]) -> Iterator[Doubt]:
    for folder in folders:
        for copy, own in copies_of_settings(folder):
            yield Doubt("file", (copy.name,), Phrase("library.second_copy", copy=copy.name, own=own.name))


def copies_of_settings(folder: Path) -> Iterator[tuple[Path, Path]]:
    """Each with the file that it is a copy of. A sync program gives it a name like "aliases (conflicted copy).txt"."""
    for own in (folder / ALIASES, folder / CLUB_FILE, folder / TABLES_FILE):
        with suppress(LogError):
            yield from ((path, own) for path in list_folder(folder, own.suffix) if _is_differing_copy(path, of=own))


def _is_differing_copy(path: Path, *, of: Path) -> bool:
    is_hidden = path.name.startswith(".")
    if path == of or is_hidden or of.stem not in path.name:
        return False
    return not is_file(of) or read_bytes(path) != read_bytes(of)


def near_names(tables: Sequence[Sequence[str]], club: Club) -> list[Doubt]:
    """Names that are one letter apart, and have never been at one table."""
    counts = Counter(name for players in tables for name in players)
    rarest_first = sorted(counts, key=lambda name: (counts[name], len(name), name))
    names_by_form: defaultdict[str, list[str]] = defaultdict(list)
    for name in rarest_first:
        for form in _forms_of(name):
            names_by_form[form].append(name)

    known_apart = set(map(frozenset, club.different))
    for players in set(map(tuple, tables)):
        known_apart.update(map(frozenset, combinations(players, 2)))

    pairs = (pair for names in names_by_form.values() for pair in combinations(names[:MOST_ALIKE], 2))
    doubted = [pair for pair in dict.fromkeys(pairs) if frozenset(pair) not in known_apart]
    return [
        Doubt("name", (rarer, commoner), Phrase("library.same_name", one=rarer, other=commoner))
        for rarer, commoner in doubted[:MOST_DOUBTS]
    ]


def _forms_of(name: str) -> list[str]:
    """The name, and what is left of it without any one letter. Names that are one letter apart share a form."""
    letters = normalize("NFD", player_key(name))[:LONGEST_NAME]  # a Korean syllable counts as its letters
    forms = [letters]
    for index, letter in enumerate(letters):
        if not letter.isdigit():
            forms.append(letters[:index] + letters[index + 1 :])
    return [form for form in dict.fromkeys(forms) if len(form) >= SHORTEST_FORM]


def game_label(started_at: str | None, title: str | None, players: Sequence[str]) -> str:
    """How messages name a game."""
    day = (started_at or "")[:10]
    short_title = (title or "")[:60]
    parts = [day, short_title, f"({', '.join(players)})"]
    return " ".join(part for part in parts if part)


def label_of(game: Game) -> str:
    return game_label(game.header.started_at, game.title, game.players)


def described(game: Outline) -> str:
    return game_label(game.now.started_at, game.now.title, game.now.players)


def _result(game: Outline) -> str:
    pigs = [f"{name} {won}" for name, won in zip(game.now.players, totals_of(game.now), strict=False)]
    return game_label(game.now.started_at, game.now.title, pigs)


def _origin(game: Outline) -> Phrase:
    """How it came in and what it holds, which is all that tells twins apart."""
    how = Phrase("library.was_imported" if game.is_imported else "library.was_entered")
    return Phrase("library.described", how=how, holds=Phrase(f"library.holds_{game.kind}"))
