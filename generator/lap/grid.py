"""Bitmasks for one size of board.

A *fact* is "this square is in that region". One integer holds a set of facts as four planes,
one for each region, so that one shift works on all four at once. A blank column and a blank row
keep shifts from wrapping. A set of squares is a mask in the first plane.
"""

from collections.abc import Iterator
from functools import cache

from generator.lap.board import REGIONS, Board
from generator.squares import single_bits


class Grid:
    def __init__(self, size: int) -> None:
        self.size = size
        self.area = size * size // 4
        self.stride = size + 1
        self.plane_bits = self.stride * self.stride
        self._bits = [1 << (square + square // size) for square in range(size * size)]
        self.all_squares = sum(self._bits)
        self.in_every_region = sum(1 << self.plane_bits * plane for plane in range(4))
        """Multiply squares by this to get all their facts."""
        self.all_facts = self.all_squares * self.in_every_region
        self.planes = tuple(self.all_squares << self.plane_bits * plane for plane in range(4))

    def fact(self, square: int, region: int) -> int:
        return self._bits[square] << self.plane_bits * (region - 1)

    def region_of(self, facts: int) -> int:
        return (facts.bit_length() - 1) // self.plane_bits + 1

    def plane_of(self, facts: int) -> int:
        """Every fact about the same region."""
        return self.planes[self.region_of(facts) - 1]

    def squares_mask(self, facts: int) -> int:
        folded = facts | facts >> 2 * self.plane_bits
        return (folded | folded >> self.plane_bits) & self.all_squares

    def squares(self, facts: int) -> list[int]:
        places = (bit.bit_length() - 1 for bit in single_bits(self.squares_mask(facts)))
        return [place - place // self.stride for place in places]

    def board(self, facts: int) -> Board:
        """Each square's region, or 0 where the facts name none."""
        regions = [0] * len(self._bits)
        for region, plane in zip(REGIONS, self.planes, strict=True):
            for square in self.squares(facts & plane):
                regions[square] = region
        return tuple(regions)

    def facts(self, board: Board) -> int:
        return sum(self.fact(square, region) for square, region in enumerate(board) if region)

    def blocks_at(self, corners: int) -> int:
        """The 2×2 blocks that have these top-left corners."""
        corners |= corners << 1
        return corners | corners << self.stride

    def block(self, square: int, region: int = 1) -> int:
        """One region's facts in the block that has this top-left square."""
        return self.blocks_at(self.fact(square, region))

    def corners_around(self, fact: int) -> int:
        """The top-left corners of the blocks that hold this fact."""
        corners = fact | fact >> 1
        return corners | corners >> self.stride

    def block_counts(self, facts: int) -> tuple[int, int, int, int]:
        """The top-left corners of the blocks that hold at least 1, 2, 3 and 4 of the facts."""
        right = facts >> 1
        one, two = facts | right, facts & right
        one_below, two_below = one >> self.stride, two >> self.stride
        return (
            one | one_below,
            two | two_below | one & one_below,
            two & one_below | one & two_below,
            two & two_below,
        )

    def beside(self, facts: int) -> int:
        stride = self.stride
        return (facts << 1 | facts >> 1 | facts << stride | facts >> stride) & self.all_facts

    def flood(self, start: int, within: int) -> int:
        """All that `start` can reach by steps inside `within`, which must include it."""
        stride = self.stride
        while True:
            start |= (start << 1 | start >> 1) & within
            wider = start | (start << stride | start >> stride) & within
            if wider == start and not (start << 1 | start >> 1) & within & ~start:
                return start
            start = wider

    def pieces(self, facts: int) -> Iterator[int]:
        while facts:
            piece = self.flood(facts & -facts, facts)
            yield piece
            facts ^= piece

    def is_connected(self, facts: int) -> bool:
        return self.flood(facts & -facts, facts) == facts


@cache
def grid_of(size: int) -> Grid:
    return Grid(size)
