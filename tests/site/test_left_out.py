"""A search of the written files, unpacked, for all that a site must not hold."""

import tempfile
from pathlib import Path

import pytest

import pigpile_replay as pp
from pigpile_replay.app.site.layout import public_id
from pigpile_replay.coach.reviewing import Reviewer
from tests.helpers import run, save_as, unpacked
from tests.page import Page
from tests.site.made_up import MEMBERS, NAMES, NEVER, NOTES, SEED, all_text, files_in, one_round

SECRETS = [word for words in NEVER.values() for word in words]
TEMPORARY = str(Path(tempfile.gettempdir(), "pigpile-"))  # a mere "/tmp/" may turn up in base 64 by chance


def found(site, words):
    text = all_text(site)
    return [word for word in words if word.lower() in text]


def test_the_search_finds_every_secret_in_the_logs(full_club):
    assert found(full_club.folder.parent, SECRETS + NOTES + NAMES) == SECRETS + NOTES + NAMES


def test_by_default_a_site_has_names_and_no_secret(published, full_club):
    ids = [game.game_id for game in full_club.games]
    assert found(published, [*NAMES, *SECRETS, *NOTES, *ids, TEMPORARY]) == NAMES


def test_notes_are_there_when_asked_for(full_club, tmp_path):
    run("publish", full_club.folder, "--out", tmp_path, "--notes")
    assert found(tmp_path, SECRETS + NOTES) == NOTES
    as_written = b"".join(files_in(tmp_path).values())
    assert NOTES[0].encode() not in as_written  # so the search did unpack


def test_an_anonymous_site_has_no_name_even_where_there_were_names_and_notes_are_asked_for(full_club, tmp_path):
    run("publish", full_club.folder, "--out", tmp_path, "--notes")
    said = run("publish", full_club.folder, "--out", tmp_path, "--anonymous", "--notes").stderr
    assert "An anonymous site has no notes" in said
    assert found(tmp_path, [*NAMES, *SECRETS, *NOTES, "wrennas"]) == []


def test_no_pupil(club, tmp_path, monkeypatch):
    monkeypatch.setenv("PIGPILE_DATA", str(tmp_path / "data"))
    one_round(club, 1)
    assert Page(club.folder, "/learn").do("name_pupil", pupil="abc123", name="Pupilla") == ""
    assert found(tmp_path, ["Pupilla"]) == ["Pupilla"]
    site = pp.publish(club.folder, tmp_path / "site").parent
    assert found(site, ["Pupilla"]) == []


def test_nothing_in_an_anonymous_site_depends_on_a_name_a_title_or_a_seed(tmp_path):
    """So no guess of one can be confirmed from a file's name, a colour or an order."""
    sites = []
    for number, players in enumerate([MEMBERS, ["Zed", "Amy", "Kim"]]):
        club = pp.Library(tmp_path / f"logs-{number}")
        one_round(club, 1, players, game_id=players[0], title=players[1], seed=SEED + number)
        entered = club.add_totals(dict(zip(players, (11, 10, 9), strict=True)), title=players[2])
        save_as(entered, entered.path, started_at="2026-03-02")
        club.set_club(name=players[0], guests=[players[1]])
        club.add_season(players[2], "2026-01-01")
        sites.append(files_in(pp.publish(club.folder, tmp_path / f"site-{number}", anonymous=True).parent))
    assert sites[0] == sites[1]


def test_a_simulated_games_id_does_not_reach_the_site(tmp_path):
    game = pp.simulate(MEMBERS, SEED, rules={"rounds": 1})
    site = pp.publish(game, tmp_path).parent
    assert found(site, [str(SEED), game.game_id.removeprefix("sim-"), MEMBERS[0], "simulated"]) == [
        MEMBERS[0],
        "simulated",
    ]
    other = pp.load(save_as(game, tmp_path / "other.jsonl", game_id="sim-0", seed=1))
    assert public_id(other, anonymous=False, taken=()) == public_id(game, anonymous=False, taken=())


@pytest.mark.slow
def test_reviews_are_there_only_when_asked_for_and_name_nobody(club, tmp_path):
    game = one_round(club, 1)
    before = files_in(pp.publish(club.folder, tmp_path / "before", anonymous=True).parent)
    site = pp.publish(club.folder, tmp_path / "site", anonymous=True, review=True).parent
    assert found(site, MEMBERS + SECRETS) == []
    (page,) = site.glob("games/*")
    assert unpacked(page.read_bytes())["view"]["review_percent"] == 100
    assert Reviewer(game).review  # it is kept beside the log
    assert files_in(pp.publish(club.folder, site, anonymous=True).parent) == before
