"""Writing files whole and together, or not at all."""

import os
import secrets
import signal
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.errors import InputError, WorkError
from lapbook import signals

StrPath = str | os.PathLike[str]


def check_writable(paths: Iterable[Path], sources: Iterable[Path] = ()) -> None:
    """Finds a bad output path before the work starts, and leaves no trace of looking."""
    kept = {os.path.realpath(source) for source in sources}
    for path in paths:
        with _reporting(path):
            target = Path(os.path.realpath(path))
            if str(target) in kept:
                raise InputError(f"{path} is an input of this run. Write to another place.")
            if path.is_dir():
                raise InputError(f"Cannot write {path}: it is a folder.")
            if _is_device(path):
                continue
            if target.exists() and not os.access(target, os.W_OK):
                raise WorkError(f"Cannot write {path}: the file is read-only.")
            folder = next(parent for parent in target.parents if parent.exists())
            if not folder.is_dir():
                raise InputError(f"Cannot write {path}: {folder} is not a folder.")
            tempfile.TemporaryFile(dir=folder).close()


def refuse_to_replace(paths: Iterable[Path], what: str, force: bool) -> None:
    for path in () if force else paths:
        if path.exists():
            raise InputError(
                f"{path} belongs to an earlier {what}. Write to another folder with -o, or "
                "replace it with --force (make: FORCE=1)."
            )


def write_together(files: Iterable[tuple[Path, bytes]]) -> list[Path]:
    """Writes each file beside its place, and only then moves them all in."""
    written = []
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files:
            with _reporting(path):
                if _is_device(path):
                    path.write_bytes(data)
                else:
                    target = Path(os.path.realpath(path))
                    target.parent.mkdir(parents=True, exist_ok=True)
                    drafts[target] = _beside(target)
                    with drafts[target].open("xb") as file:
                        file.write(data)
                        file.flush()
                        os.fsync(file.fileno())  # A full disk may say so only now.
            written.append(path)
        with signals.ignored(signal.SIGINT, signal.SIGTERM):
            _move_in(drafts)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
    return written


def _move_in(drafts: dict[Path, Path]) -> None:
    """If one cannot move, as when a PDF viewer on Windows holds the old file, all go back."""
    earlier: dict[Path, Path] = {}
    placed = []
    try:
        for target, draft in drafts.items():
            with _reporting(target):
                if len(drafts) > 1 and target.exists():
                    earlier[target] = target.replace(_beside(target))
                placed.append(draft.replace(target))
    except WorkError:
        for target in placed:
            target.unlink()
        for target, backup in earlier.items():
            backup.replace(target)
        raise
    for backup in earlier.values():
        backup.unlink()


def _beside(target: Path) -> Path:
    return target.with_name(f".lapbook-{secrets.token_hex(6)}.part")


def _is_device(path: Path) -> bool:
    """Such as /dev/null or a pipe, which must be written to and never replaced."""
    return path.exists() and not path.is_file() and not path.is_dir()


@contextmanager
def _reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except (OSError, ValueError) as error:
        raise WorkError(f"Cannot write {path}: {getattr(error, 'strerror', error)}.") from error
