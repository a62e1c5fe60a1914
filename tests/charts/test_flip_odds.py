from collections import Counter
from itertools import permutations

import pytest

import pigpile_replay as pp
from pigpile_replay.engine import events as ev
from pigpile_replay.engine.cards import DECK, fits
from pigpile_replay.engine.history.perspectives import events_seen_by
from pigpile_replay.engine.history.walk import walk
from pigpile_replay.engine.positions.odds import HandLimits, flip_odds
from pigpile_replay.engine.table import table_from
from tests.charts.games import SAMPLE
from tests.helpers import game_of, position


def with_limits(game):
    limits = HandLimits()
    for step in walk(game.events):
        yield step.event, step.table, sorted(limits)
        limits.see(step.event, step.table)


def test_the_odds_are_the_mean_over_every_way_that_the_hidden_cards_can_lie():
    hidden = [2, 3, 5, 7, 9, 13]
    table = table_from(position(["1", "1", "1"], pile="5"))
    table.washed = list((Counter(DECK) - Counter([*hidden, 5])).elements())
    ways = [slop for one, other, slop in permutations(hidden, 3) if one < 4 and other < 9]
    assert flip_odds(table, [9, 4]) == pytest.approx(sum(slop >= 5 for slop in ways) / len(ways))
    assert flip_odds(table) == pytest.approx(4 / 6)


@pytest.mark.parametrize("rules", [{}, {"draw": "refill", "wild_joins": True}, {"voluntary_pickup": True}])
def test_a_limit_is_never_wrong(rules):
    proved = 0
    for _, table, limits in with_limits(pp.simulate(5, 2, "random", rules | {"rounds": 2})):
        unseen = sorted(card for one in table.holdings for card in (Counter(one.hand) - Counter(one.shown)).elements())
        assert not any(fits(card, limit) for card, limit in zip(unseen[: len(limits)], limits, strict=True))
        proved += len(limits)
    assert bool(proved) != ("voluntary_pickup" in rules)


def test_the_limits_keep_the_odds_from_running_low():
    gaps = []
    for seed in range(12):
        game = pp.simulate(6, seed, "random", {"rounds": 3})
        for event, table, limits in with_limits(game):
            if isinstance(event, ev.Flipped):
                slops = [fits(card, table.top) for one in table.holdings for card in one.slop.values()]
                gaps.append([sum(slops) / len(slops) - flip_odds(table, known) for known in ((), limits)])
    without, now = (sum(column) / len(gaps) for column in zip(*gaps, strict=True))
    assert without > 0.015
    assert abs(now) < 0.01


def test_an_onlookers_frame_has_the_odds_that_the_limits_give():
    odds = [flip_odds(table, limits) for event, table, limits in with_limits(SAMPLE) if event.type == "flipped"]
    onlooked = game_of(events_seen_by(SAMPLE.events, "onlooker"))
    assert pp.load_all(onlooked).events["odds"].drop_nulls().to_list() == pytest.approx(odds)
