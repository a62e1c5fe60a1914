"""A game's events as a whole: which are in force, and walking through them."""
