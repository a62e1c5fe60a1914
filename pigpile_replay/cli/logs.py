"""`pigpile check`, `show` and `export`."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import click

from ..engine import State, seat_view
from ..engine.cards import format_cards
from ..engine.hindsight.unseen_cards import Hindsight, has_unseen_cards
from ..engine.history.results import has_scores_only, scores_of
from ..engine.players import find_seat
from ..files import LogError
from ..files.disk import find_logs, write_export
from ..files.workers import in_batches
from ..language import Language, Phrase, say
from ..log import load
from ..log.reader import read
from ..scenes.colours import table_colours
from .common import BAD_INPUT, PATH, asked_language, command, complain, tell, tell_json, tell_table

LOGS_A_BATCH = 200


class Finding(NamedTuple):
    problem: LogError
    is_bad: bool  # a log with a torn last line is still good


def logs_named(paths: Iterable[Path]) -> list[Path]:
    logs = find_logs(paths)
    if not logs:
        raise LogError(next(iter(paths)), None, Phrase("log.no_logs"))
    return logs


@command()
@click.argument("paths", nargs=-1, required=True, type=PATH)
def check(paths: tuple[Path, ...], lang: Language) -> None:
    logs = logs_named(paths)
    findings = [finding for batch in in_batches(_verify, logs, LOGS_A_BATCH) for finding in batch]
    for finding in findings:
        complain(finding.problem.explain(lang))
    bad = sum(finding.is_bad for finding in findings)
    tell(say("cli.checked", lang, n=len(logs), good=len(logs) - bad, bad=bad))
    if bad:
        sys.exit(BAD_INPUT)


def _verify(paths: Sequence[Path]) -> list[Finding]:
    findings = []
    for path in paths:
        try:
            torn = read(path).torn
            if torn:
                findings.append(Finding(torn, is_bad=False))
        except LogError as error:
            findings.append(Finding(error, is_bad=True))
    return findings


@command()
@click.argument("file", type=PATH)
@click.option("--at", "seq", type=int, metavar="SEQ")
@click.option("--seat", metavar="NAME")
@click.option("--hindsight", is_flag=True)
@click.option("--json", "as_json", is_flag=True)
def show(file: Path, seq: int | None, seat: str | None, hindsight: bool, as_json: bool, lang: Language) -> None:
    if hindsight and seat is not None:
        raise click.UsageError(say("cli.hindsight_for_seat", lang))
    game = load(file, lang=lang)
    state = game.state if seq is None else game.state_at(seq)
    if seat is not None:
        state = seat_view(state, seat)
    if hindsight:
        state = Hindsight(game.events).fill(state)
    if as_json:
        tell_json(state.to_dict())
    elif has_scores_only(game.events) and scores_of(game.events):
        _tell_scores(state, lang)
    else:
        _tell_position(state, lang)
        if hindsight:
            tell("")
            tell(say("hindsight.worked_out" if has_unseen_cards(game.events) else "hindsight.nothing_unseen", lang))


def _tell_scores(state: State, lang: Language) -> None:
    tell(say("cli.scores_only", lang, seq=state.seq))
    tell("")
    heading = [say("charts.player", lang), say("charts.pigs", lang)]
    tell_table([heading, *([seat.name, str(seat.pigs)] for seat in state.seats)])


def _tell_position(state: State, lang: Language) -> None:
    direction = Phrase("ui.clockwise" if state.direction > 0 else "ui.anticlockwise")
    tell(say("cli.position", lang, round=state.round, seq=state.seq, direction=direction))
    heaps = say(
        "cli.heaps",
        lang,
        pile=format_cards(state.pile) or "-",
        size=len(state.pile),
        to_beat=state.to_beat or Phrase("cli.anything"),
        draw_pile=state.draw_pile,
        pen=state.pen,
    )
    tell(heaps)
    tell("")
    rows = [["", *(say(key, lang) for key in ("charts.player", "charts.pigs", "ui.hand", "ui.face_up", "ui.slop"))]]
    for number, seat in enumerate(state.seats):
        cards = [format_cards(zone) or "-" for zone in (seat.hand, seat.face_up, seat.slop)]
        rows.append([">" if number == state.turn else "", seat.name, str(seat.pigs), *cards])
    tell_table(rows)


@command()
@click.argument("file", type=PATH)
@click.option("--html", type=PATH, metavar="OUT")
@click.option("--sheet", type=PATH, metavar="OUT")
@click.option("--seat", metavar="NAME")
@click.option("--anonymous", is_flag=True)
@click.option("--review", is_flag=True)
@click.option("--charts", is_flag=True)
def export(
    file: Path,
    html: Path | None,
    sheet: Path | None,
    seat: str | None,
    anonymous: bool,
    review: bool,
    charts: bool,
    lang: Language,
) -> None:
    has_one_target = bool(html) != bool(sheet)
    has_page_options = seat or anonymous or review or charts
    if not has_one_target or (sheet and has_page_options):
        raise click.UsageError(say("cli.html_or_sheet", lang))
    game = load(file, lang=lang)
    if sheet:
        tell(say("cli.wrote", lang, path=game.save_sheet(sheet)))
    if html:
        from ..app.board.saved_page import replay_page

        perspective = None if seat is None else find_seat(game.players, seat)
        found = None
        if review:
            from ..coach.reviewing import review_game

            found = review_game(game)
        page = replay_page(
            game,
            perspective,
            anonymous=anonymous,
            lang=asked_language(),
            colours=table_colours(game.players, game.file),
            review=found,
            charts=charts,
        )
        tell(say("cli.wrote", lang, path=write_export(html, page)))
