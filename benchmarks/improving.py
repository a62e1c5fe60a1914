"""Whether a planted improvement is called and a steady player's noise is not, and how often skill's intervals hold.

It uses the players and the reviewed games of the benchmark of habits. An improver is the games of a player with a
planted habit, followed by those of a player who is the same but for that habit, at a table of the same size and rules.
"""

from collections import Counter, defaultdict
from itertools import product
from typing import NamedTuple

import polars as pl

from pigpile_replay.coach.habit_losses import habit_losses
from pigpile_replay.coach.improving import comparable_games, progress_in
from pigpile_replay.coach.skill import PARTS, reviewed_seats, skill

from .habit_players import DESIGN
from .habits import reviewed_table
from .held_out_players import HELD_OUT
from .planted_tables import GAMES, ORDINARY
from .reporting import report, report_share

DRAWS = 250  # for each role
SHUFFLES = 20  # for each player


class Player(NamedTuple):
    games: pl.DataFrame
    losses: pl.DataFrame


def main():
    players = players_by_kind(DESIGN) | players_by_kind(HELD_OUT)
    improvements(players)
    steady_players(players)
    coverage(players)


def players_by_kind(source):
    """By role, base, and the size and options of the table."""
    players = defaultdict(list)
    for table, seats in enumerate(source.tables()):
        season = reviewed_table(source, table)
        options = str(source.options_at(table))
        games = reviewed_seats(season)
        losses = habit_losses(season)
        for seat, (role, base) in enumerate(seats):
            name = source.name_of(table, seat)
            player = Player(games.filter(player=name), losses.filter(player=name))
            players[role, base, len(seats), options].append(player)
    return dict(players)


def progress_over(first, second=None, games=GAMES):
    """Of one player, or of so many of the first's games and then as many of the second's."""
    if second is None:
        return progress_in(comparable_games(*first))
    # Each table numbers its logs from 0, so the second player's are numbered apart.
    apart = -pl.col("log") - 1
    seats = pl.concat([first.games.head(games), second.games.tail(games).with_columns(apart)])
    return progress_in(comparable_games(seats, pl.concat([first.losses, second.losses.with_columns(apart)])))


def improvements(players):
    pairs = [
        (role, before, after)
        for (role, *alike), planted in players.items()
        if role != ORDINARY
        for before, after in product(planted, players.get((ORDINARY, *alike), []))
    ]
    for games in (GAMES // 2, GAMES):
        found = [(role, progress_over(before, after, games)) for role, before, after in pairs]
        called = [one.change == "better" or one.habit == role for role, one in found]
        report_share(f"{games} + {games} games: improvement called", called, at_least=90 if games == GAMES else None)
        report_share("  over all decisions", [one.change == "better" for _, one in found])
        report("  called a decline", sum(one.change == "worse" for _, one in found), at_most=0)
        missed = Counter(role for (role, _), is_called in zip(found, called, strict=True) if not is_called)
        for role, count in missed.most_common():
            report(f"  missed, with {role}", count)


def steady_players(players):
    alone = [progress_over(player).change == "unclear" for alike in players.values() for player in alike]
    report_share(f"{GAMES} games: a steady player is left alone", alone, at_least=90)
    shuffled = [
        progress_over(Player(player.games.sample(fraction=1, shuffle=True, seed=seed), player.losses)).change
        for alike in players.values()
        for player in alike
        for seed in range(SHUFFLES)
    ]
    report_share("  with the games shuffled", [change == "unclear" for change in shuffled], at_least=90)


def coverage(players):
    """All the games of one role stand for a player's long run. A season is a few of them, drawn with replacement."""
    by_role = defaultdict(list)
    for (role, *_), alike in players.items():
        by_role[role] += [player.games for player in alike]
    for games in (5, GAMES):
        seasons = pl.concat(drawn_seasons(pl.concat(alike), games) for alike in by_role.values())
        for part in PARTS:
            held = seasons[f"{part}_true"].is_between(seasons[f"{part}_low"], seasons[f"{part}_high"])
            report_share(f"interval of {part} holds, {games} games", held.to_list(), at_least=90)


def drawn_seasons(long_run, games):
    truth = skill(long_run.with_columns(player=pl.lit(""))).select(pl.col(*PARTS).name.suffix("_true"))
    drawn = long_run.sample(games * DRAWS, with_replacement=True, seed=games)
    seasons = drawn.with_columns(player=(pl.int_range(pl.len()) // games).cast(pl.String))
    return skill(seasons).join(truth, how="cross")
