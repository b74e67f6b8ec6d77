"""Positions and moves of the L-Game. A set of squares is a 16-bit mask."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from generator.squares import Symmetry, as_rows, neighbours, single_bits, symmetries

SIZE = 4
ALL_SQUARES = 0xFFFF
CORNERS = 0x9009
EDGE = 0xF99F
SYMMETRIES = symmetries(SIZE)
START = ("oBB.", ".WB.", ".WB.", ".WWo")


def squares_of(mask: int) -> list[int]:
    return [bit.bit_length() - 1 for bit in single_bits(mask)]


@cache
def turn(mask: int, symmetry: Symmetry) -> int:
    return sum(1 << symmetry[square] for square in squares_of(mask))


_UPRIGHT_L = 0b0011_0001_0001
PLACEMENTS = sorted(
    {turn(_UPRIGHT_L << shift, symmetry) for shift in (0, 1, 2, 4, 5, 6) for symmetry in SYMMETRIES}
)
NEUTRAL_PAIRS = sorted(a | b for a, b in combinations(single_bits(ALL_SQUARES), 2))
IMAGES = {piece: {turn(piece, symmetry) for symmetry in SYMMETRIES} for piece in PLACEMENTS}


class Position(NamedTuple):
    mover: int
    other: int
    neutrals: int

    def turned(self, symmetry: Symmetry) -> "Position":
        return Position(*(turn(mask, symmetry) for mask in self))

    def standard_form(self, allowed: Sequence[Symmetry] = SYMMETRIES) -> "Position":
        return min(self.turned(symmetry) for symmetry in allowed)

    def swapped(self) -> "Position":
        return Position(self.other, self.mover, self.neutrals)

    def rows(self) -> tuple[str, ...]:
        """The mover is Black."""
        marks = ["."] * SIZE * SIZE
        for mask, mark in zip(self, "BWo", strict=True):
            for square in squares_of(mask):
                marks[square] = mark
        return as_rows(marks, SIZE)

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> "Position":
        text = "".join(rows)
        return cls(*(sum(1 << s for s, it in enumerate(text) if it == mark) for mark in "BWo"))

    @property
    def is_legal(self) -> bool:
        squares = (self.mover | self.other | self.neutrals).bit_count()
        pieces = self.mover in IMAGES and self.other in IMAGES and self.neutrals.bit_count() == 2
        return pieces and squares == 10

    @property
    def ls_match(self) -> bool:
        return self.mover in IMAGES[self.other]


@cache
def places_clear_of(occupied: int) -> list[int]:
    return [piece for piece in PLACEMENTS if not piece & occupied]


def places_for_l(position: Position) -> list[int]:
    mover, other, neutrals = position
    return [piece for piece in places_clear_of(other | neutrals) if piece != mover]


@cache
def neutral_choices(both_ls: int, neutrals: int) -> list[int]:
    """The neutrals left alone, and then after each move of one of them."""
    free = list(single_bits(ALL_SQUARES & ~(both_ls | neutrals)))
    return [neutrals, *(stays | square for stays in single_bits(neutrals) for square in free)]


def moves(position: Position, matching_wins: bool = False) -> Iterator[Position]:
    """The position after each legal move, with the other player to move."""
    _, other, neutrals = position
    for piece in places_for_l(position):
        if matching_wins and piece in IMAGES[other]:
            yield Position(other, piece, neutrals)
        else:
            for choice in neutral_choices(piece | other, neutrals):
                yield Position(other, piece, choice)


def distinct_positions(allowed: Sequence[Symmetry] = SYMMETRIES) -> list[Position]:
    """One position for each that differs under the allowed symmetries.

    No symmetry leaves an L in place, so the mover's L alone settles the orientation.
    """
    return [
        Position(mover, other, neutrals)
        for mover in PLACEMENTS
        if mover == min(turn(mover, symmetry) for symmetry in allowed)
        for other in places_clear_of(mover)
        for neutrals in NEUTRAL_PAIRS
        if not neutrals & (mover | other)
    ]


def along_the_l(piece: int) -> list[int]:
    """An L's squares in order, from the end of its long arm."""
    squares = squares_of(piece)
    paths = [[square] for square in squares]
    for _ in range(3):
        paths = [
            [*path, square]
            for path in paths
            for square in neighbours(path[-1], SIZE)
            if square in squares and square not in path
        ]
    return next(path for path in paths if path[1] - path[0] == path[2] - path[1])
