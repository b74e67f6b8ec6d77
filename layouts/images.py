"""Single puzzles and keys as SVG and PNG, from the same figures that the pages use."""

import io
from collections.abc import Iterator, Sequence
from xml.sax.saxutils import escape

from generator.puzzle import Puzzle
from layouts.answers import key_with_words
from layouts.cards import Entry, Extras, Fit, card
from layouts.flow import column_of
from layouts.fonts import BOLD
from layouts.kinds import ART
from layouts.marks import INCH, WHITE, Figure, Ink, Placed, Shape, Text, flatten, padded
from layouts.pages import Document, Side
from layouts.pdf import draw
from layouts.prose import Prose
from layouts.shapes import rectangle
from layouts.style import Style

_MARGIN = 8.0
_FAMILY = "FiraGO, 'Fira Sans', 'Noto Sans', Arial, sans-serif"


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


def svg(figure: Figure) -> bytes:
    width, height = f"{figure.width:.2f}", f"{figure.height:.2f}"
    elements = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" '
        f'viewBox="0 0 {width} {height}" font-family="{_FAMILY}">'
    ]
    for mark, x, y in flatten(figure.marks):
        if isinstance(mark, Text):
            elements.append(_text(mark, x, y))
        elif isinstance(mark, Shape) and mark.paths:
            elements.append(_shape(mark, x, y))
    return "\n".join([*elements, "</svg>\n"]).encode()


def _text(mark: Text, x: float, y: float) -> str:
    anchor = ("start", "middle", "end")[round(mark.align * 2)]
    weight = ' font-weight="bold"' if mark.font.names[0] == BOLD else ""
    # Where FiraGO is not installed, another font keeps to the same width.
    length = mark.font.width(mark.text.rstrip(), mark.size)
    fit = f' textLength="{length:.2f}" lengthAdjust="spacingAndGlyphs"' if mark.text[1:] else ""
    return (
        f'<text x="{x + mark.x:.2f}" y="{y + mark.y:.2f}" font-size="{mark.size:.2f}"{weight} '
        f'text-anchor="{anchor}" fill="{_colour(mark.ink)}"{fit}>{escape(mark.text)}</text>'
    )


def _shape(mark: Shape, x: float, y: float) -> str:
    steps = []
    for path in mark.paths:
        for index, segment in enumerate(path):
            steps.append("C" if len(segment) == 6 else "L" if index else "M")
            steps += [f"{it + (y if place % 2 else x):.2f}" for place, it in enumerate(segment)]
        steps += "Z" * mark.closed
    paint = f'fill="{_colour(mark.fill)}"'
    if mark.stroke:
        paint += f' stroke="{_colour(mark.stroke)}" stroke-width="{mark.width:.2f}"'
        paint += ' stroke-linecap="round" stroke-linejoin="round"' * mark.rounded
    return f'<path d="{" ".join(steps)}" {paint}/>'


def _colour(ink: Ink | None) -> str:
    if ink is None:
        return "none"
    return "#" + "".join(f"{round(255 * (1 - part) * (1 - ink[3])):02x}" for part in ink[:3])
