import pytest

import lapbook

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def test_an_id_holds_the_puzzle_however_it_is_typed(every_sort):
    for puzzle in every_sort:
        sloppy = puzzle.id.lower().replace("-", " ").replace("0", "o").replace("1", "l")
        for typed in (puzzle.id, sloppy, f"ID {puzzle.id}\n"):
            assert lapbook.solve(typed) == puzzle


def test_every_wrong_character_and_every_swap_is_caught(every_sort):
    for puzzle in every_sort:
        text = puzzle.id.replace("-", "")
        typos = {text[:i] + letter + text[i + 1 :] for i in range(len(text)) for letter in ALPHABET}
        typos |= {text[:i] + text[i + 1] + text[i] + text[i + 2 :] for i in range(len(text) - 1)}
        for typo in typos - {text}:
            with pytest.raises(lapbook.InputError, match="has a typo"):
                lapbook.solve(typo)
