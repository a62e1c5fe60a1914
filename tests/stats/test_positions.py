import gc

import polars as pl
import pytest
from cachetools import FIFOCache
from hypothesis import given, settings

import pigpile_replay as pp
from pigpile_replay.engine.cards import format_cards
from pigpile_replay.stats import known_games, position_store
from pigpile_replay.stats.schemas import TALLIES
from tests.helpers import CASES, GAMES, VALID, game_of, save_as
from tests.page import start


def spelled(kind, cards):
    return f"{kind} {format_cards(sorted(cards))}".strip()


def parts_of(event):
    if event.type == "played":
        numbers = [card for card in event.cards if card != 13] or [13]
        return {"kind": "play", "card": numbers[0], "count": len(event.cards)}
    if event.type == "flipped":
        return {"kind": "flip", "card": event.card, "count": 1}
    if event.type == "picked_up":
        return {"kind": "pickup", "card": None, "count": 0}
    return {"kind": "choose", "card": None, "count": 3}


def outcome_of(event, game):
    place = game.events.index(event)
    following = [later.type for later in game.events[place + 1 : place + 2]]
    is_misfit = event.type == "flipped" and not event.fits
    return {"took_pile": event.type == "picked_up" or is_misfit, "washed": following == ["washed"]}


def by_a_plain_loop(game):
    won = {event.round: event.pigs for event in game.events if event.type in ("round_scored", "round_declared")}
    rows, turn, before = [], 0, None
    for event, state in game.steps():
        if event.type in ("face_up_chosen", "played", "flipped", "picked_up") and not before.due:
            seat, size = before.seats[event.seat], len(before.seats)
            turn += event.type != "face_up_chosen" and not before.bonus
            ring = [(event.seat + step * before.direction) % size for step in range(1, size)]
            following = before.seats[next(other for other in ring if other not in before.out)]
            slop = dict(zip(seat.slots, seat.slop, strict=True))
            words = {pp.Choose: "up", pp.Play: "", pp.PickUp: "pickup"}
            legal = [
                spelled("flip", [slop[move.slot]])
                if isinstance(move, pp.Flip)
                else spelled(words[type(move)], move.face_up if isinstance(move, pp.PickUp) else move.cards)
                for move in pp.legal_moves(before, event.seat)
            ]
            if event.type == "flipped":
                move = spelled("flip", [event.card])
            elif event.type == "picked_up":
                move = spelled("pickup", event.face_up)
            else:
                move = spelled("" if event.type == "played" else "up", event.cards)
            if not before.bonus:
                phase = "choosing" if before.choosing else "early" if before.draw_pile else "late"
            rows.append(
                {"game_id": game.game_id, "seq": event.seq, "round": before.round, "seat": event.seat}
                | {"turn": None if before.choosing else turn, "player": seat.name, "bonus": before.bonus}
                | {"zone": "hand" if seat.hand else "face_up" if seat.face_up else "slop"}
                | {"hand": list(seat.hand), "face_up": list(seat.face_up), "slop_left": len(seat.slop)}
                | {key: before.to_dict()[key] for key in ("pile", "to_beat", "draw_pile")}
                | {"legal_moves": legal, "move": move, "from_dealer": (event.seat - before.dealer) % size}
                | {"next_player": following.name, "next_cards_left": following.cards_left}
                | {"pigs": won[before.round][event.seat] if before.round in won else None, "stand_in": event.stand_in}
                | {"phase": phase, **parts_of(event), **outcome_of(event, game)}
            )
        before = state
    return rows


def rows_of(frame):
    return frame.drop("bot", "source", "options", "table_size", "date").to_dicts()


@settings(max_examples=15)
@given(GAMES)
def test_positions_equal_a_plain_loop_over_steps(game):
    assert rows_of(game.positions) == by_a_plain_loop(game)
    assert game.positions.select(pl.col("move").is_in("legal_moves").all()).item()


@pytest.mark.parametrize("name", VALID)
def test_the_positions_of_each_case_equal_a_plain_loop(name):
    assert rows_of(pp.load_all(CASES / name).positions) == by_a_plain_loop(pp.load(CASES / name))


@pytest.fixture(scope="module")
def games():
    return pp.simulate(3, 1, rules={"rounds": 1}, games=3)


@pytest.fixture
def paths(games, tmp_path):
    return [game.save(tmp_path / f"{n}.jsonl") for n, game in enumerate(games)]


@pytest.fixture
def built(monkeypatch):
    """The number of games in each building of positions."""
    counts = []
    build = position_store.position_rows
    monkeypatch.setattr(position_store, "position_rows", lambda some: counts.append(len(some)) or build(some))
    return counts


def test_positions_are_not_built_until_asked_for(paths, built, tmp_path):
    season = pp.load_all(paths)
    pp.dashboard(season)
    season.export(tmp_path / "all.parquet")
    assert built == []


def test_a_second_load_takes_its_positions_from_the_cache(games, paths, built):
    positions = pp.load_all(paths).positions
    assert rows_of(positions) == [row for game in games for row in by_a_plain_loop(game)]
    assert pp.load_all(paths).positions.equals(positions)
    assert built == [3]


