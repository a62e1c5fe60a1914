"""Charts on a screen."""
