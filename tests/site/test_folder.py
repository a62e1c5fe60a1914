"""Publishing never touches a file that it did not write."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

import pytest

import pigpile_replay as pp
from pigpile_replay.app.site import folder
from pigpile_replay.app.site.folder import Changes, update_folder
from pigpile_replay.app.site.written import LIST_FILE, digest_of, read_written
from tests.helpers import ROOT, run
from tests.site.made_up import files_in, one_round

FIRST = {"index.html": b"one\n", "games/a.html": b"a\n", "games/b.html": b"b\n", "players/x.html": b"x\n"}
SECOND = {"index.html": b"two\n", "games/a.html": b"a\n", "games/c.html": b"c\n"}


@pytest.fixture
def site(tmp_path):
    write(tmp_path / "site", FIRST)
    return tmp_path / "site"


def write(site, files):
    waiting = Path(mkdtemp(dir=site.parent))
    places = {file: waiting / str(number) for number, file in enumerate(files)}
    for file, place in places.items():
        place.write_bytes(files[file])
    return update_folder(site, places, {})


def pages(site):
    return {file: data for file, data in files_in(site).items() if file != LIST_FILE}


def refused(site, words):
    before = files_in(site)
    with pytest.raises(pp.LogError, match=words):
        write(site, SECOND)
    assert files_in(site) == before


def test_other_files_stay_while_pages_come_and_go(site):
    own = {"CNAME": b"pigs.example", "games/photo.jpg": b"photo", "games/mine.html": b"mine"}
    for file, data in own.items():
        (site / file).write_bytes(data)
    assert write(site, SECOND) == Changes(written=2, unchanged=1, removed=2)
    assert pages(site) == SECOND | own
    assert not (site / "players").exists()


def test_somebodys_own_first_page_is_not_replaced(tmp_path):
    (site := tmp_path / "site").mkdir()
    (site / "index.html").write_bytes(b"mine")
    refused(site, "1 file that somebody else wrote or edited: index.html")


@pytest.mark.parametrize("file", ["index.html", "games/b.html"])
def test_an_edited_page_is_neither_replaced_nor_removed(site, file):
    (site / file).write_bytes(b"edited")
    assert write(site, FIRST).written == 0
    refused(site, file)
    (site / file).unlink()
    write(site, SECOND)
    assert pages(site) == SECOND


def test_a_deleted_page_comes_back(site):
    (site / "games/a.html").unlink()
    assert write(site, FIRST).written == 1
    assert pages(site) == FIRST


def test_line_ends_that_git_changed_are_no_edit(site):
    for file, data in files_in(site).items():
        (site / file).write_bytes(data.replace(b"\n", b"\r\n"))
    assert write(site, SECOND) == Changes(written=2, unchanged=1, removed=2)


@pytest.mark.parametrize("name", ["index.html", "games/b.html", "games", LIST_FILE, ".pigpile-lock", folder.DRAFT])
def test_a_link_is_not_followed(site, tmp_path, name):
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    if (site / name).exists():
        (site / name).rename(elsewhere / "moved")
    (site / name).symlink_to(elsewhere / "moved")
    before = files_in(elsewhere)
    refused(site, "a link or something else")
    assert (files_in(elsewhere), (site / name).is_symlink()) == (before, True)


def test_the_site_itself_may_be_a_link(site, tmp_path):
    (tmp_path / "www").symlink_to(site)
    write(tmp_path / "www", SECOND)
    assert pages(site) == SECOND


def test_a_folder_with_a_pages_name_stays(site):
    (site / "games/c.html").mkdir()
    refused(site, "c.html")


@pytest.mark.parametrize(
    "file", ["../mine.html", "games/../../mine.html", "..\\mine.html", "{top}/mine.html", "mine.html"]
)
def test_a_list_that_names_other_files_is_refused(site, tmp_path, file):
    for place in (tmp_path, site):
        (place / "mine.html").write_bytes(b"mine")
    listed = json.loads((site / LIST_FILE).read_text())
    listed["files"][file.format(top=tmp_path)] = [digest_of(b"mine")]
    (site / LIST_FILE).write_text(json.dumps(listed))
    refused(site, "list of its files is damaged")
    assert (tmp_path / "mine.html").exists()


@pytest.mark.parametrize(
    "text", ["", "<<<<<<< HEAD", "[]", '{"format": 1}', '{"format": 1, "files": {}, "letters": {"a": ["<b>"]}}']
)
def test_a_damaged_list_is_refused(site, text):
    (site / LIST_FILE).write_text(text)
    refused(site, "list of its files is damaged")


def test_a_newer_list_is_refused(site):
    (site / LIST_FILE).write_text('{"format": 2, "files": 7}')
    refused(site, "newer")


def test_without_its_list_only_the_same_pages_are_taken_for_ours(site):
    (site / LIST_FILE).unlink()
    refused(site, "index.html")
    assert write(site, FIRST).written == 0
    write(site, SECOND)
    assert pages(site) == SECOND


def test_a_released_list_is_still_read(tmp_path):
    (site := tmp_path / "site").mkdir()
    shutil.copy(ROOT / "tests/frozen/format-1-site.json", site / LIST_FILE)
    assert read_written(site).letters == {"a": ["A", "B", "C"]}
    (site / "games").mkdir()
    (site / "games/b.html").write_bytes(b"b\n")
    (site / "index.html").write_bytes(b"one\n")
    write(site, SECOND)
    assert pages(site) == SECOND


@pytest.mark.parametrize("then", [FIRST, SECOND, {"index.html": b"three\n"}])
@pytest.mark.parametrize("steps", range(6))
def test_a_run_that_was_cut_short_anywhere_leaves_nothing_behind(site, monkeypatch, steps, then):
    taken = count()

    def failing(step):
        def take(*arguments):
            if next(taken) == steps:
                (site / folder.DRAFT).write_bytes(b"half")  # as after a kill
                raise KeyboardInterrupt
            step(*arguments)

        return take

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(folder, "_put", failing(folder._put))  # noqa: SLF001
        patch.setattr(folder, "_remove", failing(folder._remove))  # noqa: SLF001
        write(site, SECOND)
    write(site, then)
    assert pages(site) == then
    assert read_written(site).files == {file: [digest_of(data)] for file, data in then.items()}


def test_runs_at_once_leave_one_whole_site(site):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda files: write(site, files), [FIRST, SECOND] * 10))
    assert pages(site) in (FIRST, SECOND)
    assert read_written(site).files.keys() == pages(site).keys()


def test_a_folder_that_holds_the_logs_is_no_place_for_a_site(club, tmp_path):
    game = one_round(club, 1)
    (tmp_path / "link").symlink_to(club.folder)
    for out in (club.folder, tmp_path, tmp_path / "link"):
        assert "holds the logs" in run("publish", club.folder, "--out", out, status=1).stderr
    assert "a site needs a folder" in run("publish", club.folder, "--out", game.path, status=1).stderr
    assert list(club.folder.iterdir()) == [game.path]
