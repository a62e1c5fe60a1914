"""Positions as plain data to draw: cards, captions and marks."""
