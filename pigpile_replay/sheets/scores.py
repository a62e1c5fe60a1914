"""A club's table of scores: date, game, round, and either player and pigs or a column a player."""

from collections import defaultdict
from collections.abc import Iterator

from ..engine.notation import plain
from ..engine.players import TABLE_SIZES, check_players
from ..files import LogError
from ..language import Phrase, PigPileError
from .cells import Grid
from .declarations import format_pigs
from .rows import Row, Sheet, blaming, headed_sheet
from .words import COLUMNS, meaning, read_count, read_date, read_round

Result = tuple[int, str, int]  # line, player, pigs
USUAL_ROUNDS = 5
PIGS_A_ROUND = 8  # at most


def sheets_from_scores(table: Grid) -> list[Sheet]:
    top = headed_sheet(table)
    if ("player" in table.columns) != ("pigs" in table.columns):
        raise LogError(table.path, table.header[0], Phrase("sheet.columns_missing"))
    games: defaultdict[tuple[str, str], defaultdict[int, list[Result]]] = defaultdict(lambda: defaultdict(list))
    for day, game, round, result in _results(table):
        games[day, game][round].append(result)
    if not games:
        raise LogError(table.path, table.header[0], Phrase("sheet.empty"))
    return [_sheet(top, day, game, rounds) for (day, game), rounds in games.items()]


def _results(table: Grid) -> Iterator[tuple[str, str, int, Result]]:
    """A blank date, game or round is the one above it."""
    day, game, round = "", "", None
    players = {} if "player" in table.columns else _player_columns(table)
    for line, cells in table.rows:
        said = {name: table.cell(cells, name) for name in ("date", "game", "round", "player", "pigs")}
        if any(meaning(said[name], COLUMNS) == "other" for name in ("date", "game", "round")):
            continue  # a row of totals
        with blaming(table.path, line):
            if said["date"] and (date := read_date(said["date"]).isoformat()) != day:
                day, round = date, None
            if said["game"] and (label := _label(said["game"])) != game:
                game, round = label, None
            round = read_round(said["round"]) if said["round"] or players else round
            if round is None:
                raise PigPileError(Phrase("sheet.not_a_round", text=said["round"][:40]))
            given = [(name, cells[n]) for n, name in players.items() if cells[n:] and cells[n] not in ("", "-")]
            for name, text in given if players else [(said["player"], said["pigs"])]:
                if (pigs := read_count(text)) is None:
                    raise PigPileError(Phrase("sheet.not_a_score", player=name[:60], text=text[:40]))
                yield day, game, round, (line, name, pigs)


def _label(text: str) -> str:
    number = read_count(text)
    return text[:100] if number is None else str(number)


def _player_columns(table: Grid) -> dict[int, str]:
    """The columns of no other meaning that hold a score. One without any is a remark, or somebody who stayed away."""
    scored = {n for _, cells in table.rows for n, cell in enumerate(cells) if cell and read_count(cell) is not None}
    columns = {n: name for n, name in enumerate(table.header[1]) if n in scored and n not in table.columns.values()}
    if not (players := {n: name for n, name in columns.items() if name and meaning(name, COLUMNS) != "other"}):
        raise LogError(table.path, table.header[0], Phrase("sheet.columns_missing"))
    return players


def _sheet(top: Sheet, day: str, game: str, rounds: dict[int, list[Result]]) -> Sheet:
    first = min(line for results in rounds.values() for line, _, _ in results)
    names: dict[str, str] = {}
    for round in sorted(rounds):
        for line, name, _ in rounds[round]:
            names.setdefault(plain(name), name)
            with blaming(top.path, line):
                if len(names) > 3:
                    check_players(list(names.values()))
    sheet = Sheet(top.path, dict(top.headings), list(names.values()), scores_only=True)
    with blaming(top.path, first):
        if len(names) < TABLE_SIZES[0]:
            raise PigPileError(Phrase("sheet.too_few", game=f"{day} {game}".strip(), players=", ".join(sheet.players)))
        check_players(sheet.players)
    if day:
        sheet.headings["date"] = (first, day)
    if game:
        sheet.headings["title"] = (
            first,
            " ".join([top.headings.get("title", (0, "#"))[1], game]).replace("# ", "#", 1),
        )
    if len(rounds) > USUAL_ROUNDS:
        sheet.headings.setdefault(
            "rules", (first, f"rounds={len(rounds)}, pigs={min(500, PIGS_A_ROUND * len(rounds))}")
        )
    for round, results in sorted(rounds.items()):
        pigs = format_pigs([pigs for _, _, pigs in results], [name for _, name, _ in results])
        sheet.rows.append(Row(results[0][0], round, move=pigs))
    return sheet
