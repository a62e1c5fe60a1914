"""What an import does to each game, and that in words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct

from ..engine.results import scores_of
from ..language import Language, Listed, Phrase, Speakable, say
from ..log import Game
from ..log.corrections import Details, details_of
from ..sheets.tables.reading import Column
from .aliases import player_names
from .doubts import game_label, label_of
from .editing import differences

Status = Literal["new", "here", "removed", "corrects"]
MOST_NAMED = 20


class Change(Struct):
    game: Game
    status: Status
    stored: Game | None = None
    details: Details | None = None  # the stored game's after the correction; None if it has to make way
    written: Path | None = None
    trashed: Path | None = None

    def differences(self) -> list[Speakable]:
        if self.status != "corrects" or not self.stored:
            return []
        old, new = details_of(self.stored.ledger), self.details or details_of(self.game.ledger)
        alike = self.stored.totals_only == self.game.totals_only
        return list(differences(old, new, self.game.totals_only) if alike else ()) or [Phrase("club.changed_all")]


class Corrections(Speakable):
    """A line for each stored game that would change."""

    def __init__(self, changes: Sequence[Change]) -> None:
        self._lines = [
            (f"{label_of(change.stored)}, {(change.stored.file or Path()).name}", change.differences())
            for change in changes[:MOST_NAMED]
            if change.stored
        ]
        self._more = len(changes) > MOST_NAMED

    def say(self, lang: Language) -> str:
        lines = [f"  {game}: {'; '.join(one.say(lang) for one in what)}" for game, what in self._lines]
        return "\n".join(lines + ["  …"] * self._more)


def player_totals(changes: Sequence[Change]) -> list[tuple[str, int, int, int]]:
    """Each player's games, wins and pigs, as the file has them."""
    names = player_names((change.game.players for change in changes), {})
    games, wins, pigs = Counter[str](), Counter[str](), Counter[str]()
    for game in (change.game for change in changes):
        for seat, (name, won) in enumerate(zip(game.players, game.pigs, strict=True)):
            games[names[name]] += 1
            wins[names[name]] += seat in game.winners
            pigs[names[name]] += won
    return [(name, games[name], wins[name], pigs[name]) for name in games]


def summary(changes: Sequence[Change]) -> Phrase:
    counts = {"new": 0, **Counter(change.status for change in changes)}
    parts = Listed(Phrase(f"club.count_{status}", n=n) for status, n in counts.items())
    return Phrase("club.counts", n=len(changes), parts=parts)


def account(changes: Sequence[Change], columns: Sequence[Column], lang: Language) -> Iterator[str]:
    for change in changes:
        game = change.game
        pigs = [f"{name} {won}" for name, won in zip(game.players, game.pigs, strict=True)]
        label = game_label(game.header.started_at, game.title, pigs)
        yield f"{say(f'manage.status_{change.status}', lang)}: {label}, {length_of(game).say(lang)}"
        yield from (f"  {difference.say(lang)}" for difference in change.differences())
    yield say("club.pigs_in_all", lang, pigs=", ".join(f"{name} {pigs}" for name, _, _, pigs in player_totals(changes)))
    yield from columns_in_words(columns, lang)
    yield summary(changes).say(lang)


def length_of(game: Game) -> Phrase:
    return Phrase("club.of_totals") if game.totals_only else Phrase("club.of_rounds", n=len(scores_of(game.events)))


def columns_in_words(columns: Sequence[Column], lang: Language) -> Iterator[str]:
    if used := [f"{one.label}={one.role}" for one in columns if one.role != "skip"]:
        yield say("club.columns_read", lang, columns=", ".join(used))
    if passed := [one.label for one in columns if one.role == "skip"]:
        yield say("club.columns_passed", lang, columns=", ".join(passed))
