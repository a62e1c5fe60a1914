"""Taking in the second copy of one of the club's files, which a sync program leaves after a clash."""

import os
from collections import defaultdict
from itertools import count
from pathlib import Path

from ..engine.players import name_key, player_key
from ..files.stored import move
from ..language import Phrase
from ..log.removed import TRASH
from .aliases import ALIASES, AliasChanges, alias_groups, read_aliases
from .club import CLUB_FILE, Club, club_in, read_club, write_club
from .doubts import copies_of_settings
from .folder import GameFolder
from .table_choices import take_in_tables

MOST_NAMED = 10  # of the merges that are refused


def combine_copy(folder: GameFolder, name: str) -> Phrase | None:
    """The copy is then kept in the trash, hidden since it is no game. One that is gone already is no error.

    Merges that clash are left out. If there are any, it gives a notice that names them.
    """
    refused = []
    with folder.changing():
        for copy, own in list(copies_of_settings(folder.folder)):
            if copy.name != name:
                continue
            if own.name == ALIASES:
                refused = _take_in_aliases(folder, copy)
            elif own.name == CLUB_FILE:
                write_club(folder.folder, _combined(read_club([folder.folder]), club_in(copy)))
            else:
                take_in_tables(folder.folder, copy)
            places = (folder.folder / TRASH / f".{number}-{name}" for number in count(1))
            move(copy, next(place for place in places if not os.path.lexists(place)))
    if not refused:
        return None
    merges = ", ".join(refused[:MOST_NAMED]) + (", …" if len(refused) > MOST_NAMED else "")
    return Phrase("library.merges_refused", n=len(refused), merges=merges)


def _take_in_aliases(folder: GameFolder, copy: Path) -> list[str]:
    """Gives the merges that it refuses.

    A name that has been merged here stays with its player, and two people who have sat at one table stay two.
    """
    games_of: defaultdict[str, set[str]] = defaultdict(set)
    for game_id, players in folder.players_by_game(read_aliases([folder.folder])).items():
        for player in players:
            games_of[player].add(game_id)
    changes = AliasChanges(folder.folder)
    merges = [(other, first) for first, *others in alias_groups(copy) for other in others]
    for other, first in merges:
        kept = changes.usual_key(first)
        added = changes.usual_key(other)
        is_merged_here = added != player_key(other)
        if not is_merged_here and games_of[kept].isdisjoint(games_of[added]):
            changes.join(other, into=first)
            games_of[kept] |= games_of[added]
    changes.save()
    # Judged at the end, since a later merge can bring along a name that an earlier one left out.
    return [f"{other} → {first}" for other, first in merges if changes.usual_key(other) != changes.usual_key(first)]


def _combined(own: Club, copy: Club) -> Club:
    """Lists gain what they lack. A single setting is taken from the copy only if it has not been chosen here."""
    usual = Club()
    single = ("name", "order", "min_games", "count_bots")
    club = own.changed(
        **{name: getattr(copy, name) for name in single if getattr(own, name) == getattr(usual, name)},
        guests=list(dict.fromkeys(own.guests + copy.guests)),
        different=list(dict.fromkeys(own.different + copy.different)),
    )
    known = {name_key(season.name) for season in own.seasons}
    for season in copy.seasons:
        if name_key(season.name) not in known:
            club = club.with_season(season)
    return club
