"""Frames in, charts out. `pigpile_replay.charts` is its public face."""
