"""The first lines of a game with people, and checking that a log is the one that somebody asked to resume."""

import hashlib
import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

from msgspec.structs import replace

from ..bots import Bot
from ..bots.chance import deal_unseen, read_seed
from ..bots.policies import bot_name
from ..engine import State
from ..engine import events as ev
from ..engine.hindsight.unseen_cards import Hindsight
from ..engine.options import full_rules, read_options
from ..engine.players import name_key
from ..engine.positions.from_position import declare_exactly, events_from, verified
from ..engine.rules.turns import seat_to_act
from ..engine.state_fields import player_names
from ..files import LogError
from ..language import Phrase, PigPileError
from ..log import Game
from ..log.writer import now
from ..simulation.seating import check_bot, seat_names

Players = int | Sequence[str]
Seated = Sequence[str | Bot | None]  # for each seat its bot, or None for a person
Rules = Mapping[str, Any] | None


def new_header(players: Players, rules: Rules, source: ev.Source, **about: Any) -> ev.GameStarted:
    """With the time, and with a random id unless one is given."""
    about = {"game_id": secrets.token_hex(8), "started_at": now(), "rules": full_rules(rules), **about}
    return ev.GameStarted(seq=0, format=ev.FORMAT, players=seat_names(players), source=source, **about)


def played_header(
    players: Players, bots: Seated | None, rules: Rules, seed: int | None, **about: Any
) -> ev.GameStarted:
    size = len(seat_names(players))
    seated = [None] * size if bots is None else bots
    if isinstance(seated, str) or not isinstance(seated, Sequence) or len(seated) != size:
        raise PigPileError(Phrase("live.bot_count", n=size))
    for bot in seated:
        if bot is not None:
            check_bot(bot)
    source = about.pop("source", "played")
    return new_header(players, rules, source, seed=read_seed(seed), bots=bot_names(seated), **about)


def bot_names(bots: Seated) -> tuple[str | None, ...]:
    return tuple(None if bot is None else bot_name(bot) for bot in bots)


def fork(game: Game, seq: int, seat: int, game_id: str, with_hindsight: bool = False) -> list[ev.Event]:
    """The game up to `seq` as a new log's events, to play on from there as `seat` against bots.

    Unseen cards are dealt at random, but for those that hindsight is asked to fill in.
    """
    table = game.ledger.table_at(seq)
    seq = game.ledger.seq_in_force(seq)
    if table.phase == "ended":
        raise PigPileError(Phrase("refusal.game_over"))
    bots = _one_person(seat, len(game.players))
    about = {"game_id": game_id, "title": game.title, "forked_from": ev.Fork(game.game_id, seq)}
    header = played_header(game.players, bots, game.header.rules, seed=None, **about)
    events = [event for event in game.events[1:] if event.seq <= seq]
    has_unseen_cards = any(holding.unseen or None in holding.slop.values() for holding in table.holdings)
    if has_unseen_cards and table.phase == "in_round":
        if table.due:
            raise PigPileError(Phrase("live.fork_at_a_turn"))
        state = table.to_state()
        if with_hindsight:
            state = Hindsight(game.events, forgotten=0).fill(state)
        events += declare_exactly(deal_unseen(state, Random()))
    if game.header.taken_up_at or any(getattr(event, "exact", None) for event in events):
        score = game.header.taken_up_at or ev.Score(1, (0,) * len(bots))
        header = replace(header, format=ev.EXACT_FORMAT, taken_up_at=score)
    return [replace(event, seq=n) for n, event in enumerate([header, *events])]


def played_from(state: State, bots: Seated | None, seed: int | None) -> list[ev.Event]:
    """The start of a game that goes on from a position. It is a fork, so it stays out of the standings.

    Without `bots`, a person takes the seat whose view it is, or else the seat to move.
    """
    names = player_names(state)
    person = state.perspective if isinstance(state.perspective, int) else seat_to_act(state)
    seated = _one_person(person, len(names)) if bots is None else bots
    header = played_header(names, seated, rules=None, seed=seed, forked_from=ev.Fork("", 0))
    return events_from(deal_unseen(state, Random(f"{header.seed}:unseen")), header)


def starts_from(game: Game, state: State) -> bool:
    """Whether `played_from` began this game with this position."""
    seed = game.header.seed
    if not game.header.taken_up_at or not isinstance(seed, int):
        return False
    start = played_from(state, bots=None, seed=seed)[1:]
    return list(game.events[1 : 1 + len(start)]) == start


def game_at(state: State) -> Game:
    """A game in memory that has nothing but this position."""
    names = player_names(state)
    game_id = f"position-{hashlib.sha256(state.to_text().encode()).hexdigest()[:16]}"
    events = events_from(state, ev.GameStarted(seq=0, format=ev.FORMAT, game_id=game_id, players=names))
    return Game(verified(events), ev.encode(events))


def check_resumable(game: Game, source: ev.Source, players: Players | None = None, rules: Rules = None) -> None:
    """Refuse unless the game is of this source, and has the players and options that were named."""
    path = game.path or Path(game.game_id)
    passes_as_recorded = source == "recorded" and game.source is None
    if game.source != source and not passes_as_recorded:
        raise LogError(path, None, Phrase(f"live.not_{source}"))
    if players is not None and not _has_players(game, players):
        raise LogError(path, None, Phrase("live.other_players", players=", ".join(game.players)))
    if rules is not None and read_options(rules) != game.options:
        raise LogError(path, None, Phrase("live.other_options"))


def _has_players(game: Game, players: Players) -> bool:
    """Their number will do, and so will their names from before a correction."""
    if isinstance(players, int) and players == len(game.players):
        return True
    wanted = [name_key(name) for name in seat_names(players)]
    return any(wanted == [name_key(name) for name in names] for names in (game.players, game.ledger.first_players))


def _one_person(person: int | None, table_size: int) -> Seated:
    return [None if seat == person else "steady" for seat in range(table_size)]
