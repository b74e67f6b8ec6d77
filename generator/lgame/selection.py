"""The supply of L-Game puzzles, and a varied selection from it."""

import heapq
import random
from collections import Counter
from collections.abc import Hashable, Sequence
from functools import cache

from generator.lgame.position import distinct_positions
from generator.lgame.puzzle import LGamePuzzle
from generator.lgame.variants import VARIANTS, Key
from generator.puzzle import Puzzle


@cache
def supply(kind: str, number: int | None) -> list[LGamePuzzle]:
    """Every puzzle, in one orientation each."""
    moves = number if VARIANTS[kind].option == "moves" else None
    return [puzzle for puzzle in _puzzles(kind, moves) if puzzle.key.number == number]


@cache
def _puzzles(kind: str, moves: int | None) -> list[LGamePuzzle]:
    variant = VARIANTS[kind]
    return [
        LGamePuzzle.of(kind, position, key)
        for position in distinct_positions(variant.symmetries)
        if isinstance(key := variant.key(position, moves), Key)
    ]


def is_subtle(puzzle: LGamePuzzle) -> bool:
    return puzzle.variant.is_subtle(puzzle.position, puzzle.key)


def select(
    pool: Sequence[LGamePuzzle], count: int, rng: random.Random, taken: Sequence[Puzzle]
) -> list[Puzzle]:
    """Spreads over the outcomes, then over the diagrams, and over the orientations."""
    outcomes: Counter[Hashable] = Counter()
    diagrams: Counter[Hashable] = Counter()
    places: Counter[int] = Counter()  # Where Black's L ends up on the page
    for puzzle in taken:
        if isinstance(puzzle, LGamePuzzle):
            outcomes[puzzle.outcome] += 1
            diagrams[puzzle.diagram] += 1
            places[puzzle.key.after.other] += 1
    pool = rng.sample(pool, len(pool))
    plain = [not is_subtle(puzzle) for puzzle in pool]

    def rank(index: int) -> tuple[int, ...]:
        seen = outcomes[pool[index].outcome]
        return plain[index], seen > 0, diagrams[pool[index].diagram], seen, index

    # A rank only ever rises, so one that is out of date can wait until it reaches the top.
    waiting = sorted(map(rank, range(len(pool))))
    chosen: list[LGamePuzzle] = []
    while waiting and len(chosen) < count:
        top = heapq.heappop(waiting)
        if top != rank(top[-1]):
            heapq.heappush(waiting, rank(top[-1]))
            continue
        puzzle = pool[top[-1]]
        outcomes[puzzle.outcome] += 1
        diagrams[puzzle.diagram] += 1
        allowed = puzzle.variant.symmetries
        turned = [puzzle.turned_by(symmetry) for symmetry in rng.sample(allowed, len(allowed))]
        chosen.append(min(turned, key=lambda it: places[it.key.after.other]))
        places[chosen[-1].key.after.other] += 1
    return list(chosen)
