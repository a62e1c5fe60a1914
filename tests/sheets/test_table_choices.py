"""A folder remembers what was chosen for a table, and the import screen shows it."""

import shutil

import pytest

import pigpile_replay as pp
from pigpile_replay.library.table_choices import TABLES_FILE
from tests.helpers import ROOT, run
from tests.page import Page
from tests.sheets.samples import TABLES, as_bytes, export, named_workbook, rows, table

NIGHT = table("Date,Round,A,B,C,D,Lane", "2026-03-06,{n},{pigs},1")
NEXT_NIGHT = NIGHT.replace("03-06", "03-13").partition("\n")[2]
WRONG_TOTAL = (TABLES / "total-disagrees.csv").read_text()


@pytest.fixture
def bring(tmp_path):
    def bring(data, *options, name="scores.csv", status=0):
        (tmp_path / name).write_bytes(as_bytes(data))
        said = run("import", tmp_path / name, "--out", tmp_path / "club", *options, status=status)
        return said.stdout + said.stderr

    return bring


def players(tmp_path):
    return {name for game in pp.Library(tmp_path / "club").games for name in game.players}


def book(**sheets):
    return named_workbook({name: rows(text) for name, text in sheets.items()})


def night(day):
    return f"Date,A,B,C\n2026-03-{day:02},11,10,9"


def first_answer(refusal):
    return "--answer", refusal.partition("--answer ")[2].split()[0]


LATER = {
    "grown": NIGHT + NEXT_NIGHT,
    "grown at the top": NIGHT.replace("Lane\n", f"Lane\n{NEXT_NIGHT}"),
    "with a new member": (NIGHT + NEXT_NIGHT).replace(",Lane", ",E,Lane").replace(",1\n", ",,1\n"),
    "with a name mended": (NIGHT + NEXT_NIGHT).replace(",D,", ",Dee,"),
}


@pytest.mark.parametrize("change", LATER)
def test_a_role_holds_for_the_same_table_under_another_file_name(bring, tmp_path, change):
    bring(NIGHT, "--column", "Lane=skip")
    said = bring(LATER[change], "--replace", name="Friday Hogs - Sheet1.csv")
    assert "As chosen earlier for this table: Lane=skip" in said
    assert len(pp.Library(tmp_path / "club").games) == 2
    assert "Lane" not in players(tmp_path)


def with_sums(games):
    """A young table, most of whose cells change every week."""
    scores = "".join(f"2026-03-{day:02},11,10,9\n" for day in range(1, games + 1))
    sums = f"Total,{11 * games},{10 * games},{9 * games}\nGames,{games},{games},{games}"
    standings = f"Player,Games,Pigs\nA,{games},{11 * games}\nB,{games},{10 * games}\nC,{games},{9 * games}"
    return book(Standings=standings, Scores=f"Date,A,B,C\n{scores}{sums}", Dues="Name,Paid\nA,12\nB,12\nC,12")


def test_an_answer_holds_though_the_tables_sums_and_standings_have_changed(bring):
    question = bring(with_sums(2), name="scores.xlsx", status=1)
    assert (question.count("scores.xlsx"), question.count('On the sheet "Dues"')) == (1, 1)
    bring(with_sums(2), *first_answer(question), name="scores.xlsx")
    assert "1 new" in bring(with_sums(3), name="scores.xlsx")


def test_a_role_holds_for_a_new_download_whose_only_date_was_mended(bring):
    bring(NIGHT, "--column", "Lane=skip")
    assert "earlier" in bring(NIGHT.replace("03-06", "03-07"), "--dry-run", name="scores (1).csv")


@pytest.mark.parametrize(
    ("name", "other"),
    [("scores.csv", NIGHT.replace("A,B,C,D", "E,F,G,H")), ("other.csv", NIGHT.replace("03-06", "09-04"))],
)
def test_a_role_does_not_leak_onto_another_table(bring, name, other):
    bring(NIGHT, "--column", "Lane=skip")
    assert "--column Lane=pigs" in bring(other, name=name, status=1)


def test_a_remembered_role_can_be_changed(bring, tmp_path):
    bring(NIGHT, "--column", "Lane=skip")
    bring(NIGHT, "--column", "Lane=pigs", "--replace")
    assert "this table: Lane=pigs" in bring(NIGHT)
    assert "Lane" in players(tmp_path)


def test_a_table_that_loses_a_column_with_a_remembered_role_still_reads(bring):
    bring(NIGHT, "--column", "Lane=skip")
    assert "already here" in bring(NIGHT.replace(",Lane", "").replace(",1\n", "\n"))


def test_a_remembered_order_of_dates_does_not_hide_a_date_that_has_the_other(bring):
    text = "Date,A,B,C\n3/6/2026,11,10,9\n"
    bring(text, "--column", "Date=day_first")
    assert "other way round" in bring(text + "3/20/2026,10,10,10\n", status=1)


def test_an_answer_follows_its_row_when_a_like_doubt_takes_its_line(bring):
    bring(WRONG_TOTAL, *first_answer(bring(WRONG_TOTAL, status=1)))
    header, _, game = WRONG_TOTAL.partition("\n")
    refusal = bring(f"{header}\n{game.replace('03-06', '03-13')}{game}", status=1)
    assert "scores.csv:6:" in refusal
    assert "scores.csv:11:" not in refusal


