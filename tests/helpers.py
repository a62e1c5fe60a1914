"""Short ways to set up a table and a log."""

import base64
import gzip
import json
import re
from pathlib import Path

from click.testing import CliRunner
from hypothesis import strategies as st

import pigpile_replay as pp
from pigpile_replay.cli import pigpile
from pigpile_replay.engine import events as ev
from pigpile_replay.engine.events import encode
from pigpile_replay.log.notes import write_note
from pigpile_replay.log.reader import parse
from pigpile_replay.log.writer import writer_of

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
VALID = [name for name in EXPECTED if name.startswith("valid")]
TEACHING = CASES / "valid" / "teaching-example.jsonl"
NAMES = ("Ada", "Ben", "Cleo", "Dan", "Eve", "Finn")
HOSTILE = '</script><img src=x onerror="window.hacked=1">'

OPTIONS = st.fixed_dictionaries(
    {
        "rounds": st.sampled_from([1, 2]),
        "pigs": st.sampled_from([4, 9, 40]),
        "quick_start": st.sampled_from(["never", "first_round", "always"]),
        "hand_size": st.sampled_from([3, 4]),
        "draw": st.sampled_from(["one", "refill"]),
        "wild_joins": st.booleans(),
        "voluntary_pickup": st.booleans(),
    }
)
GAMES = st.builds(
    pp.simulate, st.integers(3, 6), st.integers(0, 10**6), st.sampled_from(["random", "lowest", "steady"]), OPTIONS
)


def cards(text):
    return tuple(None if word == "?" else 13 if word == "W" else int(word) for word in text.split())


def play(text, seat=None):
    return pp.Play(cards(text), seat)


def position_events(hands, pile="", face_up=(), slop=(), draw_pile=0, turn=0, direction=1, dealer=0, **rules):
    def of(zone, seat):
        return cards(zone[seat]) if seat < len(zone) else ()

    seats = tuple(ev.SeatCards(of(hands, n), of(face_up, n), of(slop, n)) for n in range(len(hands)))
    return [
        ev.GameStarted(seq=0, format=1, game_id="test", players=NAMES[: len(hands)], rules=rules),
        ev.RoundStarted(seq=1, round=1, dealer=dealer),
        ev.PositionSet(seq=2, turn=turn, direction=direction, pile=cards(pile), draw_pile=draw_pile, seats=seats),
    ]


def game_of(events):
    return parse(encode(events), Path("test.jsonl"))


def position(*arguments, **named):
    return game_of(position_events(*arguments, **named)).state


def after(state, *moves):
    for move in moves:
        for event in pp.decide(state, move):
            state = pp.evolve(state, event)
    return state


def kinds(events):
    return [event.type for event in events]


def lines_of(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


def write_lines(path, lines):
    path.write_text("".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines), encoding="utf-8")
    return path


def save_as(game, path, **header):
    """Save a game with other fields in its first line."""
    path.parent.mkdir(exist_ok=True)
    first, *rest = map(json.loads, game.data.splitlines())
    return write_lines(path, [first | header, *rest])


def add_note(game, on, text, author=None):
    """The game with the note, which is also appended to its file if it has one."""
    writer = writer_of(game)
    with writer.changing() as ledger:
        write_note(ledger, on, text, author)
    return writer.game()


def unpacked(page):
    """The data in a saved page."""
    return json.loads(gzip.decompress(base64.b64decode(re.search(rb'id="pp-data">([^<]*)', page)[1])))


def run(*arguments, status=0):
    result = CliRunner().invoke(pigpile, [str(argument) for argument in arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
