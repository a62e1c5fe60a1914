"""Correcting, removing and merging, from the commands and from Python. Nothing may be lost."""

import json
import shutil
from itertools import combinations_with_replacement, permutations

import pytest

import pigpile_replay as pp
from pigpile_replay.engine.rules.scoring import possible_shares
from pigpile_replay.engine.rules.totals import totals_are_possible
from tests.club.made_up import bring
from tests.helpers import ROOT, add_note, contents, lines_of, run, save_as, write_lines

TABLES = ROOT / "tests" / "score-tables"
BEFORE = (TABLES / "before-date-fix.csv").read_text()
OLD_ALIASES = ROOT / "tests/frozen/format-1-aliases.txt"
GAME = pp.simulate(["Ada", "Ben", "Cleo"], seed=7, rules={"rounds": 3})


def pigs(club):
    return dict(club.season().standings()["player", "pigs"].rows())


def test_a_games_details_are_corrected_by_appending(club):
    path = GAME.save(club.folder / "game.jsonl")
    GAME.save(club.folder / "copy.jsonl")
    run("edit", path, "--title", "=The final", "--date", "6.3.2026", "--rename", "ada=Ben", "--rename", "Ben=철수")
    (game,) = club.games
    assert (game.title, game.players, game.game_id) == ("=The final", ["Ben", "철수", "Cleo"], GAME.game_id)
    assert [seat.name for seat in game.state_at(40).seats] == game.players
    assert game.events[1:] == GAME.events[1:]
    assert path.read_bytes().startswith(GAME.data)
    assert lines_of(path)[-1]["remark"] is True
    assert club.season().games.select("player", "title", "date").row(1)[:2] == ("철수", "=The final")
    assert str(club.season().days[0]) == "2026-03-06"


@pytest.mark.parametrize(
    "wrong",
    [
        ["--rename", "Ada=Ben"],
        ["--rename", "Zed=Z"],
        ["--date", "soon"],
        ["--score", "1=Ada 9"],
        ["--score", "4=Ada 1"],
    ],
)
def test_a_bad_correction_changes_nothing(wrong, club):
    path = GAME.save(club.folder / "game.jsonl")
    assert run("edit", path, "--title", "New", *wrong, status=1).stderr
    assert path.read_bytes() == GAME.data


def test_a_fixed_score_keeps_all_that_follows_it(club):
    first = next(event for event in GAME.events if event.type == "round_scored")
    game = pp.load(GAME.save(club.folder / "game.jsonl"))
    for on in (9, first.seq, first.seq + 30, GAME.state.seq):
        game = add_note(game, on, f"on {on}", "Ada")
    fixed = club.edit(game, scores={1: first.pigs[::-1]})
    assert (
        fixed.pigs
        == [total - was + now for total, was, now in zip(GAME.pigs, first.pigs, first.pigs[::-1], strict=True)]
        != GAME.pigs
    )
    assert fixed.data.startswith(game.data)
    assert fixed.finished
    assert fixed.turns.height == GAME.turns.height
    places = {event.seq: n for n, event in enumerate(fixed.events)}
    assert [f"on {places[note.on]}" for note in fixed.notes] == [note.text for note in game.notes]
    again = club.edit("game.jsonl", scores={1: first.pigs})
    assert [event.type for event in again.events] == [event.type for event in GAME.events]
    assert len(again.notes) == 4


def test_a_removed_game_counts_for_nothing_until_it_is_restored(club):
    bring(club, BEFORE)
    before, path = contents(club.folder), club.games[0].path
    run("remove", path)
    assert (len(club.season()), len(club.trash)) == (1, 1)
    assert "trash" in run("remove", path, status=1).stderr
    assert "1 left in the trash" in bring(club, BEFORE).stdout
    assert len(club.games) == 1
    run("restore", path)
    assert contents(club.folder) == before
    assert "no game of this name" in run("restore", path, status=1).stderr


def test_three_games_of_one_name_all_survive_the_trash(club):
    games = [pp.simulate(3, seed, rules={"rounds": 1}) for seed in range(3)]
    for game in games[:2]:
        club.remove(game.save(club.folder / "game.jsonl"))
    games[2].save(club.folder / "game.jsonl")
    for game in club.trash:
        club.restore(game)
    assert sorted(contents(club.folder).values()) == sorted(game.data for game in games)


