"""What a shipped puzzle says and shows is held to the engine: its answers, its hints and its theme.

tests/coach/test_lines.py replays its lines.
"""

import re
from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.coach.explaining import FALLIBLE
from pigpile_replay.coach.lines import Explanation, Line, Outcome, make_line
from pigpile_replay.coach.rollout_input import RolloutInput
from pigpile_replay.coach.trails import shares
from pigpile_replay.engine import events as ev
from pigpile_replay.engine.positions.notation import read_move
from pigpile_replay.engine.positions.placing import conceivable_moves
from pigpile_replay.language import usual_names
from pigpile_replay.puzzle.clues import hint_for, own_effect
from pigpile_replay.puzzle.finding import LARGEST_HAND, puzzle_at
from pigpile_replay.puzzle.points import is_let_off
from pigpile_replay.puzzle.puzzle import THEMES, shipped_puzzles
from tests.coach.dealing import is_outcome, replay
from tests.helpers import GAMES, after
from tests.puzzle.parts import lines_of, turns_of, wrong_moves

SHIPPED = shipped_puzzles()
COACHED = [puzzle for puzzle in SHIPPED if puzzle.estimates]
EXACT = [puzzle for puzzle in SHIPPED if not puzzle.estimates]
NAMES = usual_names("en")
FIGURES = re.compile(r"%|\d\.\d|pigs|돼지")
# The 5 would go on the Hog Wild, but A must first play a 10.
PAST_THE_NEXT_PLAYER = (
    "A - / 10 10 / ? ? ?; B 12! 12! W! / - / ? ? ?; C 5! / - / _ _ ?; pile 10 11 W 3; draw 0; turn B; anticlockwise"
)


@cache
def exercise_of(puzzle, lang="en"):
    return puzzle.exercise(lang)


def view_of(text):
    state = pp.position(text)
    return pp.seat_view(state, state.turn)


def test_an_answer_that_ends_the_round_stops_at_its_pigs_and_crowns_nobody():
    parts = [part for puzzle in SHIPPED for part in exercise_of(puzzle).parts()]
    endings = {outcome.scenes[-1].kind for part in parts for outcome in part.outcomes}
    assert endings & {"round_scored", "game_ended"} == {"round_scored"}


def test_every_exact_answer_can_be_played_on_a_deal_that_agrees_with_the_view():
    for puzzle in EXACT:
        view = view_of(puzzle.position)
        moves = []
        for move in map(read_move, puzzle.line):
            state = view
            for event in replay(view, make_line(view, moves)) if moves else []:
                state = pp.evolve(state, event)
            moves.append((state.turn, move))
        events = replay(view, make_line(view, moves))
        assert [event.seat for event in events if isinstance(event, ev.WentOut)] == [view.turn], puzzle.position


def test_every_wrong_move_of_an_exact_puzzle_ends_in_the_mishap_that_it_names():
    for puzzle in EXACT:
        for (view, _), lines, part in zip(turns_of(puzzle), puzzle.wrong, exercise_of(puzzle).parts(), strict=True):
            ended = []
            for line in lines:
                events = replay(view, line)
                out = [NAMES[event.seat] for event in events if isinstance(event, ev.WentOut)]
                took = any(is_outcome(event, Outcome("takes", view.turn)) for event in events)
                ended += ["you might have to take"] if took else [f"{name} might go out" for name in out]
            said = [re.search(r"\w+ might (have to take|go out)", one.text)[0] for one in wrong_moves(part)]
            assert sorted(said) == sorted(ended), puzzle.position


@pytest.mark.slow
def test_every_stated_share_is_near_a_fresh_samples():
    for puzzle in COACHED:
        for view, line in lines_of(puzzle):
            (fresh,) = fresh_shares(view, [read_move(line.move)], line.outcome)
            assert abs(fresh - line.share) <= 0.15, puzzle.position


def fresh_shares(view, moves, outcome):
    return shares(RolloutInput(view, view.turn).trails(moves, 600, "fresh", FALLIBLE), outcome)


def plays_that_fit(hint, view):
    """The legal plays that answer an English hint, by the engine alone."""
    plays = [move for move in pp.legal_moves(view) if isinstance(move, pp.Play)]
    if "only one card that you can play" in hint:
        return plays
    clues = re.search(r"What can you play that (.*)\?", hint)[1]
    for clue in re.split(r" and (?=washes|skips|sends|is sure|gives|lets|leaves|gets|saves|uses)", clues):
        plays = [play for play in plays if fits_clue(clue, view, play)]
    return plays


