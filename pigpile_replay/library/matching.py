"""Which of a table's games are in the folder already, and which of them it corrects."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence

from ..engine.players import player_key
from ..engine.results import has_scores_only
from ..log import Game
from ..log.copies import as_it_was
from ..log.corrections import Details, details_of, table_id

ENOUGH_ROUNDS = 4  # with fewer, two games may well have the same scores


class Facts:
    """What a game is recognised by."""

    def __init__(self, game: Game, details: Details, aliases: dict[str, str]) -> None:
        self.game, self.details = game, details
        self.day, self.title, self.rounds = details.started_at[:10], details.title, len(details.scores)
        self.names = [player_key(aliases.get(player_key(name), name)) for name in details.players]
        self.players = frozenset(self.names)
        self.pigs = frozenset(zip(self.names, zip(*details.scores, strict=True), strict=False))
        self.totals = frozenset((name, sum(pigs)) for name, pigs in self.pigs)
        self.of_scores = has_scores_only(game.events) and self.rounds > 0

    def but_a_round(self) -> Iterable[object]:
        rounds = range(self.rounds) if self.rounds >= ENOUGH_ROUNDS else ()
        return (frozenset((name, (n, pigs[:n], pigs[n + 1 :])) for name, pigs in self.pigs) for n in rounds)

    def but_a_player(self) -> list[object]:
        return [self.pigs - {one} for one in self.pigs] if self.rounds > 1 or self.game.totals_only else []


Keys = Callable[[Facts], Iterable[object]]


class Matches:
    """`same` and `corrected` give a stored game for the index of a table's game.

    A stored game is matched once, so it is taken for corrected only if the table no longer holds it.
    """

    def __init__(self, games: Sequence[Game], stored: Sequence[Game], aliases: dict[str, str]) -> None:
        self.same: dict[int, Facts] = {}
        self.corrected: dict[int, Facts] = {}
        self.new = {n: Facts(game, details_of(game.ledger), aliases) for n, game in enumerate(games)}
        self.facts = dict(self.new)
        self._taken: set[int] = set()
        # A game that was edited here is known both as it was imported and as it is now.
        self._stored = [Facts(game, details, aliases) for game in stored for details in _forms(game)]

        self._find_same()
        self._find_corrected(one_table=bool(self.same) or len(stored) <= len(games))

    def _find_same(self) -> None:
        self._match(self.same, lambda one: [table_id(one.game.ledger)])
        self._match_scores(self.same, lambda one: [(one.day, one.title, one.pigs)])
        self._match_scores(self.same, lambda one: [(one.day, one.pigs)], only=lambda new, _: not new.title)
        self._match_scores(self.same, lambda one: [(one.day, one.totals)], only=_says_less)

    def _find_corrected(self, one_table: bool) -> None:
        """The surest signs first. Unless it is `one_table`, a short game's scores may recur by chance."""
        found = self.corrected

        def no_chance(new: Facts, _: Facts) -> bool:
            return one_table or new.rounds >= ENOUGH_ROUNDS

        self._match(found, lambda one: [one.game.game_id])  # a correction that the table has taken back
        self._match_scores(found, lambda one: [(one.day, one.pigs)])  # its title
        self._match_scores(found, lambda one: [(one.title, one.pigs)], only=no_chance)  # its date
        self._match_scores(found, lambda one: [(one.day, key) for key in one.but_a_round()])  # one round
        self._match(  # any scores or moves
            found,
            lambda one: [(one.day, one.title, one.players, one.of_scores)],
            only=lambda new, _: bool(new.day or new.title or self.same),
        )
        self._match_scores(  # a name
            found,
            lambda one: [(one.day, one.title, tuple(one.details.scores))],
            only=lambda new, old: 2 * len(new.players & old.players) >= len(new.players),
        )
        self._match_scores(found, lambda one: [(one.day, key) for key in (one.pigs, *one.but_a_player())])  # a column
        self._match_scores(found, lambda one: [one.pigs], only=no_chance)  # its date and its title
        if self.same:
            self._match_scores(found, Facts.but_a_round)  # its date and one round

    def _match_scores(
        self, found: dict[int, Facts], keys: Keys, only: Callable[[Facts, Facts], bool] | None = None
    ) -> None:
        self._match(found, lambda one: keys(one) if one.of_scores else (), only)

    def _match(self, found: dict[int, Facts], keys: Keys, only: Callable[[Facts, Facts], bool] | None = None) -> None:
        waiting: defaultdict[object, deque[Facts]] = defaultdict(deque)
        for old in self._stored if self.new else ():
            for key in () if id(old.game) in self._taken else keys(old):
                waiting[key].append(old)
        for n, new in list(self.new.items()) if waiting else ():
            for key in keys(new):
                queue = waiting.get(key, deque())
                while queue and id(queue[0].game) in self._taken:
                    queue.popleft()
                if queue and (only is None or only(new, queue[0])):
                    found[n] = queue[0]
                    self._taken.add(id(queue[0].game))
                    del self.new[n]
                    break


def _says_less(new: Facts, old: Facts) -> bool:
    return new.game.totals_only and not old.game.totals_only


def _forms(game: Game) -> list[Details]:
    corrections = game.ledger.corrections
    since = max((n + 1 for n, one in enumerate(corrections) if one.agrees_with), default=0)
    earlier = [as_it_was(game, one.seq - 1) for one in corrections[since : since + 1]]
    return [details_of(one.ledger) for one in (*earlier, game)]
