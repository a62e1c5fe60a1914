"""A club's games, written again without what a site leaves out. No page can give away what its logs do not hold."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path

from msgspec.structs import replace

from ...coach.stored_reviews import Shelf
from ...engine import events as ev
from ...engine.history.stand_ins import stand_in_of
from ...engine.players import MAX_NAME
from ...files.disk import SUFFIX, writing
from ...library.club import Club, NamedSeason, write_club
from ...log import Game
from ...log.reader import read
from ...simulation.seating import BOT_NAMES
from ...stats import Season
from ...stats.filters import Filter
from ...stats.roster import Roster
from ...stats.store import Store
from .choosing import Wanted, finished_games
from .layout import day_and_time, public_id
from .pseudonyms import Seatings, letters_for

SOME_BOT = "bot"  # in an anonymous site, for one that its author has named


@dataclass(frozen=True)
class PublicCopy:
    season: Season
    logs: dict[str, Path]  # by public id, in the season's order
    letters: Seatings  # empty unless it is anonymous


def public_copy(season: Season, wanted: Wanted, folder: Path, letters_before: Seatings) -> PublicCopy:
    """`folder` is an empty one, which must outlast the copy."""
    players = finished_games(season)
    games = partial(_with_public_ids, season, players, anonymous=wanted.anonymous)
    if not wanted.anonymous:
        names = {name: name[:MAX_NAME] for name in chain.from_iterable(players.values())}  # an alias may be longer
    elif letters_before:  # they go by public id, so every log must be read before the first is written
        names = letters_for({new_id: players[game.game_id] for new_id, game in games()}, letters_before)
    else:
        names = letters_for(players, {})

    logs = {}
    seatings = {}
    for new_id, game in games():
        seatings[new_id] = [names[name] for name in players[game.game_id]]
        log = logs[new_id] = folder / f"{new_id}{SUFFIX}"
        with writing(log):
            log.write_bytes(_public_log(game, new_id, seatings[new_id], wanted))
        if wanted.review:
            _copy_review(game, to=read(log))

    club = _public_club(season.roster, names, anonymous=wanted.anonymous)
    write_club(folder, club)
    store = Store(list(logs.values()), [], cached=False, jobs=None)
    if store.problems:
        raise store.problems[0]
    return PublicCopy(
        season=Season(Roster(store, {}, club, all_count=True, as_given=True), _public_filter(season, wanted)),
        logs=logs,
        letters=seatings if wanted.anonymous else {},
    )


def _with_public_ids(season: Season, game_ids: Iterable[str], *, anonymous: bool) -> Iterator[tuple[str, Game]]:
    """One at a time, since thousands of games would not fit in memory."""
    taken: set[str] = set()
    for game_id in game_ids:
        game = season.roster.logs[game_id].open_as_loaded()
        new_id = public_id(game, anonymous=anonymous, taken=taken)
        taken.add(new_id)
        yield new_id, game


def _public_log(game: Game, game_id: str, players: Sequence[str], wanted: Wanted) -> bytes:
    """Every line keeps its seq, so that a review still fits, and a link to a moment outlasts a correction."""
    header = replace(game.header, game_id=game_id, players=tuple(players), seed=None)
    if header.forked_from:
        header = replace(header, forked_from=ev.Fork("", 0))
    if wanted.anonymous:
        bots = header.bots and tuple(map(_nameless_bot, header.bots))
        header = replace(header, title=None, started_at=day_and_time(header.started_at), bots=bots)
    return ev.encode([header, *(_public_line(line, header, wanted) for line in game.ledger.lines[1:])])


def _public_line(line: ev.Event, header: ev.GameStarted, wanted: Wanted) -> ev.Event:
    changes_nothing = ev.GameCorrected(
        seq=line.seq, players=header.players, title=header.title, started_at=header.started_at, remark=True
    )
    match line:
        case ev.Noted() if wanted.has_notes:
            return line
        case ev.Noted() | ev.GameCorrected() | ev.OtherRemark():
            return changes_nothing
        case ev.GameRevised():
            events = tuple(_public_line(event, header, wanted) for event in line.events)
            about = {"players": header.players, "title": header.title, "started_at": header.started_at}
            return replace(line, **about, agrees_with=None, table_said=None, events=events)
        case ev.PositionSet() if not wanted.has_notes:
            return replace(line, why=None)
    if wanted.anonymous and stand_in_of(line):
        return replace(line, stand_in=_nameless_bot(stand_in_of(line)))
    return line


def _nameless_bot(bot: str | None) -> str | None:
    return bot if bot is None or bot in BOT_NAMES else SOME_BOT


def _copy_review(game: Game, *, to: Game) -> None:
    """What the coach finds is kept beside the game's own log, for the next time. It names nobody."""
    from ...coach.reviewing import Reviewer  # slow to import

    review = Reviewer(game).finish(quietly=True)
    findings = Shelf(game.file.parent if game.file else None).findings(game.game_id, review.seed)
    Shelf(to.file.parent if to.file else None).keep_findings(to.game_id, review.seed, findings)
    Reviewer(to).finish(quietly=True)


def _public_club(roster: Roster, names: Mapping[str, str], *, anonymous: bool) -> Club:
    club = roster.club
    guests = sorted(names[guest] for guest in roster.guests(club.guests) if guest in names)
    # Dates would choose the games again, and drop one after midnight whose evening has only unfinished games.
    seasons = tuple(NamedSeason(name=season.name) for season in club.seasons)
    club = replace(club, guests=tuple(guests), seasons=seasons, different=())
    return replace(club, name="", seasons=()) if anonymous else club


def _public_filter(season: Season, wanted: Wanted) -> Filter:
    """The games are chosen already. What is left to say is whether bots' games count, and what the season is called."""
    counts_bots = season.for_standings is season and season.wanted.count_bots is not False
    has_bots = season.seats["with_bot"].any()
    is_asked_for = has_bots and counts_bots and season.roster.has_people_only and not season.roster.club.count_bots
    return Filter(
        source="all" if season.wanted.source == "all" else None,
        forks=True,
        lessons=True,
        season=None if wanted.anonymous else season.wanted.season,
        count_bots=True if is_asked_for else None,
    )