def fits_clue(clue, view, play):
    plays = [move for move in pp.legal_moves(view) if isinstance(move, pp.Play)]
    own = view.seats[view.turn]
    named = {seat for seat, one in enumerate(view.seats) if re.search(rf"\b{one.name}\b", clue)}
    then = after(view, play)
    is_next = named == {then.turn}
    match clue.split()[0]:
        case "washes":
            return bool(events_of(view, play, ev.Washed))
        case "skips":
            return {event.seat for event in events_of(view, play, ev.Skipped)} == named
        case "sends":
            return then.direction != view.direction
        case "is":  # sure to leave the player nothing to play
            return is_next and all(isinstance(move, pp.PickUp) for move in conceivable_moves(then))
        case "gives":  # the player no way to wash
            return not is_next or not any(events_of(then, move, ev.Washed) for move in conceivable_moves(then))
        case "lets":  # the player put a card on it
            return is_next and any(isinstance(move, pp.Play) for move in pp.legal_moves(then))
        case "leaves":  # the highest number to beat
            return then.to_beat == max(after(view, other).to_beat or 0 for other in plays)
        case "gets":  # rid of the most cards
            return len(play.cards) == max(len(other.cards) for other in plays)
        case "saves":
            return Counter(cards_in(clue)) <= Counter(own.hand or own.face_up) - Counter(play.cards)
        case "uses":
            return len(play.cards) == int(clue.split()[2])
    raise AssertionError(clue)


def events_of(view, move, kind):
    return [event for event in pp.decide(view, move) if isinstance(event, kind)]


def cards_in(words):
    counts = {"a": 1, "an": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
    groups = re.findall(r"\b(an?|two|three|four|five|six) (\d+|Hog Wild)", words)
    return [int(card.replace("Hog Wild", "13")) for count, card in groups for _ in range(counts[count])]


@pytest.mark.parametrize("theme", THEMES)
def test_every_hint_fits_the_answer_and_no_other_move(theme):
    for puzzle in (one for one in SHIPPED if one.theme == theme):
        for (view, answer), part in zip(turns_of(puzzle), exercise_of(puzzle).parts(), strict=True):
            if isinstance(answer, pp.Flip):
                assert "Flip a card" in part.hint
            else:
                assert plays_that_fit(part.hint, with_usual_names(view)) == [answer], (part.hint, puzzle.position)


def with_usual_names(view):
    return replace(view, seats=tuple(replace(seat, name=name) for seat, name in zip(view.seats, NAMES, strict=False)))


@settings(max_examples=6)
@given(GAMES)
def test_any_play_of_any_game_would_be_singled_out_by_its_hint(game):
    """So is the answer of whatever puzzle a user's own games give."""
    views = [pp.seat_view(state, state.turn) for _, state in game.steps() if state.turn is not None]
    small = [with_usual_names(view) for view in views if len(view.seats[view.turn].hand) <= LARGEST_HAND]
    for view in small[::5][:25]:
        for play in (move for move in pp.legal_moves(view) if isinstance(move, pp.Play)):
            hint = hint_for(view, make_line(view, [(view.turn, play)])).say("en")
            assert plays_that_fit(hint, view) == [play], (hint, view.to_text())


def test_every_puzzle_offers_its_answers_line_from_the_first_move_to_the_last():
    for puzzle in SHIPPED:
        line = exercise_of(puzzle).lines.lines[0]
        assert (line.move.role, line.move.cards) == ("best", read_move(puzzle.line[0]).cards)
        if not puzzle.estimates:
            assert len(line.steps) == len(puzzle.line)
            assert "goes out" in line.steps[-1].caption[0]


def test_a_later_move_of_an_exact_answer_has_the_rest_of_the_line_unless_it_is_a_flip():
    for puzzle in EXACT:
        for (_, answer), part in zip(turns_of(puzzle), exercise_of(puzzle).parts(), strict=True):
            shown = part.lines.lines[0].move.cards if part.lines else None
            assert shown == getattr(answer, "cards", None), puzzle.position


def test_an_exact_answers_lines_are_told_by_what_each_ends_in():
    puzzle = puzzle_at(view_of("A - / - / _ _ ?; B 2! 8!; C -; D - / - / ? ? ?; pile 2; draw 0; turn B"))
    assert puzzle.exercise("en").lines.reason[0] == (
        'After "Play an 8", Ben can go out next, whatever the others hold. '
        'After "Play a 2", Ada might go out before that.'
    )


@pytest.mark.parametrize(
    ("theme", "lang", "word"),
    [
        ("skip", "en", "skipped"),
        ("skip", "ko", "쉬"),
        ("wash", "en", "washes"),
        ("wash", "ko", "호그 워시|치웠|치우"),
        ("reverse", "en", "reverses"),
        ("reverse", "ko", "방향을 바"),
    ],
)
def test_the_answer_names_its_theme(theme, lang, word):
    for puzzle in (one for one in SHIPPED if one.theme == theme):
        (praise,) = {one.text for one in exercise_of(puzzle, lang).feedback.values() if one.right}
        assert re.search(word, praise), puzzle.position


@pytest.mark.slow
def test_every_wrong_move_has_its_own_line_to_play_out():
    for puzzle in SHIPPED:
        for (view, answer), part in zip(turns_of(puzzle), exercise_of(puzzle).parts(), strict=True):
            shown = [one.lines.lines[0].move.cards for one in wrong_moves(part)]
            plays = [move.cards for move in pp.legal_moves(view) if isinstance(move, pp.Play)]
            assert sorted(shown) == sorted(set(plays) - {getattr(answer, "cards", ())}), puzzle.position


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "ko"])
def test_no_pigs_or_percentages_are_in_sight(lang):
    for puzzle in SHIPPED:
        for part in exercise_of(puzzle, lang).parts():
            feedback = part.feedback.values()
            shown = [one.lines for one in (part, *feedback) if one.lines]
            words = [part.ask, part.hint, *(one.text for one in feedback)]
            words += [text for lines in shown for text in lines.reason]
            words += [text for lines in shown for line in lines.lines for text in line.share or ()]
            assert not FIGURES.search(" ".join(words)), puzzle.position


