"""Work that would grow with the square of a club's size is done once. benchmarks/limits.py takes the times."""

import shutil

import pigpile_replay as pp
from pigpile_replay.app.games.copies import MOST_TO_PICK
from pigpile_replay.library import GameFolder, aliases
from tests.page import Page


def calls_of(owner, name, monkeypatch):
    calls = []
    function = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given, **named: calls.append(1) or function(*given, **named))
    return calls


def add_clashing_copies(club, day, titles):
    """A game that has been given each title on another laptop."""
    game = club.add_totals({"Ada": 11, "Ben": 10, "Cleo": 9}, date=f"2026-03-{day:02}")
    for title in titles:
        laptop = club.folder.parent / f"{day}-{title}"
        copy = game.save(laptop / "game.jsonl")
        pp.Library(laptop).edit(copy, title=title)
        shutil.copy(copy, club.folder / f"{day} ({title}).jsonl")


def test_combining_many_merges_writes_the_file_once(club, monkeypatch):
    club.add_totals({"Ada": 11, "Ben": 10, "Cleo": 9})
    (club.folder / "aliases.txt").write_text("# Ours\nAda, Ida\nCleo,Clio\n")
    theirs = [f"Member {n}, M{n}" for n in range(30)]
    (club.folder / "aliases 2.txt").write_text("\n".join(["Ida, Addy", "Zed, Ben", "Zed, Cleo", *theirs]))
    writes = calls_of(aliases, "store", monkeypatch)
    page = Page(club.folder, "/season/club")
    assert "taken in: Cleo → Zed." in page.send(**page.input("combine_copy", file="aliases 2.txt"))["news"][0]
    combined = ["# Ours", "Cleo,Clio", "Ada, Ida, Addy", "Zed, Ben", *theirs]  # Ben and Cleo have sat at one table
    assert (club.folder / "aliases.txt").read_text().splitlines() == combined
    assert len(writes) == 1


def test_a_merge_that_would_overfill_the_file_is_refused(club):
    club.add_totals({"Ada": 11, "Ben": 10, "Cleo": 9})
    full = b"#" * (2**20 - 5) + b"\n"
    (club.folder / "aliases.txt").write_bytes(full)
    assert "larger than 1 MB" in Page(club.folder, "/season/club").do("merge", name="Ada", into="Ida")
    assert (club.folder / "aliases.txt").read_bytes() == full


def test_the_folder_is_not_listed_again_for_each_clash(club, monkeypatch):
    def listings_with(clashes):
        listings.clear()
        assert len(Page(club.folder, "/season/club").view["doubts"]) == clashes
        return len(listings)

    listings = calls_of(GameFolder, "listing", monkeypatch)
    add_clashing_copies(club, 1, "ab")
    with_one = listings_with(1)
    for day in (2, 3):
        add_clashing_copies(club, day, "ab")
    assert listings_with(3) == with_one


def test_only_the_first_of_very_many_copies_are_offered(club):
    add_clashing_copies(club, 1, "abcdefghijkl")
    page = Page(club.folder, "/games")
    offered = [copy["file"] for copy in page.view["rows"][0]["to_pick"]]
    assert offered == [f"1 ({title}).jsonl" for title in "abcdefghijkl"[:MOST_TO_PICK]]
    assert page.do("keep_copy", file="1 (c).jsonl") == ""
    assert [game.title for game in club.games] == ["c"]
