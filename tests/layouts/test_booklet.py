"""The finished booklet, read back."""

import re

import pypdf
import pytest

import lapbook
from tests import lgame_oracle, oracle, reading
from tests.layouts import books


@pytest.fixture(scope="module")
def booklet(tmp_path_factory):
    return lapbook.make_booklet(tmp_path_factory.mktemp("booklet") / "b.pdf", seed="owl")[0]


def bookmarks(path):
    reader = pypdf.PdfReader(path)
    flat = [it for item in reader.outline for it in (item if isinstance(item, list) else [item])]
    return {item.title: reader.get_destination_page_number(item) + 1 for item in flat}


def numbered_grids(pages):
    """By puzzle number: the page, the frame, and the words beside the number."""
    return {
        caption[0]: (page, frame, caption[1])
        for page in pages
        for frame in [*reading.frames(page), *wide_frames(page)]
        if (caption := reading.caption_of(page, frame)) and caption[1] != "regions"
    }


def wide_frames(page):
    return [it for it in page.rects if abs(it["width"] / it["height"] - 5 / 4) < 0.01]


def words_in(page, frame):
    """Each word with its place, in squares from the grid's corner."""
    cell = frame["width"] / reading.grid_size(page, frame)
    inside = page.within_bbox((frame["x0"], frame["top"], frame["x1"], frame["bottom"]))
    for word in inside.extract_words(extra_attrs=["size"]):
        x = ((word["x0"] + word["x1"]) / 2 - frame["x0"]) / cell
        y = ((word["top"] + word["bottom"]) / 2 - frame["top"]) / cell
        yield word["text"], x, y


def assert_only_the_key_fits_the_clues(page, frame, rows):
    clues, given = [], {}
    for text, x, y in words_in(page, frame):
        if len(text) == 1:
            given[f"{chr(65 + int(x))}{int(y) + 1}"] = int(text)
            continue
        if len(text) == 2:  # A code, for the table
            text = re.search(rf"\b{text} (\d{{4}})\b", page.extract_text())[1]
        block = f"{chr(64 + round(x))}{round(y)}"
        clues.append({"block": block, "regions": [None if it == "?" else int(it) for it in text]})
    count = len(set("".join(rows)))
    record = {"size": len(rows), "region_count": count, "clues": clues, "given": given}
    assert oracle.lap_solutions(record) == [rows]


def board_in(page, frame):
    return next(rows for it, rows in reading.boards_on(page) if it is frame)


def test_each_printed_key_belongs_to_the_printed_puzzle_of_its_number(booklet):
    starts = bookmarks(booklet)
    with reading.plumbed(booklet) as pdf:
        puzzles = numbered_grids(pdf.pages[2 : starts["Hints"] - 1])
        keys = numbered_grids(pdf.pages[starts["Answers"] - 1 :])
        assert sorted(puzzles) == sorted(keys) == list(range(1, 31))
        sizes, wins = [], []
        for number in range(1, 31):
            (page, frame, _), (key_page, key_frame, key_caption) = puzzles[number], keys[number]
            hint_page, answer_page = reading.footnote_of(page, frame)
            assert answer_page == key_page.page_number
            assert starts["Hints"] <= hint_page < starts["Answers"]
            assert re.search(r"p\. (\d+)", key_caption)[1] == str(page.page_number)
            assert frame["width"] / reading.grid_size(page, frame) >= 9 / 25.4 * 72
            if win := re.search(r"win in (\d)", key_caption):
                wins.append(int(win[1]))
                start = lgame_oracle.black_to_move(board_in(page, frame))
                after = lgame_oracle.white_to_move(board_in(key_page, key_frame))
                assert lgame_oracle.winning_moves(start, wins[-1]) == [after]
            else:
                rows = reading.numbers_in(key_page, key_frame)
                assert_only_the_key_fits_the_clues(page, frame, rows)
                sizes.append(len(rows))
    *plain, _asked = sizes
    assert plain == sorted(plain) and set(plain) == {4, 5, 6, 8}
    assert wins == sorted(wins) and set(wins) == {1, 2, 3}


def test_no_page_of_puzzles_or_teaching_is_half_empty(booklet):
    feet = {}
    with reading.plumbed(booklet) as pdf:
        for page in pdf.pages[2 : bookmarks(booklet)["Hints"] - 1]:
            marks = (it["bottom"] for it in [*page.chars, *page.rects])
            feet[page.page_number] = max(it for it in marks if it < page.height - 60) / page.height
    assert min(feet.values()) > 0.55, feet


