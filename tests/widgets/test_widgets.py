import base64
import gzip
import json
import re

import ipywidgets
import pytest
import traitlets
from hypothesis import given, settings
from hypothesis import strategies as st
from pigpile_replay.web.review_page import review_add_on

import pigpile_replay as pp
from pigpile_replay.app.saved_pages import replay_page
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.engine.views import events_seen_by
from tests.helpers import CASES, ROOT, TEACHING, add_note, ask, game_of

GAME = pp.simulate(["철수", "영희", "Zebedee"], seed=7, rules={"rounds": 1})


def unpacked(page):
    return json.loads(gzip.decompress(base64.b64decode(re.search(rb'id="pp-data">([^<]*)', page)[1])))


def test_a_replay_is_an_ordinary_widget_whose_seq_can_be_linked():
    viewer, slider, seen = pp.replay(GAME), ipywidgets.IntSlider(), []
    ipywidgets.VBox([viewer, slider]), traitlets.link((viewer, "seq"), (slider, "value"))
    viewer.observe(lambda change: seen.append(change["new"]), "seq")
    slider.value = 20
    assert (seen, viewer.state) == ([20], GAME.state_at(20))
    with pytest.raises(traitlets.TraitError, match="no event 9999"):
        viewer.seq = 9999
    assert "application/vnd.jupyter.widget-view+json" in GAME._repr_mimebundle_()


def test_a_note_is_appended_changed_and_removed(tmp_path):
    path = GAME.save(tmp_path / "game.jsonl")
    viewer = pp.replay(path, seq=12)
    viewer.note("first"), viewer.note("second")
    assert [note.text for note in pp.load(path).notes] == ["second"]
    viewer.note("")
    assert pp.load(path).notes == [] and path.read_bytes().startswith(GAME.data)


def test_following_survives_growth_and_a_take_back(tmp_path):
    path = game_of(GAME.events[:20]).save(tmp_path / "game.jsonl")
    viewer = pp.replay(path, follow=True)
    path.write_bytes(game_of(GAME.events[:30]).data), viewer.refresh()
    assert viewer.seq == 29
    path.write_bytes(path.read_bytes() + b'{"seq":30,"type":"taken_back","to":9}\n'), viewer.refresh()
    assert viewer.seq == 9


def test_an_export_is_small_and_the_same_every_time():
    game = pp.simulate(6, seed=1)
    assert replay_page(game) == replay_page(game_of(game.events))
    assert len(replay_page(game)) < 500_000


def test_a_seats_export_is_the_same_whatever_that_seat_never_saw():
    blind = game_of(events_seen_by(GAME.events, 1))
    noted = add_note(GAME, 9, "철수 holds a wild")
    pages = [replay_page(game, 1, add_on=review_add_on(review_game(game), 1)) for game in (noted, blind)]
    whole, seen = (unpacked(page) for page in pages)
    for values in (whole, seen):
        del values["_review"]["left_out"]  # a count of moves that everybody saw
    assert whole == seen and whole["_review"]["decisions"]


def test_an_anonymous_export_has_no_name_and_no_note():
    values = unpacked(replay_page(add_note(GAME, 9, "whisper"), anonymous=True))
    del values["_lessons"]
    assert not re.search("철수|영희|Zebedee|whisper", json.dumps(values, ensure_ascii=False))


def test_the_library_uploads_logs_and_sheets_and_opens_only_what_it_lists(tmp_path):
    library = pp.replay(tmp_path)
    games = library._list
    assert ask(games, [TEACHING.read_bytes()], do="upload", name="../../내 게임.jsonl") == ""
    assert ask(games, [(ROOT / "notebooks/sheets/scores.csv").read_bytes()], do="upload", name="club.csv") == ""
    assert "bad.jsonl:11: " in ask(
        games, [(CASES / "invalid/too-low.jsonl").read_bytes()], do="upload", name="bad.jsonl"
    )
    assert sorted(path.name for path in tmp_path.iterdir()) == ["club-2.jsonl", "club.jsonl", "내 게임.jsonl"]
    assert "no such file" in ask(games, do="open", file=str(TEACHING))
    library.open_game("내 게임.jsonl")
    assert library.replay.game.players == ["철수", "영희", "민수"]


def test_progress_survives_a_restart_and_can_be_reset():
    ask(pp.lessons()._view, do="solved", key="goal/1")
    later = pp.lessons()._view
    assert json.loads(later._done) == ["goal/1"]
    ask(later, do="reset")
    assert json.loads(pp.lessons()._view._done) == []


def test_one_language_switch_reaches_every_screen(tmp_path):
    GAME.save(tmp_path / "game.jsonl")
    home = pp.home(tmp_path)
    for tab in ("learn", "play", "record", "season"):
        assert ask(home._bar, do="pick", tab=tab) == ""
    home._bar.lang = "ko"
    assert {screen.children[-1].lang for screen in home._screens.values()} == {"ko"}
    assert "순위표".encode() in home._screens["season"]._board._blocks


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 14) | st.integers() | st.floats() | st.text() | st.just("\ud800"),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["zone", "cards", "slot", "rounds"]), inner)
    ),
    max_leaves=5,
)


@pytest.fixture(scope="module")
def components(tmp_path_factory):
    folder = tmp_path_factory.mktemp("logs")
    path = GAME.save(folder / "game.jsonl")
    playing = pp.play(3, [None, "lowest", "lowest"], folder, rules={"quick_start": "always"})
    tables = [playing._table, pp.record(["A", "B", "C"], folder)._table]
    others = [pp.replay(folder)._list, pp.lessons()._view, pp.play(out=folder).children[0], pp.dashboard(path)._course]
    return [pp.review(path).replay, *tables, *others]


@settings(max_examples=400)
@given(st.data())
def test_nonsense_from_the_page_is_answered_and_never_raises(components, data):
    component = data.draw(st.sampled_from(components))
    kind = data.draw(st.sampled_from([one for one in component.REQUESTS.__args__ if one.__struct_fields__]))
    request = {"do": kind.__struct_config__.tag, **{name: data.draw(JUNK) for name in kind.__struct_fields__}}
    if "at" in request:
        request["at"] = component._writer.ledger.next_seq
    assert isinstance(ask(component, **request), str)
    shown = component.get_state([key for key in component.keys if component.trait_metadata(key, "python_only")])
    component.set_state(
        {data.draw(st.sampled_from(["seq", "eyes", "lang", "search", "_reel", "_esm"])): data.draw(JUNK)}
    )
    assert component._esm == shown["_esm"] and component.lang in ("en", "ko")


def test_a_games_dashboard_and_review_open_at_the_replays_moment(tmp_path):
    GAME.save(tmp_path / "game.jsonl")
    library = pp.replay(tmp_path)
    library.open_game("game.jsonl")
    library.replay.seq, study = 30, library.children[1]
    for tab in ("dashboard", "review"):
        ask(study._bar, do="pick", tab=tab)
        assert study.children[1].replay.seq == 30
