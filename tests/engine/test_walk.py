from hypothesis import given

import pigpile_replay as pp
from pigpile_replay.engine.history.walk import walk
from pigpile_replay.engine.rules.turns import TURN_EVENTS, is_move, starts_turn, turn_is_over
from tests.helpers import CASES, GAMES


def test_steps_give_each_event_in_force_with_the_position_after_it():
    game = pp.load(CASES / "valid" / "taken-back-and-noted.jsonl")
    assert list(game.steps()) == [(event, game.state_at(event.seq)) for event in game.events]
    assert len(game.events) <= game.state.seq


@given(GAMES)
def test_the_walk_finds_the_same_turns_as_the_frames(game):
    starts, open_turn = [], False
    for step in walk(game.events):
        if starts_turn(step.event, step.table):
            assert not open_turn
            assert is_move(step.event, step.table)
            starts.append(step.event.seq)
            open_turn = True
        assert open_turn == isinstance(step.event, TURN_EVENTS)
        open_turn = open_turn and not turn_is_over(step.apply())
    assert pp.load_all(game).turns["seq"].to_list() == starts
