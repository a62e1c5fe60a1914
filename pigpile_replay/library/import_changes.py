"""What an import does to each game, and that in words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from ..engine.history.results import scores_of
from ..language import Language, Listed, Phrase, Speakable, say
from ..log import Game
from ..log.corrections import details_of
from ..sheets.tables.reading import Column
from .aliases import player_names
from .doubts import game_label, label_of
from .editing import differences
from .table_corrections import TableCorrection

Status = Literal["new", "here", "removed", "differs"]
# To "keep" the stored game is remembered, so that it is not asked again. To "skip" writes nothing.
Decision = Literal["add", "replace", "keep", "restore", "skip"]
MOST_NAMED = 20


class Change(Struct, kw_only=True):
    """One game of the file. With no `decision`, somebody must first pick one of its `choices`."""

    game: Game
    status: Status
    choices: tuple[Decision, ...]
    decision: Decision | None
    sure: bool = True  # that it is the stored game
    stored: Game | None = None
    correction: TableCorrection | None = None
    outcome: Game | None = None  # the stored game after "replace"

    @property
    def in_question(self) -> bool:
        return self.status == "differs" or not self.sure

    def remarks(self) -> list[Speakable]:
        """How it differs from the stored game."""
        if self.stored is None:
            return []
        if self.status == "differs":
            return self._differences(self.stored)
        if self.status == "removed":
            return [] if self.correction is None else [Phrase("library.like_removed", game=_with_pigs(self.stored))]
        if self.outcome:
            return [Phrase("library.says_more")]
        if sorted(self.stored.pigs) != sorted(self.game.pigs):
            return [Phrase("library.corrected_here", game=_with_pigs(self.stored))]
        return []

    def _differences(self, stored: Game) -> list[Speakable]:
        if self.outcome is None:
            return [Phrase("library.would_lose_moves", game=_with_pigs(stored))]
        found: list[Speakable] = []
        if self.outcome.game_id == stored.game_id:
            found += differences(details_of(stored.ledger), details_of(self.outcome.ledger), stored.totals_only)
            if self.outcome.finished and not stored.finished:
                found.append(Phrase("library.changed_ended"))
            if self.correction and self.correction.changes_moves:
                found.append(Phrase("library.changed_all"))
            if not self.sure:
                found.insert(0, Phrase("library.like_stored", game=_with_pigs(stored)))
        return found or [Phrase("library.takes_place_of", game=_with_pigs(stored))]


class Undecided(Speakable):
    """A line for each stored game that is in question."""

    def __init__(self, changes: Sequence[Change]) -> None:
        self._changes = changes

    def say(self, lang: Language) -> str:
        lines = []
        for change in self._changes[:MOST_NAMED]:
            game = change.stored if change.stored and change.status == "differs" else change.game
            name = f"{label_of(game)}, {game.file.name}" if game.file else label_of(game)
            remarks = "; ".join(remark.say(lang) for remark in change.remarks())
            lines.append(f"  {name}: {remarks}")
        if len(self._changes) > MOST_NAMED:
            lines.append("  …")
        return "\n".join(lines)


class PlayerTotal(NamedTuple):
    name: str
    games: int
    wins: int
    pigs: int


def player_totals(changes: Sequence[Change]) -> list[PlayerTotal]:
    """Each player's games, wins and pigs, as the file has them."""
    names = player_names((change.game.players for change in changes), aliases={})
    games = Counter[str]()
    wins = Counter[str]()
    pigs = Counter[str]()
    for game in (change.game for change in changes):
        for seat, (name, won) in enumerate(zip(game.players, game.pigs, strict=True)):
            player = names[name]
            games[player] += 1
            pigs[player] += won
            if seat in game.winners:
                wins[player] += 1
    return [PlayerTotal(name=player, games=games[player], wins=wins[player], pigs=pigs[player]) for player in games]


def summary(changes: Sequence[Change]) -> Phrase:
    counts = {"new": 0, **Counter(change.status for change in changes)}
    parts = Listed(Phrase(f"library.count_{status}", n=n) for status, n in counts.items())
    return Phrase("library.counts", n=len(changes), parts=parts)


def account(changes: Sequence[Change], columns: Sequence[Column], lang: Language) -> Iterator[str]:
    for change in changes:
        status = say(f"games.status_{change.status}", lang)
        yield f"{status}: {_with_pigs(change.game)}, {length_of(change.game).say(lang)}"
        yield from (f"  {remark.say(lang)}" for remark in change.remarks())
    pigs = ", ".join(f"{total.name} {total.pigs}" for total in player_totals(changes))
    yield say("library.pigs_in_all", lang, pigs=pigs)
    yield from columns_in_words(columns, lang)
    yield summary(changes).say(lang)


def length_of(game: Game) -> Phrase:
    if game.totals_only:
        return Phrase("library.of_totals")
    return Phrase("library.of_rounds", n=len(scores_of(game.events)))


def columns_in_words(columns: Sequence[Column], lang: Language) -> Iterator[str]:
    used = [f"{one.label}={one.role}" for one in columns if one.role != "skip"]
    if used:
        yield say("library.columns_read", lang, columns=", ".join(used))
    passed = [one.label for one in columns if one.role == "skip"]
    if passed:
        yield say("library.columns_passed", lang, columns=", ".join(passed))


def _with_pigs(game: Game) -> str:
    pigs = [f"{name} {won}" for name, won in zip(game.players, game.pigs, strict=True)]
    return game_label(game.header.started_at, game.title, pigs)
