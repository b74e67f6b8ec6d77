"""Imposes pages on sheets that are folded down the middle and stapled."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.words import counted
from layouts.marks import Figure, Placed
from layouts.pages import Document, Side

FLIPS = ("short", "long", "manual")


@dataclass(frozen=True)
class Folding:
    flip: str = "short"
    """The edge on which the printer turns the sheet, or "manual" if it prints one side."""
    reverse_backs: bool = False
    turn_backs: bool = False


def padding_needed(pages: int) -> int:
    return -pages % 4


def sheets(pages: int) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    """Each sheet's front and back, as the numbers of the left and right pages."""
    total = pages + padding_needed(pages)
    return [((total - 2 * i, 2 * i + 1), (2 * i + 2, total - 2 * i - 1)) for i in range(total // 4)]


def impose(document: Document, folding: Folding, gatherings: Sequence[int] = ()) -> list[Document]:
    """One document to print, or the fronts and then the backs.

    `gatherings` gives the length of each booklet, if the document holds several.
    """
    fronts, backs = [], []
    start = 0
    for length in gatherings or [len(document.sides)]:
        pages = document.sides[start : start + length]
        start += length
        for front, back in sheets(length):
            fronts.append(_spread(pages, front, False))
            backs.append(_spread(pages, back, folding.flip == "long" or folding.turn_backs))
    if folding.flip == "manual":
        parts = [fronts, backs[::-1] if folding.reverse_backs else backs]
    else:
        parts = [[side for pair in zip(fronts, backs, strict=True) for side in pair]]
    return [replace(document, sides=sides, navigable=False) for sides in parts]


def _spread(pages: Sequence[Side], numbers: tuple[int, int], upside_down: bool) -> Side:
    width, height, _ = pages[0].figure
    marks = [
        Placed(index * width, 0, pages[number - 1].figure)
        for index, number in enumerate(numbers)
        if number <= len(pages)
    ]
    _, top, right, bottom = pages[0].ink_box
    outside = width - right
    box = outside, top, 2 * width - outside, bottom
    return Side(Figure(2 * width, height, marks), box, upside_down)


def instructions(folding: Folding, parts: Sequence[Document]) -> str:
    paper = counted(sum(len(part.sides) for part in parts) // 2, "sheet")
    finish = "Keep each booklet's sheets in order, fold them together and staple on the fold."
    if folding.flip != "manual":
        return (
            f"Print at actual size on both sides of {paper}, flipping on the {folding.flip} edge. "
            f"{finish}"
        )
    return (
        f"Print the fronts at actual size on {paper}, put the stack back in the tray, and print "
        "the backs. Try two sheets first: if the backs land on the wrong sheets, add "
        f"--reverse-backs; if they are upside down, add --turn-backs. {finish}"
    )
