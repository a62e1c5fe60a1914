"""`pigpile review`."""

from collections.abc import Sequence
from pathlib import Path

import click

from ..coach.move_rows import move_rows
from ..coach.results import Decision, LuckBreakdown, key_moments
from ..files.disk import is_folder
from ..language import Language, say
from ..log import Game, load
from .common import PATH, command, complain, tell, tell_json, tell_table

LUCK_COLUMNS = ("player", "pigs", "average", "luck", "decisions", "graded", "slips", "blunders")


@command()
@click.argument("file", type=PATH)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--json", "as_json", is_flag=True)
def review(file: Path, seed: int, as_json: bool, lang: Language) -> None:
    if is_folder(file):
        _review_folder(file, seed=seed, as_json=as_json, lang=lang)
    else:
        _review_game(load(file, lang=lang), seed=seed, as_json=as_json, lang=lang)


def _review_game(game: Game, *, seed: int, as_json: bool, lang: Language) -> None:
    from ..coach.reviewing import review_game  # slow to import

    found = review_game(game, seed)
    if found.left_out:
        complain(say("coach.left_out", lang, n=found.left_out))
    for split in found.splits:
        if split.stand_in_moves:
            complain(say("coach.stood_in", lang, player=game.players[split.seat], n=split.stand_in_moves))
    if as_json:
        moves = move_rows(game, game.players, found, lang)
        players = [split.to_dict(game.players) for split in found.splits]
        tell_json({"moves": moves, "players": players, "left_out": found.left_out})
        return
    for seat, name in enumerate(game.players):
        moments = [_in_words(decision, game, lang) for decision in key_moments(found.decisions, seat)]
        if moments:
            tell("\n".join([name, *moments, ""]))
    heads = [say(f"coach.split_{column}", lang) for column in LUCK_COLUMNS]
    rows = [_luck_row(split, game.players) for split in found.splits]
    tell_table([heads, *rows], numbers_from=1)


def _in_words(decision: Decision, game: Game, lang: Language) -> str:
    head = say(
        "cli.fault" if decision.is_fault else "cli.best_move",
        lang,
        verdict=say(f"coach.verdict_{decision.verdict}", lang),
        seq=decision.seq,
        round=decision.round,
        played=decision.played.named,
        loss=decision.loss,
        error=decision.error,
    )
    lines = [f"  {head}", decision.why(game.players).say(lang)]
    if decision.worked_out:
        lines.append(say("coach.worked_out_note", lang))
    return "\n    ".join(lines)


def _luck_row(split: LuckBreakdown, players: Sequence[str]) -> list[str]:
    margin = max(0.1, split.margin)
    return [
        players[split.seat],
        str(split.pigs),
        f"{split.average:.1f}",
        f"{split.luck:+z.1f} ±{margin:.1f}",
        f"{split.decisions:+z.1f} ±{margin:.1f}",
        str(split.graded),
        str(split.slips),
        str(split.blunders),
    ]


def _review_folder(folder: Path, *, seed: int, as_json: bool, lang: Language) -> None:
    import polars as pl

    from ..coach.season_reviewing import SeasonReviewer
    from ..stats import as_season

    reviewer = SeasonReviewer(as_season(folder, lang=lang), seed)
    reviewer.finish(lang, complain)
    moves = reviewer.moves(lang)
    faults = {f"{verdict}s": (pl.col("verdict") == verdict).sum() for verdict in ("slip", "blunder")}
    players = moves.group_by("player").agg(graded=pl.len(), **faults).sort("player")
    if as_json:
        tell_json({"moves": moves.to_dicts(), "players": players.to_dicts()})
        return
    heads = [say(f"coach.split_{name}", lang) for name in players.columns]
    tell_table([heads, *players.cast(pl.String).rows()], numbers_from=1)
