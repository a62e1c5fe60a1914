"""`pigpile check`, `show` and `export`."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from ..engine import State, Viewer, seat_view
from ..engine.cards import spell
from ..engine.players import find_seat
from ..language import Language, Phrase, say
from ..log import LogError, find_logs, load
from ..log.files import write_export
from ..log.reader import read
from ..log.workers import in_batches
from .common import BAD_INPUT, PATH, asked_language, command, complain, tell, tell_json, tell_table


def logs_named(paths: Iterable[Path]) -> list[Path]:
    logs = find_logs(paths)
    if not logs:
        raise LogError(next(iter(paths)), None, Phrase("log.no_logs"))
    return logs


@command()
@click.argument("paths", nargs=-1, required=True, type=PATH)
def check(paths: tuple[Path, ...], lang: Language) -> None:
    """Verify logs, or folders of them, and report every bad one."""
    logs = logs_named(paths)
    findings = [finding for batch in in_batches(_verify, logs, 200) for finding in batch]
    for problem, _ in findings:
        complain(problem.explain(lang))
    bad = sum(fatal for _, fatal in findings)
    tell(say("cli.checked", lang, n=len(logs), good=len(logs) - bad, bad=bad))
    if bad:
        sys.exit(BAD_INPUT)


def _verify(paths: Sequence[Path]) -> list[tuple[LogError, bool]]:
    findings = []
    for path in paths:
        try:
            if torn := read(path)._torn:
                findings.append((torn, False))
        except LogError as error:
            findings.append((error, True))
    return findings


@command()
@click.argument("file", type=PATH)
@click.option("--at", "seq", type=int, metavar="SEQ", help="The event to stop after. Default: the last.")
@click.option("--seat", metavar="NAME", help="Show only what this player knows.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def show(file: Path, seq: int | None, seat: str | None, as_json: bool, lang: Language) -> None:
    """Print the position after an event."""
    game = load(file, lang=lang)
    state = game.state if seq is None else game.state_at(seq)
    if seat is not None:
        state = seat_view(state, seat)
    if as_json:
        tell_json(state.to_dict())
    else:
        _tell_position(state, lang)


def _tell_position(state: State, lang: Language) -> None:
    direction = Phrase("ui.clockwise" if state.direction > 0 else "ui.anticlockwise")
    tell(say("cli.position", lang, round=state.round, seq=state.seq, direction=direction))
    counts = {"size": len(state.pile), "draw_pile": state.draw_pile, "pen": state.pen}
    tell(
        say("cli.heaps", lang, pile=spell(state.pile) or "-", to_beat=state.to_beat or Phrase("cli.anything"), **counts)
    )
    tell("")
    rows = [["", *(say(key, lang) for key in ("charts.player", "charts.pigs", "ui.hand", "ui.face_up", "ui.slop"))]]
    for number, seat in enumerate(state.seats):
        cards = [spell(zone) or "-" for zone in (seat.hand, seat.face_up, seat.slop)]
        rows.append([">" if number == state.turn else "", seat.name, str(seat.pigs), *cards])
    tell_table(rows)


@command()
@click.argument("file", type=PATH)
@click.option("--html", "out", type=PATH, required=True, metavar="OUT", help="The page to write.")
@click.option("--seat", metavar="NAME", help="Put in only what this player saw.")
@click.option("--anonymous", is_flag=True, help="Replace the names, and leave out title, date and notes.")
def export(file: Path, out: Path, seat: str | None, anonymous: bool, lang: Language) -> None:
    """Write a game as one page that replays offline."""
    from ..web.replay_page import replay_page

    game = load(file, lang=lang)
    viewer: Viewer = "all" if seat is None else find_seat(game.players, seat)
    write_export(out, replay_page(game, viewer, anonymous, asked_language()))
    tell(say("cli.wrote", lang, path=out))
