"""One game's board, and lists of moments that open on it."""