def test_a_run_on_heading_stays_with_a_puzzle_that_has_a_page_to_itself(tmp_path):
    section = '[[section]]\ntitle = "{}"\nkind = "lap"\nsize = 6\ngrade = "easy"\ncount = 1\n'
    long = f'per_page = 1\nintroduction = "{"Some words to begin with. " * 5}"\n'
    sections = "".join(section.format(title) + long for title in ("Alpha", "Omega"))
    books.make(tmp_path, 'trim = "4x6"\nopening_pages = false\ntechniques = false', sections)
    pages = [it for it in reading.texts(tmp_path / "interior.pdf") if "Some words" in it]
    assert len(pages) == 2 and all("Answer p." in page for page in pages)


def test_a_technique_too_tall_for_a_page_keeps_its_heading_with_its_diagram(tmp_path):
    needs_little = books.EASY.replace("count = 4", "count = 2")
    books.make(tmp_path, 'trim = "4x6"\nlarge_print = true', needs_little + books.EASY)
    pages = [it for it in reading.texts(tmp_path / "interior.pdf") if "New technique" in it]
    assert len(pages) >= 2
    assert all("A B C D" in page.rpartition("New technique")[2] for page in pages)


def test_contents_links_and_seed(booklet):
    pages = reading.texts(booklet)
    for title, number in bookmarks(booklet).items():
        assert f"{title} {number}" in pages[1]
    links = sum(len(page.get("/Annots", [])) for page in pypdf.PdfReader(booklet).pages)
    topics = re.findall(r"[a-z?] \d+", pages[1].split("techniques")[1].split("Before you")[0])
    # To a hint and an answer, and back from two hints and an answer
    assert links == 30 * 5 + len(bookmarks(booklet)) + len(topics)
    assert "Seed: owl" in pages[1]
    assert "Pijanowski" in pages[1] and "de Bono" in pages[1]


LOOKS = {
    "plain": {},
    "a4 questions": {"paper": "a4", "look": lapbook.Look(clues="questions")},
    "colour": {"look": lapbook.Look(colour=True)},
    "large": {"look": lapbook.Look(large_print=True)},
    "large questions": {"look": lapbook.Look(large_print=True, clues="questions")},
    "folded": {"paper": "a4", "fold": lapbook.Fold(flip="long")},
    "folded large": {"look": lapbook.Look(large_print=True), "fold": lapbook.Fold()},
}


@pytest.mark.parametrize("answers", ["diagrams", "walkthroughs"])
@pytest.mark.parametrize("name", LOOKS)
def test_every_page_meets_the_print_rules(every_sort, tmp_path, name, answers):
    [path] = lapbook.make_booklet(
        tmp_path / "b.pdf", puzzles=every_sort, answers=answers, appendix=True, **LOOKS[name]
    )
    reading.assert_meets_print_rules(path, 18 if "large" in name else 7, 28, name == "colour")
    assert reading.colliding_text(path) == []


def test_questions_replace_the_clues_on_the_grid_and_in_the_rules(every_sort, tmp_path):
    puzzle, look = every_sort[2], lapbook.Look(clues="questions")
    [path] = lapbook.make_booklet(tmp_path / "b.pdf", puzzles=[puzzle], look=look)
    pages = reading.texts(path)
    assert "I, II, III and IV" in pages[2] and "names a 2×2 block" in pages[2]
    [page] = [text for text in pages if puzzle.id in text]
    typed = "\n".join(re.findall(r"[A-F]\d to [A-F]\d (?:[IV]+, ){3}[IV]+", page))
    assert lapbook.solve_clues(typed, 6).puzzle == puzzle
    assert not any(re.search(r"\b[1-4]{4}\b", text.replace(puzzle.id, "")) for text in pages[2:])


def test_techniques_teach_only_what_the_puzzles_need(tmp_path):
    [path] = lapbook.make_booklet(tmp_path / "b.pdf", mix="3 6x6 easy", seed=1)
    text = " ".join(reading.texts(path))
    assert "Last places" in text and "Bottleneck" not in text


def test_a_medium_6x6_walkthrough_takes_three_quarters_of_a_page(tmp_path):
    [path] = lapbook.make_booklet(
        tmp_path / "b.pdf", mix="20 6x6 medium", answers="walkthroughs", seed=1
    )
    assert len(reading.texts(path)) - bookmarks(path)["Answers"] + 1 <= 15


def test_a_title_stays_text(every_sort, tmp_path):
    title = 'Q&A <b>Łódź</b> <img src="x"/> {} (\\) 100%'
    [path] = lapbook.make_booklet(tmp_path / "b.pdf", puzzles=every_sort[:1], title=title)
    assert reading.texts(path)[0].startswith(title)


def test_a_title_that_cannot_be_set_is_an_error(tmp_path):
    with pytest.raises(lapbook.InputError, match=r"^title: .* with fonts"):
        lapbook.make_booklet(tmp_path / "b.pdf", title="\ue000")
    assert not list(tmp_path.iterdir())
