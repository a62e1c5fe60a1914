import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.engine.cards import fits, seen
from pigpile_replay.engine.hindsight.unseen_cards import Hindsight
from pigpile_replay.engine.history.perspectives import Watcher, events_seen_by
from pigpile_replay.scenes.colours import table_colours
from pigpile_replay.scenes.scenes import Scenes
from pigpile_replay.scenes.sync import SceneSync
from tests.engine.sloppy_table import SloppyTable
from tests.helpers import CASES, GAMES, ROOT, TEACHING, VALID, game_of


def assert_scenes_show_the_states(game, perspective):
    placed, hindsight = {}, Hindsight(game.events) if perspective == "hindsight" else None
    for scene in Scenes(game.events, perspective).builder.scenes:
        if scene.kind in ("round_started", "position_set"):
            placed = {}
        for token, zone, face, *_ in scene.card_moves:
            assert placed.get(token, (zone, 0))[1] in (0, face), "a card keeps its face as it moves"
            placed.pop(token, None)
            placed[token] = (zone, face)
        state = game.state_at(scene.seq)
        if hindsight:
            state = hindsight.fill(state)
        elif perspective != "all":
            state = pp.seat_view(state, None if perspective == "onlooker" else perspective)
        assert tuple(face for zone, face in placed.values() if zone == "pile") == state.pile
        for n, seat in enumerate(state.seats):
            for name, cards in ((f"h{n}", seat.hand), (f"u{n}", seat.face_up), (f"s{n}", seat.slop)):
                assert sorted(face for zone, face in placed.values() if zone == name) == sorted(c or 0 for c in cards)
        assert sorted(placed[token][1] for token in scene.playable) == fitting_cards(state)


def fitting_cards(state):
    if state.turn is None:
        return []
    seat = state.seats[state.turn]
    return [card for card in seen(seat.hand or seat.face_up) if fits(card, state.top)]


@given(GAMES, st.sampled_from(["all", "onlooker", 1]))
def test_scenes_show_what_their_viewer_knows(game, perspective):
    assert_scenes_show_the_states(game, perspective)


@pytest.mark.parametrize("name", VALID)
def test_scenes_of_every_case(name):
    for perspective in ("all", "onlooker", 0, "hindsight"):
        assert_scenes_show_the_states(pp.load(CASES / name), perspective)


def test_appending_gives_the_same_scenes_as_starting_afresh():
    events = pp.simulate(3, seed=5, rules={"rounds": 1}).events
    reel = Scenes(events[:20], 0)
    for end in range(21, len(events) + 1):
        assert reel.extend(events[:end])
    assert msgspec.json.encode(reel.pack()) == msgspec.json.encode(Scenes(events, 0).pack())
    assert not reel.extend(events[:30])


def recorded_round():
    return events_seen_by(pp.simulate(4, seed=5, rules={"rounds": 1}).events, "onlooker")


def test_hindsight_scenes_show_the_proved_cards():
    assert_scenes_show_the_states(game_of(recorded_round()), "hindsight")
    for seed in range(2):
        events = SloppyTable(seed, forgets=3, slips=0.02).events
        assert_scenes_show_the_states(game_of([replace(e, seq=n) for n, e in enumerate(events)]), "hindsight")


def test_hindsight_changes_only_the_cards():
    plain, worked_out = (Scenes(recorded_round(), perspective).pack() for perspective in ("all", "hindsight"))
    assert (worked_out.perspective, worked_out.texts) == ("hindsight", plain.texts)
    assert worked_out.scenes != plain.scenes
    for one, other in zip(worked_out.scenes, plain.scenes, strict=True):
        assert replace(one, card_moves=other.card_moves, playable=other.playable) == other


def test_hindsight_moves_each_card_once_a_scene():
    for scene in Scenes(recorded_round(), "hindsight").pack().scenes:
        assert len({card_id for card_id, *_ in scene.card_moves}) == len(scene.card_moves)


@pytest.mark.parametrize("perspective", ["all", "onlooker", 0])
def test_no_other_perspective_shows_a_worked_out_card(perspective):
    assert_scenes_show_the_states(game_of(recorded_round()), perspective)


def test_hindsight_of_a_game_that_grows_or_is_taken_back_is_as_if_started_afresh():
    events = recorded_round()
    sync, tails = SceneSync({}).show(events[:1], "hindsight"), 0
    for end in [*range(2, 30), len(events), len(events) - 2, 60, 61]:
        sync.show(events[:end], "hindsight")
        scenes = sync.whole.scenes[: sync.tail.since[0]] + sync.tail.scenes if sync.tail else sync.whole.scenes
        assert scenes == Scenes(events[:end], "hindsight").pack().scenes
        tails += sync.tail is not None
    assert tails, "an event that proves nothing new is only appended"
    sync.show(events[:61], "all")
    assert sync.whole == Scenes(events[:61]).pack()


def test_a_turn_is_one_sentence():
    builder = Scenes(pp.load(TEACHING).events).builder
    assert list(builder.texts)[builder.scenes[-1].story] == (
        "민수 plays an 8, washes away 4 cards, plays a 1 as a bonus play and draws 1 card.",
        "민수가 8을 냈고, 호그 워시로 4장을 치웠고, 보너스로 1을 냈고, 카드 1장을 뽑았어요.",
    )


def test_the_biggest_pickup_is_the_last_record_of_its_kind():
    game = pp.simulate(4, seed=7)
    biggest = max((e for e in game.events if e.type == "picked_up"), key=lambda e: len(e.cards + e.face_up))
    records = [s.seq for s in Scenes(game.events).builder.scenes if s.highlight and s.highlight[0] == "biggest_pickup"]
    assert records[-1] == biggest.seq


def test_a_player_has_one_colour_throughout_a_folder():
    season = pp.load_all(ROOT / "logs", source="all").roster.colours
    for path in (ROOT / "logs").glob("simulated-*"):
        colours = table_colours(pp.load(path).players, path)
        assert colours.items() <= season.items()
        assert colours.items() <= pp.load_all(path).roster.colours.items()
        assert len(set(colours.values())) == len(colours)


@pytest.mark.parametrize("perspective", ["onlooker", 1])
def test_a_watcher_that_follows_a_game_and_its_undos_sees_what_a_new_one_does(perspective):
    one, other = (pp.simulate(3, seed, rules={"rounds": 2}).events for seed in (1, 2))
    watcher = Watcher(perspective)
    for events in [*(one[:n] for n in range(1, len(one) + 1, 2)), one[:7], one[:30], other[:40], other]:
        assert watcher.sees(events) == events_seen_by(events, perspective)
