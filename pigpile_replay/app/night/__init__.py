"""Game night: one table, with a phone for each player."""
