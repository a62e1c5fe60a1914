"""Reading and writing a scoresheet, which has one game's moves."""

import io
import re
import zipfile
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pigpile_replay as pp
from pigpile_replay.log.reader import parse_any
from tests.helpers import CASES, GAMES, HOSTILE, ROOT, TEACHING, VALID
from tests.sheets.samples import MOVES, ROWS, as_bytes, damaged, delimited, notes, read, workbook

TEXT = "Players: 철수, 영희, 민수\nRound 1\n" + "".join(f"{name}: {move}\n" for name, move in MOVES)
SHEETS = ROOT / "notebooks" / "sheets"


def games(data, name="sheet.txt"):
    return parse_any(as_bytes(data), Path(name))


def refusal(data, name="sheet.txt"):
    with pytest.raises(pp.LogError) as caught:
        games(data, name)
    return caught.value


def swapped(rows, cells):
    """`cells` has the new cell for the text of each old one."""
    return [[cells.get(str(cell), cell) for cell in row] for row in rows]


def story(game):
    """The moves and scores, less what a sheet does not say."""
    kinds = ("played", "flipped", "picked_up", "washed", "skipped", "round_scored", "round_declared", "game_ended")
    fields = ("type", "seat", "cards", "card", "face_up", "pigs", "winners")
    return [[getattr(event, field, None) for field in fields] for event in game.events if event.type in kinds]


def test_the_teaching_example_gives_a_log_with_unseen_cards():
    (game,) = games(TEXT)
    assert story(game) == story(pp.load(TEACHING))
    assert (game.source, game.state.seats[0].hand, game.state.draw_pile) == ("recorded", (None,) * 3, 47)


RESAVED = {
    "bom.txt": TEXT.encode("utf-8-sig"),
    "utf16.txt": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "utf16-no-bom.txt": TEXT.encode("utf-16-le"),
    "cp949.txt": TEXT.encode("cp949"),
    "upper.txt": TEXT.upper(),
    "spaces.txt": TEXT.replace(": ", "  :   ").replace("\n", " \n\n "),
    "full-width.txt": TEXT.translate(str.maketrans("0123456789:,W", "０１２３４５６７８９：，Ｗ")),
    "title.txt": "Friday night\n# my game\n" + TEXT,
    "commas.txt": TEXT.replace("3 3", "3,3"),
    "times.txt": TEXT.replace("3 3", "3x2"),
    "korean.txt": TEXT.replace("Players", "플레이어")
    .replace("Round 1", "1라운드")
    .replace("up", "앞면")
    .replace("W", "와일드"),
    "text-in-cells.csv": delimited([line.split(",") for line in TEXT.splitlines()]),
    "text-in-cells.xlsx": workbook([[line] for line in TEXT.splitlines()]),
    "plain.csv": delimited(ROWS),
    "semicolons.csv": b"sep=;\n" + delimited(ROWS, ";", "cp949"),
    "tabs.tsv": delimited(ROWS, "\t", "utf-16"),
    "title.csv": delimited([["Friday night", "", ""], [], *ROWS[:3], ["", "", ""], *ROWS[3:]]),
    "players.csv": delimited([["Players:", "철수", "영희", "민수"], *ROWS]),
    "reordered.csv": delimited(
        [[move, "table" if n else "Where", name, round] for n, (round, name, move) in enumerate(ROWS)]
    ),
    "round-once.csv": delimited([*ROWS[:2], *(["", name, move] for _, name, move in ROWS[2:])]),
    "floats.csv": delimited(swapped(ROWS, {"1": "1.0", "5": "5.0", "3 3": "3,3"})),
    "korean.csv": delimited([["라운드", " 플레이어 ", "수"], *ROWS[1:]], encoding="utf-8-sig"),
    "numbers.xlsx": workbook([["notes"]], [[], *swapped(ROWS, {"5": 5.0, "8": 8})]),
}


