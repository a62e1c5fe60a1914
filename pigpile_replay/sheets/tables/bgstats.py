"""The Pig Pile plays in an export from the app BG Stats."""

import re
from collections import Counter
from contextlib import suppress

import msgspec
from msgspec import Struct

from ...files import LogError
from ...language import Phrase, PigPileError
from ..dates import read_date, read_time
from ..questions import Place
from .labels import is_pig_pile
from .logs import logs_of
from .reading import Reading, ScoredGame

NOWHERE = Place("", None)


class _Named(Struct):
    id: int
    name: str


class _Score(Struct, rename="camel"):
    player_ref_id: int
    score: str | int | float | None = None


class _Play(Struct, rename="camel"):
    game_ref_id: int
    play_date: str = ""
    rounds: int | None = None
    ignored: bool = False
    player_scores: list[_Score] = []


class _Export(Struct):
    players: list[_Named]
    games: list[_Named]
    plays: list[_Play]


def read_bgstats(text: str, reading: Reading) -> bool:
    """Fill in the reading. False if the text is not JSON."""
    if not re.match(r'\s*\{\s*"', text):
        return False
    try:
        export = msgspec.json.decode(text, type=_Export, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        raise LogError(reading.path, None, Phrase("sheet.not_bgstats", why=str(error)[:120])) from None
    ours = {game.id for game in export.games if is_pig_pile(game.name)}
    plays = sorted((play for play in export.plays if play.game_ref_id in ours), key=lambda play: play.play_date)
    scored = [play for play in plays if not play.ignored and any(one.score for one in play.player_scores)]
    if not scored:
        raise LogError(reading.path, None, Phrase("sheet.winners_only" if plays else "sheet.no_plays"))
    for key, count in {"other_plays": len(export.plays) - len(plays), "unscored": len(plays) - len(scored)}.items():
        reading.notes += [Phrase(f"sheet.{key}", n=count)] * bool(count)
    players = {player.id: player.name for player in export.players}
    with reading.blaming(NOWHERE):
        games = [_game(play, players) for play in scored]
    reading.games = logs_of(games, reading)
    return True


def _game(play: _Play, players: dict[int, str]) -> ScoredGame:
    names, seen = [], Counter[str]()
    for one in play.player_scores:
        name = players.get(one.player_ref_id, f"#{one.player_ref_id}")
        seen[name] += 1  # the app has one anonymous player for all guests
        names.append(name if seen[name] == 1 else f"{name} {seen[name]}")
    pigs = tuple(_pigs(one.score, name, play) for one, name in zip(play.player_scores, names, strict=True))
    day, time = read_date(play.play_date) if play.play_date else None, read_time(play.play_date)
    return ScoredGame(NOWHERE, names, [pigs], [NOWHERE], True, play.rounds or None, day, time)


def _pigs(score: str | float | None, name: str, play: _Play) -> int:
    """The app keeps a sum as it was typed, such as 3+0+2."""
    with suppress(ValueError, OverflowError):
        parts = [float(part) for part in str(score or 0).split("+")]
        if all(part.is_integer() and 0 <= part < 1000 for part in parts):
            return int(sum(parts))
    wrong = Phrase("sheet.not_a_score", player=name[:60], text=str(score)[:40])
    raise PigPileError(Phrase("sheet.in_play", day=play.play_date[:10], why=wrong))
