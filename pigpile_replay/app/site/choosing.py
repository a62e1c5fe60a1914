"""Which of a season's games a site has, and what its author must know of the others."""

from dataclasses import dataclass

import polars as pl

from ...language import Phrase, PigPileError, Speakable
from ...library.doubts import label_of
from ...stats import Season

MOST_NAMED = 5  # unfinished games


@dataclass(frozen=True, kw_only=True)
class Wanted:
    notes: bool = False
    anonymous: bool = False
    review: bool = False

    @property
    def has_notes(self) -> bool:
        """A note may name anybody."""
        return self.notes and not self.anonymous


def finished_games(season: Season) -> dict[str, list[str]]:
    """Each game's players under their usual names, by the game's id, in the season's order."""
    seats = season.with_opponents.filter("finished")
    games = seats.group_by("game_id", maintain_order=True).agg(pl.col("player").sort_by("seat"))
    return dict(games.rows())


def check_has_games(season: Season) -> None:
    """An empty folder is more likely a mistake than a wish to empty the site."""
    if not finished_games(season):
        raise PigPileError(Phrase("site.no_games"))


def left_out(season: Season) -> list[Speakable]:
    """What the site lacks though the folder has it, besides the logs that cannot be read."""
    notices: list[Speakable] = []
    for notice in season.notices():
        if notice.key == "log.real_only":  # whose own words point to a filter
            notices.append(Phrase("site.simulated", **notice.values))
        elif notice.key != "log.has_simulated":
            notices.append(notice)
    unfinished = season.with_opponents.filter(~pl.col("finished"), seat=0)["game_id"]
    if len(unfinished):
        games = [label_of(season.game(game_id)) for game_id in unfinished.tail(MOST_NAMED)]
        if len(unfinished) > MOST_NAMED:
            games.insert(0, "…")
        notices.append(Phrase("site.unfinished", n=len(unfinished), games="; ".join(games)))
    return notices
