"""The words are tested on given lines, so that they do not depend on how the expert plays."""

import pytest
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.coach.line_words import Explained
from pigpile_replay.coach.lines import Explanation, Outcome, make_line
from pigpile_replay.engine.positions.notation import read_move
from tests.helpers import NAMES, ROOT, TEACHING

TEN_FIRST = "A - / 10 / ? ? ?; B 12! 12! W! / - / ? ? ?; C 5! / - / ?; pile 3; turn B; anticlockwise"
REVERSAL = "A 11 12 / / ?; B 12! W! 3! / 5; C / / ? ?; pile 9"


def line_of(position, moves, outcome=None, share=0, happens=False):
    """`moves` is as in "A 5, B pickup"."""
    state = pp.position(position)
    made = [("ABCD".index(one[0]), read_move(one[2:])) for one in moves.split(", ")]
    line = make_line(pp.seat_view(state, state.turn), made)
    return replace(line, outcome=outcome, share=share, happens=happens)


def parting(position, outcome, better, worse):
    """Each line is its moves and its share. The outcome happens in the one with the larger."""
    most = max(better[1], worse[1])
    lines = (line_of(position, moves, outcome, share, share == most) for moves, share in (better, worse))
    return Explained(Explanation(*lines), NAMES)


def not_parting(hand, better, worse, close=False):
    position = f"A {hand}; B ? ?; C ? ?; pile 2"
    return Explained(Explanation(line_of(position, f"A {better}"), line_of(position, f"A {worse}"), close), NAMES)


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        (
            "en",
            "If Ben plays a Hog Wild, Ada must play a 10. Then Cleo must take the pile. "
            "If instead Ben plays two 12s, Ada must take the pile. Then Cleo can play a 5.",
        ),
        (
            "ko",
            "Ben이 호그 와일드를 내면 Ada는 10을 낼 수밖에 없어요. 그러면 Cleo는 피그 파일을 가져갈 수밖에 없어요. "
            "그 대신 Ben이 12 두 장을 내면 Ada는 피그 파일을 가져갈 수밖에 없어요. 그러면 Cleo는 5를 낼 수 있어요.",
        ),
    ],
)
def test_a_line_names_the_play_that_comes_between(lang, said):
    why = parting(TEN_FIRST, Outcome("takes", 2), ("B W, A 10, C pickup", 1), ("B 12 12, A pickup 10, C 5", 0))
    assert why.sentence.say(lang) == said


def test_a_line_names_the_reversal_that_decides_who_flips():
    why = parting(REVERSAL, Outcome("takes", 2), ("A 11, C flip 6", 0.7), ("A 12, B W, C flip 6", 0))
    assert why.sentence.say("en") == (
        "If Ada plays an 11 and reverses the direction, Cleo usually takes the pile. "
        "That happens when Cleo flips a card below 11. "
        "If instead Ada plays a 12, Cleo is unlikely to take the pile soon. "
        "For example, Ben plays a Hog Wild, and Cleo flips a 6 and is safe."
    )


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        ("en", "Ben usually takes the pile. That happens when Ben has nothing to play on a 12."),
        ("ko", "Ben은 대개 피그 파일을 가져가게 돼요. Ben에게 12 위에 낼 카드가 없으면 그렇게 돼요."),
    ],
)
def test_a_likely_pickup_from_a_hidden_hand_names_the_card_to_beat(lang, said):
    why = parting("A 3 12; B ? ?; C ? ?; pile 2", Outcome("takes", 1), ("A 12, B pickup", 0.7), ("A 3, B 5", 0))
    assert said in why.sentence.say(lang)


@pytest.mark.parametrize(
    ("moves", "card"),
    [
        ("A 9, B pickup", 9),
        ("A 9 W, B pickup", 9),
        ("A W, B pickup", None),
        ("A 8, A 9", None),
        ("A 9, B pickup, C flip 3", None),
        ("A 9, B 9, C flip 10, A W", 10),
        ("A 9", None),
    ],
)
def test_the_card_to_beat_is_the_number_left_on_the_pile(moves, card):
    position = "A 8 9 W / 3; B ? ?; C / / ? ?; pile 2; wild_joins=true; voluntary_pickup=true"
    assert line_of(position, moves).card_to_beat == card


def test_a_pickup_that_may_be_by_choice_is_not_blamed_on_the_cards():
    position = "A 3 11; B ? ?; C 12! ?; pile 2; voluntary_pickup=true"
    why = parting(position, Outcome("takes", 2), ("A 11, C pickup", 0.5), ("A 3, B 5, C 12", 0))
    assert "takes the pile. With these rules, Cleo may take it even with a card that fits. If" in why.say("en")


@pytest.mark.parametrize(("first", "last", "kept"), [("9 W", "9", "a 9"), ("9", "9 9", "two 9s")])
def test_another_is_said_only_of_one_more_like_all_those_played(first, last, kept):
    position = "A 9 9 9 W 2; B ? ?; C ? ?; pile 2; wild_joins=true"
    better = (f"A {first}, B W, C 6, A {last}", 0)
    why = parting(position, Outcome("takes", 0), better, ("A 9 9, B W, C 10, A pickup", 0.5))
    assert f"and keeps {kept}," in why.say("en")