def test_the_answers_figures_are_behind_more():
    best = COACHED[0].estimates[0]
    (more,) = {one.more for one in exercise_of(COACHED[0]).feedback.values() if one.right}
    figures = [f"{best.value:.2f}", f"{best.why.better.share:.0%}", f"{best.why.worse.share:.0%}"]
    assert re.findall(r"\d\.\d+|\d+%", more) == figures


@pytest.mark.slow
def test_a_hint_points_past_the_next_player_where_the_line_does():
    hint = puzzle_at(view_of(PAST_THE_NEXT_PLAYER)).exercise("en").hint
    assert hint == "You can make it hard for Cleo. What can you play that lets Ada put a card on it?"


@pytest.mark.slow
def test_a_pickup_by_choice_is_not_told_as_if_it_were_advice():
    seats = "A 10! 10! 11! 12! / - / _ ? ?; B 3! 3! 9! 11! 11! 12!; C - / 11 11 / ? ? ?; D -"
    exercise = puzzle_at(view_of(f"{seats}; pile 9 10; turn B; anticlockwise; voluntary_pickup=true")).exercise("en")
    assert exercise.feedback["take"].text.startswith("You need not take the pile.")


@pytest.mark.parametrize(
    ("text", "move", "effect"),
    [
        ("A 2 11; B ?; C ?", "11", "reverse"),
        ("A 2 11; B ?; C -", "11", None),  # between two players the direction is of no account
        ("A 11 11; B ?; C ?", "11", None),  # two 11s reverse as well
        ("A 2 4 4; B ?; C ?; D ?", "4", "skip"),  # two 4s skip somebody more
        ("A 5 8; B ?; C ?; pile 5 5", "8", None),  # the 5 washes as well
        ("A 6 8; B ?; C ?; pile 5 5", "8", "wash"),
    ],
)
def test_an_effect_is_a_theme_only_if_it_sets_the_move_apart(text, move, effect):
    assert own_effect(view_of(text), read_move(move)) == effect


@pytest.mark.parametrize(
    ("better", "let_off"),
    [
        (["9", "10", "10"], False),  # the card that was kept beats the 10
        (["2", "3", "9"], True),  # B could have played the 10 again
        (["9", "10", "W"], False),
    ],
)
def test_an_escape_shows_nothing_if_an_opponent_only_chose_a_kinder_card(better, let_off):
    view = view_of("A 2 9 10 W / 5; B 3! 10! / 5; C -; pile 1")

    def line(moves):
        steps = make_line(view, zip((0, 1, 0), map(read_move, moves), strict=True)).steps
        return Line(steps, Outcome("takes", 0))

    assert is_let_off(Explanation(line(better), line(["10", "10", "pickup"]))) == let_off


def test_no_shipped_answer_rests_on_being_let_off():
    assert [puzzle.id for puzzle in COACHED if is_let_off(puzzle.estimates[0].why)] == []


@pytest.mark.slow
def test_an_answer_names_the_card_that_it_keeps():
    seats = "A 12! 12! / - / _ _ ?; B 7! 7!; C 10! 10! 11! 12! / - / _ ? ?; D -"
    puzzle = puzzle_at(view_of(f"{seats}; pile W 3 5; draw 0; turn A"))
    (praise,) = {one.text for one in exercise_of(puzzle).feedback.values() if one.right}
    assert praise.startswith("If Ada plays a 12 and keeps another,")


@pytest.mark.parametrize(
    ("text", "move", "clue"),
    [
        ("A 5 5 9; B ?; C ?", "9", "leaves the highest number to beat"),
        ("A 5 5 9; B ?; C ?", "5 5", "gets rid of the most cards"),
        ("A 5 5; B ?; C ?", "5", "saves a 5 for later"),
        ("A 5 9; B 7!; C ?", "9", "is sure to leave Ben nothing to play"),
        ("A 9 9; B 9!; C ?", "9", "gives Ben no way to wash"),
        ("A 3 11 11; B ?; C ?", "11", "sends play the other way round and saves an 11 for later"),
    ],
)
def test_a_hint_gives_the_fewest_clues_that_set_the_move_apart(text, move, clue):
    view = view_of(text)
    assert hint_for(view, make_line(view, [(0, read_move(move))])).say("en") == f"What can you play that {clue}?"
