"""The names of a site's files: safe anywhere, and lasting."""

import re

import pytest

import pigpile_replay as pp
from pigpile_replay.app.site import pages
from pigpile_replay.app.site.layout import is_of_a_site, player_file, public_id
from pigpile_replay.app.site.pseudonyms import letters_for
from tests.club.made_up import rounds, totals
from tests.helpers import HOSTILE, ROOT, add_note, run
from tests.site.made_up import MEMBERS, files_in, one_round


def test_any_name_gives_a_safe_file_of_its_own():
    names = [
        "Zoë",
        "Zoe",
        "철수",
        "영희",
        "CON",
        "nul.txt",
        "../up",
        "a/b",
        "a\\b",
        ".",
        "-",
        "_x",
        HOSTILE,
        "x" * 200,
        "🐷",
    ]
    files = [player_file(name) for name in names]
    assert len(set(files)) == len(names)
    assert all(re.fullmatch(r"players/[a-z0-9][a-z0-9-]{,24}-[0-9a-f]{12}\.html", file) for file in files)
    assert all(map(is_of_a_site, files))


def test_names_stay_as_they_were_released(club):
    """Shared links rest on them."""
    game = pp.load(ROOT / "tests/frozen/format-1.jsonl")
    assert player_file("Zoë") == player_file("ZOË") == "players/zoe-2752b8868684.html"
    assert public_id(game, anonymous=False, taken=()) == "18cce652cc83"
    assert public_id(one_round(club, 1), anonymous=False, taken=()) == "e64881bd13d8"


def test_a_game_keeps_its_name_through_notes_and_corrections(club):
    def ids():
        return {public_id(game, anonymous=anonymous, taken=()) for game in club.games for anonymous in (False, True)}

    played = one_round(club, 1)
    entered = club.add_totals(totals(rounds(1, size=3), MEMBERS), date="2026-03-10")
    before = ids()
    add_note(played, 9, "Well played")
    club.edit(played, title="New", date="2025-01-01", rename={"Wrenna": "Wren"})
    club.edit(entered, totals=dict(zip(MEMBERS, (11, 10, 9), strict=True)))
    assert len(before) == 4
    assert ids() == before


def test_letters_go_by_first_sitting_down_and_are_kept():
    assert letters_for({"one": ["Zed", "Amy"], "two": ["Kim", "Zed"]}, {}) == {"Zed": "A", "Amy": "B", "Kim": "C"}
    before = {"one": ["A", "B"], "two": ["C", "A"]}
    assert letters_for({"older": ["Lee", "Kim"], "two": ["Kim", "Zed"]}, before) == {"Lee": "D", "Kim": "C", "Zed": "A"}
    merged = letters_for({"one": ["Zed", "Amy"], "two": ["Amy", "Zed"]}, before)
    assert merged == {"Zed": "A", "Amy": "B"}
    many = list(letters_for({"big": list(map(str, range(27)))}, {}).values())
    assert many == [*"ABCDEFGHJKLMNOPQRSTUVWXYZ", "AA", "AB"]


def test_publishing_again_changes_only_what_changed(club, tmp_path):
    def publish():
        run("publish", club.folder, "--out", site, "--anonymous")
        return {name: ((site / name).stat().st_mtime_ns, data) for name, data in files_in(site).items()}

    site = club.folder / "site"  # among the logs, which does no harm
    one_round(club, 2)
    first = publish()
    assert publish() == first

    older = one_round(club, 1, ["Otisse", "다온별", "Wrenna"])
    second = publish()
    (added,) = second.keys() - first.keys()
    assert added.startswith("games/")
    assert second["index.html"] != first["index.html"]
    lasting = [name for name in first if name.startswith(("games/", "learn", "puzzles", "assets/page", "assets/vega"))]
    assert len(lasting) == 5
    assert [name for name in lasting if second[name] != first[name]] == []

    club.remove(older)
    assert {name: data for name, (_, data) in publish().items()} == {name: data for name, (_, data) in first.items()}


@pytest.mark.slow
def test_workers_write_the_same_bytes(full_club, published, tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "GAMES_A_BATCH", 2)
    run("publish", full_club.folder, "--out", tmp_path)
    assert files_in(tmp_path) == files_in(published)
