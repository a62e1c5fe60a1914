"""What follows a game: its story, each seat's key moments, and a rematch."""

import json

import msgspec
import pytest

import pigpile_replay as pp
from pigpile_replay.app.debrief import endings
from pigpile_replay.app.debrief.endings import Endings
from pigpile_replay.coach.results import Review, key_moments
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.coach.summary import splits
from tests.night.table import game_of, guest, host, make_endings, play_on, seat, served
from tests.runner import ManualRunner

GAME = pp.simulate(3, rules={"rounds": 1})


@pytest.fixture(scope="module")
def told(tmp_path_factory):
    """The host's page and two phones, with all made by real processes. A bot stood in for the second phone."""
    app = served(tmp_path_factory.mktemp("logs"))
    table = host(app, bots=[None, None, "lowest"], seed=4, rounds=2)  # some deals end level, with no gap to explain
    phones = [seat(table, number) for number in range(2)]
    table.do("stand_in", seat=1, bot=True)
    play_on(phones[0])
    make_endings(table.app)
    return table, *phones


def result_on(page):
    return page.poll()["state"]["result"]


@pytest.mark.slow
def test_every_screen_has_the_story(told):
    game = game_of(told[0])
    for page in told:
        last_in_english, _ = result_on(page)["story"][-1]
        assert game.players[game.winners[0]] in last_in_english


@pytest.mark.slow
def test_only_the_phone_that_decided_has_key_moments(told):
    table, playing, away = told
    expected = key_moments(review_game(pp.load(game_of(table).path)).decisions, 0)
    assert expected
    assert [moment["seq"] for moment in result_on(playing)["moments"]] == [moment.seq for moment in expected]
    assert result_on(away)["moments"] == []
    assert result_on(table)["moments"] is None


@pytest.mark.slow
def test_a_phone_gets_its_own_debrief_and_the_table_no_cards(told):
    table, playing, away = (result_on(page)["debrief"] for page in told)
    assert [[one["seat"] for one in debrief["players"]] for debrief in (table, playing, away)] == [[], [0], [1]]
    assert table["why"]
    assert playing["players"][0]["best"]
    assert "could not be graded" in away["players"][0]["why"]["answer"][0]


@pytest.mark.slow
def test_a_phone_is_told_no_move_and_no_total_loss_of_another_player(told):
    result = result_on(told[1])
    events = {event.seq: event for event in game_of(told[0]).events}
    (own,) = result["debrief"]["players"]
    told_of = [*result["moments"], *filter(None, [own["costliest"], own["best"]])]
    seqs = [moment["seq"] for moment in told_of] + [int(seq) for seq in result["lines"]]
    assert {events[seq].seat for seq in seqs} == {0}
    assert "splits" not in json.dumps(told[1].received)


@pytest.fixture
def processes(monkeypatch):
    """Stands in for the processes, and lists what they were asked. One whose log is gone or is named `bad` fails."""
    asked = []

    def run(part, log, data, niceness):
        asked.append((part, log.stem))
        if log.stem == "bad" or not log.exists():
            raise OSError("it could not be read")
        yield msgspec.json.encode([("The end.", "끝.")] if part == "story" else Review(0, [], 0, [], [], []))

    monkeypatch.setattr(endings, "_run_process", run)
    return asked


def saved_game(folder, name):
    return pp.load(GAME.save(folder / f"{name}.jsonl"))


def ending_of(all_endings, game):
    return all_endings.of(game, changed=lambda: None, with_story=True)


def test_a_story_goes_before_the_reviews_that_wait(processes, tmp_path):
    runner = ManualRunner()
    all_endings = Endings(runner)
    runner.hold(all_endings)
    for name in ("one", "two", "one"):
        ending_of(all_endings, saved_game(tmp_path, name))
    runner.release(all_endings)
    assert processes == [("story", "one"), ("story", "two"), ("review", "one"), ("review", "two")]


def test_a_failure_is_shown_without_being_tried_again(processes, tmp_path):
    all_endings = Endings(ManualRunner())
    for _ in range(2):
        assert ending_of(all_endings, saved_game(tmp_path, "bad")).failed
    assert processes == [("story", "bad")]


def test_the_work_goes_on_when_a_log_that_was_taken_away_is_back(processes, monkeypatch, tmp_path):
    all_endings = Endings(ManualRunner())
    game = saved_game(tmp_path, "one")
    run = endings._run_process  # noqa: SLF001

    def run_as_the_log_goes(part, log, data, niceness):
        log.unlink()
        return run(part, log, data, niceness)

    with monkeypatch.context() as patch:
        patch.setattr(endings, "_run_process", run_as_the_log_goes)
        ending = ending_of(all_endings, game)
    assert (ending.story, ending.failed) == (None, False)
    saved_game(tmp_path, "one")
    assert ending_of(all_endings, game).story == [("The end.", "끝.")]


def test_the_story_takes_up_a_name_that_is_corrected_afterwards(ended, monkeypatch, tmp_path):
    def tell_of_the_first_player(part, log, data, niceness):
        name = pp.load(log).players[0]
        review = Review(0, [], 0, [], [], splits(pp.load(log), []))
        yield msgspec.json.encode([(name, name)] if part == "story" else review)

    def story():
        ended.poll()
        make_endings(ended.app)
        ((english, _),) = result_on(ended)["story"]
        return english

    monkeypatch.setattr(endings, "_run_process", tell_of_the_first_player)
    assert story() == "A"
    pp.Library(tmp_path).edit(game_of(ended).game_id, rename={"A": "Ada"})
    assert story() == "Ada"


def test_a_review_gives_way_only_while_a_table_plays(ended, monkeypatch):
    asked = []

    def run(part, log, data, niceness):
        asked.append(niceness)
        yield b"[]" if part == "story" else msgspec.json.encode(review_game(pp.load(log)))
        host(ended.app)  # another table begins

    monkeypatch.setattr(endings, "_run_process", run)
    ended.poll()
    make_endings(ended.app)
    assert asked == [0, endings.GIVING_WAY]


def test_two_taps_on_rematch_start_one_game_by_the_same_rules(ended, tmp_path):
    before = game_of(ended)
    board_path = ended.view["board_path"]
    for _ in range(2):
        assert ended.do("rematch", after=board_path) == ""
    assert len(list(tmp_path.glob("*.jsonl"))) == 2
    assert game_of(ended).options == before.options


def test_a_phone_keeps_its_seat_for_a_rematch_even_after_a_restart(ended, tmp_path):
    phone = seat(ended, 1)
    assert ended.do("rematch", after=ended.view["board_path"]) == ""
    for view in (phone.poll(), guest(served(tmp_path), phone.path).view):
        assert (view["scenes"]["perspective"], view["state"]["choosing"]) == (1, True)
