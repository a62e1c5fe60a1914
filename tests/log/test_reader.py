import json
import warnings
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pigpile_replay as pp
from pigpile_replay.files import limits
from pigpile_replay.log.reader import parse
from tests.helpers import CASES, TEACHING, lines_of, write_lines

DATA = TEACHING.read_bytes()
ODD = [True, False, None, 3.5, "3", "", -1, 0, 1, 2, 7, 13, 14, 10**30, [], [3], [None], [True], {}, "hand"]


def read(data):
    return parse(data, Path("game.jsonl"))


def refusal(data):
    with pytest.raises(pp.LogError) as caught:
        read(data)
    return caught.value


def with_lines(*events):
    return DATA + b"".join(json.dumps({"seq": 16 + n, **event}).encode() + b"\n" for n, event in enumerate(events))


@pytest.mark.parametrize(
    "data",
    [b"\xef\xbb\xbf" + DATA, DATA.replace(b"\n", b"\r\n"), b"\n" + DATA.replace(b"\n", b"\n \n"), DATA.rstrip()],
    ids=["bom", "crlf", "blank lines", "no last line end"],
)
def test_how_a_file_was_saved_changes_nothing(data):
    assert read(data).events == read(DATA).events


def test_a_torn_last_line_loads_with_a_warning(tmp_path):
    (tmp_path / "torn.jsonl").write_bytes(DATA[:-9])
    with pytest.warns(pp.LogWarning, match=r"torn\.jsonl:16: The last line is cut off"):
        assert pp.load(tmp_path / "torn.jsonl").state.seq == 14


def test_a_cut_line_with_a_line_end_is_damage():
    assert refusal(DATA[:-9] + b"\n").line == 16


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "holds no game"),
        (DATA.decode().encode("utf-16"), "UTF-16"),
        (DATA.decode().encode("cp949"), "not UTF-8"),
        (DATA + DATA, "`seq` is 0"),
        (with_lines({"type": "dance"}), 'no event "dance"'),
        (with_lines({"type": "noted", "on": 3, "text": "x", "time": "yesterday"}), "a time zone"),
        (with_lines({"type": "noted", "on": 3, "text": "x" * 10_001}), "`text`"),
        (DATA + b"[" * 5000 + b"\n", "nests more than"),
        (DATA + b"x" * (limits.MAX_LINE_BYTES + 1), "longer than"),
        (DATA + b"\n" * limits.MAX_LINES, "more than 1,000,000 lines"),
        (b" " * (limits.MAX_BYTES + 1), "larger than 64 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    assert cause in str(refusal(data))


@pytest.mark.parametrize("fault", [b"oops", b'{"seq":3,"type":"picked_up","seat":0}'], ids=["no event", "illegal"])
def test_blank_lines_count_in_the_number_of_a_faulty_line(fault):
    first_lines = DATA.splitlines(keepends=True)[:3]
    assert refusal(b"\n".join([b"", *first_lines, fault, b""])).line == 8


@pytest.mark.parametrize("card", [b"true", b"3.5", b'"3"', b"3.0", b"null", b"14"])
def test_only_whole_numbers_are_cards(card):
    error = refusal(DATA.replace(b'"cards":[3,3]', b'"cards":[3,' + card + b"]"))
    assert error.line == 9
    assert "A card is a whole number" in str(error)


def test_a_take_back_voids_events_with_their_notes():
    note = {"type": "noted", "text": "hm"}
    game = read(with_lines(note | {"on": 8}, note | {"on": 12}, {"type": "taken_back", "to": 10}))
    assert [note.on for note in game.notes] == [8]
    assert (game.events[-1].seq, game.state.turn, game.state.due[0].type) == (10, None, "drew")
    with pytest.raises(pp.PigPileError, match="taken back"):
        game.state_at(12)


def test_a_take_back_cannot_go_to_a_voided_event():
    assert refusal(with_lines({"type": "taken_back", "to": 10}, {"type": "taken_back", "to": 12})).line == 18


def notes_after(*notes):
    game = read(with_lines(*({"type": "noted", "on": 8, "author": who, "text": text} for who, text in notes)))
    return sorted((note.author, note.text) for note in game.notes)


def test_a_later_note_replaces_the_same_authors():
    assert notes_after(("A", "one"), ("B", "two"), ("A", "three")) == [("A", "three"), ("B", "two")]


def test_empty_text_removes_the_authors_note():
    assert notes_after(("A", "one"), ("B", "two"), ("B", "")) == [("A", "one")]


WITH_A_PHOTO = with_lines({"type": "photo", "remark": True, "url": "x"})


def test_saving_keeps_unknown_lines(tmp_path):
    assert read(WITH_A_PHOTO).save(tmp_path / "new 폴더" / "game.jsonl").read_bytes() == WITH_A_PHOTO


def test_the_same_log_can_be_saved_again(tmp_path):
    path = read(DATA).save(tmp_path / "game.jsonl")
    assert read(DATA).save(path) == path


def test_saving_never_overwrites_another_log(tmp_path):
    path = read(WITH_A_PHOTO).save(tmp_path / "game.jsonl")
    with pytest.raises(pp.LogError, match="left as it is"):
        read(DATA).save(path)
    assert path.read_bytes() == WITH_A_PHOTO
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("name", ["teaching-example", "position-set", "declared-and-stopped", "taken-back-and-noted"])
@pytest.mark.slow
def test_changing_any_one_field_is_refused_no_earlier_than_its_line_or_is_still_a_game(name, tmp_path):
    lines = lines_of(CASES / "valid" / f"{name}.jsonl")
    for number, line in enumerate(lines):
        for field, value in [(field, value) for field in line for value in ODD]:
            changed = [*lines[:number], line | {field: value}, *lines[number + 1 :]]
            try:
                state = pp.load(write_lines(tmp_path / "changed.jsonl", changed)).state
            except pp.LogError as error:
                # Blamed on a later line only if the game was still legal up to there.
                assert error.line > number
                if error.line > 1:
                    pp.load(write_lines(tmp_path / "start.jsonl", changed[: error.line - 1]))
            else:
                held = sum(seat.cards_left for seat in state.seats)
                assert held + len(state.pile) + len(state.washed) + state.draw_pile == 80


@settings(max_examples=400)
@given(st.lists(st.tuples(st.integers(0, len(DATA)), st.integers(0, 12), st.binary(max_size=4)), max_size=3))
def test_damaged_bytes_give_a_game_or_our_own_error(edits):
    data = DATA
    for at, cut, put in edits:
        data = data[:at] + put + data[at + cut :]
    try:
        with warnings.catch_warnings(action="ignore"):
            assert read(data).players
    except pp.LogError as error:
        assert error.line
        assert error.explain("ko")
        assert error.explain("en")
