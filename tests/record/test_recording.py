from random import Random

import pytest
from hypothesis import given, settings

import pigpile_replay as pp
from pigpile_replay.engine.history.perspectives import events_seen_by
from tests.helpers import GAMES, game_of
from tests.page import Page, enter, page_of, recorder, start


@pytest.fixture
def table(tmp_path):
    return recorder(tmp_path)


@settings(max_examples=5)
@given(GAMES)
@pytest.mark.slow
def test_entering_a_games_moves_gives_its_onlookers_log(tmp_path_factory, game):
    onlooker = start(tmp_path_factory.mktemp("logs"), players=game.players, **game.events[0].rules)
    for before, event in zip(game.events, game.events[1:], strict=False):
        if event.type == "picked_up" and getattr(before, "fits", True):
            assert list(event.face_up) in onlooker.view["keypad"]["pickups"]
            assert onlooker.do("enter", cards=list(event.face_up), take=True) == ""
        elif event.type in ("played", "face_up_chosen", "flipped") or (event.type == "dealt" and event.face_up):
            cards = [event.card] if event.type == "flipped" else list(getattr(event, "cards", None) or event.face_up)
            assert onlooker.view["keypad"]["keys"][cards[0] - 1]["most"] >= cards.count(cards[0])
            enter(onlooker, cards)
    seen = game_of(events_seen_by(game.events, "onlooker"))
    assert onlooker.game.state.to_dict() == seen.state.to_dict()
    assert onlooker.game.winners == game.winners


def test_only_cards_that_can_still_be_there_are_offered(table):
    enter(table, [12, 12], [12, 12])
    assert table.view["keypad"]["keys"][11]["most"] == 0


def test_undo_goes_back_any_number_of_entries(table):
    states = []
    for cards in ([3, 3], [5], [8], [1]):
        states.append(table.game.state.seats)
        enter(table, cards)
    while states:
        table.do("undo")
        assert table.game.state.seats == states.pop()
    for _ in range(3):
        table.do("undo")
    assert (table.view["undoes"], len(table.game.events)) == (None, 2)


def test_face_up_cards_are_asked_for_until_there_are_three(tmp_path):
    page = start(tmp_path)
    before = page.game
    assert [page.send(**page.input("enter", cards=cards))["outcome"] for cards in ([9], [9, 10])] == ["more", "more"]
    assert page.game == before
    assert "nothing left to undo" in page.do("undo")
    assert enter(page, [9, 10, 11]).view["keypad"]["seat"] == 1


def test_undo_takes_a_misfit_back_with_its_pickup(table):
    table.do("fix", draw_pile=0, hands=[0, 4, 4], pile="-")
    enter(table, [10], [11]), table.do("fix", turn=0, pile="-"), enter(table, [11]), table.do("fix", turn=0)
    enter(table, [12]), table.do("fix", turn=0)
    before = table.game.state.seats
    assert enter(table, [2]).game.events[-1].type == "picked_up"
    assert table.do("undo") == ""
    assert table.game.state.seats == before


def test_only_a_recorded_game_can_be_recorded_on(tmp_path):
    game = pp.simulate(3, 1)
    game.save(tmp_path / "bots.jsonl")
    assert "not recorded at a table" in Page(tmp_path, f"/record/{game.game_id}").view["problem"][0]


def test_a_card_too_low_can_be_allowed_with_its_effects(table):
    assert "lower than the 9" in enter(table, [9]).do("enter", cards=[4])
    assert table.do("enter", cards=[4], anyway=True) == ""
    assert (table.game.state.pile, table.game.state.turn, table.game.state.draw_pile) == ((9, 4), 0, 48)


def test_allowing_says_beforehand_when_it_would_make_up_a_card(table):
    assert enter(table, [9]).ask("would_allow", cards=[4]) is None
    table.do("fix", draw_pile=0, hands=[4, 0, 4], pile="12")
    warning, _ = table.ask("would_allow", cards=[3, 3])
    assert warning == "Allowing it makes up 2 cards for B's hand."
    held = sum(len(seat.hand) for seat in table.game.state.seats) + len(table.game.state.pile)
    assert table.do("enter", cards=[3, 3], anyway=True) == ""
    assert sum(len(seat.hand) for seat in table.game.state.seats) + len(table.game.state.pile) == held + 2


def test_a_pickup_needs_no_card_named_when_only_one_lies_face_up(table):
    table.do("fix", draw_pile=0, hands=[0, 4, 4], pile="-")
    for card in (10, 12):
        enter(table, [card]).do("fix", turn=0)
    assert table.do("enter", cards=[], take=True) == ""
    assert table.game.events[-1].face_up == (11,)


def test_a_forgotten_draw_goes_back_to_the_draw_pile(table):
    assert enter(table, [5]).do("forgot", seat=0) == ""
    assert (len(table.game.state.seats[0].hand), table.game.state.draw_pile) == (3, 50)


def test_a_missed_turn_can_be_fixed(table):
    assert enter(table, [5]).do("fix", turn=2) == ""
    assert table.game.state.turn == 2


def test_one_fix_can_set_several_things(table):
    enter(table, [5]).do("forgot", seat=0)
    assert table.do("fix", pile="3 W", hands=[3, 6, 4], direction=-1) == ""
    assert (table.game.state.pile, len(table.game.state.seats[1].hand), table.game.state.direction) == ((3, 13), 6, -1)


def test_a_game_of_scores_only_is_entered_by_each_rounds_result(tmp_path):
    club = page_of(pp.record(list("ABCDE"), tmp_path, scores_only=True))
    assert club.view["scores_only"]
    assert "first round has been scored" in club.do("stop")
    assert "who of the others" in club.do("result", first=0, second=0, most=[1])
    club.do("dealer", seat=3), club.do("result", first=4, second=0, most=[1, 2]), club.do("stop")
    game = club.game
    assert (game.pigs, game.winners, game.events[1].dealer) == ([2, 0, 0, 1, 3], [4], 3)
    assert "dealt" not in {event.type for event in game.events}


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_entered_the_recording_can_be_finished(table, seed):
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
    while table.view["phase"] != "ended":
        assert table.do("result", first=0, second=1, most=[]) == ""
    assert sum(pp.load(table.game.path).pigs) == 30
