"""The Pig Pile plays in an export from the app BG Stats."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import count

import msgspec
from msgspec import Struct

from ...engine.positions.notation import plain
from ...files import LogError
from ...files.json_text import decode_json
from ...language import Phrase, PigPileError
from ..dates import read_date, read_time
from ..questions import Place
from .labels import is_pig_pile
from .line import ScoredGame, WinnerMark
from .logs import logs_of
from .reading import Reading
from .winners import check_winners

NOWHERE = Place("", None)
_TERM = r"\d{1,3}(?:\.0+)?"
_SUM = re.compile(rf"\+?{_TERM}(?:[+-]{_TERM})*\+?")


class _Named(Struct):
    id: int
    name: str


class _Score(Struct, rename="camel"):
    player_ref_id: int
    score: str | int | float | None = None
    winner: bool | None = None


class _Play(Struct, rename="camel"):
    game_ref_id: int
    play_date: str = ""
    entry_date: str | None = None
    rounds: int | None = None
    ignored: bool = False
    player_scores: list[_Score] = []


class _Export(Struct):
    players: list[_Named]
    games: list[_Named]
    plays: list[_Play]


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*(?:\{\s*"|\[\s*[\[{])', text))


def read_bgstats(text: str, reading: Reading) -> bool:
    """Fill in the reading. False if the text is not JSON."""
    if not is_json(text):
        return False
    export = decode_json(text, _Export, reading.path, "sheet.not_bgstats", strict=False)
    ours = {game.id for game in export.games if is_pig_pile(game.name)}
    plays = sorted((play for play in export.plays if play.game_ref_id in ours), key=lambda play: play.play_date)
    scored = [play for play in plays if not play.ignored and any(one.score for one in play.player_scores)]
    if not scored:
        raise LogError(reading.path, None, Phrase("sheet.winners_only" if plays else "sheet.no_plays"))
    if len(plays) < len(export.plays):
        reading.notes.append(Phrase("sheet.other_plays", n=len(export.plays) - len(plays)))
    if len(scored) < len(plays):
        reading.notes.append(Phrase("sheet.unscored", n=len(plays) - len(scored)))

    names = _distinct_names(export.players, plays, reading)
    games = _possible_games(scored, names, reading)
    for game in games:
        check_winners(game, reading)
    reading.games = logs_of(games, reading)
    return True


def _possible_games(plays: Sequence[_Play], names: dict[int, str], reading: Reading) -> list[ScoredGame]:
    """A play that cannot be Pig Pile is named and left out. If none can be, the file is refused."""
    games = []
    left_out = []
    for play in plays:
        try:
            game = _game(play, names)
            logs_of([game], reading)
        except PigPileError as error:
            left_out.append((play, error.cause))
        else:
            games.append(game)
    if not games:
        play, why = left_out[0]
        raise LogError(reading.path, None, Phrase("sheet.in_play", day=play.play_date[:16], why=why))
    for play, why in left_out:
        players = ", ".join(_players(play, names)[:10])
        reading.notes.append(Phrase("sheet.play_left_out", day=play.play_date[:16], players=players, why=why))
    return games


def _distinct_names(players: Sequence[_Named], plays: Sequence[_Play], reading: Reading) -> dict[int, str]:
    """By id. Of two called Wren, the one who was entered in a play later is "Wren 2", so no new play renames either.

    A play may be entered with an earlier date than those before it, so the names are remembered too.
    """
    own_names = {player.id: player.name for player in players}
    sharing = Counter(plain(name) for name in own_names.values())
    in_order = sorted(plays, key=lambda play: play.entry_date or play.play_date)
    playing = dict.fromkeys(one.player_ref_id for play in in_order for one in play.player_scores)
    namesakes = dict(reading.choices.namesakes)
    taken = {name for name, holders in sharing.items() if holders == 1}
    taken.update(map(plain, namesakes.values()))
    names = {}
    for id in playing:
        name = own_names.get(id, f"#{id}")
        key = f"{id} {name}"
        if key not in namesakes and sharing[plain(name)] > 1:
            namesakes[key] = _free_name(name, taken)
            taken.add(plain(namesakes[key]))
        names[id] = namesakes.get(key, name)
        if names[id] != name:
            reading.notes.append(Phrase("sheet.namesake", name=name[:60], given=names[id][:60]))
    reading.choices = msgspec.structs.replace(reading.choices, namesakes=namesakes)
    return names


def _free_name(name: str, taken: set[str]) -> str:
    numbered = (name if n == 1 else f"{name} {n}" for n in count(1))
    return next(one for one in numbered if plain(one) not in taken)


def _players(play: _Play, names: dict[int, str]) -> list[str]:
    """The app has one anonymous player for all guests, who may sit in several seats."""
    seats = Counter[int]()
    players = []
    for one in play.player_scores:
        seats[one.player_ref_id] += 1
        name = names[one.player_ref_id]
        seat = seats[one.player_ref_id]
        players.append(name if seat == 1 else f"{name} {seat}")
    return players


def _game(play: _Play, names: dict[int, str]) -> ScoredGame:
    players = _players(play, names)
    pigs = tuple(_pigs(one.score, name) for one, name in zip(play.player_scores, players, strict=True))
    winners = [name for one, name in zip(play.player_scores, players, strict=True) if one.winner]
    return ScoredGame(
        place=NOWHERE,
        players=players,
        scores=[pigs],
        places=[NOWHERE],
        totals_only=True,
        rounds=play.rounds or None,
        day=read_date(play.play_date) if play.play_date else None,
        time=read_time(play.play_date),
        winner_marks=[WinnerMark(row=0, place=NOWHERE, names=winners)] if winners else [],
    )


def _pigs(score: str | float | None, name: str) -> int:
    """The app keeps a sum as it was typed, such as 3+0+2, 12-2 or 3+1+."""
    typed = "".join(str(score or 0).split())
    if _SUM.fullmatch(typed):
        pigs = sum(int(float(term)) for term in re.findall(rf"-?{_TERM}", typed))
        if pigs >= 0:
            return pigs
    raise PigPileError(Phrase("sheet.not_a_score", player=name[:60], text=str(score)[:40]))
