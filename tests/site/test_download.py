"""The screen that gives the site as a zip."""

import base64
import io
import tempfile
from zipfile import ZipFile

import pigpile_replay as pp
from pigpile_replay.app.site import screen
from tests.page import Page, page_of
from tests.site.made_up import MEMBERS, all_text, files_in, one_round

PLAIN = {"number": 1, "notes": False, "anonymous": False, "review": False}


def download(page, **choices):
    reply = None
    while reply is None:
        reply = page.ask("make_site", order=PLAIN | choices)
    return reply["name"], ZipFile(io.BytesIO(base64.b64decode(reply["base64"])))


def test_the_zip_is_the_folder_that_publishing_writes(full_club, published):
    page = Page(full_club.folder, "/season/publish")
    page.ask("make_site")
    assert page.view["games"] == 6
    assert any("1 unfinished game" in english for english, _ in page.view["left_out"])
    name, archive = download(page)
    assert name == "Numbat club-site.zip"
    assert {file: archive.read(file) for file in archive.namelist()} == files_in(published)
    assert download(page)[1].namelist() == archive.namelist()  # a repeated request gets it too


def test_a_notebook_gives_its_own_season_with_the_choices(club, tmp_path):
    club.set_club(name="Numbat club")
    one_round(club, 1)
    one_round(club, 2)
    page = page_of(pp.dashboard(pp.load_all(club.folder).filter(since="2026-03-02"))).go("/season/publish")
    name, archive = download(page, anonymous=True, notes=True)
    archive.extractall(tmp_path / "site")
    assert (name, len(list(tmp_path.glob("site/games/*")))) == ("pig-pile-site.zip", 1)
    assert MEMBERS[0].lower() not in all_text(tmp_path / "site")


def test_it_shows_how_far_it_is_and_can_be_stopped(club, tmp_path, monkeypatch):
    one_round(club, 1)
    one_round(club, 2)
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    monkeypatch.setattr(screen, "SECONDS_A_REQUEST", 0)
    page = Page(club.folder, "/season/publish")
    assert [page.ask("make_site", order=PLAIN) for _ in range(2)] == [None, None]
    assert page.view["doing"][0] == "Making the pages. Games so far: 1 of 2"
    assert len(list(temporary.iterdir())) == 1
    page.ask("make_site")
    assert (page.view["doing"], list(temporary.iterdir())) == (None, [])


def test_it_names_an_unreadable_log_and_says_why_there_is_no_download(club, monkeypatch):
    club.folder.mkdir()
    (club.folder / "bad.jsonl").write_text("{}\n")
    page = Page(club.folder, "/season/publish")
    assert page.ask("make_site", order=PLAIN) == page.view["obstacle"][0] == "There is no finished game to publish yet."
    assert "bad.jsonl:1" in page.view["unreadable"][1][0]
    one_round(club, 1)
    monkeypatch.setattr(screen, "MOST_GAMES", 0)
    assert "pigpile publish" in Page(club.folder, "/season/publish").ask("make_site", order=PLAIN)
