"""What looks like a slip, and waits for somebody to settle it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations, islice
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
from .table_choices import TABLES_FILE
from .twins import Twin

MOST_DOUBTS = 50  # of each kind
LONGEST_NAME = 40
DoubtKind = Literal["game", "name", "copies", "file"]


class Doubt(Speakable):
    """Its `keys` depend on its kind.

    "game": the ids of a game that is left out, and of the one that counts. "name": two names, the commoner last.
    "copies": the id of a game whose copies clash. "file": the name of a second copy of the club's settings.
    """

    def __init__(self, kind: DoubtKind, keys: tuple[str, ...], words: Speakable) -> None:
        self.kind = kind
        self.keys = keys
        self._words = words

    def say(self, lang: Language) -> str:
        return self._words.say(lang)


def twin_doubt(twin: Twin) -> Doubt:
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


def second_copies(folders: Iterable[Path]) -> Iterator[Doubt]:
    """A sync program keeps both sides of a clash, one under a name such as "aliases (conflicted copy).txt"."""
    for folder in folders:
        for own in (folder / ALIASES, folder / CLUB_FILE, folder / TABLES_FILE):
            with suppress(LogError):
                for path in list_folder(folder, own.suffix):
                    is_copy = own.stem in path.name and path != own and not path.name.startswith(".")
                    if is_copy and not (is_file(own) and read_bytes(path) == read_bytes(own)):
                        yield Doubt("file", (path.name,), Phrase("library.second_copy", copy=path.name, own=own.name))


def near_names(tables: Sequence[Sequence[str]], club: Club) -> list[Doubt]:
    """Names that are one letter apart, and have never been at one table."""
    counts = Counter(name for players in tables for name in players)
    met = {frozenset(pair) for players in set(map(tuple, tables)) for pair in combinations(players, 2)}
    known_apart = met | set(map(frozenset, club.different))
    alike: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for name in sorted(counts, key=lambda name: (counts[name], len(name), name)):
        letters = normalize("NFD", player_key(name))[:LONGEST_NAME]  # a Korean syllable counts as its letters
        shorter = (letters[:n] + letters[n + 1 :] for n in range(len(letters)) if not letters[n].isdigit())
        for form in (letters, *shorter):
            if len(form) >= 3:
                alike[form][name] = None
    pairs = dict.fromkeys(pair for names in alike.values() for pair in combinations(islice(names, 5), 2))
    doubted = islice((pair for pair in pairs if frozenset(pair) not in known_apart), MOST_DOUBTS)
    return [Doubt("name", pair, Phrase("library.same_name", one=pair[0], other=pair[1])) for pair in doubted]


def game_label(started_at: str | None, title: str | None, players: Sequence[str]) -> str:
    """How messages name a game."""
    return " ".join(filter(None, [(started_at or "")[:10], (title or "")[:60], f"({', '.join(players)})"]))


def label_of(game: Game) -> str:
    return game_label(game.header.started_at, game.title, game.players)


def described(game: Outline) -> str:
    return game_label(game.now.started_at, game.now.title, game.now.players)


def _origin(game: Outline) -> Phrase:
    """How it came in and what it holds, which is all that tells twins apart."""
    how = Phrase("library.was_imported" if game.is_imported else "library.was_entered")
    return Phrase("library.described", how=how, holds=Phrase(f"library.holds_{game.kind}"))
