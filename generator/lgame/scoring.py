"""The scoring variant: marked squares score, and a block scores more and ends the puzzle."""

from functools import cache

from generator.lgame.position import Position, moves, neutral_choices, places_for_l

MARKED = 0b0011_0011
BLOCK_BONUS = 5


def marks_under(piece: int) -> int:
    return (piece & MARKED).bit_count()


def points(after: Position) -> int:
    """What the move that led here scored."""
    return marks_under(after.other) + (0 if places_for_l(after) else BLOCK_BONUS)


def margin_after(after: Position, turns_left: int) -> int:
    """The best margin, this move included, for the player who has just moved."""
    return marks_under(after.other) - _best_margin(*after, turns_left)


def best_moves(position: Position, turns: int) -> list[Position]:
    """`turns` counts both players' moves, this one included."""
    best = _best_margin(*position, turns)
    return [after for after in moves(position) if margin_after(after, turns - 1) == best]


@cache
def _best_margin(mover: int, other: int, neutrals: int, turns: int) -> int:
    places = places_for_l(Position(mover, other, neutrals))
    if not places:
        return -BLOCK_BONUS
    if not turns:
        return 0
    return max(_best_with_l(piece, other, neutrals, turns) for piece in places)


@cache
def _best_with_l(piece: int, other: int, neutrals: int, turns: int) -> int:
    choices = neutral_choices(piece | other, neutrals)
    return marks_under(piece) - min(_best_margin(other, piece, n, turns - 1) for n in choices)
