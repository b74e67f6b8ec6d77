"""Solves the whole game, working back from the positions where it is over."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from generator.lgame.position import (
    SYMMETRIES,
    Position,
    distinct_positions,
    moves,
    neutral_choices,
    places_clear_of,
    places_for_l,
)


@dataclass(frozen=True)
class Solved:
    """A position in neither table is a draw."""

    matching_wins: bool
    wins: dict[Position, int]
    """How many moves the mover needs."""
    losses: dict[Position, int]
    """How many moves the mover can still make. 0 means that the game is over."""

    def moves(self, position: Position) -> list[Position]:
        return list(moves(position, self.matching_wins))

    def fastest_wins(self, position: Position) -> list[Position]:
        left = self.wins[position] - 1
        return [after for after in self.moves(position) if self.losses.get(after) == left]

    def longest_defence(self, position: Position) -> Position:
        return max(self.moves(position), key=self.wins.__getitem__)


@cache
def solve(matching_wins: bool = False) -> Solved:
    """The classic game, or the variant in which an L that mirrors the other also wins."""
    undecided = distinct_positions()
    wins: dict[Position, int] = {}
    losses: dict[Position, int] = {}
    lost = [p for p in undecided if (matching_wins and p.ls_match) or not places_for_l(p)]
    depth = 0
    while lost:
        lost = [position.turned(symmetry) for position in lost for symmetry in SYMMETRIES]
        losses.update(dict.fromkeys(lost, depth))
        depth += 1
        for position in lost:
            for before in _predecessors(position, matching_wins):
                if before not in losses:
                    wins.setdefault(before, depth)
        undecided = [p for p in undecided if p not in wins and p not in losses]
        lost = [p for p in undecided if all(after in wins for after in moves(p, matching_wins))]
    return Solved(matching_wins, wins, losses)


def _predecessors(position: Position, matching_wins: bool) -> Iterator[Position]:
    waiting, moved, neutrals = position
    ended_by_match = matching_wins and position.ls_match
    # A neutral's move can be undone by the same move in reverse.
    for earlier in [neutrals] if ended_by_match else neutral_choices(waiting | moved, neutrals):
        for piece in places_clear_of(waiting | earlier):
            if piece != moved:
                yield Position(piece, waiting, earlier)
