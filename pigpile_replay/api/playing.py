"""`play` and `record`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ..app.app import App
from ..app.live.set_up import SetUpScreen
from ..app.play.screen import PlayScreen
from ..app.record.screen import RecordScreen
from ..engine import State
from ..files import LogError, PathLike
from ..files.disk import is_file
from ..language import Phrase, PigPileError, choose_language, usual_names
from ..library.naming import destination, log_named_by
from ..live.starting import Seated, check_resumable, new_header, played_from, played_header, starts_from
from ..log.reader import read
from ..log.writer import writer_of
from ..simulation.seating import seat_names
from .board_widgets import TableWidget


def play(
    players: int | Sequence[str] | State | None = None,
    bots: Seated | None = None,
    out: PathLike | None = None,
    *,
    rules: Mapping[str, Any] | None = None,
    seed: int | None = None,
    lang: str | None = None,
) -> TableWidget:
    """Play here. `bots` has a bot, or None for a person, for each seat. Without `players`, a form asks.

    >>> pp.play(["Me", "Ada", "Ben"], [None, "steady", "lowest"], out="logs/mine.jsonl")
    <Pig Pile>

    `out` is the log, which is resumed if it exists, or a folder for a new one (default: logs). Given a position in
    place of `players`, the game goes on from there, with a person in the seat to move unless `bots` says otherwise.
    """
    app, file = _library_for(out)
    if isinstance(players, State) and rules is not None:
        raise PigPileError(Phrase("position.own_options"))
    if file and is_file(file):
        named = [seat.name for seat in players.seats] if isinstance(players, State) else players
        game = read(file)
        check_resumable(game, "played", named, rules)
        if isinstance(players, State) and not starts_from(game, players):
            raise LogError(file, None, Phrase("log.exists"))
        writer = writer_of(game)
    elif isinstance(players, State):
        choose_language(lang)
        events = played_from(players, bots, seed)
        writer = app.library.start(events, file) if out is not None else app.games.hold_fork(events, None)
    elif players is None and bots is None:
        return TableWidget(app, SetUpScreen(app, "/play", "played", rules, seed, file=file), lang)
    else:
        if players is None:
            players = len(bots or ())
        names = _named(players, lang)
        writer = app.library.start([played_header(names, bots, rules, seed)], file)
    if bots is not None:
        app.games.own_bots[writer.game_id] = bots
    return TableWidget(app, PlayScreen(app, app.games.hold("play", writer), writer), lang)


def record(
    players: Sequence[str] | None = None,
    out: PathLike | None = None,
    *,
    rules: Mapping[str, Any] | None = None,
    scores_only: bool | None = None,
    lang: str | None = None,
) -> TableWidget:
    """Record a real game as an onlooker. Without `players`, a form asks.

    >>> pp.record(["A", "B", "C"], out="logs/tonight.jsonl")
    <Pig Pile>

    `out` is the log, which is resumed if it exists, or a folder for a new one (default: logs).
    """
    app, file = _library_for(out)
    if file and is_file(file):
        game = read(file)
        check_resumable(game, "recorded", players, rules)
        writer = writer_of(game)
    elif players is None:
        form = SetUpScreen(app, "/record", "recorded", rules, scores_only=scores_only, file=file)
        return TableWidget(app, form, lang)
    else:
        header = new_header(_named(players, lang), rules, "recorded", scores_only=bool(scores_only))
        writer = app.library.start([header], file)
    query = {} if scores_only is None else {"scores": str(int(scores_only))}
    return TableWidget(app, RecordScreen(app, app.games.hold("record", writer), writer), lang, query)


def _named(players: int | Sequence[str], lang: str | None) -> Sequence[str]:
    names = usual_names(choose_language(lang))  # first, since a bad language must not leave a log behind
    return names[: len(seat_names(players))] if isinstance(players, int) else seat_names(players)


def _library_for(out: PathLike | None) -> tuple[App, Path | None]:
    path = destination(out)
    file = log_named_by(path)
    return App(file.parent if file else path), file
