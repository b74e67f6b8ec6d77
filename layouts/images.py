"""Single puzzles and keys as pictures, from the same figures that the pages use."""

import io
from collections.abc import Iterator, Sequence

from generator.puzzle import Puzzle
from layouts.answers import key_with_words
from layouts.cards import Entry, Extras, Fit, card
from layouts.flow import column_of
from layouts.kinds import ART
from layouts.marks import INCH, WHITE, Figure, Placed, Shape, padded
from layouts.pages import Document, Side
from layouts.pdf import draw
from layouts.prose import Prose
from layouts.shapes import rectangle
from layouts.style import Style

_MARGIN = 8.0


def puzzle_figure(number: int, puzzle: Puzzle, style: Style) -> Figure:
    fit = Fit(style.at_least(12) * 3, ART[puzzle.kind].arrangements(style)[0][0])
    figure = card(Entry(number, puzzle), fit, 60 * style.body, style, Extras())
    assert figure is not None, "there is room for any puzzle"
    return _on_white(figure)


def key_figure(puzzle: Puzzle, style: Style) -> Figure:
    figure = ART[puzzle.kind].key(puzzle, style, 2)
    if puzzle.key_lines():
        prose = Prose(style, figure.width + 26 * style.small)
        figure = column_of(key_with_words(puzzle, prose, 2))
    return _on_white(figure)


def _on_white(figure: Figure) -> Figure:
    figure = padded(figure, *[_MARGIN] * 4)
    ground = Shape([rectangle(0, 0, figure.width, figure.height)], WHITE)
    return figure._replace(marks=[ground, Placed(0, 0, figure)])


def pngs(figures: Sequence[Figure], style: Style, dpi: int) -> Iterator[bytes]:
    import pypdfium2

    sides = [Side(figure, (0, 0, figure.width, figure.height)) for figure in figures]
    with pypdfium2.PdfDocument(draw(Document(sides, style, navigable=False)).data) as pdf:
        for page in pdf:
            buffer = io.BytesIO()
            image = page.render(scale=dpi / INCH, grayscale=not style.colour).to_pil()
            image.save(buffer, "PNG", dpi=(dpi, dpi))
            yield buffer.getvalue()
