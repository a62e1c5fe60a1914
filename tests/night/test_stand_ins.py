"""What a bot plays in a person's place is never that person's own."""

import json
from collections import Counter

import polars as pl
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.bots import dealer
from pigpile_replay.cli import pigpile
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.engine import events as ev
from pigpile_replay.engine.history.ledger import Ledger
from pigpile_replay.engine.history.stand_ins import stand_in_moves
from pigpile_replay.engine.history.walk import walk
from pigpile_replay.engine.rules.gestures import Gesture
from pigpile_replay.engine.rules.turns import is_move
from pigpile_replay.live.match import Match
from pigpile_replay.live.starting import fork, played_header
from pigpile_replay.log.writer import start_log
from pigpile_replay.puzzle.finding import puzzles_in
from pigpile_replay.scenes.scenes import Scenes
from tests.helpers import TEACHING
from tests.night.table import game_of, gesture_for, guest, seat, served


def as_game(events):
    return start_log(None, events).game()


def played(stand_ins, cleo="lowest"):
    """One round between Ada, Ben and Cleo. `stand_ins(ledger)` gives the seats that a bot plays just then."""
    ledger = Ledger(played_header(["Ada", "Ben", "Cleo"], [None, None, cleo], {"rounds": 1}, seed=1))
    match = Match(ledger.header)
    match.settle(ledger, into_next_round=True)
    while ledger.table.phase != "ended":
        if match.bot_to_move(ledger.table, stand_ins(ledger)) is None:
            mover = match.mover(ledger.table)
            match.make(ledger, mover, Gesture(**gesture_for(ledger.table, mover)))
        else:
            match.let_bot_move(ledger, stand_ins(ledger))
    return as_game(ledger.events)


def moves_of(game, seat):
    return [step.event for step in walk(game.events) if is_move(step.event, step.table) and step.event.seat == seat]


def marked(game):
    return [event for event in game.events if getattr(event, "stand_in", None)]


def unmarked(game):
    return as_game([replace(one, stand_in=None) if one in marked(game) else one for one in game.events])


def marking(game, *seqs):
    return as_game([replace(event, stand_in="steady") if event.seq in seqs else event for event in game.events])


@pytest.fixture(scope="module")
def game():
    """Ben is away throughout, and Ada from the 40th event on."""
    return played(lambda ledger: [1] if ledger.next_seq < 40 else [0, 1])


def test_the_log_marks_exactly_a_stand_ins_moves(game):
    expected = moves_of(game, 1) + [move for move in moves_of(game, 0) if move.seq >= 40]
    assert marked(game) == sorted(expected, key=lambda move: move.seq)
    assert {move.stand_in for move in expected} == {"steady"}
    assert game.header.format == 1
    assert {move.type for move in expected} == {"face_up_chosen", "played", "flipped", "picked_up"}


def test_the_pickup_after_a_stand_ins_misfit_is_no_move_but_its_caption_names_the_bot(game):
    flip = next(move for move in marked(game) if move.type == "flipped" and not move.fits)
    pickup = game.events[flip.seq + 1]
    assert (pickup.type, pickup.stand_in) == ("picked_up", None)
    assert Scenes(game.events).caption(pickup.seq)[0].startswith(f"{game.players[flip.seat]}'s stand-in bot takes")


def test_a_stand_in_that_breaks_out_of_a_loop_is_marked_too(monkeypatch):
    monkeypatch.setattr(dealer, "PATIENCE", -1)
    game = played(lambda _: [1])
    assert marked(game) == moves_of(game, 1)


def test_a_review_grades_none_of_them_even_where_it_has_kept_findings(game, tmp_path):
    path = unmarked(game).save(tmp_path / "game.jsonl")
    before = set(pp.load_all(tmp_path).review()["seq"])
    path.write_bytes(game.data)
    stood_in = {move.seq for move in marked(game)}
    assert before & stood_in
    assert set(pp.load_all(tmp_path).review()["seq"]) == before - stood_in


def test_being_away_counts_as_luck_alone(game):
    review = review_game(game)
    ada, ben, cleo = review.splits
    assert (ben.graded, ben.slips, ben.blunders, ben.decisions, ben.margin) == (0, 0, 0, 0, 0)
    assert ada.decisions == pytest.approx(-cleo.decisions, abs=0.002)
    assert ada.decisions != 0
    assert [one.average + one.luck + one.decisions for one in review.splits] == pytest.approx(game.pigs, abs=0.002)
    assert ben.stand_in_moves == len(moves_of(game, 1))
    assert review.left_out == cleo.stand_in_moves == 0


def test_the_review_command_says_whose_moves_it_passed_over(game, tmp_path):
    result = CliRunner().invoke(pigpile, ["review", str(game.save(tmp_path / "game.jsonl")), "--json"])
    moves = len(moves_of(game, 1))
    assert f"A bot played {moves} moves for Ben." in result.stderr
    assert json.loads(result.stdout)["players"][1]["stand_in_moves"] == moves


