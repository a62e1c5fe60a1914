import json
import re
from functools import cache, reduce
from random import Random

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.coach.evaluate import start_at
from pigpile_replay.coach.explaining import FALLIBLE, explain
from pigpile_replay.coach.line_words import Explained, told
from pigpile_replay.coach.lines import imagine, make_line
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.coach.rollout_input import RolloutInput
from pigpile_replay.coach.trails import shares
from pigpile_replay.engine.history.perspectives import events_seen_by
from pigpile_replay.engine.history.walk import walk
from pigpile_replay.engine.positions.notation import read_move
from pigpile_replay.engine.rules.turns import is_move
from pigpile_replay.puzzle.puzzle import shipped_puzzles
from tests.coach.dealing import is_outcome, make, random_deal, replay, unseen_in
from tests.helpers import GAMES, NAMES, ROOT, game_of, play, run
from tests.puzzle.parts import lines_of

SAMPLES = sorted((ROOT / "logs").glob("simulated-*.jsonl"))
ROUND = pp.simulate(3, seed=2, rules={"rounds": 1})
NAMED_BY = {
    "en": {
        "reversed": "reverses? the direction",
        "washed": "wash(?:es)? (?:the pile|(\\d+) times)",
        "skipped": "(?:is|are) skipped",
    },
    "ko": {"reversed": "방향을 바[꾸꿀]", "washed": "호그 워시를 (?:(\\d+)번)?", "skipped": "[은는] 쉬"},
}


def view_of(text):
    state = pp.position(text)
    return pp.seat_view(state, state.turn)


def explained(text, better, worse):
    view = view_of(text)
    return explain(RolloutInput(view, view.turn), read_move(better), read_move(worse))


def choices_in(game, count):
    """Some of a game's positions, each with the explanation of one legal move against another."""
    rng = Random(0)
    moves = [(step.event.seq, step.event.seat) for step in walk(game.events) if is_move(step.event, step.table)]
    for seq, seat in rng.sample(moves, min(count, len(moves))):
        start = start_at(game, seq - 1, seat, with_hindsight=False)
        legal = pp.legal_moves(start.view, seat)
        if len(legal) > 1 and not isinstance(legal[0], pp.Flip):
            yield start, explain(start, *rng.sample(legal, 2))


@cache
def sampled():
    return [found for path in SAMPLES for found in choices_in(pp.load(path), 25)]


def telling():
    return [(start, why) for start, why in sampled() if why.outcome]


def check_line(view, line):
    events = replay(view, line)
    if line.outcome:
        last_step = imagine(view, line)[-1]
        assert any(is_outcome(event, line.outcome) for event in last_step) == line.happens
        assert sum(is_outcome(event, line.outcome) for event in events) == line.happens


def check(view, why):
    check_line(view, why.better)
    check_line(view, why.worse)
    for lang, patterns in NAMED_BY.items():
        both = Explained(why, NAMES).say(lang)
        for kind, pattern in patterns.items():
            counts = [steps_with(kind, view, line) for line in (why.better, why.worse)]
            # Steps that the two lines share may be told only once.
            assert max(counts) <= times_told(pattern, both) <= sum(counts), both
            if why.outcome:
                assert [times_told(pattern, told(line, NAMES).say(lang)) for line in (why.better, why.worse)] == counts


def times_told(pattern, words):
    """Washes in a row are told by their number."""
    return sum(int(found[1]) if found.lastindex else 1 for found in re.finditer(pattern, words))


def steps_with(kind, view, line):
    return sum(any(event.type == kind for event in step) for step in imagine(view, line))


def test_every_line_of_every_shipped_puzzle_replays_through_the_engine():
    found = [one for puzzle in shipped_puzzles() for one in lines_of(puzzle)]
    assert len(found) > 200
    for view, line in found:
        check_line(view, line)


def check_review(game):
    decisions = review_game(game).decisions
    assert any(one.best.why.outcome for one in decisions)
    for one in decisions:
        view = start_at(game, one.seq - 1, one.seat, with_hindsight=True).view
        for why in (estimate.why for estimate in one.estimates if estimate.why):
            check(view, why)


@pytest.mark.parametrize("game", [ROUND, game_of(events_seen_by(ROUND.events, "onlooker"))])
def test_every_line_of_a_review_replays_and_is_told_as_it_happens(game):
    check_review(game)


@pytest.mark.slow
@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_every_line_of_a_sample_games_review_replays(path):
    check_review(game_of(pp.load(path).events))  # with no file, so that no review is stored beside it


def test_lines_from_every_sample_game_replay_and_are_told_as_they_happen():
    assert len(telling()) > 20
    for start, why in sampled():
        check(start.view, why)


@settings(max_examples=8)
@given(GAMES)
def test_lines_replay_under_any_options(game):
    for start, why in choices_in(game, 12):
        check(start.view, why)


def test_a_forced_step_is_forced_whatever_the_hidden_cards():
    forced = 0
    for start, why in telling():
        for line in (why.better, why.worse):
            state = start.view
            for step, events in zip(line.steps, imagine(start.view, line), strict=True):
                for card in unseen_in(state) if step.forced else ():
                    seat = state.seats[step.seat]
                    hand = list(seat.hand)
                    if None in hand:
                        hand[hand.index(None)] = card
                    seats = [replace(one, hand=tuple(hand)) if one is seat else one for one in state.seats]
                    moves = pp.legal_moves(replace(state, seats=tuple(seats)), step.seat)
                    only_pickups = step.takes and all(isinstance(move, pp.PickUp) for move in moves)
                    assert only_pickups or moves == [read_move(step.move)]
                forced += step.forced
                state = reduce(pp.evolve, events, state)
    assert forced > 10


