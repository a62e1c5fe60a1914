"""What a player is told after a game: the result, luck and decisions, two moments, and one thing to try."""
