"""A teacher's tools: the board editor and the lesson editor."""
