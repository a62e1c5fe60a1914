"""`pigpile simulate`."""

import traceback
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click

from ..bots.chance import read_seed, series_seed
from ..engine.options import read_options, read_rule
from ..files.workers import in_batches
from ..language import Language, Phrase, PigPileError, say
from ..library.naming import simulated_name
from ..log.game import save_log
from ..simulation.seating import import_bot, seat_bots, seat_names
from ..simulation.simulate import simulate as simulate_game
from .common import PATH, command, tell

GAMES_A_BATCH = 25


@command()
@click.option("--games", type=click.IntRange(1, 1_000_000), default=1, show_default=True)
@click.option("--players", default="4", metavar="N|A,B,C", show_default=True)
@click.option("--seed", type=int)
@click.option("--out", type=PATH, required=True, metavar="DIR")
@click.option("--bots", default="steady", metavar="A,B,C", show_default=True)
@click.option("--rule", "rules", multiple=True, metavar="NAME=VALUE")
@click.option("--jobs", type=click.IntRange(1, 256))
def simulate(
    games: int,
    players: str,
    seed: int | None,
    out: Path,
    bots: str,
    rules: tuple[str, ...],
    jobs: int | None,
    lang: Language,
) -> None:
    try:
        is_a_count = players.isdecimal() and len(players) < 9
        names = seat_names(int(players) if is_a_count else _listed(players))
        seat_bots([import_bot(name) for name in _listed(bots)], len(names))
        options = dict(map(read_rule, rules))
        read_options(options)
        seed = read_seed(seed)
    except PigPileError as error:
        raise click.UsageError(error.explain(lang)) from None
    play = partial(_play, seed=seed, players=names, bots=_listed(bots), rules=options)
    number = 0
    # Only this process writes, so that stopping the workers can leave no file half done.
    for batch in in_batches(play, range(games), GAMES_A_BATCH, jobs=jobs):
        for game_id, data in batch:
            number += 1
            save_log(out / simulated_name(number, game_id), data)
    tell(say("cli.simulated", lang, n=games, path=out))


def _play(numbers: Sequence[int], seed: int, bots: list[str], **arguments: Any) -> list[tuple[str, bytes]]:
    """Bots come by name, so that each worker imports the user's module for itself."""
    seated = [import_bot(name) for name in bots]
    logs = []
    for number in numbers:
        own_seed = series_seed(seed, number)
        try:
            game = simulate_game(seed=own_seed, bots=seated, **arguments)
        except PigPileError:
            raise
        except Exception as error:
            raise _bot_failed(error, own_seed) from None
        logs.append((game.game_id, game.data))
    return logs


def _bot_failed(error: Exception, seed: int) -> PigPileError:
    frames = traceback.extract_tb(error.__traceback__)
    package = str(Path(__file__).parent.parent)
    users_frames = [frame for frame in frames if not frame.filename.startswith(package)]
    last = (users_frames or frames)[-1]
    why = f"{type(error).__name__}: {error}"
    return PigPileError(Phrase("log.bot_failed", place=f"{last.filename}:{last.lineno}", seed=seed, why=why))


def _listed(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]
