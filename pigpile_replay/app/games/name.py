"""What a game is called in a heading, and in the name of a saved file."""

from ...log import Game


def game_name(game: Game) -> str:
    """Its title, or else its players and its day."""
    if game.title:
        return game.title
    day = (game.header.started_at or "")[:10]
    return f"{', '.join(game.players)} {day}".strip()
