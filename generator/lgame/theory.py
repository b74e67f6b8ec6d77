"""Computed facts and examples for the rules pages and the appendix."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass

from generator.lgame.position import (
    CORNERS,
    EDGE,
    IMAGES,
    START,
    Position,
    distinct_positions,
    moves,
)
from generator.lgame.puzzle import LGamePuzzle
from generator.lgame.retrograde import solve
from generator.lgame.selection import is_subtle, supply
from generator.lgame.variants import VARIANTS
from generator.lgame.wording import Picture
from generator.seeds import stream


@dataclass(frozen=True)
class Theory:
    placements: list[int]
    """The ways to place one L, those that cover a corner first."""
    lost: list[tuple[Position, int]]
    """Each position that the mover loses, with the moves that they can still make."""
    positions: int

    @property
    def corner_placements(self) -> int:
        return sum(bool(piece & CORNERS) for piece in self.placements)

    @property
    def losers_on_a_corner(self) -> int:
        return sum(bool(position.mover & CORNERS) for position, _ in self.lost)

    @property
    def losers_along_the_edge(self) -> int:
        return sum(not position.mover & ~EDGE for position, _ in self.lost)

    @property
    def winners_off_the_corners(self) -> int:
        return sum(not position.other & CORNERS for position, _ in self.lost)


def theory() -> Theory:
    losses, positions = solve().losses, distinct_positions()
    placements = sorted({min(images) for images in IMAGES.values()})
    lost = [(position, losses[position]) for position in positions if position in losses]
    return Theory(
        sorted(placements, key=lambda piece: not piece & CORNERS),
        sorted(lost, key=lambda pair: pair[1]),
        len(positions),
    )


def worked_example(kind: str, avoid: Collection[Hashable] = ()) -> LGamePuzzle:
    """The shortest sort of puzzle, and one that gives away as little as it can of those avoided."""
    pool = supply(kind, next(iter(VARIANTS[kind].numbers), None))
    outcomes = {puzzle.outcome for puzzle in pool if puzzle.fingerprint in avoid}

    def drawbacks(puzzle: LGamePuzzle) -> tuple[bool, ...]:
        shows_the_rule = puzzle.key.after.ls_match == (kind == "lgame-symmetry")
        return (
            puzzle.fingerprint in avoid,
            puzzle.outcome in outcomes,
            not shows_the_rule,
            not is_subtle(puzzle),
            puzzle.key.after.neutrals == puzzle.position.neutrals,
        )

    return min(stream("worked example").sample(pool, min(len(pool), 600)), key=drawbacks)


def opening_move() -> Picture:
    """A legal move from the start, to show how pieces move without giving any answer away."""
    start = Position.from_rows(START)
    after = next(after for after in moves(start) if after.neutrals != start.neutrals)
    return Picture(after.swapped().rows(), START)
