import json

import anywidget
import ipywidgets
import pytest
import traitlets
from IPython.core.formatters import DisplayFormatter

import pigpile_replay as pp
from pigpile_replay.app.core.addresses import game_path
from tests.helpers import TEACHING, game_of

GAME = pp.simulate(["철수", "영희", "Zebedee"], seed=7, rules={"rounds": 1})


def view_of(widget):
    """As the page puts it together from the traits."""
    state = widget.get_state(["_large", "_small"])
    parts = json.loads(state["_large"]) | json.loads(state["_small"])["parts"]
    return {name: value for name, (_, value) in parts.items()}


def test_each_call_gives_one_anywidget_with_its_view_and_no_other_widget_inside(tmp_path):
    path, made = GAME.save(tmp_path / "game.jsonl"), []
    ipywidgets.Widget.on_widget_constructed(made.append)
    try:
        calls = [(pp.home, tmp_path), (pp.replay, tmp_path), (pp.replay, path), (pp.review, path), (pp.dashboard, path)]
        widgets = [call(given) for call, given in [*calls, (pp.dashboard, tmp_path)]]
        widgets += [pp.lessons(), pp.play(out=tmp_path), pp.record(list("ABC"), tmp_path)]
        widgets.append(pp.charts.show(pp.charts.race(GAME)))
    finally:
        ipywidgets.Widget.on_widget_constructed(None)
    assert [one for one in made if not isinstance(one, ipywidgets.Layout)] == widgets
    assert all(isinstance(one, anywidget.AnyWidget) for one in widgets)
    screens = "games games game game game dashboard learn set_up record blank"
    assert [view_of(one)["screen"] for one in widgets] == screens.split()
    assert view_of(widgets[4])["charts"]["blocks"]
    assert view_of(widgets[5])["charts"]["blocks"]


def test_a_replay_is_an_ordinary_widget_whose_seq_can_be_linked():
    viewer, slider, seen = pp.replay(GAME), ipywidgets.IntSlider(), []
    ipywidgets.VBox([viewer, slider]), traitlets.link((viewer, "seq"), (slider, "value"))
    viewer.observe(lambda change: seen.append(change["new"]), "seq")
    slider.value = 20
    assert (seen, viewer.state) == ([20], GAME.state_at(20))
    with pytest.raises(traitlets.TraitError, match="no event 9999"):
        viewer.seq = 9999
    assert "application/vnd.jupyter.widget-view+json" in DisplayFormatter().format(GAME)[0]


def test_a_note_is_appended_changed_and_removed(tmp_path):
    path = GAME.save(tmp_path / "game.jsonl")
    viewer = pp.replay(path, seq=12)
    viewer.note("first"), viewer.note("second")
    assert [note.text for note in pp.load(path).notes] == ["second"]
    viewer.note("")
    assert pp.load(path).notes == []
    assert path.read_bytes().startswith(GAME.data)


def test_following_survives_growth_and_a_take_back(tmp_path):
    path = game_of(GAME.events[:20]).save(tmp_path / "game.jsonl")
    viewer = pp.replay(path, follow=True)
    path.write_bytes(game_of(GAME.events[:30]).data), viewer.refresh()
    assert viewer.seq == 29
    path.write_bytes(path.read_bytes() + b'{"seq":30,"type":"taken_back","to":9}\n'), viewer.refresh()
    assert viewer.seq == 9


def test_eyes_and_lang_link_and_reach_the_view():
    viewer, other = pp.replay(GAME), pp.replay(GAME, seat="영희", seq=30, lang="ko")
    for name in ("eyes", "lang", "spoilers"):
        traitlets.link((other, name), (viewer, name))
    assert (viewer.eyes, viewer.lang, other.seq, view_of(viewer)["scenes"]["perspective"]) == (1, "ko", 30, 1)
    other.eyes = "zebedee"
    assert view_of(viewer)["scenes"]["perspective"] == 2
    with pytest.raises(pp.PigPileError, match="Nobody"):
        viewer.eyes = "Nobody"


def test_a_note_in_one_widget_shows_in_another(tmp_path):
    path = GAME.save(tmp_path / "game.jsonl")
    viewer, review = pp.replay(path, seq=12), pp.review(path)
    viewer.note("Look", author="Ada")
    assert view_of(review)["notes"] == [{"on": 12, "author": "Ada", "text": "Look"}]
    assert review.game.notes == viewer.game.notes == pp.load(path).notes


def open_from_the_list(widget, file):
    """As a tap on the game's row does."""
    widget.client.open(game_path("games", "", file), {}, widget.lang)


def test_a_folders_widget_has_no_game_at_its_list(tmp_path):
    with pytest.raises(AttributeError, match="no game is open"):
        _ = pp.replay(tmp_path).game


def test_a_folders_widget_has_the_game_that_the_reader_opens(tmp_path):
    pp.load(TEACHING).save(tmp_path / "내 게임.jsonl")
    games = pp.replay(tmp_path)
    open_from_the_list(games, "내 게임.jsonl")
    assert games.game.players == ["철수", "영희", "민수"]
    assert games.state.choosing == (0, 1, 2)


@pytest.mark.parametrize("junk", [None, -1, 10**9, "x", [], {"a": 1}, 1.5])
def test_the_page_cannot_set_nonsense_or_the_code(junk):
    viewer = pp.replay(GAME)
    before = viewer.get_state()
    for name in ("seq", "eyes", "lang", "spoilers", "_small", "_esm"):
        viewer.set_state({name: junk})
    assert viewer.get_state() == before


def test_paths_still_hold_after_the_working_folder_changes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    GAME.save("logs/game.jsonl")
    game, season = pp.load("logs/game.jsonl"), pp.load_all("logs")
    viewer, games, recorder = pp.replay(game), pp.replay("logs"), pp.record(list("ABC"), "logs/tonight.jsonl")
    assert game.path.as_posix() == "logs/game.jsonl"
    monkeypatch.chdir(tmp_path / "logs")
    viewer.note("still here")
    open_from_the_list(games, "game.jsonl")
    assert pp.load(game.path).notes == games.game.notes == season.game(game.game_id).notes != []
    assert pp.load(recorder.game.path) == recorder.game


def test_a_name_with_a_dot_is_a_folder(tmp_path):
    game = pp.record(list("ABC"), tmp_path / "2026.03").game
    assert game.path.parent.name == "2026.03"
    assert pp.Library(tmp_path).games == [game]
