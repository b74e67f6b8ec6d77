"""Reads finished PDFs with other people's parsers."""

import re
from itertools import pairwise

import pdfplumber
import pypdf
import pypdfium2
from PIL import ImageOps


def texts(path):
    return page_texts(pypdfium2.PdfDocument(path.read_bytes()))


def page_texts(document):
    """Each page as one line. PDFium gives U+FFFE for a hyphen that ends a printed line."""
    pages = (page.get_textpage().get_text_range() for page in document)
    return [" ".join(text.replace("\ufffe", "-").split()) for text in pages]


def ids(pages):
    return re.findall(r"\bID\s((?:[0-9A-Z]{4}-)+[0-9A-Z]+)", " ".join(pages))


def frames(page):
    """The heavy square outline of each grid."""
    squares = (it for it in page.rects if abs(it["width"] - it["height"]) < 0.1 and it["stroke"])
    heavy = [it for it in squares if it["linewidth"] >= 1.5 and not it["fill"]]
    # A square region of a key has such an outline too.
    return [it for it in heavy if not any(_encloses(other, it) for other in heavy)]


def _encloses(outer, inner):
    return outer["width"] > inner["width"] and _holds(outer, inner)


def _centre(item):
    return (item["x0"] + item["x1"]) / 2, (item["top"] + item["bottom"]) / 2


def _holds(frame, item):
    x, y = _centre(item)
    return frame["x0"] < x < frame["x1"] and frame["top"] < y < frame["bottom"]


def grid_size(page, frame):
    upright = [it for it in page.lines if it["width"] == 0 and _holds(frame, it)]
    return 1 + sum(abs(it["height"] - frame["height"]) < 0.1 for it in upright)


def clues_in(page, frame):
    """Each clue's digits, by its block's column and row."""
    cell = frame["width"] / grid_size(page, frame)
    return {
        (round((x - frame["x0"]) / cell) - 1, round((y - frame["top"]) / cell) - 1): word["text"]
        for word in page.extract_words()
        for x, y in [_centre(word)]
        if _holds(frame, word) and re.fullmatch("[1-4]{4}", word["text"])
    }


def numbers_in(page, frame):
    size = grid_size(page, frame)
    cell = frame["width"] / size
    rows = [[""] * size for _ in range(size)]
    for letter in page.chars:
        if _holds(frame, letter):
            x, y = _centre(letter)
            rows[int((y - frame["top"]) / cell)][int((x - frame["x0"]) / cell)] += letter["text"]
    return tuple("".join(row) for row in rows)


def boards_on(page):
    """Each L-Game board's frame and rows, from the grey of the shape over each square's middle."""
    marks = {0.12: "B", 1: "W", 0.6: "o"}
    shapes = [it for it in page.curves if it["fill"]]

    def mark_at(x, y, cell):
        for it in (it for it in shapes if it["width"] > cell / 2):
            crossings = sum(
                (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
                for (ax, ay), (bx, by) in pairwise([*it["pts"], it["pts"][0]])
            )
            ink = it["non_stroking_color"]
            if crossings % 2 and (mark := marks.get(ink[0] if isinstance(ink, tuple) else ink)):
                return mark
        return "."

    for frame in (it for it in page.rects if it["linewidth"] >= 1.5 and not it["fill"]):
        cell = frame["height"] / 4
        xs = [frame["x0"] + (it + 0.51) * cell for it in range(round(frame["width"] / cell))]
        ys = [frame["top"] + (it + 0.51) * cell for it in range(4)]
        yield frame, tuple("".join(mark_at(x, y, cell) for x in xs) for y in ys)


def caption_of(page, frame):
    """The puzzle number above a grid, and the rest of that line. None for a grid with no number."""
    words = page.extract_words(extra_attrs=["fontname", "size"])
    numbers = [
        word
        for word in words
        if word["text"].isdigit() and "Bold" in word["fontname"] and round(word["size"], 3) >= 10.5
        if -14 < word["x0"] - frame["x0"] < 3 and 0 < frame["top"] - word["bottom"] < 32
    ]
    if not numbers:
        return None
    line = [
        word["text"]
        for word in sorted(words, key=lambda word: word["x0"])
        if abs(word["bottom"] - numbers[0]["bottom"]) < 4
        and 0
        < word["x0"] - numbers[0]["x0"]
        < max(frame["width"], 130 * (frame["width"] < 80 and not numbers_in(page, frame)[0]))
    ]
    return int(numbers[0]["text"]), " ".join(line)


def footnote_of(page, frame):
    """The first page references under a grid."""
    column = page.within_bbox((frame["x0"] - 2, frame["bottom"], page.width, page.height))
    text = column.extract_text()
    return tuple(int(re.search(rf"{word} p\. (\d+)", text)[1]) for word in ("Hint", "Answer"))


def ink_margins(path, scale=2):
    """For each page that is not blank, the points from its left, top, right and bottom edges."""
    margins = {}
    for number, page in enumerate(pypdfium2.PdfDocument(path.read_bytes()), 1):
        image = page.render(scale=scale, grayscale=True).to_pil().convert("L")
        if box := ImageOps.invert(image).getbbox():
            ends = image.width - box[2], image.height - box[3]
            margins[number] = [pixels / scale for pixels in (*box[:2], *ends)]
    return margins


def assert_meets_print_rules(path, least_type=7, margin=18, colour=False):
    sizes, widths, greys, fonts = set(), set(), set(), []
    for page in pypdf.PdfReader(path).pages:
        resources, content = page["/Resources"], page.get_contents().get_data().decode("latin-1")
        assert "/ExtGState" not in resources and "/XObject" not in resources
        fonts += [font.get_object() for font in resources["/Font"].values()]
        sizes.update(map(float, re.findall(r"([\d.]+) Tf\b", content)))
        widths.update(map(float, re.findall(r"([\d.]+) w\b", content)))
        greys.update(map(float, re.findall(r"([\d.]+) [gG]\b", content)))
        assert not re.search(r"\d (rg|RG)\b" if colour else r"\d (rg|RG|k|K)\b", content)
        assert set(re.findall(r"(\S+) \S+ \S+ \S+ \S+ \S+ cm", content)) <= {"1", "-1"}
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
    assert min(sizes) >= least_type
    assert min(widths, default=1) >= 0.75
    assert max(greys - {1}) <= 0.8
    assert min(min(sides) for sides in ink_margins(path, 1).values()) >= margin - 1


def colliding_text(path):
    """Pairs of letters from different lines or words that are printed over each other."""
    found = []
    for number, page in enumerate(pypdfium2.PdfDocument(path.read_bytes()), 1):
        text = page.get_textpage()
        letters = [
            (text.get_charbox(i), i)
            for i in range(text.count_chars())
            if text.get_text_range(i, 1).strip()
        ]
        letters.sort()
        for index, (box, place) in enumerate(letters):
            for other, other_place in letters[index + 1 :]:
                if other[0] >= box[2] - 0.3:
                    break
                if (
                    min(box[3], other[3]) - max(box[1], other[1]) > 0.3
                    and abs(place - other_place) > 1
                ):
                    found.append((number, text.get_text_range(place, 12)))
    return found


def plumbed(path):
    return pdfplumber.open(path)
