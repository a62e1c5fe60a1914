"""What is past a limit is refused, in words that name the limit, and docs/limits.md has the code's figures."""

import re
from pkgutil import resolve_name

import pytest

from scripts.past_limits import cases
from tests.helpers import ROOT

KB = 2**10
MB = 2**20


def constant(name):
    return resolve_name(f"pigpile_replay.{name}")


def constants(module, *names):
    return [constant(f"{module}:{name}") for name in names]


def figures_in_the_code():
    """By the first cell of the page's row."""
    (slots,) = constants("charting.season.dimensions", "MOST_SLOTS")
    (by_link,) = constants("hosts.guard", "MOST_BY_LINK")
    (message_bytes,) = constants("hosts.page_socket", "MAX_MESSAGE_BYTES")
    (listed_of_an_import,) = constants("app.games.import_preview", "MOST_LISTED")
    return {
        "Players": [max(constant("engine.players:TABLE_SIZES"))],
        "Rounds": constants("engine.options", "MOST_ROUNDS"),
        "Pigs in the pen": constants("engine.options", "MOST_PIGS"),
        "A player's name": constants("engine.players", "MAX_NAME"),
        "A note or a title": [constant("engine.events:MAX_TEXT"), constant("engine.players:MAX_NAME")],
        "A log": constants("files.limits", "MAX_MEGABYTES", "MAX_LINES"),
        "A line of a log": [constant("files.limits:MAX_LINE_BYTES") / KB, constant("files.limits:MAX_DEPTH")],
        "Corrections of scores or moves": constants("engine.history.ledger", "MOST_REVISED_EVENTS"),
        "A file that you upload": constants("app.games.import_screen", "UPLOAD_MEGABYTES"),
        "A scoresheet or a table of scores": constants(
            "files.limits", "MAX_SHEET_MEGABYTES", "MAX_SHEET_ROWS", "MAX_SHEET_COLUMNS"
        ),
        "A line of a scoresheet or a lesson": constants("engine.events", "MAX_TEXT"),
        "An Excel workbook, once unpacked": constants("files.limits", "MAX_UNPACKED_MEGABYTES"),
        "The name of a club, a season or a pupil": constants("engine.players", "MAX_NAME"),
        "The number of games that a player needs for a rank": constants("library.club", "MOST_GAMES_FOR_A_RANK"),
        "The club's settings, `pigpile-club.json`": constants("library.club", "MEGABYTES"),
        "The players' other names, `aliases.txt`": constants("library.aliases", "MEGABYTES"),
        "A site that you download from the app": constants("app.site.screen", "MOST_GAMES"),
        "Pupils": constants("learn.profiles", "MOST_PUPILS", "MEGABYTES"),
        "A lesson": constants("learn.script", "MAX_MEGABYTES", "MAX_LINES", "MOST_EXERCISES"),
        "The events on one table before an exercise": constants("learn.building", "MOST_EVENTS"),
        "An answer": constants("learn.answers", "MOST_MOVES"),
        "A position as text": constants("engine.positions.read_text", "LONGEST"),
        "Puzzles found at one time": constants("puzzle.choosing", "MOST_FOUND"),
        "Game nights of one folder": [
            constant("app.night.tables:MOST_TABLES"),
            constant("app.night.table_file:KEPT_DAYS"),
        ],
        "Pages open at one time": constants("hosts.guard", "MOST_PAGES", "MOST_GUEST_PAGES"),
        "Pages on one link": [by_link["seat"], by_link["join"]],
        "Wrong links from one device": constants("hosts.access", "WrongTries.MOST", "WrongTries.SECONDS"),
        "A message from a page": [message_bytes / MB],
        "A message from a guest's phone": [constant("hosts.page_socket:MAX_GUEST_BYTES") / KB],
        "Messages from one page": [
            constant("hosts.page_socket:MESSAGES_A_SECOND"),
            constant("hosts.page_socket:BYTES_A_SECOND") / MB,
        ],
        "Games from one call of `simulate`": constants("simulation.simulate", "MOST_GAMES"),
        "Deals in an experiment": constants("simulation.experiments", "MOST_DEALS"),
        "A list of moments that is saved or embedded": constants(
            "app.board.saved_moments", "MOST_MOMENTS", "MOST_GAMES", "MOST_CELLS"
        ),
        "A [frame](frames.md) exported to Excel": constants("stats.export", "SHEET_ROWS"),
        "Unfinished games to carry on": [
            constant("app.games.screen:MOST_TO_CARRY_ON"),
            constant("library.folder:MOST_UNFINISHED"),
        ],
        "The trash": constants("app.games.trash_screen", "MOST_IN_TRASH"),
        "A game's earlier versions, to put back": constants("app.games.edit_screen", "MOST_EARLIER"),
        "The preview of an import": [
            listed_of_an_import,
            2 * listed_of_an_import,
            constant("sheets.questions:MOST_ASKED"),
        ],
        "The standings, and the players' pages of a site": constants("app.season.standings", "MOST_ROWS"),
        "The games on a player's page": constants("app.season.player_dashboard", "MOST_ROWS"),
        "A season's chart": [slots["player"], slots["round"], slots["month"], slots["options"]],
        "The players under **Club**": constants("app.club.screen", "MOST_PLAYERS"),
        "Doubts under **Club**": constants("library.doubts", "MOST_DOUBTS"),
        "Copies of one game to choose from, when they clash": constants("app.games.copies", "MOST_TO_PICK"),
        "Names offered for a seat": constants("app.live.last_set_up", "MOST_OFFERED"),
        "Files that cannot be read": [
            constant("app.season.notices:MOST_PROBLEMS"),
            constant("stats.loading:MOST_WARNINGS"),
        ],
        "A post": constants("render.post_content", "MOST_GAMES", "MOST_PLAYERS"),
        "Moments found in **Explore**": constants("app.season.finder", "MOST_LISTED", "MOST_FOUND"),
        "Moments of a habit": constants("app.season.habit_cards", "MOST_MOMENTS"),
        "Moments behind one mark of a published site": constants("app.season.site_moments", "MOST_MOMENTS"),
        "A cell in a list of moments": constants("app.board.moments", "LONGEST_CELL"),
        "Mistakes to try again": constants("learn.again", "MOST_MOMENTS"),
        "Moves that the coach compares with yours": constants("app.coach.review", "MOST_ALTERNATIVES"),
        "Your own lessons": constants("learn.own_lessons", "MOST_LISTED"),
        "A table in a saved notebook": constants("render.stills", "MOST_ROWS"),
        "A pupil's puzzle results": constants("learn.profiles", "MOST_RESULTS"),
        "Changes to a lesson that you can undo": constants("learn.own_lessons", "MOST_UNDONE"),
        "Uploads that wait to be confirmed": constants("app.games.uploads", "MOST_UPLOADS"),
        '"What if" games with no move yet': constants("app.games.open_games", "MOST_HELD_GAMES"),
        "A game night's links": constants("app.night.table_file", "KEPT_DAYS"),
        "The safety copy of a game in play": constants("log.safety_copy", "KEEP_FOR.days"),
    }


def test_the_page_has_the_figures_of_the_code():
    page = (ROOT / "docs" / "limits.md").read_text("utf-8")
    rows = re.findall(r"^\| (.+) \| (.+) \|\n(?!\|---)", page, re.M)
    on_the_page = {
        what: [float(figure.replace(",", "")) for figure in re.findall(r"\d[\d,]*(?:\.\d+)?", limit)]
        for what, limit in rows
    }
    assert on_the_page == figures_in_the_code()


@pytest.mark.slow
def test_every_limit_refuses(tmp_path, monkeypatch):
    monkeypatch.setenv("PIGPILE_DATA", str(tmp_path / "data"))
    said = {name: (words, refuse().replace(str(tmp_path), "")) for name, words, refuse in cases(tmp_path)}
    assert {name: refusal[:300] for name, (words, refusal) in said.items() if words not in refusal} == {}
    assert len(said) == 37
