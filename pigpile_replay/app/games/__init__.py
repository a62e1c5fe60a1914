"""The list of games, and importing, correcting and removing them."""
