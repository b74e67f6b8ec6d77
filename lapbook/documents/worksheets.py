"""Worksheets for a class, and their key."""

import logging
from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path

from generator import ids
from generator.classroom import Seat, deal
from generator.errors import InputError
from generator.seeds import digest
from generator.words import counted, shown
from lapbook.files import StrPath, check_writable, refuse_to_replace, write_together
from lapbook.limits import MAX_NAME_LENGTH, MAX_PUPILS
from lapbook.look import (
    Fold,
    Look,
    check_choice,
    heading_text,
    pdf_files,
    pdf_paths,
    printed_seed,
    style_of,
)
from lapbook.readers.mix import read_mix
from lapbook.readers.roster import Pupil
from lapbook.runs import Seed, Work, check_total, running
from lapbook.sets import PuzzleSet, to_json
from layouts import worksheet
from layouts.fonts import clean
from layouts.pages import PAPERS
from layouts.preflight import checked_pdf
from layouts.style import Style
from layouts.worksheet import Lesson, Sheet

LEVELS = {
    "starter": "4 4x4 easy",
    "standard": "2 6x6 easy, 2 6x6 medium",
    "challenge": "3 6x6 medium, 1 6x6 hard",
}
_LONGEST_INSTRUCTION = 500
_log = logging.getLogger("lapbook")


def make_worksheets(
    folder: StrPath = "output/worksheet",
    *,
    pupils: Iterable[Pupil | str] | None = None,
    versions: int | None = None,
    level: str | None = None,
    mix: str | None = None,
    title: str = "Puzzle worksheet",
    class_name: str = "",
    instruction: str = "",
    only: Iterable[str] = (),
    paper: str = "letter",
    duplex: bool = False,
    force: bool = False,
    look: Look | None = None,
    fold: Fold | None = None,
    seed: Seed = None,
    work: Work | None = None,
) -> list[Path]:
    """Writes worksheets.pdf, key.pdf and puzzles.json, and returns their paths.

    `only` prints some sheets again, by name, code or number. It needs the first run's seed.
    """
    folder, style, only = Path(folder), style_of(look), list(only)
    check_choice("paper", paper, PAPERS)
    check_choice("level", level or "standard", LEVELS)
    if level and mix is not None:
        raise InputError("Give either a level or a mix of puzzles, not both.")
    if only and seed is None:
        raise InputError("To print a sheet again, give --seed too. It is at the top of the key.")
    lesson = Lesson(
        heading_text(title, "title", style),
        heading_text(class_name, "class name", style, MAX_NAME_LENGTH),
        heading_text(instruction, "instruction", style, _LONGEST_INSTRUCTION),
        paper,
        style,
    )
    requests = read_mix(LEVELS[level or "standard"] if mix is None else mix)
    people = _people(pupils, versions)
    check_total(len(people) * sum(request.count for request in requests))
    key_path, set_path = folder / "key.pdf", folder / "puzzles.json"
    check_writable([*pdf_paths(folder / "worksheets.pdf", fold), key_path, set_path])
    refuse_to_replace([key_path, set_path], "run", force)

    seats = _seats(people)
    with running(work, seed, ("worksheet", requests, folder.absolute())) as run:
        codes = _codes(seats, run.seed)
        wanted = _wanted(only, people, codes)
        orders, notes = deal(seats, requests, run.seed)
        # Every sheet is made even for a reprint, since an earlier one may displace a puzzle.
        made = iter(run.fulfil([order for own in orders[: max(wanted) + 1] for order in own]))
        dealt = [[next(made).puzzle for _ in own] for own in orders[: max(wanted) + 1]]
        sheets = [
            Sheet(
                *_name_and_tag(people[n], n + 1, pupils is not None, style),
                codes[n],
                people[n].level,
                dealt[n],
            )
            for n in wanted
        ]
        for note in notes:
            _log.info(note)
        document, lengths = worksheet.worksheets(sheets, lesson, duplex, fold is not None)
        if len(sheets) > 1 and not (duplex or fold) and any(n > 1 and n % 2 for n in lengths):
            _log.info(
                "A sheet runs to %s. To print on both sides, add --duplex.",
                counted(max(lengths), "page"),
            )
        key = worksheet.key(sheets, lesson, [f"Seed: {printed_seed(run.seed, style)}.", *notes])
        puzzles = PuzzleSet(tuple(it for sheet in sheets for it in sheet.puzzles), run.seed)
        index = [
            {
                "name": people[n].name,
                "code": codes[n],
                "level": people[n].level,
                "puzzles": [it.id for it in dealt[n]],
            }
            for n in wanted
        ]
        return write_together(
            [
                *pdf_files(document, folder / "worksheets.pdf", fold, lengths),
                (key_path, checked_pdf(key)),
                (set_path, to_json(puzzles, {"sheets": index})),
            ]
        )