CORRECTED = {
    "score": (BEFORE.replace("31,1,2,1,0,3,2", "31,1,2,0,1,3,2"), "Wren 1 → 0"),
    "date": (BEFORE.replace("03-31", "03-13"), "2026-03-31 → 2026-03-13"),
    "title": (BEFORE.replace("31,1,", "31,Final,"), "#1 → #Final"),
    "round": (BEFORE.replace("2026-03-31,1,5,1,0,2,3\n", ""), "rounds 5 → 4"),
    "date and score": (BEFORE.replace("31,1,2,1,0,3,2", "31,1,2,0,1,3,2").replace("03-31", "03-13"), "Otis 0 → 1"),
    "name": (BEFORE.replace("Juno", "June"), "Juno → June"),
}


@pytest.mark.parametrize("change", CORRECTED)
def test_a_corrected_table_replaces_its_games_only_when_told_to(change, club, tmp_path):
    bring(club, BEFORE)
    add_note(club.games[0], 4, "a close round")
    (text, said), before = CORRECTED[change], contents(club.folder)
    assert said in bring(club, text, "--dry-run").stdout
    refusal = bring(club, text, status=1).stderr
    assert "2026-03-31 #1" in refusal
    assert "--replace" in refusal
    assert contents(club.folder) == before
    bring(club, text, "--replace")
    bring(afresh := pp.Library(tmp_path / "afresh"), text)
    shown = ("player", "pigs", "date", "title")
    assert club.season().games[shown].equals(afresh.season().games[shown])
    assert all(data.startswith(before[name]) for name, data in contents(club.folder).items())
    assert [note.text for note in club.games[0].notes] == ["a close round"]
    assert "0 new and 2 already here" in bring(club, text).stdout
    bring(club, BEFORE, status=1)


def test_a_game_that_the_table_still_holds_is_no_candidate(club):
    lines = (TABLES / "twelve-days.csv").read_text().splitlines(keepends=True)
    bring(club, "".join(lines[:11]))
    assert "10 new and 2 already here" in bring(club, "".join(lines)).stdout


def test_an_edit_made_here_outlives_later_imports(club):
    bring(club, BEFORE)
    club.edit(club.games[0], title="The final", rename={"Wren": "Wren K"})
    assert "0 new and 2 already here" in bring(club, BEFORE).stdout
    bring(club, CORRECTED["score"][0], "--replace")
    assert (club.games[0].title, club.games[0].players[0], club.games[0].pigs[0]) == ("The final", "Wren K", 3)


def test_a_column_that_was_taken_for_a_player_is_put_right(club):
    table = (TABLES / "table-column.csv").read_text()
    bring(club, table, "--column", "Table=pigs")
    assert "Table" in pigs(club)
    bring(club, table, "--column", "Table=table", "--replace")
    assert (sorted(pigs(club)), len(club.trash)) == (["Juno", "Mabel", "Otis", "Wren"], 2)


def test_another_nights_file_is_added(club):
    for day in ("06", "13", "20"):
        bring(club, f"Date,A,B,C\n2026-03-{day},11,10,9\n" if day != "13" else f"Date,A,B,C\n2026-03-{day},9,10,11\n")
    assert len(club.games) == 3


def test_a_second_game_of_a_night_is_added_once_when_told_to(club):
    bring(club, "Date,A,B,C\n2026-03-20,11,10,9\n")
    bring(club, second := "Date,A,B,C\n2026-03-20,5,10,15\n", status=1)
    bring(club, second, "--keep-both")
    bring(club, second)
    assert len(club.games) == 2


def test_a_near_name_is_pointed_out(club):
    club.add_totals({"Hugo": 11, "Ben": 10, "Cleo": 9}, date="2026-03-06")
    assert '"Hgo" and "Hugo"' in bring(club, "Date,Hgo,Ben,Cleo\n2026-03-13,15,10,5\n").stderr
    assert '"Hgo" and "Hugo"' in run("stats", club.folder).stderr


@pytest.fixture
def merged(club):
    """Three names of one player, merged in a folder that had aliases before."""
    for day, name in enumerate(("Kim, J", "Cheolsu", "김철수"), 1):
        club.add_totals({name: 11, "Ben": 10, "Cleo": 9}, date=f"2026-03-0{day}")
    shutil.copy(OLD_ALIASES, club.folder / "aliases.txt")
    club.merge("Cheolsu", "김철수")
    club.merge("Kim, J", "Cheolsu")
    return club


