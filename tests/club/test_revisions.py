"""A correction is one line, and moves no seq."""

import warnings

import pytest

import pigpile_replay as pp
from pigpile_replay.engine.history import ledger
from pigpile_replay.log.copies import as_it_was
from tests.club.made_up import NAMES, bring, by_rounds, rounds, scores_in, slipped
from tests.helpers import ROOT, add_note, lines_of, run, write_lines
from tests.page import Page, page_of

GAME = pp.simulate(list(NAMES), seed=3)
FIXED = slipped(scores_in(GAME), 0)
SHEET = (ROOT / "notebooks/sheets/filled.txt").read_text("utf-8")


@pytest.fixture
def fixed(club):
    return club.edit(GAME.save(club.folder / "game.jsonl"), title="Final", scores={1: FIXED[0]})


def states_when_cut(path, before):
    """Each game that the log gives, cut at each byte of what was appended."""
    whole = path.read_bytes()
    assert whole.startswith(before)
    assert whole.count(b"\n") == before.count(b"\n") + 1
    found = []
    for cut in range(len(before), len(whole) + 1):
        path.write_bytes(whole[:cut])
        with warnings.catch_warnings(action="ignore"):
            game = pp.load(path)
        found.append((game.title, game.finished, tuple(scores_in(game)), len(game.events)))
    return list(dict.fromkeys(found))


def test_a_corrected_score_cut_at_any_byte_is_whole_or_absent(fixed):
    assert states_when_cut(fixed.path, GAME.data) == [
        (None, True, tuple(scores_in(GAME)), len(GAME.events)),
        ("Final", True, tuple(FIXED), len(GAME.events)),
    ]


def test_an_added_round_cut_at_any_byte_is_whole_or_absent(club):
    scores = rounds(1)
    bring(club, by_rounds(("2026-03-06", scores[:4])))
    before = club.games[0].data
    bring(club, by_rounds(("2026-03-06", scores)), "--replace")
    found = states_when_cut(club.games[0].path, before)
    assert found == [("#1", True, tuple(scores[:4]), 10), ("#1", True, tuple(scores), 12)]


def test_a_link_into_round_4_lands_where_it_did_after_round_1_is_corrected(fixed):
    moment = next(event.seq for event in GAME.events if getattr(event, "round", 0) == 4) + 30
    assert [event.seq for event in fixed.events] == [event.seq for event in GAME.events]
    assert (fixed.state_at(moment).round, fixed.state_at(moment).pile) == (4, GAME.state_at(moment).pile)
    assert [seat.pigs for seat in fixed.state_at(moment).seats] == [
        sum(column) for column in zip(*FIXED[:3], strict=True)
    ]
    assert pp.load_all(fixed.path).turns["seq"].equals(GAME.turns["seq"])


def test_the_game_so_far_has_only_the_corrections_of_its_own_rounds(fixed):
    second_round = next(event.seq for event in GAME.events if getattr(event, "round", 0) == 2)
    early = as_it_was(fixed, second_round)
    assert (early.pigs, early.state.seq) == (list(FIXED[0]), second_round)


def test_what_points_to_the_end_follows_it_when_a_round_is_added(club):
    bring(club, by_rounds(("2026-03-06", rounds(1)[:4])))
    end = club.games[0].state.seq
    add_note(club.games[0], end, "well played")
    bring(club, by_rounds(("2026-03-06", rounds(1))), "--replace")
    game = add_note(club.games[0], 1, "and a later line")
    assert [(note.on, note.text) for note in game.notes] == [(1, "and a later line"), (game.state.seq, "well played")]
    assert game.state_at(end) == pp.load(game.path).state


def test_a_scoresheet_with_a_mended_move_is_one_line_too(club):
    bring(club, SHEET, name="night.txt")
    before = club.games[0]
    mended = SHEET.replace("up 10 11 12", "up 9 11 12")
    assert "other moves" in bring(club, mended, name="night.txt", status=1).stderr
    bring(club, mended, "--replace", name="night.txt")
    (game,) = club.games
    assert len(lines_of(game.path)) == len(before.data.splitlines()) + 1
    assert sorted(game.state_at(8).seats[0].face_up) == [9, 11, 12]
    assert club.season().turns.drop("game_id").equals(pp.load(club.folder.parent / "night.txt").turns.drop("game_id"))


def test_a_move_after_a_correction_is_taken_back_without_it(club):
    table = page_of(pp.record(list("ABC"), club.folder, scores_only=True, rules={"rounds": 2}))
    table.do("result", first=0, second=1, most=[])
    club.edit(table.game, scores={1: (1, 2, 3)})
    table.poll()
    assert table.do("result", first=2, second=1, most=[]) == ""
    assert (pp.load(table.game.path).pigs, table.game.winners) == ([2, 4, 6], [2])
    assert table.do("undo") == ""
    assert pp.load(table.game.path).pigs == [1, 2, 3]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda line: line["events"][0].update(pigs=[3, 3, 0, 0]), "No round can end"),
        (lambda line: line["events"].pop(), "must be"),
        (lambda line: line["events"][0].update(seq=0), "not an earlier game event"),
        (lambda line: line["events"][1].update(seq=line["seq"] + 2), "a line is missing"),
        (lambda line: line.update(to=10**6), "not an earlier game event"),
    ],
    ids=range(5),
)
def test_a_revision_is_verified_like_any_other_line(change, cause, fixed):
    *lines, last = lines_of(fixed.path)
    change(last)
    said = run("check", write_lines(fixed.path, [*lines, last]), status=1).stderr
    assert f"game.jsonl:{len(lines) + 1}: " in said
    assert cause in said


def test_a_log_cannot_make_its_reader_verify_it_endlessly(club, fixed, monkeypatch):
    monkeypatch.setattr(ledger, "MOST_REVISED_EVENTS", len(GAME.events) + 1)
    with pytest.raises(pp.PigPileError, match="corrected more often"):
        club.edit(fixed, scores={1: scores_in(GAME)[0]})
    assert pp.load(fixed.path) == fixed


def test_a_new_correction_of_a_log_that_was_corrected_the_old_way_can_be_put_back(club):
    old = pp.load(ROOT / "tests/frozen/format-1-corrected.jsonl")
    game = club.edit(old.save(club.folder / "game.jsonl"), scores={1: slipped(scores_in(old), 0)[0]})
    assert (game.notes, len(game.events)) == (old.notes, len(old.events))
    page = Page(club.folder, f"/games/{game.game_id}/edit")
    page.do("put_back", seen=page.view["version"], seq=page.view["corrections"][0]["seq"])
    assert club.games[0].pigs == old.pigs != game.pigs


def test_the_frozen_revised_log():
    game = pp.load(ROOT / "tests/frozen/format-1-revised.jsonl")
    assert (game.title, game.players[0], game.finished) == ("결승", "Wren", True)
    assert scores_in(game) == [(3, 2, 1), (1, 2, 3), (2, 3, 1)]
    assert [(note.on, note.text) for note in game.notes] == [(game.state.seq, "well played")]
