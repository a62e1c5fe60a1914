"""Scored games to logs, through the engine."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from ...engine import events as ev
from ...engine.history.ledger import Ledger
from ...engine.history.results import add_round, add_totals, end_game
from ...engine.options import full_rules, rules_for_rounds
from ...engine.players import check_players
from ...files import LogError
from ...language import Phrase, PigPileError
from ..declarations import seat_named
from ..importer import give_id, header_of
from ..rows import Sheet
from .legal import USUAL_ROUNDS
from .reading import Reading, ScoredGame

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
    if not problems:
        return ledgers
    cause = problems[0].cause
    for other in problems[1:]:
        where = f"{other.path}:{other.line}" if other.line else other.path
        cause = Phrase("sheet.also", first=cause, where=where, then=other.cause)
    raise LogError(problems[0].path, problems[0].line, cause)


def _titles(games: Sequence[ScoredGame]) -> list[str]:
    """A day's games are told apart by their titles, which must not change when the table grows by a game."""
    tables: defaultdict[object, dict[str, None]] = defaultdict(dict)
    seen: Counter[object] = Counter()
    titles = []
    for game in games:
        tables[game.day][game.table] = None
        table = game.table if game.table != next(iter(tables[game.day])) else ""
        top = game.headings.get("title", (0, ""))[1]
        seen[key := (game.day, top, table, game.label)] += 1
        label = f"{top} {game.label}" if top and game.label else top or (game.label and f"#{game.label}")
        again = "" if seen[key] == 1 else f"({seen[key]})" if game.label else f"#{seen[key]}"
        titles.append(" ".join(filter(None, [label, table, again]))[: ev.MAX_TEXT])
    return titles


def _log(game: ScoredGame, title: str, reading: Reading) -> Ledger:
    headings = {name: said for name, said in game.headings.items() if name == "rules"}
    day = game.day.isoformat() if game.day else None
    rounds = game.rounds if game.totals_only else max(USUAL_ROUNDS, len(game.scores))
    with reading.blaming(game.place):
        check_players(game.players)
        header = replace(header_of(Sheet(reading.path, headings), game.players), title=title or None, started_at=day)
        if rounds and not headings:
            header = replace(header, rules=full_rules(rules_for_rounds(rounds)))
        ledger = Ledger(replace(header, format=ev.TOTALS_FORMAT, totals_only=True) if game.totals_only else header)
        if game.totals_only:
            _add_totals(ledger, game)
        else:
            dealer = seat_named(game.players, game.headings["dealer"][1]) if "dealer" in game.headings else 0
            ledger.add(ev.RoundStarted(seq=0, round=1, dealer=dealer))
    for pigs, place in [] if game.totals_only else zip(game.scores, game.places, strict=True):
        with reading.blaming(place):
            if ledger.table.due and isinstance(ledger.table.due[0], ev.GameEnded):
                raise PigPileError(Phrase("sheet.game_over", round=ledger.table.round))
            add_round(ledger, pigs)
    end_game(ledger)
    return give_id(ledger, started_at=f"{day}T{game.time}" if day and game.time else day)


def _add_totals(ledger: Ledger, game: ScoredGame) -> None:
    try:
        add_totals(ledger, game.scores[0])
    except PigPileError as error:
        if game.place.line is None:  # a play from BG Stats, which has no columns to add
            raise
        day = f"{game.day}: " if game.day else ""
        raise PigPileError(Phrase("sheet.bad_totals", day=day, why=error.cause)) from None
