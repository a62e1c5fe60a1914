"""A habit's moments, each with its game and the coach's decision. It reviews nothing."""

from collections.abc import Iterator, Sequence

from ..log import Game
from ..stats import Season
from .habits import Moment
from .insights import decisions_of
from .results import Decision
from .reviewed_games import shelf_of


def decided(season: Season, moments: Sequence[Moment]) -> Iterator[tuple[Game, Decision]]:
    """In their order. Each game is read when its turn comes, and one that has lost its review since is passed over."""
    logs = season.roster.logs
    for moment in moments:
        log = logs[moment.game_id]
        summary = shelf_of(log).summary(moment.game_id, log.entry.moves_key)
        for decision in decisions_of(log, summary) if summary else []:
            if decision.seq == moment.seq:
                yield log.open_as_loaded(), decision
