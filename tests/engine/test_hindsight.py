"""Hindsight against the true cards: in simulated games, at a simulated sloppy table, and in small examples."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pigpile_replay as pp
from pigpile_replay.engine.cards import format_cards, seen
from pigpile_replay.engine.hindsight.unseen_cards import Hindsight, has_unseen_cards
from pigpile_replay.engine.history.ledger import Ledger
from pigpile_replay.engine.history.perspectives import events_seen_by
from pigpile_replay.engine.history.walk import walk
from pigpile_replay.engine.rules.fixes import Fix
from pigpile_replay.live import recording
from tests.engine.sloppy_table import SloppyTable, count_filled
from tests.helpers import CASES, GAMES, VALID, cards, game_of, position_events


def true_cards(events):
    return {
        step.event.seq: [(list(holding.hand), list(holding.slop.values())) for holding in step.apply().holdings]
        for step in walk(events)
    }


def among(claimed, real):
    return all(claimed.count(card) <= real.count(card) for card in claimed)


def assert_never_wrong(view, truth, forgotten=1):
    hindsight = Hindsight(view, forgotten)
    for step in walk(view):
        seq, holdings = step.event.seq, step.apply().holdings
        for holding, proved, (hand, slop) in zip(holdings, hindsight.proved_at(seq), truth[seq], strict=True):
            assert among([*holding.hand, *proved.hand], hand), seq
            assert among([c for _, c in proved.slop], slop), seq


@settings(max_examples=10)
@given(GAMES, st.sampled_from(["onlooker", "onlooker", 1]), st.sampled_from([0, 1]))
def test_no_card_is_claimed_that_was_not_there(game, perspective, forgotten):
    assert_never_wrong(events_seen_by(game.events, perspective), true_cards(game.events), forgotten)


def test_nor_in_any_prefix_of_a_game():
    events = pp.simulate(6, 3, "lowest", {"rounds": 1}).events
    view, truth = events_seen_by(events, "onlooker"), true_cards(events)
    for end in range(1, len(view)):
        assert_never_wrong(view[:end], truth)


@pytest.mark.parametrize("name", VALID)
def test_nor_in_any_case(name):
    events = pp.load(CASES / name).events
    if has_unseen_cards(events):  # there is no truth to compare with, but the cards must have room
        hindsight = Hindsight(events)
        for step in walk(events):
            state = step.apply().to_state()
            assert [s.cards_left for s in hindsight.fill(state).seats] == [s.cards_left for s in state.seats]
    else:
        assert_never_wrong(events_seen_by(events, "onlooker"), true_cards(events))


@pytest.mark.parametrize(("forgets", "slips", "share"), [(1, 0, 0.5), (3, 0.005, 0.25), (2, 0.04, 0)])
def test_nor_at_a_sloppy_table_where_cards_are_still_proved(forgets, slips, share):
    counts = Counter()
    for seed in range(8):
        table = SloppyTable(seed, forgets, slips)
        hindsight = Hindsight(table.events)
        assert table.hid_several_draws or not table.wrong_claims(hindsight), seed
        counts += count_filled(table.events, hindsight)
    assert counts["late proved"] > share * counts["late unseen"]


def test_a_forgotten_draw_that_leaves_no_trace_is_allowed_for():
    table = SloppyTable(37, forgets=1, slips=0)
    assert table.wrong_claims(Hindsight(table.events, forgotten=0))
    assert not table.wrong_claims(Hindsight(table.events))


def test_95_percent_of_hand_cards_show_after_a_players_last_draw():
    views = [events_seen_by(pp.simulate(3 + seed % 4, seed).events, "onlooker") for seed in range(4)]
    n = sum((count_filled(view, Hindsight(view)) for view in views), Counter())
    assert n["late known"] + n["late proved"] >= 0.95 * (n["late known"] + n["late unseen"])
    assert n["late proved"] >= 0.85 * n["late unseen"]
    n = sum((count_filled(view, Hindsight(view, forgotten=0)) for view in views), Counter())
    assert n["late proved"] >= 0.95 * n["late unseen"]


def test_a_complete_log_is_left_as_it_is():
    game = pp.simulate(3, 1, rules={"rounds": 1})
    hindsight = Hindsight(game.events)
    assert all(hindsight.fill(state) == state for _, state in game.steps())
    assert not has_unseen_cards(game.events)
    assert has_unseen_cards(events_seen_by(game.events, 0))
    assert has_unseen_cards(position_events(["1", "2", "3"], slop=["?"]))


def test_a_seats_view_is_never_filled():
    game = game_of(events_seen_by(pp.simulate(3, 1, rules={"rounds": 1}).events, "onlooker"))
    for seat in (0, None):
        with pytest.raises(ValueError, match="view"):
            Hindsight(game.events).fill(pp.seat_view(game.state_at(20), seat))


def test_counting_gives_the_one_card_that_never_came_to_light():
    game = pp.simulate(3, 1, rules={"rounds": 1})
    view = game_of(events_seen_by(game.events, "onlooker"))
    assert [card for seat in view.state.seats for card in seat.hand + seat.slop].count(None) == 1
    assert Hindsight(view.events).fill(view.state) == game.state


def recorded(*entries, **position):
    """A position, and what the recorder is told after it: cards, "take", "undo" or a Fix."""
    header, *events = position_events(**position)
    ledger = Ledger(header)
    for event in events:
        ledger.append(event)
    for entry in entries:
        if isinstance(entry, Fix):
            recording.fix(ledger, entry)
        elif entry == "undo":
            recording.undo(ledger)
        else:
            recording.enter(ledger, cards(entry.removeprefix("take")), take=entry == "take")
        recording.settle(ledger)
    return ledger


def shown(ledger, seq=2, seat=0, zone="hand"):
    return format_cards(getattr(Hindsight(ledger.events).fill(ledger.table_at(seq).to_state()).seats[seat], zone))


UNSEEN = {"hands": ["? ? ?"] * 3, "face_up": ["10 12"] * 3, "slop": ["? ?"] * 3}


def test_a_card_played_after_a_draw_may_be_the_one_drawn():
    assert shown(recorded("2", "3", "3", "5", **UNSEEN, draw_pile=20)) == "2 ? ?"
    assert shown(recorded("2", "3", "3", "5 5", **UNSEEN, draw_pile=20)) == "2 5 ?"
    assert shown(recorded("2", "3", "3", "5", **UNSEEN)) == "2 5 ?"


def test_a_card_played_after_a_pickup_may_be_the_one_picked_up():
    assert shown(recorded("take", "2", "2", "9", **UNSEEN, pile="9")) == "? ? ?"
    assert shown(recorded("take", "2", "2", "9 9", **UNSEEN, pile="9")) == "9 ? ?"


def test_face_up_choices_were_dealt():
    game = pp.simulate(3, 1, rules={"rounds": 1})
    view = game_of(events_seen_by(game.events[:8], "onlooker"))
    assert Counter(game.events[5].cards) == Counter(seen(Hindsight(view.events).fill(view.state_at(4)).seats[0].hand))


def test_what_was_taken_back_proves_nothing():
    assert shown(recorded("2", "undo", "3", **UNSEEN)) == "3 ? ?"


def test_slop_cards_are_proved_back_through_a_correction():
    table = {"hands": ["", "? ? ?", "? ? ?"], "slop": ["? ? ?"] * 3}
    ledger = recorded("5", Fix(turn=2), "6", "7", **table)
    assert shown(ledger, zone="slop") == "5 7 ?"
    assert shown(ledger, seq=3, zone="slop") == "7 ?"


def test_a_turn_out_of_order_costs_only_the_seat_that_was_passed_over():
    drawn = ("2", "2", "3", "3", "5", "5")  # by now no forgotten card can be left to draw
    ledger = recorded(*drawn, Fix(turn=1), "6", "6", "7", **UNSEEN | {"hands": ["? ? ? ?"] * 3})
    before = ledger.events[-5].seq
    assert [shown(ledger, before, seat) for seat in range(3)] == ["? ?", "6 ?", "6 ?"]


@pytest.mark.parametrize("fix", [Fix(hands={0: cards("? ? ?")}), Fix(pile=())], ids=["hand grew", "pile shrank"])
def test_cards_that_came_at_an_unknown_time_void_what_was_played_before(fix):
    assert shown(recorded("2", Fix(), **UNSEEN)) == "2 ? ?"
    assert shown(recorded("2", fix, **UNSEEN)) == "? ? ?"


def test_a_last_hand_card_like_a_face_up_card_may_have_been_that_card():
    table = UNSEEN | {"hands": ["?"] * 3, "draw_pile": 1}
    assert shown(recorded("9", **table)) == "9"
    assert shown(recorded("10", **table)) == "?"
    assert shown(recorded("10", **table | {"draw_pile": 0})) == "10"


def test_a_flip_like_a_face_up_card_may_have_been_that_card():
    table = {"hands": ["1", "? ? ?", "? ? ?"], "face_up": ["10"], "slop": ["? ?"] * 3, "draw_pile": 1}
    start = ("1", "1", "2", "3", "9", "9", "10", "take", "5")
    assert shown(recorded(*start, "12", **table), zone="slop") == "12 ?"
    assert shown(recorded(*start, "10", **table), zone="slop") == "? ?"


def test_a_doubtful_play_was_from_the_hand_if_cards_stayed_there():
    assert shown(recorded("10", **UNSEEN, draw_pile=1)) == "? ? ?"
    assert shown(recorded("10", "10", "W", "5 5", **UNSEEN, draw_pile=1)) == "5 10 ?"


def test_with_no_face_up_card_left_a_last_hand_card_may_have_been_a_flip():
    assert shown(recorded("9", hands=["?"] * 3, slop=["?"] * 3, draw_pile=1)) == "?"


def test_a_correction_may_hide_a_draw():
    ledger = recorded(Fix(), "2", **UNSEEN, draw_pile=20)
    assert (shown(ledger, seq=2), shown(ledger, seq=3)) == ("? ? ?", "2 ? ?")


def test_a_seat_that_was_passed_over_may_have_played_its_known_cards():
    table = UNSEEN | {"hands": ["5 ?", "? ?", "? ?"]}
    assert shown(recorded(Fix(), "10", **table), seq=3) == "5 10"
    assert shown(recorded(Fix(turn=1), "1", "1", "10", **table), seq=3) == "5 ?"


def test_a_declaration_that_contradicts_the_log_proves_nothing_before_it():
    table, turns = UNSEEN | {"hands": ["5 ? ? ?"] * 3}, ("2", "2", "3", "3", "6", "6", Fix(hands={0: cards("? ?")}))
    assert shown(recorded(*turns, "7", **table), seq=8) == "5 7"
    assert shown(recorded(*turns, "7 7", **table), seq=8) == "5 ?"
