"""Whether ten games name a planted habit first, and give an ordinary player none.

The reviews take several seconds of a core for each game. They are kept in build/habit-games, or in
$PIGPILE_HABIT_GAMES, for the next run.
"""

import os
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import pigpile_replay as pp
from pigpile_replay.coach.habits import Profile, habits_frame, profile_of
from pigpile_replay.coach.judging import IN_FULL
from pigpile_replay.coach.stored_reviews import Shelf
from pigpile_replay.coach.thing_to_try import thing_to_try
from scripts.quick_reviews import keep_reviewed

from .habit_players import DESIGN
from .held_out_players import HELD_OUT, PLANTED
from .measure import seconds
from .planted_tables import GAMES, ORDINARY, TABLES
from .reporting import report, report_share

FOLDER = Path(os.environ.get("PIGPILE_HABIT_GAMES", "build/habit-games"))
FIRST_DEALS_ONLY = IN_FULL._replace(most_deals=IN_FULL.fewest_deals)
COST_DEALS = 50
LEAST_REAL_COST = 0.2  # pigs a round. A planted habit that costs less is reported, but is outside the target


class Trial(NamedTuple):
    role: str
    base: str
    profile: Profile

    @property
    def named(self):
        return [found.habit for found in self.profile.named]

    @property
    def is_found(self):
        """The planted habit must lead all the kinds, named or not."""
        first = self.profile.habits[0]
        return first.named and first.habit == self.role

    def cost_of(self, habit):
        return next(found.cost for found in self.profile.habits if found.habit == habit)


@cache
def logs_of(players, table):
    """`players` is `DESIGN` or `HELD_OUT`."""
    folder = FOLDER / players.name / f"table-{table}"
    return [keep_reviewed(game, folder, FIRST_DEALS_ONLY) for game in players.games_at(table)]


def reviewed_table(players, table):
    return pp.load_all(logs_of(players, table))


def trials(players, games):
    """Each player's games are cut into stretches of this many, so no two trials share a decision."""
    found = []
    for table, seats in enumerate(players.tables()):
        for first in range(0, GAMES, games):
            season = pp.load_all(logs_of(players, table)[first : first + games])
            for seat, (role, base) in enumerate(seats):
                found.append(Trial(role, base, profile_of(season, players.name_of(table, seat))))
    return found


def report_naming(found, title, *, has_targets):
    planted = [trial for trial in found if trial.role != ORDINARY]
    ordinary = [trial for trial in found if trial.role == ORDINARY]
    named_first = [trial.is_found for trial in planted]
    given_none = [not trial.named for trial in ordinary]
    target = 90 if has_targets else None
    report_share(f"{title}: the planted habit is named first", named_first, at_least=target)
    report_share(f"{title}: an ordinary player is given none", given_none, at_least=target)


def report_each_habit(found):
    for habit in sorted({trial.role for trial in found} - {ORDINARY}):
        own = [trial for trial in found if trial.role == habit]
        others = [trial for trial in found if trial.role != habit]
        report_share(f"{habit}: named first", [trial.is_found for trial in own])
        report(f"{habit}: its players' least cost a round", min(trial.cost_of(habit) for trial in own), "pigs")
        report(f"{habit}: its players' most", max(trial.cost_of(habit) for trial in own), "pigs")
        report(f"{habit}: anybody else's most", max(trial.cost_of(habit) for trial in others), "pigs")
    has_more = [len(trial.named) > 1 for trial in found if trial.role != ORDINARY]
    report_share("A planted player is given a second habit", has_more)


def report_things_to_try(players):
    is_right = []
    for table, seats in enumerate(players.tables()):
        for log in logs_of(players, table):
            game = pp.load(log)
            decisions = list(Shelf(log.parent).findings(game.game_id, 0).decisions.values())
            for seat, (role, _) in enumerate(seats):
                if role != ORDINARY:
                    advice = thing_to_try(game, decisions, seat)
                    is_right.append(advice is not None and advice.habit == role)
    report_share("One game's thing to try is the planted habit", is_right)


def report_speed():
    """It comes first, while the cache is empty."""
    logs = [log for table in range(TABLES) for log in logs_of(DESIGN, table)]
    for name in ("the first time", "in a new session"):
        season = pp.load_all(logs)
        report(
            f"Habits of reviewed games, {name}", 1000 * seconds(partial(habits_frame, season)) / len(logs), "ms a game"
        )
    report("Habits of reviewed games, again", 1000 * seconds(partial(habits_frame, season)) / len(logs), "ms a game")


def real_costs():
    """Pigs a round beside an ordinary player at one table, from results alone. The coach has no part in it."""
    roles = [ORDINARY, *PLANTED]
    results = pp.experiment([HELD_OUT.player_with(role, "careful") for role in roles], deals=COST_DEALS)
    ordinary, *planted = results["pigs_per_round"]
    return {habit: ordinary - pigs for habit, pigs in zip(PLANTED, planted, strict=True)}


def main():
    report_speed()
    costs = real_costs()
    for habit, cost in costs.items():
        report(f"{habit}: costs in results", cost, "pigs")
    counted = {ORDINARY, *(habit for habit, cost in costs.items() if cost >= LEAST_REAL_COST)}
    for games in (GAMES, 5, 2):
        found = [trial for trial in trials(HELD_OUT, games) if trial.role in counted]
        report_naming(found, f"Held out, {games} games", has_targets=games == GAMES)
    report_each_habit(trials(HELD_OUT, GAMES))
    report_things_to_try(HELD_OUT)
    designed_on = trials(DESIGN, GAMES)
    report_naming(designed_on, f"Design players, {GAMES} games", has_targets=False)
    report_each_habit(designed_on)
