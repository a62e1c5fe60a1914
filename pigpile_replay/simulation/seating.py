"""Who sits where: players by name or number, and bots by name or function."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from numbers import Integral

from ..bots import BOTS, Bot
from ..engine.players import NAMES, check_players, check_table_size
from ..language import Phrase, PigPileError

Bots = str | Bot | Sequence[str | Bot]
BOT_NAMES = (*BOTS, "expert", "coach")  # from easy to hard
# A bot's version is part of its games' ids. Raise it whenever the bot's play could change.
VERSIONS = {"expert": 2, "coach": 2}


def check_bot(given: str | Bot) -> str | Bot:
    if not callable(given) and given not in BOT_NAMES:
        raise PigPileError(Phrase("log.unknown_bot", bot=given, known=", ".join(BOT_NAMES)))
    return given


def find_bot(given: str | Bot) -> Bot:
    if given == "expert":
        from ..coach.expert import expert  # slow to import

        return expert
    if given == "coach":
        from ..coach.bot import coach  # slow to import

        return coach
    found = check_bot(given)
    return BOTS[found] if isinstance(found, str) else found


def bot(name: str) -> Bot:
    """A built-in bot as a function, to build on.

    >>> steady = pp.bot("steady")
    >>> def careful(view, legal_moves, rng):
    ...     return steady(view, [move for move in legal_moves if move != pp.Play((13,))] or legal_moves, rng)

    "expert" and "coach" are compiled on their first use, which takes a while.
    """
    return find_bot(name)


def import_bot(name: str) -> str | Bot:
    """`module:function` as that function, from the working folder or Python's path. Other names stay as they are.

    This runs the module, so it is only for names that the user typed as a command, and never for a log's or a page's.
    """
    module, colon, function = name.partition(":")
    if not colon:
        return name
    here = os.getcwd()  # noqa: PTH109
    if here not in sys.path:
        sys.path.insert(0, here)
    try:
        found: Bot = getattr(import_module(module.removesuffix(".py")), function)
    except Exception as error:
        raise PigPileError(Phrase("log.bot_not_imported", bot=name, why=f"{type(error).__name__}: {error}")) from None
    if not callable(found):
        raise PigPileError(Phrase("log.bot_not_a_function", bot=name))
    return found


def seat_names(players: int | Sequence[str]) -> tuple[str, ...]:
    if isinstance(players, Integral):
        check_table_size(int(players))
        return NAMES[: int(players)]
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise PigPileError(Phrase("log.bad_players", players=repr(players)[:60]))
    check_players(players)
    return tuple(players)


def seat_bots(bots: Bots, size: int) -> list[str | Bot]:
    seated = list(bots) if isinstance(bots, Sequence) and not isinstance(bots, str) else [bots]
    if len(seated) not in (1, size):
        raise PigPileError(Phrase("log.bot_count", n=size))
    for one in seated:
        check_bot(one)
    return seated * (size // len(seated))
