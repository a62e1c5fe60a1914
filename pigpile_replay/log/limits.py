"""Limits on one log, far above real use. They may rise but never fall, or old logs would stop opening."""

MAX_MEGABYTES = 64
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_LINES = 1_000_000
MAX_LINE_BYTES = 256 * 1024
MAX_DEPTH = 64
