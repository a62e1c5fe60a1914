"""Which three cards of a deal to lay face up."""

from itertools import combinations

import numpy as np
import pytest

import pigpile_replay as pp
from pigpile_replay.engine.cards import format_cards
from pigpile_replay.engine.options import read_options
from pigpile_replay.engine.positions.opening import opening_view, read_dealt

CARDS = (2, 2, 2, 8, 10, 12, 13)


@pytest.fixture(scope="module")
def ranked():
    return pp.evaluate_deal(list(CARDS), players=4)


def test_every_choice_has_one_row(ranked):
    assert sorted(ranked["move"]) == sorted({f"up {format_cards(three)}" for three in combinations(CARDS, 3)})


def test_the_best_comes_first(ranked):
    assert ranked["pigs"].is_sorted(descending=True)


def test_the_best_is_measured_more_closely_than_the_worst(ranked):
    assert 0 < ranked["error"][0] < ranked["error"][-1] / 2


def test_it_agrees_with_evaluate_on_the_typed_position(ranked):
    others = "; ".join(f"{seat} ?x7 / / ? ? ?" for seat in "BCD")
    typed = pp.evaluate(pp.position(f"A 2 2 2 8 10 12 W / / ? ? ?; {others}; choosing; draw 40; dealer A; turn A"))
    assert ranked.schema == typed.schema
    both = ranked.join(typed, on="move")
    errors = (both["error"] ** 2 + both["error_right"] ** 2) ** 0.5
    assert ((both["pigs"] - both["pigs_right"]).abs() / errors).max() < 4


def test_the_order_and_spelling_of_the_cards_change_nothing(ranked):
    assert pp.evaluate_deal("W 12 10 8 2x3").equals(ranked)


def test_another_seed_gives_other_deals(ranked):
    assert not pp.evaluate_deal(CARDS, seed=1).equals(ranked)


def test_a_bigger_table_leaves_fewer_pigs():
    assert pp.evaluate_deal([13] * 7, players=6)["pigs"][0] < pp.evaluate_deal([13] * 7, players=3)["pigs"][0] - 0.1


def test_seven_alike_have_one_choice():
    assert pp.evaluate_deal([13] * 7)["move"].to_list() == ["up W W W"]


def test_a_hand_of_three_chooses_from_six():
    choices = pp.evaluate_deal([1, 1, 1, 12, 12, 12], rules={"hand_size": 3, "draw": "refill"})
    assert len(choices) == 4


@pytest.mark.parametrize(
    "given", ["2 8 W", "2, 8, w", "2 8 13", "2 8 Hog Wild", "2 8 와일드", [2, 8, "W"], np.array([2, 8, 13])]
)
def test_a_wild_is_written_as_anywhere_else(given):
    assert read_dealt(given) == (2, 8, 13)


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("rules", [{}, {"hand_size": 3, "draw": "refill"}, {"wild_joins": True, "pigs": 7}])
def test_the_view_is_the_dealers_in_a_real_game(players, rules):
    rules = {"rounds": 1, **rules}
    game = pp.simulate(players, seed=players, rules=rules)
    dealt = next(after for _, after in game.steps() if all(seat.hand for seat in after.seats))
    view = pp.seat_view(dealt, dealt.dealer)
    assert opening_view(view.seats[dealt.dealer].hand, players, read_options(rules)).to_text() == view.to_text()


def test_after_a_quick_first_round_the_choice_is_the_second_rounds():
    assert opening_view(CARDS, 4, read_options({"quick_start": "first_round"})).round == 2


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"cards": CARDS[:6]}, "from 7 cards under these rules, not 6"),
        ({"cards": []}, "not 0"),
        ({"cards": [*CARDS, 1, 1, 1]}, "not 10. The Slop cards do not count"),
        ({"rules": {"hand_size": 3}}, "from 6 cards under these rules, not 7"),
        ({"cards": [5] * 7}, "only six 5s, so nobody is dealt 7"),
        ({"cards": [*CARDS[:6], 14]}, "14 is not a card"),
        ({"cards": [*CARDS[:6], 0]}, "0 is not a card"),
        ({"cards": [*CARDS[:6], None]}, "None is not a card"),
        ({"cards": [*CARDS[:6], True]}, "True is not a card"),
        ({"cards": [*CARDS[:6], 2.5]}, "2.5 is not a card"),
        ({"cards": "2 2 2 8 10 12 K"}, '"k" is not a card'),
        ({"cards": "2 2 2 8 10 12 ?"}, r'"\?" is not a card'),
        ({"cards": 7}, "as a list"),
        ({"players": 2}, "3 to 6 players, not 2"),
        ({"players": 7}, "3 to 6 players, not 7"),
        ({"players": "4"}, "how many sit at the table"),
        ({"players": 4.5}, "how many sit at the table"),
        ({"rules": {"quick_start": "always"}}, "nothing to choose"),
        ({"rules": {"quick_start": "first_round", "rounds": 1}}, "nothing to choose"),
        ({"rules": {"hands": 3}}, "hands"),
        ({"rules": "edition_2001"}, "rules"),
        ({"seed": "one"}, "seed"),
    ],
)
def test_what_cannot_be_dealt_is_refused_with_the_reason(arguments, words):
    with pytest.raises(pp.PigPileError, match=words):
        pp.evaluate_deal(**{"cards": CARDS, **arguments})
