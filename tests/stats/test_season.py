import unicodedata
import zipfile

import polars as pl
import pytest

import pigpile_replay as pp
from pigpile_replay.stats import store
from tests.helpers import ROOT, TEACHING, game_of, save_as


def short(seed, players=("철수", "영희", "Ada")):
    return pp.simulate(list(players), seed, rules={"rounds": 1})


def test_of_a_games_copies_only_the_longest_counts(tmp_path):
    game = short(1)
    game.save(tmp_path / "a.jsonl")
    game.save(tmp_path / "b.jsonl")
    game_of(game.events[:40]).save(tmp_path / "0-early.jsonl")
    season = pp.load_all(tmp_path)
    assert (len(season), season.games["pigs"].to_list()) == (1, game.pigs)


def test_two_different_logs_with_one_id_are_a_conflict(tmp_path):
    for seed in (1, 2):
        save_as(short(seed), tmp_path / f"{seed}.jsonl", game_id="same")
    with pytest.warns(pp.LogWarning, match="same game_id"):
        assert len(pp.load_all(tmp_path)) == 0


def test_a_bad_file_is_skipped_with_a_warning_at_every_load(tmp_path):
    short(1).save(tmp_path / "good.jsonl")
    (tmp_path / "bad.jsonl").write_text("oops\n")
    for _ in range(2):
        with pytest.warns(pp.LogWarning, match=r"bad\.jsonl:1: "):
            season = pp.load_all(tmp_path)
        assert len(season) == 1
        assert [problem.path.name for problem in season.problems] == ["bad.jsonl"]


@pytest.fixture
def one_of_each_kind(tmp_path):
    short(1).save(tmp_path / "bots.jsonl")
    save_as(short(2), tmp_path / "real.jsonl", source="recorded")
    save_as(short(3), tmp_path / "fork.jsonl", source="played", forked_from={"game_id": "x", "seq": 9})
    save_as(pp.load(TEACHING), tmp_path / "lesson.jsonl", source="lesson")
    return tmp_path


def test_real_games_are_the_default(one_of_each_kind):
    with pytest.warns(pp.LogWarning, match="1 simulated game is left out"):
        assert set(pp.load_all(one_of_each_kind).games["source"]) == {"recorded"}


def test_the_samples_are_among_the_simulated_games_that_a_warning_counts(one_of_each_kind):
    with pytest.warns(pp.LogWarning, match="2 simulated games are left out"):
        pp.load_all([one_of_each_kind, ROOT / "logs" / "simulated-02.jsonl"])


@pytest.mark.parametrize(
    ("wanted", "said"),
    [
        ({"bot": "stedy"}, "The bots are: steady"),
        ({"options": {"draw": "refill"}}, "The games have: .*rounds=1"),
        ({"player": "Ada", "source": "simulated"}, r"listed as Ada \(steady\)"),
    ],
)
def test_a_filter_that_can_find_nothing_says_what_there_is(tmp_path, wanted, said):
    totals = pp.Library(tmp_path).add_totals({"Ada": 11, "Ben": 10, "Cleo": 9})
    with pytest.warns(pp.LogWarning, match=said):
        assert len(pp.load_all([totals, short(1)], source="all").filter(**wanted)) == 0


@pytest.mark.parametrize("name", ["forks", "lessons", "count_bots"])
def test_a_switch_refuses_a_word(name):
    with pytest.raises(pp.PigPileError, match="True, False"):
        pp.load_all(short(1)).filter(**{name: "no"})


@pytest.mark.parametrize(("asked", "added"), [({}, []), ({"forks": True}, ["played"]), ({"lessons": True}, ["lesson"])])
def test_a_fork_or_a_lesson_counts_only_when_asked_for(one_of_each_kind, asked, added):
    season = pp.load_all(one_of_each_kind, source="all", **asked)
    assert set(season.games["source"]) == {"simulated", "recorded", *added}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_all_of_a_players_names_count_as_one(tmp_path, encoding):
    for seed, names in enumerate(
        [("철수", "Ada"), (unicodedata.normalize("NFD", "철수"), "Ada"), ("Cheolsu", " ADA ")]
    ):
        short(seed, [*names, "Ben"]).save(tmp_path / f"{seed}.jsonl")
    (tmp_path / "aliases.txt").write_text("철수, 김철수, Cheolsu\r\n", encoding=encoding)
    assert dict(pp.load_all(tmp_path).standings()["player", "games"].rows()) == {"철수": 3, "Ada": 3, "Ben": 3}


@pytest.mark.parametrize(
    ("wanted", "games"),
    [
        ({"player": "cleo"}, 5),
        ({"bot": "random"}, 5),
        ({"table_size": 3}, 3),
        ({"options": "standard"}, 11),
        ({"since": "2026-02-01", "until": "2026-02-10"}, 2),
        ({"source": "recorded"}, 0),
    ],
)
def test_filters(wanted, games):
    assert len(pp.load_all(sorted((ROOT / "logs").glob("simulated-*"))).filter(**wanted)) == games


@pytest.fixture(scope="module")
def formulas_as_names():
    return pp.load_all(short(1, ["=1+1", "철수", "{=A1}"]))


def test_a_workbook_keeps_names_as_text(formulas_as_names, tmp_path):
    (book,) = formulas_as_names.export(tmp_path / "out.xlsx")
    assert pl.read_excel(book, sheet_name="games")["player"].to_list() == ["=1+1", "철수", "{=A1}"]
    assert not any(b"<f" in zipfile.ZipFile(book).read(f"xl/worksheets/sheet{n}.xml") for n in range(1, 5))


def test_a_csv_keeps_names_as_text_for_excel(formulas_as_names, tmp_path):
    (csv,) = formulas_as_names.export(tmp_path / "out.csv", ["games"])
    assert csv.read_bytes().startswith(b"\xef\xbb\xbf")
    assert pl.read_csv(csv)["player"].to_list()[:2] == ["'=1+1", "철수"]


def test_parquet_reads_back_as_the_frame(formulas_as_names, tmp_path):
    (file,) = formulas_as_names.export(tmp_path / "out.parquet", ["turns"])
    assert pl.read_parquet(file).equals(formulas_as_names.turns)


def test_games_in_different_batches_keep_their_own_figures(monkeypatch):
    monkeypatch.setattr(store, "BATCH", 2)
    games = [short(seed, [f"{name}{seed}" for name in "ABC"]) for seed in range(5)]
    games.insert(2, game_of(short(9).events[:9]))  # a batch may have no rows in a table
    pigs = {name: won for game in games for name, won in zip(game.players, game.pigs, strict=True)}
    season = pp.load_all(games)
    assert dict(season.standings()["player", "pigs"].rows()) == dict(season.games["player", "pigs"].rows()) == pigs


def test_options_of_another_type_are_refused_in_words():
    season = pp.load_all([pp.simulate(3, 1, rules={"rounds": 1})])
    with pytest.raises(pp.PigPileError, match="`options` cannot be"):
        season.filter(options=["standard"])
