from collections import Counter
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

import pigpile_replay as pp
from pigpile_replay.engine.cards import DECK, seen
from pigpile_replay.engine.history.perspectives import events_seen_by
from tests.helpers import GAMES, game_of


def states(game):
    state = None
    for event in game.events:
        state = pp.evolve(state, event)
        yield event, state


@given(GAMES)
def test_nothing_is_ever_made_or_lost(game):
    for _, state in states(game):
        cards = [*state.pile, *state.washed, *(c for seat in state.seats for c in seat.hand + seat.face_up + seat.slop)]
        assert len(cards) + state.draw_pile == 80
        assert not Counter(cards) - Counter(DECK)
        assert state.pen + sum(seat.pigs for seat in state.seats) == game.options.pigs


@settings(max_examples=6)
@given(GAMES)
def test_every_prefix_loads_to_the_position_that_evolve_gives(game):
    for event, state in states(game):
        if event.seq < 400:
            assert game_of(game.events[: event.seq + 1]).state == state
        assert game.state_at(event.seq) == state


@given(GAMES, st.integers(0, 2))
def test_a_view_holds_no_card_that_the_seat_could_not_know(game, perspective):
    public = {}  # kept here from the events alone: what each player was seen to pick up and still holds
    for event, state in states(game):
        if event.type == "round_started":
            public = {seat: Counter() for seat in range(len(game.players))}
        elif event.type == "picked_up":
            public[event.seat] += Counter(event.cards + event.face_up)
        elif event.type == "played" and event.zone == "hand":
            public[event.seat] -= Counter(event.cards)
        for number, seat in enumerate(pp.seat_view(state, perspective).seats):
            assert not seen(seat.slop)
            assert seat.cards_left == state.seats[number].cards_left
            if number != perspective:
                assert Counter(seen(seat.hand)) == public.get(number, Counter())
                assert not (state.choosing and seat.face_up)


@given(GAMES, st.sampled_from([0, 2, "onlooker"]))
def test_a_view_of_the_events_is_a_valid_log_of_the_same_game(game, perspective):
    view = game_of(events_seen_by(game.events, perspective))
    assert view.events[0].seed is None
    assert view.pigs == game.pigs
    assert view.state.seats == pp.seat_view(game.state, None if perspective == "onlooker" else perspective).seats


@settings(max_examples=10)
@given(GAMES)
def test_the_legal_moves_are_exactly_those_that_decide_allows(game):
    for _, state in list(states(game))[:600:7]:
        if state.turn is None:
            continue
        seat = state.seats[state.turn]
        held = sorted(seat.hand + seat.face_up)
        groups = {group for n in (1, 2, 3) for group in combinations(held, n) if n < 3 or len(set(group)) < 3}
        tries = [*map(pp.Play, groups), *map(pp.PickUp, {(), *groups}), *map(pp.Flip, range(3))]
        legal = pp.legal_moves(state)
        assert legal
        for move in tries + legal:
            try:
                allowed = bool(pp.decide(state, move))
            except pp.RuleError:
                allowed = False
            assert allowed == (move in legal), move
