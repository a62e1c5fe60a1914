"""Positions with one clearly best move: finding them, solving endgames, and the set that ships."""
