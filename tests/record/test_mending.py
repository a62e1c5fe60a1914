"""Any tap can be put right, connected or not. The browser's own outbox runs in Deno, against the real screen."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.engine.history.perspectives import events_seen_by
from pigpile_replay.engine.history.walk import walk
from pigpile_replay.engine.rules.turns import is_move
from tests.helpers import ROOT, game_of
from tests.page import Page, enter, recorder, start


class Tab:
    """The recorder in a browser. While `line` is not "up", the requests or only the answers are lost."""

    def __init__(self, deno, page):
        self.deno, self.page, self.line, self.at = deno, page, "up", page.view["at"]
        self.do("clearStorage")
        self.reload()

    def do(self, command, *given):
        sent = self._tell(command, *given)
        while sent and self.line != "cut":
            answer = self.page.send(**sent.pop(0))
            if self.line == "up":
                self.at = self.page.view["at"]
                sent += self._tell("answer", answer)

    def _tell(self, command, *given):
        print(json.dumps({"command": command, "given": given, "at": self.at}), file=self.deno.stdin, flush=True)
        said = json.loads(self.deno.stdout.readline())
        self.lines, self.refused = said.get("lines"), said.get("refused")
        return said["sent"]

    def tap(self, *requests):
        for request in requests:
            self.do("tap", request)

    def reload(self):
        self.do("load", self.page.path)

    def connect(self):
        self.line, self.at = "up", self.page.poll()["at"]
        self.do("connect")

    def key(self, index):
        return self.lines[index]["key"]

    @property
    def listed(self):
        return [line["request"] for line in self.lines]

    @property
    def pile(self):
        return self.page.game.state.pile


@pytest.fixture(scope="module")
def deno():
    program = shutil.which("deno", path=Path(sys.executable).parent) or pytest.skip("Deno comes with the build extra")
    command = [program, "run", "--quiet", "--no-check", "tests/web/recorder-driver.ts"]
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        yield process


@pytest.fixture
def tab(deno, tmp_path):
    return Tab(deno, recorder(tmp_path))


def card(*cards):
    return {"do": "enter", "cards": list(cards)}


def pickup(*cards):
    return card(*cards) | {"take": True}


def taps_by_round(game):
    rounds = []
    for step in walk(events_seen_by(game.events, "onlooker")):
        event = step.event
        if event.type == "round_started":
            rounds.append([])
        elif event.type == "dealt":
            rounds[-1].append([card(one) for one in event.face_up])
        elif not is_move(event, step.table):
            continue
        elif event.type == "face_up_chosen":
            rounds[-1].append([card(one) for one in event.cards])
        elif event.type == "picked_up":
            rounds[-1].append([pickup(*event.face_up)])
        else:
            rounds[-1].append([card(event.card) if event.type == "flipped" else card(*event.cards)])
    return [[move for move in moves if move] for moves in rounds]


def story(events):
    """The events in force, less what an onlooker does not enter: their numbers, times and the slot of a flip."""
    plain = [replace(event, seq=0, time=None) for event in events[1:]]
    return [replace(event, slot=0) if event.type == "flipped" else event for event in plain]


@pytest.mark.parametrize("seed", range(12))
def test_one_wrong_tap_after_a_cut_at_any_move_can_be_mended(deno, tmp_path, seed):
    rng = Random(seed)
    rules = {"rounds": 2, "quick_start": rng.choice(["never", "always"]), "wild_joins": rng.random() < 0.3}
    game = pp.simulate(rng.randint(3, 5), seed, rules=rules)
    rounds = taps_by_round(game)
    cut_round = rng.randrange(len(rounds))
    cut = sum(map(len, rounds[:cut_round])) + rng.randrange(len(rounds[cut_round]))
    end = sum(map(len, rounds[: cut_round + 1])) + 8  # a little way into the next round, if there is one
    moves = [move for one in rounds for move in one][:end]
    page = start(tmp_path, players=game.players, **rules)
    page.do("dealer", seat=game.events[1].dealer)
    for move in moves[:cut]:
        cards = [one for tap in move for one in tap["cards"]]
        assert page.do("enter", cards=cards, take="take" in move[0]) == ""

    true = [tap for move in moves[cut:] for tap in move]
    mistake = ("other", "missing", "extra")[seed % 3]
    place = rng.randrange(len(true) - 1)
    choices = [pickup(), *(card(*[n] * count) for n in range(1, 14) for count in (1, 1, 2))]
    wrong = rng.choice([one for one in choices if one != true[place]])
    instead = {"other": [wrong], "missing": [], "extra": [wrong, true[place]]}[mistake]
    tapped = [*true[:place], *instead, *true[place + 1 :]]
    tab = Tab(deno, page)
    tab.line = rng.choice(["cut", "answers lost"])
    tab.tap(*tapped)
    tab.reload()
    if rng.random() < 0.8:  # or the mistake is noticed before the connection is back
        tab.connect()
        tab.reload()

    assert tab.listed == tapped
    if mistake == "extra":
        tab.do("leaveOut", tab.key(place))
    else:
        tab.do("replace" if mistake == "other" else "insertBefore", tab.key(place), true[place])
    tab.reload()
    tab.connect()
    assert tab.listed == true
    assert {line["state"] for line in tab.lines} == {"entered"}
    written = story(pp.load(page.game.path).events)
    assert written == story(game_of(events_seen_by(game.events, "onlooker")).events)[: len(written)]
    assert page.game.finished == (cut_round == len(rounds) - 1)


def any_tap(rng):
    others = [
        pickup(),
        {"do": "result", "first": 0, "second": 1, "most": []},
        {"do": "forgot", "seat": 1},
        {"do": "fix", "turn": 2},
    ]
    return rng.choice(others) if rng.random() < 0.2 else card(rng.choice([5, 6, 7, 8, 9, 10, 12, 13]))


@pytest.mark.parametrize("seed", range(8))
def test_any_changes_on_a_bad_line_give_the_log_of_the_taps_that_are_listed(deno, tmp_path, seed):
    rng, meant = Random(seed), []
    rules = {"rounds": 2, "quick_start": rng.choice(["never", "always"])}
    tab = Tab(deno, start(tmp_path / "mended", **rules))
    for _ in range(45):
        what = rng.choice(["tap"] * 6 + ["undo", "replace", "insertBefore", "leaveOut", "reload", "line", "connect"])
        tap, place = any_tap(rng), rng.randrange(len(meant) or 1)
        if what == "tap" and (tap["do"] == "enter" or not tab.refused):  # a correction replaces a lone refusal
            tab.tap(tap)
            meant.append(tap)
        elif what == "undo" and meant:
            tab.do("undo")
            meant.pop()
        elif what in ("replace", "insertBefore", "leaveOut") and meant:
            tab.do(what, tab.key(place), tap)
            if rng.random() < 0.25:
                tab.do("revert")
            else:
                end = place if what == "insertBefore" else place + 1
                meant[place:end] = [] if what == "leaveOut" else [tap]
        elif what == "reload":
            tab.reload()
        elif what == "line":
            tab.line = rng.choice(["cut", "answers lost"])
        elif what == "connect":
            tab.connect()
        assert tab.listed == meant
    tab.connect()

    plain = Tab(deno, start(tmp_path / "plain", **rules))
    plain.line = "cut"
    plain.tap(*meant)
    plain.connect()
    assert story(pp.load(tab.page.game.path).events) == story(plain.page.game.events)


def test_a_legal_wrong_tap_is_changed_after_the_refusal_that_it_causes_later(tab):
    tab.line = "cut"
    tab.tap(card(2), card(9), card(6), card(7))
    tab.connect()
    assert [line["state"] for line in tab.lines] == ["entered", "entered", "refused", "waiting"]
    assert [line["mover"] for line in tab.lines[:2]] == [{"round": 1, "seat": 0}, {"round": 1, "seat": 1}]
    tab.do("replace", tab.key(1), card(3))
    assert (tab.pile, tab.refused) == ((2, 3, 6, 7), None)


@pytest.mark.parametrize("line", ["up", "cut", "answers lost"])
def test_undo_takes_back_one_tap_whatever_the_connection(deno, tmp_path, line):
    tab = Tab(deno, start(tmp_path, quick_start="always"))
    tab.line = line
    tab.tap(card(1))
    tab.do("undo")
    tab.tap(card(9), card(10), card(2))
    tab.do("undo")
    tab.tap(card(11))
    tab.connect()
    assert [seat.face_up for seat in tab.page.game.state.seats] == [(9, 10, 11), (), ()]


@pytest.mark.parametrize("line", ["cut", "answers lost"])
def test_undo_of_an_entry_that_may_have_arrived_takes_back_only_that(tab, line):
    tab.tap(card(2), card(3))
    tab.line = line
    tab.tap(card(5), card(6))
    for _ in range(3):
        tab.do("undo")
    tab.tap(card(7))
    assert tab.listed == [card(2), card(7)]
    tab.connect()
    assert (tab.pile, tab.listed) == ((2, 7), [card(2), card(7)])


def test_two_changes_with_no_connection_both_count(tab):
    tab.tap(card(2), card(5), card(6))
    tab.line = "answers lost"
    tab.tap(card(9))
    tab.do("replace", tab.key(2), card(7))
    tab.do("replace", tab.key(0), card(1))
    tab.connect()
    assert tab.pile == (1, 5, 7, 9)


def test_a_change_never_takes_back_what_another_screen_has_entered(tab):
    tab.tap(card(2), card(5))
    tab.line = "cut"
    tab.do("replace", tab.key(0), card(3))
    tab.tap(card(9))
    enter(Page(tab.page.app, tab.page.path), [7])
    tab.connect()
    assert "another screen" in tab.refused["problem"][0]
    tab.do("skip")
    assert (tab.pile, tab.listed) == ((2, 5, 7, 9), [card(9)])


def test_entries_that_were_left_out_can_be_put_back(tab):
    tab.tap(card(9), card(2), card(10), card(12))
    tab.do("leaveAllOut")
    assert tab.listed == [card(9)]
    tab.do("revert")
    assert tab.listed == [card(9), card(2), card(10), card(12)]


def test_a_move_that_was_allowed_is_asked_about_again_after_an_earlier_change(tab):
    tab.tap(card(9), card(2))
    tab.do("retry", card(2) | {"anyway": True})
    assert tab.pile == (9, 2)
    tab.do("replace", tab.key(0), card(10))
    assert tab.pile == (10,)
    assert "lower than the 10" in tab.refused["problem"][0]


def test_a_note_outlives_a_change_to_the_entry_that_it_is_on(tab):
    tab.tap(card(2), card(5))
    board = Page(tab.page.app, tab.page.view["board_path"])
    assert board.do("note", on=tab.page.game.events[-2].seq, author="", text="bold", replaces="") == ""
    tab.do("replace", tab.key(0), card(3))
    assert (tab.pile, [note.text for note in tab.page.game.notes]) == ((3, 5), ["bold"])
