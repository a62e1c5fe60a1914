from collections import Counter, defaultdict

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.stats.batch import batch_of
from pigpile_replay.stats.intervals import mean_of, share_of
from pigpile_replay.stats.schemas import FRAMES, SCHEMAS, TALLIES
from pigpile_replay.stats.standings import TOTALS
from tests.helpers import CASES, EXPECTED, GAMES, VALID, game_of


@pytest.mark.parametrize("name", VALID)
def test_a_case_gives_its_stats_in_the_fixed_schemas(name):
    season = pp.load_all(CASES / name)
    assert season.standings().select("player", *TOTALS).sort("player").to_dicts() == sorted(
        EXPECTED[name]["stats"], key=lambda row: row["player"]
    )
    assert {frame: getattr(season, frame).schema for frame in FRAMES} == SCHEMAS


def counted_by_a_plain_loop(game):
    tallies, turns, before = defaultdict(Counter), [], None
    for event in game.events:
        state = pp.evolve(before, event)
        seat = getattr(event, "seat", None)
        if event.type in ("played", "flipped", "picked_up") and before.turn is not None and not before.bonus:
            turns.append({"seq": event.seq, "seat": seat, "pile_before": len(before.pile), "picked_up": 0})
        if event.type == "picked_up":
            taken = state.seats[seat].cards_left - before.seats[seat].cards_left + len(event.face_up)
            tallies[seat].update(pickups=1, cards_picked_up=taken)
            turns[-1]["picked_up"] = taken
        elif event.type == "washed":
            tallies[seat].update(washes=1)
        elif event.type == "skipped":
            tallies[seat].update(skips_suffered=1)
            tallies[turns[-1]["seat"]].update(skips_given=1)
        elif event.type == "flipped":
            tallies[seat].update(flips=1, flips_fitted=event.fits, wilds=event.card == 13)
        elif event.type == "played":
            tallies[seat].update(wilds=event.cards.count(13))
        if seat is not None and event.type not in ("dealt", "face_up_chosen"):
            left = state.seats[turns[-1]["seat"]].cards_left
            turns[-1] |= {"pile_after": len(state.pile), "cards_left": left, "draw_pile": state.draw_pile}
        before = state
    return tallies, turns


@settings(max_examples=15)
@given(GAMES, st.integers(30, 900))
def test_the_frames_equal_a_plain_loop_over_the_states(game, length):
    game = game_of(game.events[:length])
    season, (tallies, turns) = pp.load_all(game), counted_by_a_plain_loop(game)
    assert season.turns.select(turns[0].keys()).to_dicts() == turns
    for seat, row in enumerate(season.games.to_dicts()):
        assert {name: row[name] for name in TALLIES} == {name: tallies[seat][name] for name in TALLIES}
        assert (row["pigs"], row["won"]) == (game.pigs[seat], seat in game.winners)
    assert season.rounds["pigs"].sum() == sum(game.pigs)
    for row in season.rounds.to_dicts():
        assert row["from_dealer"] == (row["seat"] - game.state_at(row["seq"]).dealer) % len(game.players)


def counts_of_the_engine(game):
    for event in game.events:
        state = game.state_at(event.seq)
        left = state.seats[event.seat].cards_left if hasattr(event, "seat") else None
        yield len(state.pile), state.draw_pile, left


def test_every_event_has_the_engines_counts_of_cards():
    cases = [pp.load(CASES / name) for name in VALID if name.endswith(".jsonl") and "torn" not in name]
    simulated = pp.simulate(6, 1, "random", {"rounds": 2, "quick_start": "always", "draw": "refill"})
    games = [*cases, simulated]
    assert any(event.type == "position_set" for game in games for event in game.events)
    rows = pl.read_ipc(bytes(batch_of(games).arrow["events"]))
    expected = [counts for game in games for counts in counts_of_the_engine(game)]
    assert rows.select("pile_after", "draw_pile", "cards_left").rows() == expected


def own_fields(event):
    cards = {"flipped": lambda: [event.card], "picked_up": lambda: [*event.cards, *event.face_up]}
    named = cards[event.type]() if event.type in cards else list(getattr(event, "cards", ())) or None
    return event.type, named, *(getattr(event, name, None) for name in ("seat", "cause", "fits", "stand_in"))


def test_every_event_has_its_own_fields():
    played = pp.simulate(3, 1, "random", {"rounds": 2})
    moves = set(played.positions["seq"][::2])
    by_a_bot = [replace(event, stand_in="steady") if event.seq in moves else event for event in played.events]
    games = [*(pp.load(CASES / name) for name in VALID if "torn" not in name), game_of(by_a_bot)]
    rows = pl.read_ipc(bytes(batch_of(games).arrow["events"]))
    events = [event for game in games for event in game.events]
    assert rows.select("type", "cards", "seat", "cause", "fits", "stand_in").rows() == list(map(own_fields, events))
    assert rows.filter(type="played")["zone"].to_list() == [event.zone for event in events if event.type == "played"]


@pytest.mark.parametrize("time", ["2026-03-20T19:00:00+09:00", '2026-03-20"19:00:00,5+09:00'])
def test_the_times_of_events_change_no_frame(time):
    game = pp.simulate(3, 1, rules={"rounds": 1})
    timed = game_of([replace(event, time=time) for event in game.events])
    assert pp.load_all(timed).events.equals(pp.load_all(game).events)


def test_a_stand_ins_name_stays_text_in_the_frames():
    name = 'a,"seq":1,"time":"\\\n\0 봇'
    events = pp.simulate(3, 1, rules={"rounds": 1}).events
    game = game_of([replace(event, stand_in=name) if event.type == "played" else event for event in events])
    assert set(pp.load_all(game).events.filter(type="played")["stand_in"]) == {name}


def test_declared_rounds_count_for_pigs_but_not_for_rates_that_need_moves():
    season = pp.load_all(CASES / "valid" / "declared-and-stopped.jsonl")
    assert season.rounds["declared"].all()
    row = season.standings().row(0, named=True)
    assert (row["pigs_per_round"], row["rounds"], row["rounds_with_moves"], row["pickups_per_round"]) == (2, 2, 0, None)
    assert row["rating"] is not None


def test_intervals_match_the_textbook():
    wilson = pl.select(share_of(pl.lit(5), pl.lit(10))).row(0)
    student = pl.DataFrame({"x": [0, 1, 2, 3, 1, 2]}).select(mean_of(pl.col("x"))).row(0)
    assert wilson == pytest.approx((0.5, 0.2366, 0.7634), abs=1e-3)
    assert student == pytest.approx((1.5, 0.3993, 2.6007), abs=5e-3)
