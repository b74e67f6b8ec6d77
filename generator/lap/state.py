"""A puzzle part-way through: the numbers written, and those that still fit."""

from functools import cached_property, lru_cache
from itertools import permutations

from generator.lap.board import REGIONS, Clue, Clues
from generator.lap.grid import Grid, grid_of

Overlap = tuple[int, int, int, Clues]


class Givens:
    """A puzzle's clues as masks."""

    def __init__(self, size: int, clues: Clues) -> None:
        self.grid = grid_of(size)
        self.clues = clues
        needs = [0] * 5
        for clue in clues:
            for count, corner in _corners(size, clue):
                needs[count] |= corner
        self.needs = tuple(needs)
        """At index k, the corners of the blocks that hold a region exactly k times."""
        self.needed = needs[1] | needs[2] | needs[3] | needs[4]

    def clue_at(self, corner: int) -> Clue:
        [block] = self.grid.squares(corner)
        return next(clue for clue in self.clues if clue.block == block)

    @cached_property
    def overlaps(self) -> list[Overlap]:
        size = self.grid.size
        return [
            overlap
            for first, second in permutations(self.clues, 2)
            if abs(first.block - second.block) in (1, size - 1, size, size + 1)
            for overlap in _overlaps(size, first, second)
        ]


@lru_cache(maxsize=4096)
def _corners(size: int, clue: Clue) -> list[tuple[int, int]]:
    fact = grid_of(size).fact
    return [(clue.regions.count(region), fact(clue.block, region)) for region in REGIONS]


@lru_cache(maxsize=4096)
def _overlaps(size: int, first: Clue, second: Clue) -> list[Overlap]:
    """For each region in both clues: each block's own facts, and how many more the first needs."""
    grid = grid_of(size)
    found: list[Overlap] = []
    for region in sorted(set(first.regions) & set(second.regions)):
        one, other = (grid.block(clue.block, region) for clue in (first, second))
        more = first.regions.count(region) - second.regions.count(region)
        found.append((one & ~other, other & ~one, more, (first, second)))
    return found


class State:
    """`open` holds the facts that fit an empty square.

    With nothing crossed out, a reader sees them without pencil marks: a number fits unless a
    clue on that square has none of it left to place, or its region is complete.
    """

    __slots__ = ("crossed", "empty", "givens", "grid", "open", "overfull", "spent", "written")

    def __init__(self, givens: Givens, written: int = 0, crossed: int = 0) -> None:
        self.givens = givens
        self.grid: Grid = givens.grid
        self.written = written
        self.crossed = crossed
        grid = self.grid
        none, one, two, three, four = givens.needs
        has_1, has_2, has_3, has_4 = grid.block_counts(written)
        self.spent = none | one & has_1 | two & has_2 | three & has_3 | four & has_4
        """The corners of the clues that have none of a number left to place."""
        self.overfull = none & has_1 | one & has_2 | two & has_3 | three & has_4
        self.empty = grid.all_squares ^ grid.squares_mask(written)
        barred = crossed | grid.blocks_at(self.spent)
        for plane in grid.planes:
            count = (written & plane).bit_count()
            if count >= grid.area:
                barred |= plane
                if count > grid.area:
                    self.overfull |= plane
        unbarred = self.empty * grid.in_every_region
        self.open = unbarred ^ unbarred & barred

    @property
    def pencil_marks(self) -> int:
        """The crossed facts that the written numbers alone would still allow."""
        return self.crossed & State(self.givens, self.written).open

    def after(self, writes: int = 0, crosses: int = 0) -> "State":
        return State(self.givens, self.written | writes, self.crossed | crosses)

    def barring_clue(self, fact: int) -> Clue | None:
        """A clue that keeps this number out of this square, if any does."""
        corners = self.grid.corners_around(fact) & self.spent
        never_had_it = corners & self.givens.needs[0]
        best = never_had_it or corners
        return self.givens.clue_at(best & -best) if best else None