@pytest.mark.parametrize("name", RESAVED)
def test_a_resaved_sheet_gives_the_same_log(name):
    assert games(RESAVED[name], name)[0].data == games(TEXT)[0].data


@given(GAMES, st.sampled_from([".txt", ".csv", ".tsv", ".xlsx"]))
def test_a_game_written_as_a_sheet_imports_as_the_same_game(tmp_path_factory, game, ending):
    again = pp.load(game.save_sheet(tmp_path_factory.mktemp("sheet") / f"game{ending}"))
    assert (story(again), again.options, again.players) == (story(game), game.options, game.players)


@pytest.mark.parametrize("name", VALID)
def test_every_case_can_be_written_back(name, tmp_path):
    game = pp.load(CASES / name)
    for ending in (".txt", ".csv"):
        again = pp.load(game.save_sheet(tmp_path / f"game{ending}"))
        assert (story(again), len(again.notes)) == (story(game), len(game.notes))


@pytest.mark.parametrize(
    "names",
    [
        ["Round", "W", "Pickup Pete"],
        ["Pigs", "Fix", "Stop"],
        ["Ada", "Player", "Move"],
        ["=1+1", "Kim, J: #1", HOSTILE],
        ["Title", "3", "Round 2"],
    ],
)
@pytest.mark.parametrize("ending", [".txt", ".csv", ".xlsx"])
def test_a_name_may_look_like_anything(names, ending, tmp_path):
    game = pp.simulate(names, seed=1, rules={"rounds": 2})
    path = game.save_sheet(tmp_path / f"game{ending}")
    assert (pp.load(path).players, story(pp.load(path))) == (names, story(game))
    assert ending != ".csv" or ",=" not in path.read_text("utf-8")


@pytest.mark.parametrize("write", [workbook, lambda rows: delimited(rows, ";")])
def test_a_filled_column_beside_the_moves_is_listed_even_with_no_header(write):
    header, first, *rest = ROWS
    reading = read(write([[*header, None, "mood"], [*first, 3, "happy", None, "late"], *rest]))
    assert len(reading.games) == 1
    assert notes(reading) == "Columns passed over: (D), mood, (G)"


def test_the_filled_sheet_gives_its_game():
    game = pp.load(SHEETS / "filled.txt")
    assert game.title == "A made-up sample"
    assert game.pigs == [4, 4, 4]
    assert len(game.notes) == 2


def test_headings_go_into_the_first_line():
    (game,) = games("Date: 2026년 3월 1일\nRules: rounds=3\n" + TEXT)
    assert game.events[0].started_at == "2026-03-01"
    assert game.options.rounds == 3


def test_fixes_in_a_row_make_one_declaration():
    (game,) = games(TEXT + "Fix: draw pile 0\nFix: 민수 holds 5 cards\nFix: pile 3 5\nFix: turn 영희\n")
    assert [event.type for event in game.events[-2:]] == ["drew", "position_set"]
    assert game.state.draw_pile == 0
    assert len(game.state.seats[2].hand) == 5
    assert game.state.pile == (3, 5)
    assert game.state.turn == 1


def test_the_blank_sheet_works_once_it_is_filled_in():
    assert games((SHEETS / "blank.csv").read_bytes() + delimited(ROWS[1:]), "mine.csv")[0].data == games(TEXT)[0].data


def test_the_first_to_play_is_the_dealer():
    assert games(TEXT.partition("철수: 3 3")[0] + "민수: 5\n")[0].state.dealer == 2


SLIPS = {
    "missed the skip": "철수: 4\n영희: 6\n",
    "11 reversed the direction": "철수: 11\n영희: 12\n",
    "철수's bonus play is missing": "철수: 8\n영희: 6\n",
    "a pickup or a wash is missing": "철수: 9\n영희: 6\n",
    "a draw was forgotten": "철수: 2\n영희: 6 6 6 6 6\n",
}
BEFORE_A_LOW_CARD = TEXT.partition("철수: 3 3")[0] + "철수: 3 3\n영희: 9\n"


