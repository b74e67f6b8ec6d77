"""Reading a user's file as bytes or as text, whichever program saved it."""

import codecs
import re
from pathlib import Path

from generator.errors import InputError
from lapbook.limits import MAX_FILE_BYTES, MEGABYTE

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from error
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{path} is larger than the limit of {MAX_FILE_BYTES // MEGABYTE} MB.")
    return data


def decode(data: bytes, source: str, encoding: str | None = None) -> str:
    """The text of a file, with no byte-order mark and with plain line ends."""
    for candidate in [encoding] if encoding else _likely_encodings(data):
        try:
            text = data.decode(candidate)
        except UnicodeError:
            continue
        except (LookupError, ValueError) as error:
            raise InputError(f"There is no text encoding named {candidate!r}.") from error
        if "\0" not in text:
            return re.sub("\r{1,2}\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    expected = encoding or "UTF-8, UTF-16 or Windows-1252"
    raise InputError(f"{source} is not text in {expected}. Save it again as UTF-8.")


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    # UTF-16 with no mark: the zero halves of its ASCII give the byte order. Each line end has
    # one, so a stray zero in other text does not pass for it.
    surplus = data[1::2].count(0) - data[::2].count(0)
    if 2 * abs(surplus) > data.count(b"\n"):
        return ["utf-16-le" if surplus > 0 else "utf-16-be"]
    return ["utf-8", "cp1252"]