def test_merged_names_count_as_one_player(merged):
    assert sorted(pigs(merged).values()) == [27, 30, 33]


def test_merging_keeps_the_rest_of_aliases_txt(merged):
    others = {line for line in OLD_ALIASES.read_text("utf-8-sig").splitlines() if "Ada" in line or line.startswith("#")}
    assert others
    assert others <= set((merged.folder / "aliases.txt").read_text("utf-8").splitlines())


def test_two_who_have_sat_at_one_table_cannot_be_merged(merged):
    with pytest.raises(pp.PigPileError, match="both played"):
        merged.merge("Ben", "Kim, J")


def test_a_merge_can_be_undone(merged):
    merged.separate("Kim, J")
    assert pigs(merged)["Kim, J"] == 11


def test_names_that_differ_by_invisible_or_doubled_spaces_are_one_player_unless_they_met(club):
    for name in ("Mary Ann", "Mary  Ann", "Mary\u00a0Ann\u200b", "\ufeffMary Ann\u3164"):
        club.add_totals({name: 11, "Ben": 10, "Cleo": 9}, keep_both=True)
    assert pigs(club)["Mary Ann"] == 44
    club.add_totals({"Ben": 11, "Jo B": 10, "Jo  B": 9})
    assert (pigs(club)["Jo B"], pigs(club)["Jo  B"]) == (10, 9)


def test_a_false_start_counts_for_nobody(club):
    club.add_totals({"Ada": 11, "Ben": 10, "Cleo": 9})
    pp.record(["Ada", "Ben", "Oops"], club.folder)
    stats = json.loads(run("stats", club.folder, "--json").stdout)
    assert (stats["games"], [row["games"] for row in stats["players"]]) == (1, [1, 1, 1])


def test_final_totals_invent_no_rounds_seats_or_dealer(club):
    game = club.add_totals({"Ada": 11, "Ben": 11, "Cleo": 8}, date="2026-03-06")
    assert ([event.type for event in game.events][1:], game.winners) == (["totals_declared", "game_ended"], [0, 1])
    assert game.rounds.is_empty()
    assert game.scan("games").collect()["from_dealer", "pickups"].row(0) == (None, None)
    assert club.season().standings()["rounds", "pigs_per_round"].row(0) == (5, 2.2)


def test_corrected_totals_are_verified(club):
    game = club.add_totals({"Ada": 11, "Ben": 11, "Cleo": 8}, date="2026-03-06")
    assert club.edit(game, totals={"Ada": 12, "Ben": 10}).winners == [0]
    with pytest.raises(pp.RuleError, match="add up to 31"):
        club.edit(game, totals={"Ada": 13})


def test_totals_need_a_log_of_format_3(club):
    game = club.add_totals({"Ada": 11, "Ben": 11, "Cleo": 8}, date="2026-03-06")
    header, *rest = lines_of(game.path)
    with pytest.raises(pp.LogError, match="needs a log of format 3"):
        pp.load(write_lines(game.path, [header | {"format": 1}, *rest]))


def test_only_a_game_of_totals_gets_the_newer_format(club):
    bring(club, BEFORE)
    bring(club, "Date,A,B,C\n2026-04-06,11,10,9\n")
    assert [game.events[0].format for game in club.games] == [3, 1, 1]


def test_format_1_may_have_its_own_fields_of_the_new_names(tmp_path):
    assert pp.load(save_as(GAME, tmp_path / "a.jsonl", scores_only="maybe", totals_only=[1])).pigs == GAME.pigs


@pytest.mark.parametrize(
    ("size", "rounds", "pen"), [(3, 5, 40), (4, 4, 40), (5, 3, 40), (6, 2, 40), (4, 3, 14), (5, 2, 8)]
)
def test_totals_are_possible_just_if_some_rounds_give_them(size, rounds, pen):
    reached = {(0,) * size}
    for _ in range(rounds):
        reached = {
            tuple(sorted(map(sum, zip(had, won, strict=True))))
            for had in reached
            if sum(had) < pen
            for share in possible_shares(size, pen - sum(had))
            for won in set(permutations(share))
        }
    every = combinations_with_replacement(range(3 * rounds + 2), size)
    assert {totals for totals in every if totals_are_possible(totals, rounds, pen)} == reached
