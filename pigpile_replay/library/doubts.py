"""What looks like a slip: one game entered twice, or one player under two spellings."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import Literal
from unicodedata import normalize

from msgspec import Struct

from ..engine.players import player_key
from ..engine.results import Scores
from ..language import Language, Speakable, say
from ..log import Game
from .club import Club

MOST_DOUBTS = 50
LONGEST_NAME = 40


class Played(Struct, frozen=True):
    """A game with people, under its players' usual names."""

    game_id: str
    name: str
    day: str
    players: tuple[str, ...]
    scores: Scores


class Doubt(Speakable):
    """`keys` are two games' ids, or two names with the commoner last."""

    def __init__(self, kind: Literal["game", "name"], keys: tuple[str, str], shown: tuple[str, str]) -> None:
        self.kind, self.keys, self.shown = kind, keys, shown

    def say(self, lang: Language) -> str:
        return say(f"club.same_{self.kind}", lang, one=self.shown[0], other=self.shown[1])


def find_doubts(games: Sequence[Played], club: Club) -> list[Doubt]:
    settled = set(map(frozenset, club.different))
    return [
        doubt
        for found in (_twins(games), _near_names(games))
        for doubt in islice((one for one in found if frozenset(one.keys) not in settled), MOST_DOUBTS)
    ]


def _twins(games: Sequence[Played]) -> Iterator[Doubt]:
    """The same day, players and totals, and the same rounds where both games have them."""
    firsts: dict[object, Played] = {}
    for game in sorted((game for game in games if game.scores), key=lambda game: len(game.scores) == 1):
        by_player = list(zip(game.players, zip(*game.scores, strict=True), strict=True))
        rounds, totals = frozenset(by_player), frozenset((name, (sum(pigs),)) for name, pigs in by_player)
        first = firsts.setdefault((game.day, rounds), game)
        firsts.setdefault((game.day, totals), game)
        if first is not game:
            yield Doubt("game", (game.game_id, first.game_id), (game.name, first.name))


def _near_names(games: Sequence[Played]) -> Iterator[Doubt]:
    """One letter apart, and never at one table."""
    counts = Counter(name for game in games for name in game.players)
    met = {frozenset(pair) for players in {game.players for game in games} for pair in combinations(players, 2)}
    alike: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for name in sorted(counts, key=lambda name: (counts[name], len(name), name)):
        letters = normalize("NFD", player_key(name))[:LONGEST_NAME]  # a Korean syllable counts as its letters
        shorter = (letters[:n] + letters[n + 1 :] for n in range(len(letters)) if not letters[n].isdigit())
        for form in (letters, *shorter):
            if len(form) >= 3:
                alike[form][name] = None
    pairs = dict.fromkeys(pair for names in alike.values() for pair in combinations(islice(names, 5), 2))
    return (Doubt("name", pair, pair) for pair in pairs if frozenset(pair) not in met)


def game_label(started_at: str | None, title: str | None, players: Sequence[str]) -> str:
    """How messages name a game."""
    return " ".join(filter(None, [(started_at or "")[:10], (title or "")[:60], f"({', '.join(players)})"]))


def label_of(game: Game) -> str:
    return game_label(game.header.started_at, game.title, game.players)
