"""Scored games to logs, through the engine."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date

from msgspec.structs import replace

from ...engine import events as ev
from ...engine.history.ledger import Ledger
from ...engine.history.results import add_round, add_totals, end_game
from ...engine.options import full_rules, rules_for_rounds
from ...engine.players import check_players
from ...files import LogError
from ...language import Phrase, PigPileError
from ..declarations import seat_named
from ..first_line import first_line_of, give_id
from ..words import NO_HEADING, only_rules
from .line import ScoredGame
from .reading import Reading
from .scoring import USUAL_ROUNDS

MOST_PROBLEMS = 20


def logs_of(games: Sequence[ScoredGame], reading: Reading) -> list[Ledger]:
    """All of them, or one error that names the games that are wrong."""
    ledgers = []
    problems = []
    seen = Counter[str]()
    for game, title in zip(games, _titles(games), strict=True):
        try:
            ledger = _log(game, title, reading)
            seen[ledger.header.game_id] += 1
            copy = seen[ledger.header.game_id]
            if copy > 1:  # two like games are two games, and the title makes the id
                ledger = _log(game, f"{title[: ev.MAX_TEXT - 20]} [{copy}]".strip(), reading)
            ledgers.append(ledger)
        except LogError as error:
            problems.append(error)
            if len(problems) == MOST_PROBLEMS:
                break
    if problems:
        raise _as_one_error(problems)
    return ledgers


def _as_one_error(problems: Sequence[LogError]) -> LogError:
    first, *others = problems
    cause = first.cause
    for other in others:
        where = f"{other.path}:{other.line}" if other.line else other.path
        cause = Phrase("sheet.also", first=cause, where=where, then=other.cause)
    return LogError(first.path, first.line, cause)


def _titles(games: Sequence[ScoredGame]) -> Iterator[str]:
    """A day's games are told apart by their titles, which must not change when the table grows by a game."""
    first_tables: dict[date | None, str] = {}
    seen = Counter[object]()
    for game in games:
        is_at_first_table = game.table == first_tables.setdefault(game.day, game.table)
        table = "" if is_at_first_table else game.table
        heading = game.headings.get("title", NO_HEADING).text
        words = [heading]
        if game.label:
            words.append(game.label if heading else f"#{game.label}")
        words.append(table)

        key = (game.day, heading, table, game.label)
        seen[key] += 1
        if seen[key] > 1:
            words.append(f"({seen[key]})" if game.label else f"#{seen[key]}")
        yield " ".join(filter(None, words))[: ev.MAX_TEXT]


def _log(game: ScoredGame, title: str, reading: Reading) -> Ledger:
    with reading.blaming(game.place):
        check_players(game.players)
        ledger = Ledger(_first_line(game, title, reading))
        if game.totals_only:
            _add_totals(ledger, game)
        else:
            _add_rounds(ledger, game, reading)
    end_game(ledger)
    started_at = ledger.header.started_at
    if started_at and game.time:  # the time is no part of the id
        started_at = f"{started_at}T{game.time}"
    return give_id(ledger, started_at=started_at)


def _first_line(game: ScoredGame, title: str, reading: Reading) -> ev.GameStarted:
    first_line = replace(
        first_line_of(reading.path, only_rules(game.headings), game.players),
        title=title or None,
        started_at=game.day.isoformat() if game.day else None,
    )
    rounds = game.rounds if game.totals_only else max(USUAL_ROUNDS, len(game.scores))
    if rounds and "rules" not in game.headings:
        first_line = replace(first_line, rules=full_rules(rules_for_rounds(rounds)))
    if game.totals_only:
        first_line = replace(first_line, format=ev.TOTALS_FORMAT, totals_only=True)
    return first_line


def _add_rounds(ledger: Ledger, game: ScoredGame, reading: Reading) -> None:
    dealer = 0
    if "dealer" in game.headings:
        dealer = seat_named(game.players, game.headings["dealer"].text)
    ledger.add(ev.RoundStarted(seq=0, round=1, dealer=dealer))
    table = ledger.table
    for pigs, place in zip(game.scores, game.places, strict=True):
        with reading.blaming(place):
            if table.due and isinstance(table.due[0], ev.GameEnded):
                raise PigPileError(Phrase("sheet.game_over", round=table.round))
            add_round(ledger, pigs)


def _add_totals(ledger: Ledger, game: ScoredGame) -> None:
    (totals,) = game.scores
    try:
        add_totals(ledger, totals)
    except PigPileError as error:
        if game.place.line is None:  # a play from BG Stats, which has no columns to add
            raise
        day = f"{game.day}: " if game.day else ""
        raise PigPileError(Phrase("sheet.bad_totals", day=day, why=error.cause)) from None
