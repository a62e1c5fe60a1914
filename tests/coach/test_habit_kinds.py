from itertools import permutations

import pytest
from hypothesis import given
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.coach.habit_kinds import HABITS, Situation, kind_of, plain_numbers, sort_decisions
from pigpile_replay.coach.habit_words import habit_advice, habit_name, habit_sentence, lesson_for, strength_sentence
from pigpile_replay.coach.results import Decision, Estimate
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.coach.thing_to_try import thing_to_try
from pigpile_replay.engine.history.walk import walk
from pigpile_replay.engine.positions.notation import format_move, read_move
from pigpile_replay.language import LANGUAGES
from pigpile_replay.learn.syllabus import lesson_ids
from scripts.quick_reviews import quick_decisions
from tests.helpers import GAMES, game_of, position_events

WILD = 13
CASES = [
    # the hand, the pile, the position's other arguments, the played move, the better one, the kind
    ("5 W", "3", {}, "W", "5", "spent_wild"),
    ("8 W", "3", {}, "W", "8", "spent_wild"),
    ("2 W W", "3", {}, "W W", "W", "spent_wild"),
    ("2 5 W", "3", {"wild_joins": True}, "5 W", "5", "spent_wild"),
    ("5 8", "3", {}, "8", "5", "spent_eight"),
    ("2 8 8", "3", {}, "8 8", "8", "spent_eight"),
    ("5 W", "3", {}, "5", "W", "kept_wild"),
    ("2 5 5 W", "3", {"wild_joins": True}, "5 5", "5 W", "kept_wild"),
    ("5 8", "3", {}, "5", "8", "kept_eight"),
    ("5 9", "3", {}, "9", "5", "too_high"),
    ("5 11", "3", {"draw_pile": 9}, "11", "5", "too_high"),
    ("5 9", "3", {}, "5", "9", "too_low"),
    ("4 9", "3", {"draw_pile": 9}, "4", "9", "too_low"),
    ("2 9 9", "3", {}, "9 9", "9", "too_many"),
    ("2 9 9", "3", {}, "9", "9 9", "too_few"),
    ("2 W W", "3", {}, "W", "W W", "too_few"),
    ("2 5 5 W", "3", {"wild_joins": True}, "5", "5 5 W", "too_few"),
    ("2 9 9", "9", {}, "9", "9 9", "too_few"),
    ("5 11", "3", {}, "11", "5", "skip_or_reverse"),
    ("4 9", "3", {}, "9", "4", "skip_or_reverse"),
    ("5 9", "5 5", {}, "9", "5", "missed_wash"),
    ("4 9", "4 4", {}, "9", "4", "missed_wash"),
    ("5 9 9 9", "3", {}, "5", "9 9 9", "missed_wash"),
    ("5 6 9", "5 5", {}, "9", "5", "too_high"),
    ("5 6 9", "5 5", {}, "6", "5", "missed_wash"),
    ("5 8 9", "5 5", {}, "9", "5", "missed_wash"),
    ("4 6 9", "3", {}, "9", "4", "too_high"),
    ("5 6 9 11", "3", {}, "9", "11", "skip_or_reverse"),
    ("5 6 9 9 9", "3", {}, "9 9 9", "5", "hasty_wash"),
    ("5 9", "5 W 5", {}, "9", "5", "too_high"),
    ("5 9", "5 5", {}, "5", "9", "hasty_wash"),
    ("5 9", "3", {"voluntary_pickup": True}, "pickup", "5", "needless_pickup"),
    ("5 9", "3", {"voluntary_pickup": True}, "5", "pickup", "missed_pickup"),
    ("", "12", {"face_up": ["2 9"]}, "pickup 9", "pickup 2", "pickup_choice"),
]


def game_after(hand, pile, move, **more):
    events = position_events([hand, "1 1", "6 6"], pile, **more)
    seq = len(events)
    return game_of([*events, *pp.decide(game_of(events).state, read_move(move))]), seq


def decision(seq, played, ranked, measured, seat=0):
    estimates = {move: Estimate(move, value=1, error=0, takes=0) for move in ranked}
    loss = max(0, measured)
    return Decision(seq, seat, 1, "fine", estimates[played], list(estimates.values()), loss, None, 0, measured, 0.02)


@pytest.mark.parametrize(("hand", "pile", "more", "played", "better", "kind"), CASES)
def test_the_kind_of_a_loss(hand, pile, more, played, better, kind):
    game, seq = game_after(hand, pile, played, **more)
    legal = [format_move(move) for move in pp.legal_moves(game.state_at(seq - 1))]
    assert better in legal
    assert [one.shown_habit for one in sort_decisions(game, [decision(seq, played, [better, *legal], 0.2)])] == [kind]


def test_a_choice_of_face_up_cards_has_its_own_kind():
    game = pp.simulate(3, seed=1, rules={"rounds": 1})
    chosen = next(event for event in game.events if event.type == "face_up_chosen")
    lost = decision(chosen.seq, "up 1 2 3", ["up 12 12 W", "up 1 2 3"], 0.2, chosen.seat)
    assert [one.shown_habit for one in sort_decisions(game, [lost])] == ["face_up_choice"]