def test_no_puzzle_is_looked_for_in_a_stand_ins_move(game):
    looked_at = []
    list(puzzles_in(game, worth_a_look=looked_at.append))
    own = [move for seat in range(3) for move in moves_of(game, seat) if not move.stand_in]
    assert {view.seq + 1 for view in looked_at} == {move.seq for move in own if move.type != "face_up_chosen"}


def test_the_frames_name_the_stand_in(game):
    season = pp.load_all(game)
    seqs = [move.seq for move in marked(game)]
    by_bot = pl.col("stand_in") == "steady"
    assert season.scan("events").filter(by_bot).collect()["seq"].to_list() == seqs
    assert season.positions.filter(by_bot)["seq"].to_list() == seqs
    turns = season.turns.select("seq", "last_seq", "stand_in").rows()
    assert [bot for _, _, bot in turns] == [
        "steady" if any(first <= seq <= last for seq in seqs) else None for first, last, _ in turns
    ]


def test_the_seats_are_still_the_peoples_in_the_frames(game):
    assert pp.load_all(game).rounds["bot"].to_list() == [None, None, "lowest"]


@pytest.mark.parametrize("perspective", ["all", "onlooker", 0])
def test_each_caption_says_whether_a_stand_in_moved(game, perspective):
    scenes = Scenes(game.events, perspective)
    for move in (move for n in range(3) for move in moves_of(game, n)):
        english, korean = scenes.caption(move.seq)
        assert ("stand-in bot" in english) == ("대신 봇이" in korean) == bool(move.stand_in)
    ada, ben = (stand_in_moves(game.events)[seat] for seat in (0, 1))
    ending = f"A bot played {ada} moves for Ada. A bot played {ben} moves for Ben."
    assert scenes.caption(game.state.seq)[0].endswith(ending)


def test_the_move_list_names_a_stand_in_even_within_a_turn():
    teaching = pp.load(TEACHING)
    bonus = [event for event in teaching.events if event.type == "played"][-1]
    packed = Scenes(marking(teaching, 6, bonus.seq).events).pack()
    stories = [packed.texts[scene.story][0] for scene in packed.scenes if scene.story]
    assert stories[1].endswith("plays first. A bot chose for 영희.")
    assert stories[-1].startswith("민수 plays an 8")
    assert ". 민수's stand-in bot plays a 1 as a bonus play" in stories[-1]


@pytest.mark.parametrize("ending", ["txt", "csv", "xlsx"])
def test_a_scoresheet_keeps_the_marks(game, tmp_path, ending):
    typed = pp.load(game.save_sheet(tmp_path / f"game.{ending}"))
    assert [(move.type, move.seat) for move in marked(typed)] == [(move.type, move.seat) for move in marked(game)]
    assert typed.notes == []


def test_a_scoresheet_without_the_marks_is_still_the_same_game(tmp_path):
    game = played(lambda _: [1], cleo=None)
    sheet = unmarked(game).save_sheet(tmp_path / "game.txt")
    game.save(tmp_path / "logs" / "game.jsonl")
    CliRunner().invoke(
        pigpile,
        ["import", str(sheet), "--out", str(tmp_path / "logs")],
        catch_exceptions=False,
    )
    assert list(pp.load_all(tmp_path / "logs")) == [game]
    assert len(list((tmp_path / "logs").glob("*.jsonl"))) == 1


def test_going_back_keeps_only_the_earlier_marks(game):
    turn = next(move for move in moves_of(game, 0) if move.seq > 50).seq - 1
    earlier = Counter(move.seat for move in marked(game) if move.seq <= turn)
    assert stand_in_moves(as_game(fork(game, turn, 0, "fork")).events) == earlier
    taken_back = as_game([*game.events, ev.TakenBack(seq=len(game.events), to=turn)])
    assert stand_in_moves(taken_back.events) == earlier


def test_every_screens_result_counts_the_moves(ended):
    game = game_of(ended)
    said = [f"A bot played {len(moves_of(game, n))} moves for {name}." for n, name in enumerate("ABC")]
    for screen in (ended, seat(ended, 1), guest(ended.app, ended.view["invitation"]["link"])):
        assert [english for english, _ in screen.poll()["state"]["result"]["debrief"]["stand_ins"]] == said


def test_the_game_counts_in_the_standings(ended, tmp_path):
    assert sorted(pp.load_all(tmp_path).standings().select("player", "games").rows()) == [("A", 1), ("B", 1), ("C", 1)]


def test_a_rematch_starts_with_no_stand_in(ended, tmp_path):
    phone = seat(ended, 0)
    assert ended.do("rematch", after=ended.view["board_path"]) == ""
    assert [one["stand_in"] for one in ended.view["seats"]] == [False] * 3
    assert not guest(served(tmp_path), phone.path).view["stand_in"]
    assert marked(game_of(phone)) == []