@pytest.mark.parametrize("slip", SLIPS)
def test_an_impossible_move_names_its_likely_slip(slip):
    error = refusal(TEXT + SLIPS[slip])
    assert error.line == 11
    assert "영희's move is not possible" in str(error)
    assert slip in str(error)
    assert "(rule " in str(error)
    assert "Pigs: 철수 _, 영희 _, 민수 _" in str(error)
    assert "규칙" in error.explain("ko")


@pytest.mark.parametrize("slip", SLIPS)
def test_the_fix_that_a_refusal_offers_lets_the_move_stand(slip):
    fixes = re.findall(r"^ *(Fix: .*)", str(refusal(TEXT + SLIPS[slip])), re.MULTILINE)
    before, move = SLIPS[slip].splitlines()
    (game,) = games("\n".join([TEXT, before, *fixes, move]))
    assert game.state.turn is not None
    assert int(move.split()[-1]) in game.state.pile + game.state.washed


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_the_fix_for_a_card_that_is_too_low_keeps_every_card_of_the_pile(lang):
    advice = refusal(BEFORE_A_LOW_CARD + "민수: 5\n").explain(lang)
    (fix,) = re.findall(r"^ +((?:Fix|수정): .*)", advice, re.MULTILINE)
    (game,) = games(f"{BEFORE_A_LOW_CARD}{fix}\n민수: 5\n철수: pickup\n")
    assert game.events[-1].cards == (3, 3, 9, 5)


def test_allowing_a_legal_move_changes_nothing():
    assert games(f"{BEFORE_A_LOW_CARD}Fix: allow\n민수: 10\n") == games(f"{BEFORE_A_LOW_CARD}민수: 10\n")


def test_allowing_with_no_move_after_it_is_refused():
    error = refusal(BEFORE_A_LOW_CARD + "Fix: allow")
    assert "above the move" in str(error)
    assert error.line == BEFORE_A_LOW_CARD.count("\n") + 1


