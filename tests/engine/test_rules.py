"""Each numbered rule and each ruling of docs/rules.md, as a moment at the table."""

import re
from collections import Counter

import pytest

import pigpile_replay as pp
from pigpile_replay import Choose, Flip, PickUp, decide, legal_moves
from pigpile_replay.engine.cards import DECK
from tests.helpers import ROOT, TEACHING, after, kinds, play, position


def refused(state, move):
    with pytest.raises(pp.RuleError) as caught:
        decide(state, move)
    return caught.value


def skipped(state, move):
    return [event.seat for event in decide(state, move) if event.type == "skipped"]


def score(state, move):
    return next(event.pigs for event in decide(state, move) if event.type == "round_scored")


def of_type(game, kind):
    return [event for event in game.events if event.type == kind]


def test_every_rule_and_ruling_has_a_test_that_names_it():
    text = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    numbers = re.findall(r"^(\d+)\. ", text, re.MULTILINE) + re.findall(r"Ruling (\d+[a-z]):", text)
    assert len(numbers) == 18 + text.count("- Ruling")
    assert [n for n in numbers if not any(name.startswith(f"test_rule_{n}_") for name in globals())] == []


def test_rule_1_the_deck_has_80_cards_shuffled_for_every_round():
    assert Counter(DECK) == {**dict.fromkeys(range(1, 13), 6), 13: 8}
    game = pp.simulate(3, seed=1)
    assert {game.state_at(event.seq).draw_pile for event in of_type(game, "round_started")} == {80}
    assert len({event.hand for event in of_type(game, "dealt")}) == 15


@pytest.mark.parametrize("size", [3, 4, 5, 6])
def test_rule_2_each_player_gets_three_slop_and_seven_hand_cards(size):
    state = pp.simulate(size, seed=1).state_at(1 + size)
    assert [(len(seat.slop), len(seat.hand)) for seat in state.seats] == [(3, 7)] * size
    assert state.draw_pile == 80 - 10 * size


def test_rule_3_three_are_chosen_in_secret_and_shown_at_once():
    dealt = pp.load(TEACHING).state_at(4)
    assert refused(dealt, Choose((10, 11))).rule == refused(dealt, Choose((1, 11, 12))).rule == 3
    one = after(dealt, Choose((9, 12, 13), seat=1))
    assert refused(one, play("3")).rule == 3
    assert pp.seat_view(one, 0).seats[1].face_up == ()
    everybody = after(one, Choose((10, 11, 12), seat=0), Choose((7, 9, 10), seat=2))
    assert pp.seat_view(everybody, 0).seats[1].face_up == (9, 12, 13)


def test_rule_4_a_quick_start_deals_the_face_up_cards():
    game = pp.simulate(3, seed=1, rules={"quick_start": "first_round", "rounds": 2})
    assert [(len(event.face_up), len(event.hand)) for event in of_type(game, "dealt")] == [(3, 4)] * 3 + [(0, 7)] * 3
    assert refused(game.state_at(4), Choose(game.state_at(4).seats[0].hand[:3])).rule == 4


def test_rule_5_play_goes_clockwise_from_the_dealer():
    ready = pp.load(TEACHING).state_at(7)
    assert (ready.turn, after(ready, play("3")).turn) == (0, 1)
    assert refused(ready, play("5", seat=1)).rule == 5


def test_rule_5a_every_round_starts_clockwise():
    game = pp.simulate(4, seed=3, rules={"rounds": 8, "pigs": 99})
    assert -1 in {game.state_at(event.seq).direction for event in of_type(game, "round_scored")}
    assert {game.state_at(event.seq).direction for event in of_type(game, "round_started")} == {1}


def test_rule_6_play_one_number_equal_or_higher():
    table = position(["3 5 7 7", "6", "6"], pile="5")
    assert legal_moves(table) == [play("5"), play("7"), play("7 7")]
    assert "a 3 is lower than the 5 on top" in str(refused(table, play("3")))
    assert {refused(table, play(cards)).rule for cards in ("3", "5 7", "9", "")} == {6}
    assert after(position(["1 2", "6", "6"]), play("1")).pile == (1,)


def test_rule_7_a_wild_goes_on_anything():
    assert after(position(["W 2", "6", "6"], pile="12"), play("W")).pile == (12, 13)


def test_rule_7a_anything_goes_on_a_wild():
    assert after(position(["1 2", "6", "6"], pile="12 W"), play("1")).to_beat == 1


def test_rule_7b_wilds_go_together_but_not_with_numbers():
    table = position(["W W 5", "6", "6"])
    assert after(table, play("W W")).pile == (13, 13)
    assert refused(table, play("5 W")).rule == 7


def test_rule_7c_special_numbers_must_fit():
    assert legal_moves(position(["4 8 11", "6", "6"], pile="12")) == [PickUp()]