def _people(pupils: Iterable[Pupil | str] | None, versions: int | None) -> list[Pupil]:
    """A version is a pupil named "Version A", and a single sheet one with no name."""
    if pupils is not None and versions is not None:
        raise InputError("Give either a class list (--roster) or --versions, not both.")
    given = [Pupil(it) if isinstance(it, str) else it for it in pupils or ()]
    count = len(given) if pupils is not None else 1 if versions is None else versions
    if not 1 <= count <= MAX_PUPILS:
        raise InputError(f"There must be from 1 to {MAX_PUPILS:,} pupils or versions.")
    for pupil in given:
        if len(pupil.name) > MAX_NAME_LENGTH or pupil.level not in (-1, 0, 1):
            raise InputError(
                f"{shown(pupil.name)}: a name has at most {MAX_NAME_LENGTH} characters, "
                "and a level is -1, 0 or 1."
            )
    if pupils is not None:
        return [Pupil(clean(pupil.name), pupil.level) for pupil in given]
    return [Pupil(f"Version {_letters(n)}" if versions else "") for n in range(count)]


def _letters(index: int) -> str:
    """A to Z, then AA."""
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _seats(people: Sequence[Pupil]) -> list[Seat]:
    seen: Counter[str] = Counter()
    seats = []
    for pupil in people:
        name = pupil.name.casefold()
        seen[name] += 1
        seats.append(Seat(f"{name} {seen[name]}", pupil.level))
    return seats


def _codes(seats: Sequence[Seat], seed: str) -> list[str]:
    codes: dict[str, None] = {}
    for seat in seats:
        tries = (ids.short_code(digest(seed, seat.identity, n)) for n in range(MAX_PUPILS + 1))
        codes[next(code for code in tries if code not in codes)] = None
    return list(codes)


def _wanted(only: Sequence[str], people: Sequence[Pupil], codes: Sequence[str]) -> list[int]:
    found: set[int] = set()
    for word in only:
        typed = clean(word).casefold()
        matches = {
            index
            for index, (pupil, code) in enumerate(zip(people, codes, strict=True))
            if pupil.name.casefold() in (typed, f"version {typed}")
            or typed in (code.lower(), str(index + 1))
        }
        if not matches:
            near = get_close_matches(word, [pupil.name for pupil in people], n=1)
            hint = f" Did you mean {near[0]!r}?" if near else ""
            raise InputError(f"No sheet has the name, code or number {shown(word)}.{hint}")
        found |= matches
    return sorted(found) or list(range(len(people)))


def _name_and_tag(pupil: Pupil, number: int, is_named: bool, style: Style) -> tuple[str, str]:
    if not is_named:
        return "", pupil.name
    if obstacle := style.obstacle(pupil.name):
        remedy = " --font adds a font." if obstacle.startswith("no font") else ""
        _log.warning(
            "Cannot print the name %s: %s. That sheet has a blank line and is marked No. %d.%s",
            pupil.name, obstacle, number, remedy,
        )  # fmt: skip
        return "", f"No. {number}"
    return pupil.name, ""