def test_going_out_first_is_put_off_in_words_that_can_be_read_aloud():
    position = "A 3 12; B / / ?; C ? ?; pile 2"
    why = parting(position, Outcome("goes_out_first", 1), ("A 12, B flip 6", 0.1), ("A 3, B flip 6", 0.8))
    assert "Ben is unlikely to go out first just yet." in why.sentence.say("en")


@pytest.mark.parametrize(
    ("lang", "said"),
    [("en", "is safe, and Cleo is skipped."), ("ko", "가져가지 않고, Cleo는 쉬는 거예요.")],
)
def test_a_skip_is_not_told_as_the_result_of_an_escape(lang, said):
    position = "A 3 12; B / / ? ?; C ? ?; pile 2"
    why = parting(position, Outcome("takes", 1), ("A 12, B flip 4", 0.8), ("A 3, B flip 4", 0.1))
    assert said in why.sentence.say(lang)


def test_the_figures_say_which_move_each_belongs_to():
    why = parting(REVERSAL, Outcome("takes", 2), ("A 11, C flip 6", 0.7), ("A 12, B W, C flip 6", 0))
    assert why.figures.say("en") == (
        "(The chance that Cleo takes the pile before Ada's next turn: 70% with an 11, 0% with a 12.)"
    )


@pytest.mark.parametrize(
    ("share", "words"), [(0.95, "is very likely to take"), (0.7, "usually"), (0.4, "often"), (0.2, "sometimes")]
)
def test_the_word_for_how_often_follows_the_share(share, words):
    why = parting(REVERSAL, Outcome("takes", 2), ("A 11, C flip 6", share), ("A 12, B W, C flip 6", 0))
    assert f"direction, Cleo {words}" in why.sentence.say("en")


def test_the_card_that_is_saved_is_named_and_shared_steps_are_told_once():
    between = "B pickup, C 4"
    position = "A 9 9 / / ? ?; B 3! ?; C 5 ?; D ? ?; pile 2"
    why = parting(position, Outcome("takes", 0), (f"A 9, {between}, A 9", 0), (f"A 9 9, {between}, A flip 1", 0.5))
    assert why.sentence.say("en") == (
        "If Ada plays a 9 and keeps another, Ada is unlikely to take the pile soon. "
        f"For example, Ben takes the pile, and Cleo plays a 4, so {NAMES[3]} is skipped. Then Ada plays a 9. "
        "If instead Ada plays two 9s, Ada often takes the pile. "
        "For example, after the same moves Ada flips a 1 that is too low and takes the pile."
    )


def test_all_the_cards_of_the_saved_play_are_named():
    position = "A 3 9 9 / / ? ?; B ? ?; C ? ?; pile 2"
    why = parting(position, Outcome("takes", 0), ("A 3, B 5, C 6, A 9 9", 0), ("A 9 9, B 9, B 5, C 6, A pickup", 0.5))
    assert why.sentence.say("en").startswith("If Ada plays a 3 and keeps two 9s,")


def test_washes_in_a_row_are_counted_and_the_last_play_is_named():
    position = "A 3 3 3 5 5 5 8 9 / / ?; B / / ? ?; C ? ?; pile 2"
    why = parting(position, Outcome("takes", 1), ("A 8, A 3 3 3, A 5 5 5, A 9, B flip 6", 0.7), ("A 3, B flip 6", 0.1))
    assert why.sentence.say("en") == (
        "If Ada plays an 8 and washes the pile, Ada can wash 2 times in a row and play a 9. "
        "Then Ben usually takes the pile. That happens when Ben flips a card below 9. "
        "If instead Ada plays a 3, Ben is unlikely to take the pile soon."
    )


def test_later_stands_for_the_plain_moves_that_are_left_out():
    position = "A 3 12 / / ?; B ? ?; C ? ?; D ? ?; pile 2"
    why = parting(
        position, Outcome("takes", 0), ("A 3, B 5, C 6, D 9, A 12", 0), ("A 12, B W, C 6, D 9, A pickup", 0.7)
    )
    assert f"For example, {NAMES[3]} later plays a 9, and Ada plays a 12. If" in why.say("en")


def test_a_player_whom_play_never_reaches_is_said_to_have_had_no_turn():
    position = "A 11 12 / / ?; B ? ?; C ? ?; pile 9"
    why = parting(position, Outcome("takes", 1), ("A 12, B pickup", 0.7), ("A 11, C 11, A 12", 0))
    assert why.sentence.say("en").endswith("Ben has not had a turn by then.")


def test_a_flip_that_is_not_the_last_card_is_said_to_leave_cards():
    position = "A 3 5; B / / ? ?; C ? ?; pile 2"
    why = parting(position, Outcome("goes_out_first", 1), ("A 5, B flip 6", 0.1), ("A 3, B flip 8, B flip 2", 0.4))
    assert "For example, Ben flips a 6 and still has cards." in why.sentence.say("en")