def test_rule_8_draw_one_card_however_many_were_played():
    assert decide(position(["3 3 5", "6", "6"], draw_pile=9), play("3 3"), [7, 9])[-1].cards == (7,)
    assert kinds(decide(position(["3 3 5", "6", "6"]), play("3 3"))) == ["played"]


def test_rule_9_who_cannot_play_takes_the_pile_and_draws_nothing():
    state = after(position(["2", "6", "6"], pile="3 9", draw_pile=9), PickUp())
    assert (state.seats[0].hand, state.pile, state.draw_pile, state.turn) == ((2, 3, 9), (), 9, 1)


def test_rule_9a_who_can_play_must_even_a_wild():
    assert refused(position(["2 W", "6", "6"], pile="9"), PickUp()).rule == 9


@pytest.mark.parametrize(("cards", "cause"), [("8", "eight"), ("5 5 5", "run")])
def test_rule_10_a_wash_gives_a_bonus_play_and_one_draw(cards, cause):
    table = position([f"{cards} 8 1", "6", "6"], pile="2", draw_pile=9)
    assert decide(table, play(cards))[-1].cause == cause
    state = after(table, play(cards), play("8"), play("1"))
    assert (state.pile, state.draw_pile, state.turn) == ((1,), 8, 1)


def test_rule_10a_a_run_counts_whoever_played_it():
    assert after(position(["5 1", "5 1", "5 1"]), play("5"), play("5"), play("5")).pile == ()


def test_rule_10b_three_wilds_wash():
    assert kinds(decide(position(["W 1", "6", "6"], pile="W W"), play("W"))) == ["played", "washed"]


def test_rule_10b_a_wild_breaks_a_run():
    assert kinds(decide(position(["5 1", "6", "6"], pile="5 5 W"), play("5"))) == ["played"]


@pytest.mark.parametrize("card", [4, 11])
def test_rule_10c_a_play_that_washes_has_no_other_effect(card):
    table = position([f"{card} 9", "5", "6"], pile=f"{card} {card}")
    assert kinds(decide(table, play(str(card)))) == ["played", "washed"]


def test_rule_10d_the_bonus_play_is_owed_but_lapses_with_an_empty_hand():
    assert refused(after(position(["8 1", "6", "6"]), play("8")), play("6", seat=1)).rule == 10
    table = position(["8", "6", "6"], face_up=["9"], draw_pile=3)
    assert kinds(decide(table, play("8"))) == ["played", "washed", "drew"]
    assert after(table, play("8")).turn == 1


def test_rule_11_each_four_on_top_skips_a_player():
    hands = ["4 9", "5", "6", "7"]
    assert (skipped(position(hands), play("4")), after(position(hands), play("4")).turn) == ([1], 2)
    assert skipped(position(hands, pile="4", direction=-1), play("4")) == [3, 2]


def test_rule_11a_only_players_in_the_round_are_skipped():
    assert skipped(position(["4 9", "", "6", "7"]), play("4")) == [2]


def test_rule_11a_the_player_is_never_skipped():
    two_left = position(["4 4 9", "", "6"])
    assert (skipped(two_left, play("4 4")), after(two_left, play("4 4")).turn) == ([2], 0)
    assert skipped(after(position(["4 9", "5", "6 7"]), play("4")), play("6")) == []
    last_play = position(["4 4", "5", "6"])
    assert (skipped(last_play, play("4 4")), after(last_play, play("4 4")).turn) == ([1, 2], 1)


def test_rule_12_an_eleven_reverses():
    state = after(position(["11 1", "5", "6", "7"]), play("11"))
    assert (state.direction, state.turn) == (-1, 3)


def test_rule_12a_two_elevens_reverse_once():
    assert kinds(decide(position(["11 11 1", "5", "6"]), play("11 11"))) == ["played", "reversed"]


def test_rule_13_hand_then_face_up_then_slop():
    table = position(["2", "6", "6"], pile="5", face_up=["9"], slop=["9"])
    assert legal_moves(table) == [PickUp()]
    assert refused(table, Flip(0)).rule == refused(table, PickUp((9,))).rule == 13
    assert legal_moves(position(["", "6", "6"], face_up=["9"], slop=["9"])) == [play("9")]


def test_rule_13a_one_zone_a_play_but_a_bonus_may_use_the_next():
    table = position(["8", "6", "6"], face_up=["8 3"])
    assert refused(table, play("8 8")).rule == 6
    assert decide(after(table, play("8")), play("3"))[0].zone == "face_up"


def test_rule_14_a_face_up_card_goes_with_the_pile():
    table = position(["", "6", "6"], pile="9", face_up=["3 3 5"])
    assert legal_moves(table) == [PickUp((3,)), PickUp((3, 3)), PickUp((5,))]
    assert refused(table, PickUp()).rule == refused(table, PickUp((3, 5))).rule == 14
    assert after(table, PickUp((3, 3))).seats[0].hand == (3, 3, 9)


