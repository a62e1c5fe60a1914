"""Limits on one log or sheet, far above real use. They may rise but never fall, or old logs would stop opening."""

MAX_MEGABYTES = 64
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_LINES = 1_000_000
MAX_LINE_BYTES = 256 * 1024
MAX_DEPTH = 64

MAX_SHEET_MEGABYTES = 8
MAX_SHEET_ROWS = 50_000
MAX_SHEET_COLUMNS = 200
MAX_UNPACKED_MEGABYTES = 32