@pytest.mark.parametrize(
    ("position", "must"),
    [
        ("A 2 12 / 3; B 5! 5!; C 3! / / ?; pile 1", True),
        ("A 2 12 / 3; B / 5 7; C 3! / / ?; pile 1", True),  # with either face-up card
        ("A 2 12 / 3; B 5! ?; C 3! / / ?; pile 1", False),
        ("A 2 12 / 3; B 5! ?; C 3! / / ?; pile 1; washed 12x5 Wx8", True),  # no card that fits is left
        ("A 2 12 / 3; B / / ?; C 3! / / ?; pile 1", False),
    ],
)
def test_must_is_said_only_of_what_no_hidden_card_can_change(position, must):
    why = explained(position, "12", "2")
    assert why.outcome
    assert ("Ben must take the pile" in Explained(why, NAMES).say("en")) == must
    assert ("Ben은 피그 파일을 가져갈 수밖에" in Explained(why, NAMES).say("ko")) == must


def test_must_is_not_said_of_what_follows_from_a_guess():
    why = explained("A 5 W / 3; B ? ? ? ? ?; C -; pile 2", "5", "W")
    assert why.worse.steps[-1].forced
    assert "must" not in Explained(why, NAMES).say("en")


def test_a_stated_share_is_within_15_points_of_a_fresh_sample():
    for start, why in telling():
        trails = start.trails([read_move(why.better.move), read_move(why.worse.move)], 1000, "fresh", FALLIBLE)
        assert shares(trails, why.outcome) == pytest.approx([why.better.share, why.worse.share], abs=0.15)


def happens_in_the_engine(view, line, rng):
    """Whether the outcome comes on a random deal among experts, before play has come back to the mover and left."""
    state, draw_pile = random_deal(view, rng)
    mover = state.turn
    move = read_move(line.move)
    has_left = False
    while True:
        seat = state.turn
        state, events = make(state, move, draw_pile)
        if any(is_outcome(event, line.outcome) for event in events):
            return True
        has_left = has_left or seat != mover
        turn_is_over = has_left and seat == mover and state.turn != mover
        if turn_is_over or state.turn is None or mover in state.out:
            return False
        move = pp.bot("expert")(pp.seat_view(state, state.turn), pp.legal_moves(state), rng)


@pytest.mark.parametrize(
    ("position", "better", "worse"),
    [
        ("A 5 W / 3; B ? ? ? ? ?; C -; pile 2", "5", "W"),
        ("A 11 12 / / ?; B 12! W! 3! / 5; C / / ? ?; pile 9", "11", "12"),
        ("A 4 6 9; B / / ?; C ? ? ? / 7 9 / ? ?; pile 3", "4", "6"),
    ],
)
def test_a_stated_share_is_within_15_points_of_what_the_engine_gives(position, better, worse):
    why = explained(position, better, worse)
    rng = Random(0)
    for line in (why.better, why.worse):
        happened = [happens_in_the_engine(view_of(position), line, rng) for _ in range(150)]
        assert sum(happened) / len(happened) == pytest.approx(line.share, abs=0.15)


def test_changing_hidden_cards_changes_no_line():
    view = view_of("A 4 6 9; B ? ? / / ?; C ? ? ? / 7 9 / ? ?; pile 3; draw 2")
    deals = [random_deal(view, Random(seed))[0] for seed in range(3)]
    assert len(set(deals)) == 3
    found = {explain(RolloutInput(pp.seat_view(deal, 0), 0), play("9"), play("6")) for deal in deals}
    (why,) = found
    assert why.outcome


def test_no_opponent_goes_out_in_the_better_line_alone():
    def opponents_out(line):
        return {step.seat for step in line.steps if step.goes_out} - {line.steps[0].seat}

    ends_the_round = explained("A 1 3 4 6 9 / / ?; B 10! 11! 12! / 8 11 12; C / / ?; D / / ?; pile 7 W 3", "4", "3")
    helps_another = explained("A / 11 11 W / ? ? ?; B / / ?; C / / ?; pile 4 4 6", "W", "11 11")
    for why in [ends_the_round, helps_another, *(why for _, why in telling())]:
        assert opponents_out(why.better) <= opponents_out(why.worse)


def test_a_line_shows_no_drawn_card():
    for start, why in telling():
        events = [event for step in imagine(start.view, why.worse) for event in step]
        assert all(card is None for event in events if event.type == "drew" for card in event.cards)


def test_a_pickup_that_overlooked_a_card_has_its_line():
    view = view_of("A 9; B ?; C ?; pile 2")
    (events,) = imagine(view, make_line(view, [(0, pp.PickUp())]))
    assert [event.type for event in events] == ["picked_up"]


def test_only_a_fault_has_a_reason_and_lines_that_start_with_its_moves(tmp_path):
    ROUND.save(tmp_path / "game.jsonl")
    rows = json.loads(run("review", tmp_path / "game.jsonl", "--json").stdout)["moves"]
    faults = [row for row in rows if row["verdict"] in ("slip", "blunder")]
    assert faults
    for row in faults:
        assert row["player"] in row["reason"]
        assert row["best_line"][0] == f"{row['player']}: {row['best']}"
        assert row["played_line"][0] == f"{row['player']}: {row['played']}"
    others = [row for row in rows if row not in faults]
    assert {(row["reason"], row["best_line"], row["played_line"]) for row in others} == {(None, None, None)}


def test_a_seasons_reasons_are_in_the_language_asked_for(tmp_path):
    ROUND.save(tmp_path / "game.jsonl")
    reasons = pp.load_all(tmp_path).review(lang="ko")["reason"].drop_nulls()
    assert len(reasons)
    assert reasons.str.contains("요").all()
