"""Playing a game here."""
