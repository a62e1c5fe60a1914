"""What the set-up form remembers from the folder, so that the next game starts as the last one was set up."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from ...engine.events import GameStarted
from ...engine.history.results import IMPORTED
from ...files import LogError
from ...library.aliases import player_names, read_aliases
from ...library.listing import Copies, read_copies
from ...live.recording import enters_scores
from ...log import Game
from ...simulation.seating import BOT_NAMES
from ..games.rows import path_of

Keeps = Literal["moves", "scores", "totals"]
MOST_OFFERED = 200  # names
USUAL_BOT = "steady"


class GameLink(Struct):
    path: str
    title: str
    date: str
    players: tuple[str, ...]


class LastPlayed(Struct):
    players: list[str]
    bots: list[str | None]


class LastRecorded(Struct):
    club: list[str]  # the folder's people, whoever played last first
    players: list[str] = []
    keeps: Keeps | None = None  # None if no game has been entered here
    totals_link: GameLink | None = None  # to the game, if it is of final totals


def last_played(games: list[Copies]) -> LastPlayed | None:
    for header, _ in _with_headers(games):
        if header.source == "played" and not header.forked_from:
            bots = header.bots or [None] * len(header.players)
            offered_bots = [bot if bot is None or bot in BOT_NAMES else USUAL_BOT for bot in bots]
            return LastPlayed(list(header.players), offered_bots)
    return None


def last_recorded(folder: Path, games: list[Copies], just_entered: str | None) -> LastRecorded:
    """The game whose id is `just_entered` counts as the last, even if it is dated earlier. Imported ones never do."""
    recorded = [(header, copies) for header, copies in _with_headers(games) if header.source == "recorded"]
    tables = [header.players for header, _ in recorded]
    names = player_names(tables, read_aliases([folder]))
    people = dict.fromkeys(names[name] for players in tables for name in players)
    club = list(people)[:MOST_OFFERED]

    entered_here = [(header, copies) for header, copies in recorded if not header.game_id.startswith(IMPORTED)]
    if not entered_here:
        return LastRecorded(club)
    _, newest = entered_here[0]
    last_copies = next((copies for header, copies in entered_here if header.game_id == just_entered), newest)
    try:
        game = read_copies(last_copies)
    except LogError:  # the list of games says what is wrong with it
        return LastRecorded(club)
    return LastRecorded(
        club,
        players=[names.get(name, name) for name in game.players],
        keeps=_what_is_kept(game),
        totals_link=_totals_link(game, last_copies) if game.totals_only else None,
    )


def _with_headers(games: list[Copies]) -> list[tuple[GameStarted, Copies]]:
    """Without the files that cannot be read."""
    return [(copies[0].started, copies) for copies in games if copies[0].started]


def _what_is_kept(game: Game) -> Keeps:
    if game.totals_only:
        return "totals"
    return "scores" if enters_scores(game.events) else "moves"


def _totals_link(game: Game, copies: Copies) -> GameLink:
    results = tuple(f"{name} {pigs}" for name, pigs in zip(game.players, game.pigs, strict=True))
    listed = copies[0]
    return GameLink(f"{path_of(listed)}/edit", title=game.title or "", date=listed.started_at[:10], players=results)