@pytest.mark.parametrize(
    ("name", "data", "line", "cause"),
    [
        ("a.txt", TEXT + "철주: 5", 10, "Nobody in this game is called"),
        ("a.txt", TEXT.replace("철수", "Cheolsu") + "Cheolsoo: 5", 10, "Did you mean Cheolsu"),
        ("a.txt", TEXT + "철수: 33", 10, "is not a move"),
        ("a.txt", TEXT + "Round 2", 10, "Round 1 has not ended"),
        ("a.txt", TEXT + "Pigs: 철수 3, 영희 3, 민수 1", 10, "No round can end with"),
        ("a.txt", TEXT + "Fix: pile 9x7", 10, "more than six 9s"),
        ("a.txt", "Date: 01/02/2026\n" + TEXT, 1, "either number could be the month"),
        ("a.txt", "Rule: rounds=3\n" + TEXT, 1, 'meant to be "Rules"'),
        ("a.txt", "", 1, "No game was found"),
        ("a.txt", "\n" * 60_000, 50_001, "more than 50,000 rows"),
        ("a.csv", delimited(ROWS).replace(b"3 3", b"3,3"), 5, "A comma has split"),
        ("a.csv", delimited(ROWS).replace(b"move", b"move,note").replace(b"3 3", b"3,3"), 5, "A comma has split"),
        ("a.csv", delimited(ROWS).replace(b"3 3", b'"3 3'), 5, "quotation mark"),
        ("a.csv", delimited(ROWS).replace(b"move", b"mvoe"), 1, "needs round, player and move"),
        ("a.csv", "game,round,A,B,C\n7,1,3,2,\n", 2, '"7" has scores only for A, B'),
        ("a.xlsx", workbook(ROWS, ROWS), None, "Several sheets"),
        ("a.xlsx", workbook(ROWS)[:900], None, "damaged"),
        ("a.xls", b"\xd0\xcf\x11\xe0", None, "old Excel file"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_what_is_wrong_or_ambiguous_gets_a_message(name, data, line, cause):
    error = refusal(data, name)
    assert cause in str(error)
    assert error.line == line


def test_a_workbook_that_unpacks_past_the_limit_is_refused_unopened():
    file = io.BytesIO(workbook(ROWS))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/big.xml", b" " * 2**26)
    assert "unpacks to more than" in str(refusal(file.getvalue(), "a.xlsx"))


def test_a_clubs_scores_import_alike_from_either_layout():
    wide = [
        ["Date", "Game", "Round", "철수", "영희", "민수", "Ada", "Total"],
        [datetime(2026, 3, 6), 1, 1, 3, 2, 1, 0, 6],
    ]
    wide += [["", "", 2, 0, 3, 2, 1, 6], ["", "", "Total", 3, 5, 3, 1], ["13.03.2026", 1, 1, "", 1, 3, 2, 6]]
    long = [["날짜", "게임", "라운드", "이름", "점수"]]
    for day, round, pigs in (("2026-03-06", 1, "3210"), ("2026-03-06", 2, "0321"), ("2026/3/13", 1, " 132")):
        long += [[day, "１", round, name, won] for name, won in zip(wide[0][3:], pigs, strict=False) if won != " "]
    first, second = games(workbook(wide), "club.xlsx")
    assert [first, second] == games(delimited(long), "club.csv")
    assert (first.pigs, first.winners, second.players) == ([3, 5, 3, 1], [1], ["영희", "민수", "Ada"])
    assert pp.load_all([first, second]).standings()["rating"].null_count() == 0


def test_impossible_scores_are_refused_by_row():
    rows = [["game", "round", "A", "B", "C"], [1, 1, 3, 3, 1], [2, 1, 3, 2, 1], [3, 1, 3, 2, 0]]
    lines = str(refusal(delimited(rows), "club.csv")).splitlines()
    assert [line.partition(" No round can end")[0] for line in lines] == ["club.csv:2:", "club.csv:4:"]


SAMPLES = [(path.name, path.read_bytes()) for path in sorted(SHEETS.iterdir())] + sorted(RESAVED.items())
PIECES = [
    b"",
    b"\n",
    b",",
    b'"',
    b":",
    b"#",
    b"Fix: ",
    b"Pigs: ",
    b"Stop\n",
    b"Round 2\n",
    b"up",
    b"flip 3",
    b"pickup",
    b"0",
]


@settings(max_examples=600)
@given(
    st.sampled_from(SAMPLES),
    st.lists(
        st.tuples(st.integers(0, 9999), st.integers(0, 20), st.sampled_from(PIECES) | st.binary(max_size=3)), max_size=4
    ),
)
def test_a_damaged_sheet_gives_a_valid_game_or_our_own_error(sample, edits):
    name, data = sample
    try:
        found = games(damaged(as_bytes(data), edits), name)
    except pp.LogError as error:
        assert error.explain("en")
        assert error.explain("ko")
    else:
        assert all(games(game.data, "game.jsonl")[0].events == game.events for game in found)


def test_a_stray_nul_is_blamed_on_the_encoding(tmp_path):
    path = tmp_path / "sheet.txt"
    path.write_bytes(b"Players: Ada, Ben, Cleo\0\n" + b"# a comment\n" * 10 + b" ")
    with pytest.raises(pp.LogError, match="encoding"):
        pp.load(path)


@pytest.mark.parametrize("word", ["pile", "더미", "파일", "피그 파일"])
def test_a_fix_names_the_pile_in_any_of_its_words(word, tmp_path):
    moves = "A: up 10 11 12\nB: up 9 W 12\nC: up 7 9 10\nA: 3 3\n"
    path = tmp_path / "sheet.txt"
    path.write_text(f"{moves}수정: {word} 3 5\n", "utf-8")
    assert pp.load(path).state.pile == (3, 5)
