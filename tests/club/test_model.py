"""Random weeks in a club's life. After each step, every screen agrees with a plain list of games."""

import os
import re
import shutil
import tempfile
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import pigpile_replay as pp
from pigpile_replay.app.app import App
from tests.club.made_up import bring, practise, record_scores, rounds, scores_in, slipped, stats, with_moves
from tests.helpers import add_note
from tests.page import Page

PEOPLE = ["Ada", "Ben", "Wren", "Otis", "철수"]
NICKNAMES = {"Ada": "Adaline", "철수": "Cheolsu"}
PICK = st.integers(0, 99)


@dataclass
class Played:
    """A game as the club has it, and as its table does."""

    names: list
    day: date
    scores: list
    game_id: str | None = None  # once it is in the folder
    removed: bool = False
    has_moves: bool = False
    table: tuple | None = None  # the day and the scores in the table now
    imported: tuple | None = None  # and as the folder last heard them
    rounds_touched: frozenset = frozenset()


class Club(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 999))
    def begin(self, seed):
        self.rng = Random(seed)
        self.home = Path(tempfile.mkdtemp())
        self.club = pp.Library(self.home / "logs")
        self.games, self.merged, self.practice = [], {}, 0
        self.columns = [*PEOPLE, *NICKNAMES.values()]
        self.days = (date(2026, 1, 2) + timedelta(weeks=n) for n in count())
        self.record(with_its_moves=False, in_table=True)
        self.app = App(self.club.folder)
        self.screens = {path: Page(self.app, path) for path in ("/games", "/season", "/season/post")}

    def teardown(self):
        if hasattr(self, "home"):
            shutil.rmtree(self.home)

    def new_game(self):
        names = [NICKNAMES.get(name, name) if self.rng.random() < 0.3 else name for name in self.rng.sample(PEOPLE, 4)]
        self.games.append(Played(names, next(self.days), rounds(self.rng.random())))
        return self.games[-1]

    def pick(self, number, **wanted):
        games = [game for game in self.games if game.game_id]
        games = [game for game in games if all(getattr(game, name) == value for name, value in wanted.items())]
        return games[number % len(games)] if games else None

    def untouched_round(self, game):
        """The table and the app mend different rounds, so the model need not say which of two corrections wins."""
        index = min(set(range(5)) - game.rounds_touched, default=None)
        game.rounds_touched |= {index}
        return index

    @rule(with_its_moves=st.booleans(), in_table=st.booleans())
    def record(self, with_its_moves, in_table):
        game = self.new_game()
        if with_its_moves:
            stored = with_moves(self.club, self.rng.randrange(10**6), str(game.day), game.names)
            game.scores = scores_in(stored)
        else:
            stored = record_scores(self.club, game.scores, game.day, game.names)
        game.game_id = stored.game_id
        if in_table:
            game.table = game.imported = (game.day, game.scores)

    @rule()
    def practise_against_bots(self):
        practise(self.club.folder)
        self.practice += 1

    @rule(number=PICK)
    def enter_a_game_again_and_settle_it(self, number):
        if game := self.pick(number, removed=False):
            pigs = dict(zip(game.names, map(sum, zip(*game.scores, strict=True)), strict=True))
            with pytest.warns(pp.LogWarning):
                twin = self.club.add_totals(pigs, date=game.day)
            self.every_screen_agrees()
            self.club.remove(twin)

    @rule(how=st.sampled_from(["grow", "grow", "score", "date", "columns"]), number=PICK)
    def change_the_table(self, how, number):
        listed = [game for game in self.games if game.table]
        game = listed[number % len(listed)]
        day, scores = game.table
        # One mend at a time is looked for in a game that the table has not been imported with.
        may_be_mended = game.game_id is None or game.table == game.imported
        if how == "grow":
            game = self.new_game()
            game.table = (game.day, game.scores)
        elif how == "columns":
            self.rng.shuffle(self.columns)
        elif how == "date" and may_be_mended:
            game.table = (day + timedelta(days=1), scores)
        elif how == "score" and may_be_mended and (index := self.untouched_round(game)) is not None:
            game.table = (day, slipped(scores, index))

    @rule()
    def import_the_table(self):
        listed = [game for game in self.games if game.table]
        lines = [",".join(["Date", "Game", "Round", *self.columns])]
        for number, game in enumerate(listed, 1):
            for round, row in enumerate(game.table[1], 1):
                pigs = dict(zip(game.names, row, strict=True))
                lines.append(
                    ",".join(map(str, [game.table[0], number, round, *(pigs.get(name, "-") for name in self.columns)]))
                )
        mended = [game for game in listed if game.game_id and not game.removed and game.table != game.imported]
        bring(self.club, text := "\n".join(lines) + "\n", status=1 if mended else 0)
        bring(self.club, text, "--replace")
        for game in mended:
            game.day = game.table[0]
            changes = zip(game.scores, game.imported[1], game.table[1], strict=True)
            game.scores = [own if was == now else now for own, was, now in changes]
            game.imported = game.table
        known = {game.game_id for game in self.games}
        new = {
            (one.events[0].started_at, one.title): one.game_id for one in self.club.games if one.game_id not in known
        }
        for number, game in enumerate(listed, 1):
            if game.game_id is None:
                game.day, game.scores = game.imported = game.table
                game.game_id = new[str(game.day), f"#{number}"]

    def correct_a_round(self, library, game):
        if (index := self.untouched_round(game)) is not None:
            game.scores = slipped(game.scores, index)
            library.edit(game.game_id, scores={index + 1: dict(zip(game.names, game.scores[index], strict=True))})

    @rule(number=PICK)
    def edit(self, number):
        if game := self.pick(number, removed=False):
            self.correct_a_round(self.club, game)

    @rule(number=PICK)
    def edit_on_two_laptops(self, number):
        if game := self.pick(number, removed=False):
            other = pp.Library(self.home / "other")
            path = self.club.edit(game.game_id).save(other.folder / "game.jsonl")
            self.correct_a_round(other, game)
            add_note(pp.load(path), 1, "from the other laptop")
            self.correct_a_round(self.club, game)
            path.rename(self.club.folder / f"conflict-{self.rng.random()}.jsonl")

    @rule(name=st.sampled_from(sorted(NICKNAMES)))
    def merge_or_separate(self, name):
        nickname = NICKNAMES[name]
        if self.merged.pop(nickname, None):
            self.club.separate(nickname)
        elif any(nickname in game.names for game in self.counted()):
            self.club.merge(nickname, name)
            self.merged[nickname] = name

    @precondition(lambda self: len(self.counted()) > 1)
    @rule(number=PICK)
    def remove(self, number):
        game = self.pick(number, removed=False)
        self.club.remove(game.game_id)
        game.removed = True

    @rule(number=PICK)
    def restore(self, number):
        if game := self.pick(number, removed=True):
            self.club.restore(game.game_id)
            game.removed = False

    def counted(self):
        return [game for game in self.games if game.game_id and not game.removed]

    @invariant()
    def every_screen_agrees(self):
        games, pigs = Counter(), Counter()
        for game in self.counted():
            for name, won in zip(game.names, zip(*game.scores, strict=True), strict=True):
                games[self.merged.get(name, name)] += 1
                pigs[self.merged.get(name, name)] += sum(won)
        expected = {name: (games[name], pigs[name]) for name in games}
        assert stats(self.club) == (len(self.counted()), expected)

        for page in self.screens.values():
            self.app.library.look_for_changes(now=True)
            page.poll()
        posted = re.findall(
            r"\d+\. (\w+).*: (\d+) games?, \d+ wins?, (\d+) pigs?", self.screens["/season/post"].view["text"]
        )
        assert {name: (int(played), int(won)) for name, played, won in posted} == expected
        season = self.screens["/season"].client.screen.season().standings()
        assert {name: (played, won) for name, played, won in season["player", "games", "pigs"].rows()} == expected

        listing = self.screens["/games"]
        pages = range(1, listing.view["total"] // listing.view["page_size"] + 2)
        rows = {row["file"]: row for page in pages for row in listing.go(f"/games?page={page}").view["rows"]}
        shown = [row for row in rows.values() if row["source"] != "played" and not row.get("is_twin")]
        assert sorted((row["date"], row["most_pigs"]) for row in shown) == sorted(
            (str(game.day), max(map(sum, zip(*game.scores, strict=True)))) for game in self.counted()
        )
        assert len(rows) + len(listing.view["unfinished"]) >= len(shown) + self.practice


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*same day, players and pigs")
def test_every_screen_agrees_with_a_plain_list_after_every_step():
    runs = 6 * int(os.environ.get("PIGPILE_FUZZ_SEEDS", "1"))
    run_state_machine_as_test(Club, settings=settings(max_examples=runs, stateful_step_count=25, phases=["generate"]))
