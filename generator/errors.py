"""The errors that a user can cause or meet. Each message stands alone, with no traceback."""


class LapbookError(Exception):
    """The base of every error that lapbook raises on purpose."""


class InputError(LapbookError):
    """A wrong call or a bad input file. The command exits with status 2."""


class WorkError(LapbookError):
    """A check failed, or the work could not be done. The command exits with status 1."""
