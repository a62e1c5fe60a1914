import gc

import polars as pl
import pytest
from hypothesis import given, settings
from polars.testing import assert_frame_equal

import pigpile_replay as pp
from pigpile_replay.engine.cards import format_cards
from pigpile_replay.stats import known_games, position_store
from pigpile_replay.stats.schemas import TALLIES
from tests.helpers import CASES, GAMES, VALID, game_of, save_as
from tests.page import start


def spelled(kind, cards):
    return f"{kind} {format_cards(sorted(cards))}".strip()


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
            rows.append(
                {"game_id": game.game_id, "seq": event.seq, "round": before.round, "seat": event.seat}
                | {"turn": None if before.choosing else turn, "player": seat.name, "bonus": before.bonus}
                | {"zone": "hand" if seat.hand else "face_up" if seat.face_up else "slop"}
                | {"hand": list(seat.hand), "face_up": list(seat.face_up), "slop_left": len(seat.slop)}
                | {key: before.to_dict()[key] for key in ("pile", "to_beat", "draw_pile")}
                | {"legal_moves": legal, "move": move, "from_dealer": (event.seat - before.dealer) % size}
                | {"next_player": following.name, "next_cards_left": following.cards_left}
                | {"pigs": won[before.round][event.seat] if before.round in won else None, "stand_in": event.stand_in}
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
def test_so_do_those_of_recorded_corrected_and_unfinished_games(name):
    assert rows_of(pp.load_all(CASES / name).positions) == by_a_plain_loop(pp.load(CASES / name))


def test_they_are_built_when_asked_for_and_once_for_each_log(tmp_path, monkeypatch):
    games, built = pp.simulate(3, 1, rules={"rounds": 1}, games=3), []
    paths = [game.save(tmp_path / f"{n}.jsonl") for n, game in enumerate(games)]
    build = position_store.position_rows
    monkeypatch.setattr(position_store, "position_rows", lambda some: built.append(len(some)) or build(some))
    season = pp.load_all(tmp_path)
    pp.dashboard(season), season.export(tmp_path / "all.parquet")
    assert built == []
    assert rows_of(season.positions) == [row for game in games for row in by_a_plain_loop(game)]
    assert pp.load_all(tmp_path).scan("positions").collect().equals(season.positions)
    assert built == [3]
    assert season.filter(player="Ben").positions.equals(season.positions.filter(player="Ben"))
    assert season.filter(table_size=6).positions.schema == season.positions.schema
    paths[1].write_bytes(game_of(games[1].events[:30]).data)
    assert pp.load_all(tmp_path).positions.filter(game_id=games[1].game_id)["seq"].max() < 30
    assert [count for count in built if count] == [3, 1]


def test_a_log_that_grows_gives_the_positions_that_were_loaded_and_one_that_changes_is_named(tmp_path):
    game = pp.simulate(3, 1, rules={"rounds": 1})
    path = game_of(game.events[:30]).save(tmp_path / "game.jsonl")
    first, second = (pp.load_all(tmp_path, cache=False) for _ in range(2))
    path.write_bytes(game.data)
    assert rows_of(first.positions) == by_a_plain_loop(game_of(game.events[:30]))
    save_as(game, path, title="Another")
    with pytest.raises(pp.LogError, match=r"game\.jsonl: This log has changed"):
        second.scan("positions")


def test_one_game_has_the_frames_of_a_season_and_a_season_iterates_over_its_games():
    games = [*pp.simulate(3, 1, rules={"rounds": 1}, games=2), pp.simulate(4, 1, rules={"rounds": 1})]
    season, game = pp.load_all(games), games[1]
    assert list(season) == games
    assert list(season.filter(table_size=4)) == games[2:]
    own = {"turns": game.turns, "rounds": game.rounds, "events": game.scan("events").collect()}
    for name, frame in own.items():
        assert frame.equals(getattr(season, name).filter(game_id=game.game_id))


@pytest.mark.parametrize(
    ("pen", "pigs", "places"), [(40, "1 3 2", [None, 1, 2]), (4, "1 3 0", [2, 1, None]), (2, "0 0 2", [None, None, 1])]
)
def test_a_round_of_scores_alone_knows_who_went_out_and_no_count(tmp_path, pen, pigs, places):
    won = ", ".join(f"{name} {n}" for name, n in zip("ABC", pigs.split(), strict=True))
    (sheet := tmp_path / "sheet.txt").write_text(f"Rules: pigs={pen}\nPlayers: A, B, C\nRound 1\nPigs: {won}\n")
    season = pp.load_all(sheet)
    assert season.rounds["went_out"].to_list() == places
    for frame in (season.rounds, season.games):
        assert set(frame.select(TALLIES).null_count().row(0)) == {3}
    assert season.standings()["pickups"].to_list() == [0, 0, 0]
    assert pp.load_all(start(tmp_path).game).games["pickups"].to_list() == [0, 0, 0]


@pytest.mark.parametrize(("typed", "meant"), [("Aad", "Ada"), ("영히", "영희"), (["Ada", "cleoo"], "Cleo")])
def test_a_misspelt_player_gets_a_suggestion(typed, meant):
    season = pp.load_all(pp.simulate(["Ada", "영희", "Cleo"], 1, rules={"rounds": 1}))
    with pytest.raises(pp.PigPileError, match=f'Did you mean "{meant}"'):
        season.filter(player=typed)
    with pytest.warns(pp.LogWarning, match="The players are Ada, Cleo, 영희"):
        assert len(season.filter(player="Wilhelmina")) == 0


def test_the_charts_figures_equal_plain_queries_of_the_frames():
    games = [game for size in (3, 5) for game in pp.simulate(size, 2, "random", {"rounds": 2}, games=6)]
    season = pp.load_all(games).filter(player=["Ben", "Eve"])
    rounds = season.rounds
    means = rounds.group_by(pickups_in_round=pl.col("pickups").clip(0, 8)).agg(mean=pl.col("pigs").mean(), n=pl.len())
    drawn = pp.charts.pigs_by_pickups(season).data.select(means.columns)
    assert_frame_equal(drawn, means, check_row_order=False, check_dtypes=False)
    for row in season.standings().to_dicts():
        pigs = rounds.filter(player=row["player"])["pigs"]
        margin = (row["pigs_per_round_high"] - pigs.mean()) / (pigs.std() / len(pigs) ** 0.5)
        assert (row["pigs_per_round"], margin) == pytest.approx(
            (pigs.mean(), {24: 2.069, 12: 2.201}[len(pigs)]), abs=0.002
        )
    piles = season.events.filter(pl.col("type").is_in(["washed", "picked_up"]))
    assert pp.charts.pile_spread(season).data["count"].sum() == len(piles)
    ahead = [(game.pigs[4] > game.pigs[0]) + (game.pigs[4] == game.pigs[0]) / 2 for game in games[6:]]
    assert pp.charts.head_to_head(season).data.filter(player="Eve", rival="Ada").select("ahead", "n").row(0) == (
        sum(ahead),
        6,
    )


def test_a_chart_can_find_a_season_that_is_gone_but_only_so_many_games_are_kept(monkeypatch):
    monkeypatch.setattr(known_games, "MOST_WEIGHT", 2 * known_games.GAME_WEIGHT)
    games = pp.simulate(3, 77, rules={"rounds": 1}, games=3)
    assert all(len(game.turns) for game in games)
    gc.collect()
    assert set(known_games.known_games({game.game_id for game in games})) == {game.game_id for game in games[1:]}
