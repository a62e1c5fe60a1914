"""`pigpile review`."""

from collections.abc import Sequence
from pathlib import Path

import click

from ..coach.results import Decision, LuckBreakdown, key_moments
from ..files.disk import is_folder
from ..language import Language, say
from ..log import Game, load
from .common import PATH, command, complain, tell, tell_json, tell_table


@command()
@click.argument("file", type=PATH)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--json", "as_json", is_flag=True)
def review(file: Path, seed: int, as_json: bool, lang: Language) -> None:
    if is_folder(file):
        return _review_folder(file, seed, as_json, lang)
    game = load(file, lang=lang)
    from ..coach.reviewing import review_game

    found = review_game(game, seed)
    if found.left_out:
        complain(say("coach.left_out", lang, n=found.left_out))
    for one in found.splits:
        if one.stand_in_moves:
            complain(say("coach.stood_in", lang, player=game.players[one.seat], n=one.stand_in_moves))
    if as_json:
        moves = [one.to_dict(game.game_id, game.players) for one in found.decisions]
        players = [one.to_dict(game.players) for one in found.splits]
        return tell_json({"moves": moves, "players": players, "left_out": found.left_out})
    for seat, name in enumerate(game.players):
        moments = key_moments(found.decisions, seat)
        if moments:
            tell("\n".join([name, *(_in_words(one, game, lang) for one in moments), ""]))
    heads = ("player", "pigs", "average", "luck", "decisions", "graded", "slips", "blunders")
    rows = [_luck_row(one, game.players) for one in found.splits]
    return tell_table([[say(f"coach.split_{name}", lang) for name in heads], *rows], numbers_from=1)


def _in_words(one: Decision, game: Game, lang: Language) -> str:
    about = {"seq": one.seq, "round": one.round, "played": one.played.named, "loss": one.loss, "error": one.error}
    verdict = say(f"coach.verdict_{one.verdict}", lang)
    head = say("cli.fault" if one.is_fault else "cli.best_move", lang, verdict=verdict, **about)
    lines = [one.why(game.players).say(lang), *[say("coach.worked_out_note", lang)] * one.worked_out]
    return "\n    ".join([f"  {head}", *lines])


def _luck_row(one: LuckBreakdown, players: Sequence[str]) -> list[str]:
    shares = (f"{round(value, 1) + 0:+.1f} ±{max(0.1, one.margin):.1f}" for value in (one.luck, one.decisions))
    counts = map(str, (one.graded, one.slips, one.blunders))
    return [players[one.seat], str(one.pigs), f"{one.average:.1f}", *shares, *counts]


def _review_folder(folder: Path, seed: int, as_json: bool, lang: Language) -> None:
    import polars as pl

    from ..coach.season_reviewing import SeasonReviewer
    from ..stats import load_all

    reviewer = SeasonReviewer(load_all(folder, lang=lang), seed)
    reviewer.finish(lang, complain)
    moves = reviewer.moves()
    faults = {f"{verdict}s": (pl.col("verdict") == verdict).sum() for verdict in ("slip", "blunder")}
    players = moves.group_by("player").agg(graded=pl.len(), **faults).sort("player")
    if as_json:
        return tell_json({"moves": moves.to_dicts(), "players": players.to_dicts()})
    heads = [say(f"coach.split_{name}", lang) for name in players.columns]
    return tell_table([heads, *map(list, players.cast(pl.String).rows())], numbers_from=1)