def test_rule_15_a_slop_card_that_does_not_fit_is_taken_with_the_pile():
    table = position(["", "6", "6"], pile="9", slop=["3 10"])
    assert after(table, Flip(0)).seats[0].hand == (3, 9)
    assert after(table, Flip(1)).pile == (9, 10)
    assert refused(table, PickUp()).rule == refused(table, Flip(2)).rule == 15


def test_rule_15a_only_a_flip_that_fits_has_effects():
    assert kinds(decide(position(["", "6", "6"], pile="7", slop=["8 1"]), Flip(0))) == ["flipped", "washed"]
    assert kinds(decide(position(["", "6", "6"], pile="9", slop=["8 1"]), Flip(0))) == ["flipped", "picked_up"]


def test_rule_16_a_player_with_no_card_goes_out():
    state = after(position(["5", "6 7", "6 7"]), play("5"))
    assert (state.out, state.turn, after(state, play("6"), play("6")).turn) == ((0,), 1, 1)


def test_rule_16a_the_last_play_keeps_its_effect():
    washed = after(position(["8", "6", "6"], pile="2"), play("8"))
    assert (washed.pile, washed.turn, washed.bonus) == ((), 1, False)
    assert after(position(["4", "6", "6"]), play("4")).turn == after(position(["11", "6", "6"]), play("11")).turn == 2


def test_rule_17_three_two_one_and_none_for_most_cards():
    assert score(position(["5", "", "6", "6 7", "6 7"]), play("5")) == (2, 3, 1, 0, 0)
    assert score(position(["5", "", "6 7 9"]), play("5")) == (2, 3, 1)


def test_rule_17a_the_round_ends_when_the_second_goes_out():
    assert kinds(decide(position(["4", "", "6", "6 7"]), play("4"))) == ["played", "went_out", "round_scored"]


def test_rule_17b_table_cards_count():
    table = position(["5", "", "6", "6 7"], face_up=["", "", "9"], slop=["", "", "1"])
    assert score(table, play("5")) == (2, 3, 0, 1)


def test_rule_18_the_deal_passes_until_five_rounds_or_an_empty_pen():
    game = pp.simulate(3, seed=1)
    assert [event.dealer for event in of_type(game, "round_started")] == [0, 1, 2, 0, 1]
    assert {game.pigs[seat] for seat in game.winners} == {max(game.pigs)}
    short = pp.simulate(3, seed=1, rules={"rounds": None, "pigs": 12})
    assert (short.state.round, short.events[-1].reason) == (2, "pen_empty")


def test_rule_18a_a_tie_shares_the_win():
    game = pp.load(TEACHING.with_name("declared-and-stopped.jsonl"))
    assert (game.pigs, game.winners) == ([4, 4, 4], [0, 1, 2])


def test_rule_18b_a_short_pen_pays_by_fewest_cards_then_clockwise_from_the_dealer():
    assert score(position(["5", "", "6", "6", "6 7"], pigs=6, dealer=3), play("5")) == (2, 3, 0, 1, 0)
    assert score(position(["5", "", "6 7", "6", "6 7 9"], pigs=6), play("5")) == (2, 3, 0, 1, 0)
    assert score(position(["5", "", "6"], pigs=4), play("5")) == (1, 3, 0)


def test_option_hand_size_deals_six_to_choose_from():
    assert len(pp.simulate(3, seed=1, rules={"hand_size": 3}).events[2].hand) == 6


def test_option_refill_fills_the_hand():
    assert len(decide(position(["3 3 5", "6", "6"], draw_pile=9, draw="refill"), play("3 3"))[-1].cards) == 3
    assert kinds(decide(position(["3 5 5 7 7", "6", "6"], draw_pile=9, draw="refill"), play("3"))) == ["played"]


def test_option_wild_joins_counts_a_wild_as_the_number():
    table = position(["4 8 W 1", "6", "6", "6"], wild_joins=True)
    assert skipped(table, play("4 W")) == [1, 2]
    assert after(table, play("4 W")).to_beat == 4
    assert decide(table, play("W 8"))[-1].cause == "eight"
    assert after(position(["W 1", "6", "6"], pile="5 5", wild_joins=True), play("W")).pile == (5, 5, 13)


def test_option_voluntary_pickup_needs_a_pile():
    assert PickUp() in legal_moves(position(["9", "6", "6"], pile="2", voluntary_pickup=True))
    assert PickUp() not in legal_moves(position(["9", "6", "6"], voluntary_pickup=True))


def test_an_unseen_hand_may_pick_up_unless_anything_would_fit():
    assert kinds(decide(position(["? ?", "6", "6"], pile="2"), PickUp())) == ["picked_up"]
    assert {refused(position(["? ?", "6", "6"], pile=top), PickUp()).rule for top in ("1", "W")} == {9}


@pytest.mark.parametrize("card", [True, 3.0, "3", 0, 14, None])
def test_only_whole_numbers_are_cards(card):
    assert "is not a card" in str(refused(position(["1 3", "6", "6"]), pp.Play((card,))))