def test_positions_are_built_again_only_for_a_log_that_has_changed(games, paths, built):
    pp.load_all(paths).scan("positions")
    paths[1].write_bytes(game_of(games[1].events[:30]).data)
    assert pp.load_all(paths).positions.filter(game_id=games[1].game_id)["seq"].max() < 30
    assert built == [3, 1]


def test_positions_follow_the_filter(games):
    season = pp.load_all(games)
    assert season.filter(player="Ben").positions.equals(season.positions.filter(player="Ben"))
    assert season.filter(table_size=6).positions.equals(season.positions.clear())
    assert season.filter(table_size=6).positions.schema == season.positions.schema


def test_a_log_that_grows_gives_the_positions_that_were_loaded(games, tmp_path):
    begun = game_of(games[0].events[:30])
    path = begun.save(tmp_path / "game.jsonl")
    season = pp.load_all(tmp_path)
    path.write_bytes(games[0].data)
    assert rows_of(season.positions) == by_a_plain_loop(begun)


def test_a_log_that_changes_before_its_positions_are_built_is_named(games, tmp_path):
    path = games[0].save(tmp_path / "game.jsonl")
    season = pp.load_all(tmp_path)
    save_as(games[0], path, title="Another")
    with pytest.raises(pp.LogError, match=r"game\.jsonl: This log has changed"):
        season.scan("positions")


def test_a_season_iterates_over_its_games(games):
    of_four = pp.simulate(4, 1, rules={"rounds": 1})
    season = pp.load_all([*games, of_four])
    assert list(season) == [*games, of_four]
    assert list(season.filter(table_size=4)) == [of_four]


def test_one_game_has_the_frames_of_a_season(games):
    season = pp.load_all(games)
    game = games[1]
    own = {"turns": game.turns, "rounds": game.rounds, "events": game.scan("events").collect()}
    for name, frame in own.items():
        assert frame.equals(getattr(season, name).filter(game_id=game.game_id))


@pytest.mark.parametrize(
    ("pen", "pigs", "places"), [(40, "1 3 2", [None, 1, 2]), (4, "1 3 0", [2, 1, None]), (2, "0 0 2", [None, None, 1])]
)
def test_a_round_of_scores_alone_knows_only_who_went_out(tmp_path, pen, pigs, places):
    won = ", ".join(f"{name} {n}" for name, n in zip("ABC", pigs.split(), strict=True))
    (sheet := tmp_path / "sheet.txt").write_text(f"Rules: pigs={pen}\nPlayers: A, B, C\nRound 1\nPigs: {won}\n")
    season = pp.load_all(sheet)
    assert season.rounds["went_out"].to_list() == places
    for frame in (season.rounds, season.games):
        assert set(frame.select(TALLIES).null_count().row(0)) == {3}
    assert season.standings()["pickups"].to_list() == [0, 0, 0]


def test_a_game_that_has_just_begun_counts_no_pickups(tmp_path):
    assert pp.load_all(start(tmp_path).game).games["pickups"].to_list() == [0, 0, 0]


@pytest.mark.parametrize(("typed", "meant"), [("Aad", "Ada"), ("영히", "영희"), (["Ada", "cleoo"], "Cleo")])
def test_a_misspelt_player_gets_a_suggestion(typed, meant):
    season = pp.load_all(pp.simulate(["Ada", "영희", "Cleo"], 1, rules={"rounds": 1}))
    with pytest.raises(pp.PigPileError, match=f'Did you mean "{meant}"'):
        season.filter(player=typed)


def test_a_name_that_is_like_nobodys_gives_no_games():
    season = pp.load_all(pp.simulate(["Ada", "영희", "Cleo"], 1, rules={"rounds": 1}))
    with pytest.warns(pp.LogWarning, match="The players are Ada, Cleo, 영희"):
        assert len(season.filter(player="Wilhelmina")) == 0


@pytest.fixture(scope="module")
def at_two_sizes():
    return [game for size in (3, 5) for game in pp.simulate(size, 2, "random", {"rounds": 2}, games=6)]


@pytest.fixture(scope="module")
def season(at_two_sizes):
    return pp.load_all(at_two_sizes).filter(player=["Ben", "Eve"])


def test_pigs_a_round_have_students_interval(season):
    for row in season.standings().to_dicts():
        pigs = season.rounds.filter(player=row["player"])["pigs"]
        margin = (row["pigs_per_round_high"] - pigs.mean()) / (pigs.std() / len(pigs) ** 0.5)
        assert (row["pigs_per_round"], margin) == pytest.approx(
            (pigs.mean(), {24: 2.069, 12: 2.201}[len(pigs)]), abs=0.002
        )


def test_the_spread_of_piles_counts_every_pile(season):
    piles = season.events.filter(pl.col("type").is_in(["washed", "picked_up"]))
    assert pp.charts.pile_spread(season).data["count"].sum() == len(piles)


def test_a_chart_can_find_a_season_that_is_gone_but_only_so_many_games_are_kept(monkeypatch):
    room_for_two = FIFOCache(2 * known_games.GAME_WEIGHT, getsizeof=known_games.weight_of)
    monkeypatch.setattr(known_games, "_latest", room_for_two)
    games = pp.simulate(3, 77, rules={"rounds": 1}, games=3)
    assert all(len(game.turns) for game in games)
    gc.collect()
    assert set(known_games.known_games({game.game_id for game in games})) == {game.game_id for game in games[1:]}