def test_a_new_sheet_is_read_though_others_were_chosen_before(bring, tmp_path):
    bring(book(First=night(6), Practice=night(7)), "--sheet", "First", name="club.xlsx")
    said = bring(book(First=night(6), Practice=night(7), Second=night(13)), name="club (1).xlsx")
    assert "Sheets passed over: Practice" in said
    assert sorted(game.header.started_at for game in pp.Library(tmp_path / "club").games) == [
        "2026-03-06",
        "2026-03-13",
    ]


def test_a_sheet_that_was_left_out_is_read_once_it_is_named(bring):
    data = book(First=night(6), Second=night(13))
    bring(data, "--sheet", "First", name="club.xlsx")
    assert "1 new" in bring(data, "--sheet", "First", "--sheet", "Second", name="club.xlsx")
    assert "2 already here" in bring(data, name="club.xlsx")


def test_a_sheet_that_the_workbook_lacks_is_refused_with_those_that_it_has(bring):
    assert "First, Second" in bring(book(First=night(6), Second=night(13)), "--sheet", "Third", name="a.xlsx", status=1)


def test_namesakes_keep_their_names_when_an_earlier_play_is_added(bring, tmp_path):
    first = (6, {4: 11, 2: 10, 3: 9})
    bring(export(first), name="BGStatsExport.json")
    bring(export((1, {1: 12, 2: 10, 3: 8}), first), name="BGStatsExport (1).json")
    assert sorted((game.players[0], game.pigs[0]) for game in pp.Library(tmp_path / "club").games) == [
        ("Wren", 11),
        ("Wren 2", 12),
    ]


def test_nothing_is_remembered_from_a_dry_run_or_a_table_with_no_choices(bring, tmp_path):
    bring(NIGHT, "--column", "Lane=skip", "--dry-run")
    bring(night(20))
    assert not (tmp_path / "club" / TABLES_FILE).exists()


@pytest.mark.parametrize(
    ("text", "cause"), [('{"format": 1, "tab', "delete it and choose again"), ('{"format": 2}', "newer version")]
)
def test_a_damaged_or_newer_file_of_choices_is_refused_untouched(bring, tmp_path, text, cause):
    (tmp_path / "club").mkdir()
    path = tmp_path / "club" / TABLES_FILE
    path.write_text(text)
    said = bring(NIGHT, "--column", "Lane=skip", status=1)
    assert TABLES_FILE in said
    assert cause in said
    assert path.read_text() == text


def test_the_frozen_file_of_choices_still_settles_its_tables(tmp_path):
    shutil.copy(ROOT / "tests" / "frozen" / "format-1-tables.json", tmp_path / TABLES_FILE)
    club = pp.Library(tmp_path)
    assert club.import_file(TABLES / "lane-of-ones.csv").new[0].players == ["Wren", "Otis", "Mabel", "Juno"]
    assert club.import_file(TABLES / "total-disagrees.csv", dry_run=True).new[0].pigs == [10, 12, 8]


def upload(app, data, name="scores.csv"):
    page = Page(app, "/import")
    page.ask("upload", as_bytes(data), name=name)
    return page


def confirm(page):
    return page.do("import", seen=page.view["preview"]["version"])


def test_a_saved_scoresheet_leads_to_its_game_and_a_table_does_not(tmp_path):
    page = upload(tmp_path, (ROOT / "notebooks/sheets/filled.txt").read_bytes(), "filled.txt")
    assert page.view["preview"]["to_replay"] is None
    assert confirm(page) == ""
    assert page.go(page.view["preview"]["to_replay"]).game.title == "A made-up sample"
    page = upload(tmp_path, night(6))
    assert (confirm(page), page.view["preview"]["to_replay"]) == ("", None)


def test_the_screen_writes_nothing_until_its_question_is_answered(tmp_path):
    page = upload(tmp_path, WRONG_TOTAL)
    (question,) = page.view["preview"]["choices"]["questions"]
    assert question["text"][0].startswith("Line 6:")
    assert confirm(page)
    assert pp.Library(tmp_path).games == []
    page.go(f"{page.path}?{question['key']}=totals")
    assert confirm(page) == ""
    assert pp.Library(tmp_path).games[0].pigs == [10, 12, 8]


@pytest.fixture
def uploaded_again(bring, tmp_path):
    """The import screen, with a workbook that the command has imported with choices."""
    data = book(First=NIGHT, Practice=night(7))
    bring(data, "--sheet", "First", "--column", "Lane=skip", name="club.xlsx")
    return upload(tmp_path / "club", data, "club.xlsx")


def test_the_screen_shows_what_the_command_chose(uploaded_again):
    choices = uploaded_again.view["preview"]["choices"]
    assert [one["label"] for one in choices["columns"] if one["remembered"]] == ["Lane"]
    assert [one["name"] for one in choices["sheets"] if one["remembered"] and not one["read"]] == ["Practice"]


def test_the_screen_can_change_what_the_command_chose(uploaded_again, bring):
    page = uploaded_again
    _, practice = page.view["preview"]["choices"]["sheets"]
    assert confirm(page.go(f"{page.path}?{practice['key']}=read")) == ""
    assert "2 already here" in bring(book(First=NIGHT, Practice=night(7)), name="club.xlsx")
