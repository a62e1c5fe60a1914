import json
from random import Random

import pytest
from hypothesis import given, settings

import pigpile_replay as pp
from pigpile_replay.engine.views import events_seen_by
from tests.helpers import GAMES, ask, game_of


class Onlooker:
    def __init__(self, folder, players=("A", "B", "C"), **options):
        self.recorder = pp.record(list(players), folder, **options)

    @property
    def now(self):
        return json.loads(self.recorder._table._now)

    @property
    def state(self):
        return self.recorder.game.state

    def do(self, what, **fields):
        return ask(self.recorder._table, do=what, at=self.now["at"], **fields)

    def enter(self, *plays):
        for cards in plays:
            assert self.do("enter", cards=cards) == ""
        return self


@pytest.fixture
def table(tmp_path):
    return Onlooker(tmp_path).enter([10, 11, 12], [9, 13, 12], [7, 9, 10])


@settings(max_examples=8)
@given(GAMES)
def test_entering_a_games_moves_gives_its_onlookers_log(tmp_path_factory, game):
    onlooker = Onlooker(tmp_path_factory.mktemp("logs"), game.players, rules=game.events[0].rules)
    for before, event in zip(game.events, game.events[1:], strict=False):
        if event.type == "picked_up" and getattr(before, "fits", True):
            assert list(event.face_up) in onlooker.now["keypad"]["pickups"]
            assert onlooker.do("enter", cards=list(event.face_up), take=True) == ""
        elif event.type in ("played", "face_up_chosen", "flipped") or (event.type == "dealt" and event.face_up):
            cards = [event.card] if event.type == "flipped" else list(getattr(event, "cards", None) or event.face_up)
            assert onlooker.now["keypad"]["keys"][cards[0] - 1]["most"] >= cards.count(cards[0])
            onlooker.enter(cards)
    seen = game_of(events_seen_by(game.events, "onlooker"))
    assert onlooker.state.to_dict() == seen.state.to_dict()
    assert onlooker.recorder.game.winners == game.winners


def test_only_cards_that_can_still_be_there_are_offered(table):
    table.enter([12, 12], [12, 12])
    assert table.now["keypad"]["keys"][11]["most"] == 0


def test_undo_goes_back_any_number_of_entries(table):
    states = []
    for cards in ([3, 3], [5], [8], [1]):
        states.append(table.state.seats)
        table.enter(cards)
    while states:
        table.do("undo")
        assert table.state.seats == states.pop()
    for _ in range(3):
        table.do("undo")
    assert (table.now["undo"], len(table.recorder.game.events)) == (False, 2)


def test_a_repeated_request_plays_once(table):
    at = table.now["at"]
    for _ in range(2):
        ask(table.recorder._table, do="enter", at=at, cards=[5])
    assert table.state.pile == (5,)


def test_a_card_too_low_can_be_allowed_with_its_effects(table):
    assert "lower than the 9" in table.enter([9]).do("enter", cards=[4])
    assert table.do("enter", cards=[4], anyway=True) == ""
    assert (table.state.pile, table.state.turn, table.state.draw_pile) == ((9, 4), 0, 48)


def test_a_forgotten_draw_and_a_missed_turn_are_fixed(table):
    table.enter([5])
    table.do("forgot", seat=0), table.do("fix", turn=2)
    assert (len(table.state.seats[0].hand), table.state.draw_pile, table.state.turn) == (3, 50, 2)
    assert table.do("fix", pile="3 W", hands=[3, 6, 4], direction=-1) == ""
    assert (table.state.pile, len(table.state.seats[1].hand), table.state.direction) == ((3, 13), 6, -1)


def test_scores_only_takes_who_went_out_and_who_held_most(tmp_path):
    club = Onlooker(tmp_path, "ABCDE", scores_only=True)
    assert "first round has been scored" in club.do("stop")
    assert "who of the others" in club.do("result", first=0, second=0, most=[1])
    club.do("dealer", seat=3), club.do("result", first=4, second=0, most=[1, 2]), club.do("stop")
    game = club.recorder.game
    assert (game.pigs, game.winners, game.events[1].dealer) == ([2, 0, 0, 1, 3], [4], 3)
    assert "dealt" not in {event.type for event in game.events}


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_entered_the_log_stays_valid_and_the_recording_goes_on(table, seed):
    rng = Random(seed)
    table.do("fix", draw_pile=4)
    for _ in range(150):
        cards = [rng.randint(1, 13) for _ in range(3)]
        what, fields = rng.choice(
            [("enter", {"cards": cards[:1] * rng.randint(1, 2), "anyway": True})] * 8
            + [("enter", {"cards": cards}), ("undo", {}), ("forgot", {"seat": rng.randint(-1, 3)})]
            + [("enter", {"cards": cards[: rng.randint(0, 1)], "take": True, "anyway": True})] * 2
            + [("fix", {"turn": rng.randint(0, 3), "hands": [rng.randint(0, 2) for _ in range(3)]})]
        )
        table.do(what, **fields)
    while table.now["phase"] != "ended":
        assert table.do("result", first=0, second=1, most=[]) == ""
    assert sum(pp.load(table.recorder.game.path).pigs) == 30
