import anywidget
import ipywidgets
import pytest
import traitlets
from IPython.core.formatters import DisplayFormatter

import pigpile_replay as pp
from pigpile_replay.app.core.addresses import game_path
from tests.api.widgets import GAME, view_of
from tests.helpers import TEACHING, game_of


def test_each_call_gives_one_anywidget_that_holds_its_view(tmp_path):
    path = GAME.save(tmp_path / "game.jsonl")
    made = []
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


def test_a_replays_seq_can_be_linked_to_a_slider():
    viewer = pp.replay(GAME)
    slider = ipywidgets.IntSlider()
    ipywidgets.VBox([viewer, slider])
    traitlets.link((viewer, "seq"), (slider, "value"))
    seen = []
    viewer.observe(lambda change: seen.append(change["new"]), "seq")
    slider.value = 20
    assert seen == [20]
    assert viewer.state == GAME.state_at(20)


def test_a_seq_past_the_end_is_refused():
    with pytest.raises(traitlets.TraitError, match="no event 9999"):
        pp.replay(GAME).seq = 9999


def test_a_game_shows_as_a_widget():
    shown, _metadata = DisplayFormatter().format(GAME)
    assert "application/vnd.jupyter.widget-view+json" in shown
    assert shown["text/plain"] == repr(GAME)


@pytest.mark.parametrize(("later", "kept"), [("second", ["second"]), ("", [])], ids=["text", "no text"])
def test_a_later_note_replaces_the_first_by_an_appended_line(later, kept, tmp_path):
    path = GAME.save(tmp_path / "game.jsonl")
    viewer = pp.replay(path, seq=12)
    viewer.note("first")
    before = path.read_bytes()
    viewer.note(later)
    assert [note.text for note in pp.load(path).notes] == kept
    assert path.read_bytes().startswith(before)


@pytest.fixture
def follower(tmp_path):
    """It stands at seq 19, the end of its log."""
    return pp.replay(game_of(GAME.events[:20]).save(tmp_path / "game.jsonl"), follow=True)


def test_following_keeps_up_with_a_growing_log(follower):
    follower.game.path.write_bytes(game_of(GAME.events[:30]).data)
    follower.refresh()
    assert follower.seq == 29


def test_following_goes_back_with_a_take_back(follower):
    with follower.game.path.open("ab") as log:
        log.write(b'{"seq":20,"type":"taken_back","to":9}\n')
    follower.refresh()
    assert follower.seq == 9


def test_linked_traits_reach_the_view():
    viewer = pp.replay(GAME)
    other = pp.replay(GAME, seat="영희", seq=30, lang="ko")
    for name in ("eyes", "lang", "spoilers"):
        traitlets.link((other, name), (viewer, name))
    assert (viewer.eyes, viewer.lang, other.seq) == (1, "ko", 30)
    assert view_of(viewer)["scenes"]["perspective"] == 1


def test_eyes_can_be_set_by_a_name_in_any_case():
    viewer = pp.replay(GAME)
    viewer.eyes = "zebedee"
    assert view_of(viewer)["scenes"]["perspective"] == 2


@pytest.mark.parametrize("eyes", ["Nobody", None])
def test_eyes_that_are_nobodys_are_refused(eyes):
    with pytest.raises(pp.PigPileError, match=str(eyes)):
        pp.replay(GAME).eyes = eyes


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


def test_a_warning_names_the_callers_own_line(tmp_path):
    torn = tmp_path / "torn.jsonl"
    torn.write_bytes(GAME.data + b'{"seq":')
    with pytest.warns(pp.LogWarning) as caught:
        pp.load(torn)
        pp.replay(torn)
        pp.load_all(torn).filter(player="Quentin")
    assert [warning.filename for warning in caught] == [__file__] * 4
