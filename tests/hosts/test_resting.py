"""Widgets that are out of use keep little, and are as they were when they are used again."""

import gc
import gzip
import json
import tracemalloc

import pytest

import pigpile_replay as pp
from pigpile_replay.hosts.resting import MOST_AWAKE
from pigpile_replay.web.assets import asset
from tests.api.widgets import GAME, view_of
from tests.helpers import ROOT, game_of

SAMPLE = ROOT / "logs" / "simulated-01.jsonl"
PING = {"kind": "ping", "number": 1, "lost": False}


def crowd_out():
    for _ in range(MOST_AWAKE):
        pp.editor()


def from_page(widget, message):
    widget.comm.handle_msg({"content": {"data": {"method": "custom", "content": json.dumps(message)}}, "buffers": []})


def sent_by(widget, monkeypatch):
    """The list to which the `method` of each later message to the page is added."""
    methods = []
    monkeypatch.setattr(widget.comm, "send", lambda data, buffers: methods.append(data["method"]))
    return methods


@pytest.mark.parametrize(
    ("call", "given", "most_kilobytes"),
    [
        (pp.replay, SAMPLE, 150),
        pytest.param(pp.dashboard, SAMPLE, 400, marks=pytest.mark.slow),
        pytest.param(pp.dashboard, SAMPLE.parent, 150, marks=pytest.mark.slow),
    ],
)
def test_a_run_keeps_little_once_later_ones_have_taken_its_place(call, given, most_kilobytes):
    """With everything ready, these hold about 1,600, 3,900 and 700 KB."""
    call(given)
    crowd_out()
    tracemalloc.start()
    try:
        widgets = [call(given) for _ in range(2)]
        gc.collect()
        awake, _ = tracemalloc.get_traced_memory()
        crowd_out()
        gc.collect()
        resting, _ = tracemalloc.get_traced_memory()
        crowd_out()  # to learn what the crowd itself holds
        gc.collect()
        crowd = tracemalloc.get_traced_memory()[0] - resting
    finally:
        tracemalloc.stop()
    assert all(one.client.is_resting for one in widgets)
    assert resting - crowd < min(awake, len(widgets) * most_kilobytes * 1000)


CALLS = {
    "replay": lambda folder: pp.replay(GAME, seat="영희", seq=30),
    "charts": lambda folder: pp.dashboard(GAME),
    "season": lambda folder: pp.dashboard([GAME]),
    "chart": lambda folder: pp.charts.show(pp.charts.race(GAME)),
    "lessons": lambda folder: pp.lessons(),
    "play": lambda folder: pp.play(3, [None] * 3, folder, seed=1),
    "record": lambda folder: pp.record(list("ABC"), folder),
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_a_resting_widget_is_the_same_to_its_page(call, tmp_path, monkeypatch):
    widget = call(tmp_path)
    state, still = widget.get_state(), widget.still()
    crowd_out()
    assert widget.client.is_resting
    assert widget.get_state() == state
    sent = sent_by(widget, monkeypatch)
    from_page(widget, PING)
    assert sent == ["custom"]
    assert not widget.client.is_resting
    assert (widget.get_state(), widget.still()) == (state, still)


def test_a_widget_that_its_page_keeps_asking_stays_awake():
    shown = pp.replay(GAME)
    for _ in range(2 * MOST_AWAKE):
        pp.editor()
        from_page(shown, PING)
    pp.editor()
    assert not shown.client.is_resting


def test_a_resting_widget_wakes_for_a_new_trait():
    viewer = pp.replay(GAME)
    for name, value in {"eyes": 2, "lang": "ko"}.items():
        crowd_out()
        assert viewer.client.is_resting
        setattr(viewer, name, value)
    assert view_of(viewer) == view_of(pp.replay(GAME, seat=2, lang="ko"))
    crowd_out()
    assert viewer.client.is_resting


def notes_in(widget):
    return [note["text"] for note in view_of(widget)["notes"]]


def test_a_resting_widget_catches_up_when_it_is_used(tmp_path):
    path = game_of(GAME.events[:20]).save(tmp_path / "game.jsonl")
    idle = pp.replay(path)
    crowd_out()
    writing = pp.replay(path, seq=12)
    writing.note("first")
    assert notes_in(idle) == []
    from_page(idle, PING)
    assert notes_in(idle) == ["first"]
    writing.note("second")
    assert notes_in(idle) == ["second"]


def test_a_resting_widget_that_follows_catches_up_at_once(tmp_path):
    path = game_of(GAME.events[:20]).save(tmp_path / "game.jsonl")
    following = pp.replay(path, follow=True)
    crowd_out()
    pp.replay(path, seq=12).note("first")
    assert notes_in(following) == ["first"]


def test_dashboards_of_a_folder_share_its_season_until_it_changes(tmp_path):
    GAME.save(tmp_path / "one.jsonl")
    first, second = pp.dashboard(tmp_path), pp.dashboard(tmp_path)
    assert first.client.app.season() is second.client.app.season()
    pp.simulate(3, 2, rules={"rounds": 1}).save(tmp_path / "two.jsonl")
    third = pp.dashboard(tmp_path)
    crowd_out()
    assert (len(first.season), len(third.season)) == (1, 2)


def test_widgets_that_open_on_charts_bring_one_shared_copy_of_vega():
    with_charts = [pp.dashboard(GAME), pp.dashboard([GAME]), pp.charts.show(pp.charts.race(GAME))]
    first, *others = (one.get_state()["_vega"] for one in with_charts)
    assert gzip.decompress(first).decode() == asset("vega.js")
    assert all(one is first for one in others)
    assert pp.replay(GAME).get_state()["_vega"] == b""


def test_a_cell_that_is_run_again_shares_its_still_form_with_the_output_that_ipython_keeps():
    first, second = (pp.dashboard(GAME)._repr_mimebundle_()[0]["text/html"] for _ in range(2))
    assert first is second