def test_every_kind_has_a_case():
    assert {case[-1] for case in CASES} | {"face_up_choice"} == set(HABITS)


def test_a_races_winner_that_measures_worse_counts_for_sums_but_is_not_shown():
    game, seq = game_after("5 9 W", "3", "9")
    (found,) = sort_decisions(game, [decision(seq, "9", ["9", "W", "5"], -0.03)])
    assert found.habit == "kept_wild"
    assert found.shown_habit is None


def test_a_move_that_won_the_race_has_chances_but_no_kind():
    game, seq = game_after("5 9 W", "3", "5")
    (found,) = sort_decisions(game, [decision(seq, "5", ["5", "9", "W"], 0)])
    assert found.habit is None
    assert found.chances == {"spent_wild", "kept_wild", "too_high", "too_low"}


def what_follows(state, move):
    return {event.type for event in pp.decide(state, move)}


def is_as_its_sentence_says(kind, state, played, better):
    cards = getattr(played, "cards", ())
    others = getattr(better, "cards", ())
    follows = what_follows(state, played)
    would_follow = what_follows(state, better)
    claims = {
        "spent_wild": lambda: cards.count(WILD) > others.count(WILD),
        "spent_eight": lambda: cards.count(8) > others.count(8),
        "kept_wild": lambda: cards.count(WILD) < others.count(WILD),
        "kept_eight": lambda: 8 in others and 8 not in cards,
        "too_high": lambda: min(cards) > min(others),
        "too_low": lambda: min(cards) < min(others),
        "too_many": lambda: set(cards) == set(others) and len(cards) > len(others),
        "too_few": lambda: min(cards) == min(others) and cards.count(min(cards)) < others.count(min(cards)),
        "skip_or_reverse": lambda: not state.draw_pile and bool({4, 11} & {*cards, *others}),
        "missed_wash": lambda: "washed" in would_follow - follows and 8 not in others,
        "hasty_wash": lambda: "washed" in follows - would_follow and 8 not in cards,
        "needless_pickup": lambda: "picked_up" in follows - would_follow,
        "missed_pickup": lambda: "picked_up" in would_follow - follows,
        "pickup_choice": lambda: "picked_up" in follows & would_follow,
    }
    return claims[kind]()


@given(GAMES)
def test_a_kinds_sentence_is_true_of_any_two_moves_that_get_it(game):
    states = [step.table.to_state() for step in walk(game.events[:250]) if step.event.type in ("played", "picked_up")]
    for state in (state for state in states[::3] if state.turn is not None):
        moves = [move for move in pp.legal_moves(state) if not isinstance(move, pp.Flip)]
        situation = Situation("early" if state.draw_pile else "late", state.top, state.run, plain_numbers(moves))
        for played, better in permutations(moves[-6:], 2):
            assert is_as_its_sentence_says(kind_of(played, better, situation), state, played, better)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("words", [habit_name, habit_sentence, habit_advice, strength_sentence])
def test_every_kind_has_words_of_its_own(words, lang):
    said = {words(habit).say(lang) for habit in HABITS}
    assert len(said) == len(HABITS)
    assert [text for text in said if text.startswith("habits.")] == []


def test_every_kind_has_a_lesson_of_the_course():
    assert {lesson_for(habit) for habit in HABITS} <= set(lesson_ids())


def test_the_thing_to_try_is_the_kind_that_cost_the_seat():
    game, seq = game_after("5 W", "3", "W")
    assert thing_to_try(game, [decision(seq, "W", ["5", "W"], 0.3)], seat=0) == ("spent_wild", 0.3, [seq])


def test_there_is_nothing_to_try_for_a_seat_that_lost_little():
    game, seq = game_after("5 W", "3", "W")
    assert thing_to_try(game, [decision(seq, "W", ["5", "W"], 0.05)], seat=0) is None


@pytest.mark.parametrize(("at_the_simple_table", "cost"), [(0, None), (0.2, 0.2), (0.9, 0.6)])
def test_the_thing_to_try_counts_no_more_than_a_move_is_shown_to_lose(at_the_simple_table, cost):
    game, seq = game_after("5 W", "3", "W")
    lost = replace(decision(seq, "W", ["5", "W"], 0.6), loss_simple=at_the_simple_table)
    to_try = thing_to_try(game, [lost], seat=0)
    assert (to_try and to_try.cost) == cost


def test_another_seats_loss_is_nothing_to_try():
    game, seq = game_after("5 W", "3", "W")
    assert thing_to_try(game, [decision(seq, "W", ["5", "W"], 0.3)], seat=1) is None


def test_the_quick_reviews_of_the_baseline_measure_and_sort_as_a_real_review_does():
    game = pp.simulate(3, seed=2, rules={"rounds": 1})

    def sums_need(decisions):
        found = sort_decisions(game, decisions)
        return [(one.decision.seq, one.decision.measured, one.habit, one.chances) for one in found]

    assert sums_need(quick_decisions(game)) == sums_need(review_game(game).decisions)
