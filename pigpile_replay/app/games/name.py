"""What a game is called in a heading, in a list, and in the name of a saved file."""

from collections.abc import Sequence

from ...log import Game


def game_name(game: Game) -> str:
    day = (game.header.started_at or "")[:10]
    return name_from(title=game.title, players=game.players, day=day)


def name_from(*, title: str | None, players: Sequence[str], day: str) -> str:
    """The title, or else the players and the day."""
    return title or f"{', '.join(players)} {day}".strip()
