"""Limits, each set well above real use. Past one, a run is refused before any work."""

MEGABYTE = 1024 * 1024

MAX_PUZZLES = 10_000
MAX_PUPILS = 2_000
MAX_FILE_BYTES = 64 * MEGABYTE
MAX_UNPACKED_BYTES = 64 * MEGABYTE
MAX_NAME_LENGTH = 200
MAX_SEED_LENGTH = 100
MAX_JOBS = 60  # Windows cannot wait on many more pipes at once.
MAX_SECTIONS = 200
MAX_TITLE_LENGTH = 300
MAX_TEXT_LENGTH = 200_000
MAX_DPI = 1200
