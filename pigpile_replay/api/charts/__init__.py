"""What `pigpile_replay.charts` offers. Importing any of it loads Altair."""
