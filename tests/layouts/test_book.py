"""Books from recipes, read back."""

import re
import shutil
from pathlib import Path

import pypdf
import pypdfium2
import pytest
import zxingcpp

import lapbook
from tests import oracle, reading

EXAMPLES = Path(__file__).parents[2] / "examples"
EASY = '[[section]]\nkind = "lap"\ngrade = "easy"\ncount = 4\n'


def make(folder, settings, sections=EASY, title="A book", **options):
    folder.mkdir(exist_ok=True)
    recipe = folder / "recipe.toml"
    recipe.write_text(
        f'title = "{title}"\nauthor = "An author"\nseed = 1\n{settings}\n{sections}',
        encoding="utf-8",
    )
    return lapbook.make_book(recipe, folder, **options)


def test_the_home_edition_has_bookmarks_and_sections_open_on_the_right(tmp_path):
    sections = EASY.replace("4", "3") + '[[section]]\nkind = "lgame"\ncount = 1\n'
    interior, _, _ = make(tmp_path, 'introduction = "Dear reader"', sections)
    reader, pages = pypdf.PdfReader(interior), reading.texts(interior)
    assert reader.metadata.title == "A book"
    chapters = [item for item in reader.outline if not isinstance(item, list)]
    nested = [item for items in reader.outline if isinstance(items, list) for item in items]
    assert [item.title for item in nested] == ["The rules of L.A.P.", "The rules of the L-Game"]
    for item in [*chapters, *nested]:
        number = reader.get_destination_page_number(item) + 1
        assert f"{item.title} {number}" in pages[2] and item.title in pages[number - 1]
        assert number % 2 or item in nested or item.title == "Second hints"


def without_pictures(path):
    """A copy with the type and the drawing alone, to which the rules for ink apply."""
    writer = pypdf.PdfWriter(clone_from=path)
    for page in writer.pages:
        if page["/Resources"].pop("/XObject", None):
            content = page.get_contents()
            content.set_data(re.sub(rb"(\S+\s+){6}cm\s+/\S+\s+Do", b"", content.get_data()))
            page.replace_contents(content)
    writer.write(copy := path.with_name(f"plain-{path.name}"))
    return copy


@pytest.mark.parametrize("name", ["children", "paperback", "large-print"])
def test_the_example_recipes(tmp_path, name):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    recipe = tmp_path / "examples" / f"{name}.toml"
    text = recipe.read_text(encoding="utf-8")
    recipe.write_text("pad_to = 76\n" + re.sub(r"count = \d+", "count = 2", text), encoding="utf-8")
    interior, cover, saved = lapbook.make_book(recipe, tmp_path)
    least = 18 if name == "large-print" else 7
    reading.assert_meets_print_rules(without_pictures(interior), least)
    reading.assert_meets_print_rules(without_pictures(cover), least, margin=0, colour=True)
    assert bool(pypdf.PdfReader(cover).pages[0].images) == ("cover_picture" in text)
    printed = re.sub(r"[\s\x02-]", "", "".join(reading.texts(interior)))
    puzzles = lapbook.load(saved)
    assert len(puzzles) == 2 * text.count("[[section]]")
    has_id = {puzzle.id.replace("-", "") in printed for puzzle in puzzles}
    assert has_id == {"ids = false" not in text}


def no_work(done, total):
    raise AssertionError("A puzzle was made.")


@pytest.mark.parametrize(
    ("settings", "sections", "message"),
    [
        ('printer = "kdp"', EASY.replace("4", "2000"), r"at least \d+ more than the 828"),
        ('printer = "lulu"\nhints = false\ntechniques = false', EASY, r"\d+ fewer than the 32"),
        ("", EASY + "per_page = 6", "section 1, per_page: 6 a page .* 1, 2 or 4 would fit"),
        (f'blurb = "{"Buy it. " * 900}"', EASY, "blurb: .* too long"),
        (
            "",
            EASY + '[[section]]\nkind = "lgame"\nwin_in = 4\ncount = 12',
            "section 2, count: .* only 11",
        ),
    ],
    ids=["thick", "thin", "per page", "blurb", "supply"],
)
def test_what_cannot_work_is_refused_before_any_puzzle_is_made(
    tmp_path, settings, sections, message
):
    with pytest.raises(lapbook.InputError, match=message):
        make(tmp_path, settings, sections, work=lapbook.Work(progress=no_work))


def test_a_new_layout_reuses_puzzles_and_a_new_volume_does_not(tmp_path):
    first = lapbook.load(make(tmp_path / "one", "")[2])
    again = make(tmp_path / "again", 'trim = "a4"', '[[section]]\nfrom = "../one/puzzles.json"')
    assert list(lapbook.load(again[2])) == list(first)
    second = lapbook.load(make(tmp_path / "two", "exclude = ['..\\one\\puzzles.json']")[2])
    assert len({oracle.shape(puzzle.solution) for puzzle in [*first, *second]}) == 8


def test_an_earlier_book_needs_force(tmp_path):
    interior, _, _ = make(tmp_path, "")
    before = interior.read_bytes()
    with pytest.raises(lapbook.InputError, match="force=True"):
        make(tmp_path, "", title="Another")
    assert interior.read_bytes() == before
    make(tmp_path, "", title="Another", force=True)
    assert interior.read_bytes() != before


@pytest.mark.parametrize("clues", ["grid", "questions"])
def test_the_rules_example_keeps_its_clues_in_large_print_at_the_smallest_trim(tmp_path, clues):
    settings = f'trim = "4x6"\nlarge_print = true\nclues = "{clues}"\ntechniques = false'
    interior, *_ = make(tmp_path, settings, EASY.replace("count = 4", "size = 4\ncount = 1"))
    [page] = [text for text in reading.texts(interior) if "A puzzle" in text]
    listed = re.findall(r"[A-C]\d–[B-D]\d (?:\d{4}|(?:[IV]+, ){3}[IV]+)", page)
    assert len(lapbook.solve_clues("\n".join(listed), 4).solutions) == 1


def test_play_url_gives_each_puzzle_a_code_and_writes_its_page(tmp_path):
    address, one = "https://example.com/play.html", EASY.replace("4", "1")
    interior, _, saved = make(tmp_path, f'play_url = "{address}"\ntechniques = false', one)
    pages = pypdfium2.PdfDocument(interior.read_bytes())
    [number] = [at for at, text in enumerate(reading.texts(interior)) if "Answer p." in text]
    [code] = zxingcpp.read_barcodes(pages[number].render(scale=4).to_pil())
    assert code.text == f"{address}#{lapbook.load(saved)[0].id.replace('-', '')}"
    assert "A book" in (tmp_path / "play.html").read_text(encoding="utf-8")
    make(tmp_path, "techniques = false", one, force=True)
    assert not (tmp_path / "play.html").exists()