def test_reaching_the_face_up_cards_is_named():
    position = "A 7 8 / 11; B ? ?; C ? ?; pile 4"
    why = parting(position, Outcome("takes", 0), ("A 8, A 7, B 11, A 11", 0), ("A 7, B 11, A pickup", 0.5))
    assert "Ada plays an 11 from the face-up cards" in why.sentence.say("en")


def test_steps_that_differ_are_told_in_both_lines():
    position = "A 9 9 / / ? ?; B 3! ?; C 5 ?; pile 2"
    why = parting(position, Outcome("takes", 0), ("A 9, B pickup, C 6, A 9", 0), ("A 9 9, B pickup, C 7, A flip 1", 1))
    assert "Ben takes the pile, and Cleo plays a 7" in why.sentence.say("en")


@pytest.mark.parametrize(
    ("hand", "better", "worse", "fact"),
    [
        ("5 W", "5", "W", "keeps a Hog Wild. A Hog Wild that is saved for later goes on anything."),
        ("8 8 1", "8", "8 8", "keeps an 8. An 8 that is saved for later can wash a pile away."),
        ("5 5 5 7", "7", "5 5 5", "keeps three 5s. Later, three 5s can be played together to wash a pile away."),
        ("5 9", "5", "9", "keeps a 9. Later, a 9 will fit on more cards than a 5 would."),
        ("9 9 9 1", "9", "9 9 9", "keeps two 9s. The pile stays, so somebody may have to take it."),
        ("5 11", "11", "5", "keeps a 5. This way Cleo plays next, and not Ben."),
        ("3 4", "4", "3", "Ben is skipped. Ada keeps a 3. This way Cleo plays next, and not Ben."),
        ("3 9 9 9", "9 9 9", "3", "keeps a 3. This way Ada gets rid of 2 more cards."),
        ("10 10 12", "10", "10 10", "keeps a 10. Later, a 10 can go on the same number or any lower one."),
        ("3 3 12", "3", "3 3", "keeps a 3."),
        ("5 W", "W", "5", "keeps a 5."),  # nothing about the cards speaks for it
        ("5 5 9", "5 5", "5", "gets rid of 1 more card."),
    ],
)
def test_without_a_line_one_true_fact_speaks_for_the_better_move(hand, better, worse, fact):
    assert f"{fact} If instead" in not_parting(hand, better, worse).say("en")


@pytest.mark.parametrize(
    ("laid", "fact"),
    [
        ((2, 3, 13), "a face-up Hog Wild goes on anything"),
        ((2, 3, 8), "a face-up 8 can wash a pile away"),
        ((2, 3, 9), "a 9 will fit on more cards than a 5 would"),
        ((2, 3, 3), "two 3s can be played in one turn"),
    ],
)
def test_a_choice_of_face_up_cards_is_told_with_a_fact_of_those_laid(laid, fact):
    state = pp.load(TEACHING).state_at(4)
    seats = (replace(state.seats[0], hand=(2, 3, 3, 5, 8, 9, 13)), *state.seats[1:])
    view = pp.seat_view(replace(state, seats=seats), 0)
    lines = (make_line(view, [(0, pp.Choose(cards))]) for cards in (laid, (2, 3, 5)))
    assert fact in Explained(Explanation(*lines), NAMES).say("en")


def test_taking_like_cards_with_the_pile_is_told_with_what_it_gains():
    position = "A / 7 7 / ?; B ? ?; C ? ?; pile 9"
    why = Explanation(line_of(position, "A pickup 7 7"), line_of(position, "A pickup 7"))
    assert "Later, two 7s can be played in one turn. If instead" in Explained(why, NAMES).say("en")


def test_without_a_line_the_gain_is_said_to_come_over_the_round():
    assert (
        not_parting("5 9", "5", "9").say("en").endswith("Playing a 5 is better, but it pays only over the whole round.")
    )


def test_close_moves_are_told_by_their_cards_alone():
    assert not_parting("5 5 W", "5", "W", close=True).say("en") == (
        "These two moves are about equally good. "
        "If Ada plays a 5, Ada keeps a Hog Wild. If instead Ada plays a Hog Wild, Ada keeps a 5."
    )


def test_laying_three_alike_face_up_washes_nothing_until_they_are_played():
    state = pp.load(ROOT / "logs" / "simulated-12.jsonl").state_at(755)
    lines = (make_line(state, [(2, pp.Choose(cards))]) for cards in ((5, 5, 5), (5, 6, 11)))
    assert Explained(Explanation(*lines), NAMES).say("en") == (
        "If Cleo lays three 5s face up, Cleo's hand includes a 6 and an 11. "
        "Later, three 5s can be played together to wash a pile away. "
        "If instead Cleo lays a 5, a 6 and an 11 face up, Cleo's hand includes two 5s. "
        "Laying three 5s is better, but it pays only over the whole round."
    )
