"""`pigpile review`."""

from pathlib import Path

import click

from ..language import Language, say
from ..log import load
from .common import PATH, command, complain, tell, tell_json, tell_table


@command()
@click.argument("file", type=PATH)
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same review.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every decision.")
def review(file: Path, seed: int, as_json: bool, lang: Language) -> None:
    """Print the coach's verdicts: the slips and blunders, and each player's luck."""
    game = load(file, lang=lang)
    from ..coach.results import reason
    from ..coach.reviewing import review_game

    found = review_game(game, seed)
    players = found.players(game.players)
    if found.left_out:
        complain(say("coach.left_out", lang, n=found.left_out))
    if as_json:
        tell_json({"moves": [one.to_dict() for one in found.decisions], "players": players, "left_out": found.left_out})
        return
    for one in found.decisions:
        if one.is_fault:
            about = {"seq": one.seq, "round": one.round, "player": game.players[one.seat], "loss": one.loss}
            verdict, why = say(f"coach.verdict_{one.verdict}", lang), reason(one.best, one.played)
            tell(say("cli.fault", lang, verdict=verdict, played=one.played.named, error=one.error, why=why, **about))
    rows = [[f"{value:.1f}" if isinstance(value, float) else str(value) for value in row.values()] for row in players]
    tell("")
    tell_table([[say(f"coach.split_{name}", lang) for name in players[0]], *rows], numbers_from=1)
