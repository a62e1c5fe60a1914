"""One game's saved report."""

import pytest
from msgspec.structs import replace

import pigpile_replay as pp
from tests.helpers import game_of, unpacked
from tests.page import Page


@pytest.mark.parametrize(("title", "heading"), [(None, "Wren, Otis, Hugo"), ("The final", "The final")])
def test_a_report_is_headed_by_the_games_title_or_else_its_players(tmp_path, title, heading):
    started, *rest = pp.Library(tmp_path / "club").add_totals({"Wren": 9, "Otis": 11, "Hugo": 10}).events
    game = game_of([replace(started, title=title, started_at="2026-03-06"), *rest])
    game.save(tmp_path / "games" / f"{game.game_id}.jsonl")
    html = Page(tmp_path / "games", f"/games/{game.game_id}").ask("report")["html"]
    assert f"<title>{heading}</title>" in html
    assert f"<h3>{heading}</h3><p>2026-03-06</p>" in html
    assert unpacked(html.encode())["charts"]["dashboards"]["en"]["rest"]["title"] == heading
