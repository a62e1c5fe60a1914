"""A position or a move as text, and where unseen cards can be."""
