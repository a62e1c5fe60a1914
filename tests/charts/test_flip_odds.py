from collections import Counter
from itertools import permutations

import pytest
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.engine import events as ev
from pigpile_replay.engine.cards import DECK, fits, seen
from pigpile_replay.engine.history.perspectives import events_seen_by
from pigpile_replay.engine.history.walk import walk
from pigpile_replay.engine.positions.odds import HiddenCards, flip_odds
from tests.charts.games import SAMPLE
from tests.helpers import CASES, VALID, game_of, position_events


def with_hidden_cards(game):
    hidden = HiddenCards(game.players, game.options)
    for step in walk(game.events):
        yield step.event, step.table, hidden
        hidden.follow([step.event], [step.table.top or 0])


def by_card(cards):
    return [cards.count(card) for card in range(14)]


def test_the_odds_are_the_mean_over_every_way_that_the_hidden_cards_can_lie():
    hidden = [2, 3, 5, 7, 9, 13]
    ways = [slop for one, other, slop in permutations(hidden, 3) if one < 4 and other < 9]
    assert flip_odds(5, by_card(hidden), [9, 4]) == pytest.approx(sum(slop >= 5 for slop in ways) / len(ways))
    assert flip_odds(5, by_card(hidden)) == pytest.approx(4 / 6)


def test_the_hidden_cards_are_those_that_the_engines_table_does_not_show():
    games = [pp.load(CASES / name) for name in VALID if "torn" not in name]
    games.append(pp.simulate(3, 1, "random", {"rounds": 2, "quick_start": "always", "wild_joins": True}))
    assert any(event.type == "position_set" for game in games for event in game.events)
    for game in games:
        for _, table, hidden in with_hidden_cards(game):
            public = table.pile + seen(table.washed)
            public += [card for one in table.holdings for card in one.shown + one.face_up]
            assert hidden.counts == by_card(list((Counter(DECK) - Counter(public)).elements()))


@pytest.mark.parametrize("rules", [{}, {"draw": "refill", "wild_joins": True}, {"voluntary_pickup": True}])
def test_a_limit_is_never_wrong(rules):
    proved = 0
    for _, table, hidden in with_hidden_cards(pp.simulate(5, 2, "random", rules | {"rounds": 2})):
        limits = sorted(hidden.limits)
        unseen = sorted(card for one in table.holdings for card in (Counter(one.hand) - Counter(one.shown)).elements())
        assert not any(fits(card, limit) for card, limit in zip(unseen[: len(limits)], limits, strict=True))
        proved += len(limits)
    assert bool(proved) != ("voluntary_pickup" in rules)


def after_a_pickup_from_a_nine():
    """Ada held two unseen cards."""
    header, *events = position_events(["? ?", "1", "1"], pile="9")
    hidden = HiddenCards(header.players, game_of([header]).options)
    hidden.follow([*events, ev.PickedUp(seq=3, seat=0, cards=(9,))], tops=[0, 0, 9])
    return hidden


def test_a_card_that_proves_a_pickup_mistaken_takes_its_limit_with_it():
    hidden = after_a_pickup_from_a_nine()
    assert hidden.limits == [9, 9]
    hidden.follow([ev.Played(seq=4, seat=0, zone="hand", cards=(12,))], tops=[0])
    assert hidden.limits == [9]


def test_a_set_position_forgets_the_limits_but_not_the_cards_that_all_saw():
    hidden = after_a_pickup_from_a_nine()
    position_set = position_events(["9 ? ?", "1", "1"], pile="5")[-1]
    hidden.follow([replace(position_set, exact=ev.Exact(washed=(8,)))], tops=[0])
    assert hidden.limits == []
    assert hidden.counts == by_card(list((Counter(DECK) - Counter([5, 8, 9])).elements()))


def test_the_limits_keep_the_odds_from_running_low():
    gaps = []
    for seed in range(12):
        game = pp.simulate(6, seed, "random", {"rounds": 3})
        for event, table, hidden in with_hidden_cards(game):
            if isinstance(event, ev.Flipped):
                slops = [fits(card, table.top) for one in table.holdings for card in one.slop.values()]
                both = [flip_odds(table.top, hidden.counts, limits) for limits in ((), hidden.limits)]
                gaps.append([sum(slops) / len(slops) - odds for odds in both])
    without, now = (sum(column) / len(gaps) for column in zip(*gaps, strict=True))
    assert without > 0.015
    assert abs(now) < 0.01


def test_an_onlookers_frame_has_the_odds_that_the_limits_give():
    flips = ((table, hidden) for event, table, hidden in with_hidden_cards(SAMPLE) if event.type == "flipped")
    odds = [flip_odds(table.top, hidden.counts, hidden.limits) for table, hidden in flips]
    onlooked = game_of(events_seen_by(SAMPLE.events, "onlooker"))
    assert pp.load_all(onlooked).events["odds"].drop_nulls().to_list() == pytest.approx(odds)
