"""Who sits where: players by name or number, and bots by name or function."""

from collections.abc import Sequence
from numbers import Integral

from ..bots import BOTS, Bot
from ..engine.players import check_players, check_table_size
from ..language import Phrase, PigPileError

NAMES = ("Ada", "Ben", "Cleo", "Dan", "Eve", "Finn")
Bots = str | Bot | Sequence[str | Bot]
BOT_NAMES = (*BOTS, "coach")


def check_bot(bot: str | Bot) -> str | Bot:
    if not callable(bot) and bot not in BOT_NAMES:
        raise PigPileError(Phrase("log.unknown_bot", bot=bot, known=", ".join(BOT_NAMES)))
    return bot


def find_bot(bot: str | Bot) -> Bot:
    if bot == "coach":
        from ..coach.bot import coach  # slow to import

        return coach
    found = check_bot(bot)
    return BOTS[found] if isinstance(found, str) else found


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
    for bot in seated:
        check_bot(bot)
    return seated * (size // len(seated))
