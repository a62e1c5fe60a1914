"""The name that each seat is counted under. A bot is never counted as a person, whatever it is called."""

from collections.abc import Sequence

from ..engine.players import player_key, tidy_name
from ..library.aliases import player_names
from .batch import Entry

_NOBODY_REAL = ("simulated", "lesson")


class SeatNames:
    """`by_spelling` gives a player's one name for any of their spellings; a person's, where a bot has it too."""

    def __init__(self, entries: Sequence[Entry], aliases: dict[str, str]) -> None:
        self._people = player_names((entry.people for entry in entries), aliases)
        self._others = player_names((entry.players for entry in entries), aliases)
        self._by_key = {player_key(name): name for name in self._people.values()}
        self.by_spelling = self._others | self._people

    def at(self, entry: Entry) -> list[str]:
        if not self._people or len(entry.people) == len(entry.players):
            return [self.by_spelling[spelling] for spelling in entry.players]
        return [self._name(entry, spelling, bot) for spelling, bot in zip(entry.players, entry.bots, strict=True)]

    def _name(self, entry: Entry, spelling: str, bot: str | None) -> str:
        if spelling in entry.people:
            return self._people[spelling]
        person = self._by_key.get(player_key(self._others[spelling]))
        if person is None:
            return self._others[spelling]
        if bot is None and entry.source not in _NOBODY_REAL:  # whoever plays a what-if
            return person
        name = f"{tidy_name(spelling)} ({bot or entry.source})"
        while player_key(name) in self._by_key:
            name += "*"
        self.by_spelling[name] = name
        return name
