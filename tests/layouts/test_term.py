"""The weeks after the first: reprints, earlier weeks, late joiners and versions."""

import base64
import gzip
import json
import logging
import random
import re
import shutil
from pathlib import Path

import pypdf
import pytest

import lapbook
from lapbook import InputError, Look, Pupil, make_worksheets
from lapbook.documents import worksheets
from lapbook.documents.worksheets.record import read_record
from lapbook.runs import running
from tests import oracle, reading
from tests.lapbook.command import run
from tests.layouts.test_classroom import CLASS, sheets

FIXTURES = Path(__file__).parents[1] / "fixtures"
SMALL = {"pupils": CLASS[:3], "mix": "2 4x4 easy"}


def folder_with(fixture, folder):
    shutil.copy(FIXTURES / fixture, folder / "puzzles.json")
    return stored(folder)


def stored(folder):
    return json.loads((folder / "puzzles.json").read_text())["sheets"]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def ids_in(path):
    return reading.ids(reading.texts(path))


def form_of(puzzle):
    if puzzle.kind == "lap":
        return oracle.shape(puzzle.solution)
    return min(oracle.images(puzzle.board))


def squares_in(path):
    """The size of each puzzle's, less the examples in the rules."""
    with reading.plumbed(path) as pdf:
        grids = [(page, it) for page in pdf.pages for it in reading.frames(page)]
        return [it["width"] / reading.grid_size(page, it) for page, it in grids][
            -len(ids_in(path)) :
        ]


def test_a_reprint_needs_no_other_option(tmp_path):
    words = {"title": "Friday", "class_name": "5B", "instruction": "Use a pencil."}
    look = Look(clues="questions", colour=True)
    sheets(tmp_path, pupils=["Zoë Lee", "Bo"], level="starter", paper="a4", look=look, **words)
    first = pypdf.PdfReader(tmp_path / "worksheets.pdf").pages[0]
    for word in ("Zoë Lee", "LEE, zoe", 1):
        again, _ = make_worksheets(tmp_path, only=word)
        [page] = pypdf.PdfReader(again).pages
        assert page.mediabox == first.mediabox and page.extract_text() == first.extract_text()


def test_flags_change_only_their_own_part_of_a_reprint(tmp_path):
    [sheet, *_] = folder_with("worksheet-record-2.json", tmp_path)
    again = tmp_path / f"reprint-{sheet['code']}.pdf"
    assert run("worksheet", "-o", tmp_path, "--only", "1", "--large-print").returncode == 0
    reading.assert_meets_print_rules(again, 18, colour=True)
    text = " ".join(reading.texts(again))
    assert all(it in text for it in ("Friday puzzles", "5B", "Use a pencil.", "Version A", "III"))
    assert round(pypdf.PdfReader(again).pages[0].mediabox.width) == 595
    flags = "--clues", "grid", "--paper", "letter"
    assert run("worksheet", "-o", tmp_path, "--only", "1", *flags).returncode == 0
    assert "III" not in reading.texts(again)[0] and ids_in(again) == sheet["puzzles"]
    assert pypdf.PdfReader(again).pages[0].mediabox.width == 612


def test_the_first_releases_record_is_reprinted_under_its_own_code(tmp_path):
    sheet = folder_with("worksheet-record-1.json", tmp_path)[3]
    roster = lapbook.read_roster(FIXTURES.parents[1] / "examples" / "class.csv")
    as_before = {"pupils": roster, "seed": "monday", "mix": "2 4x4 easy, 6x6 medium, win-in-2"}
    for options in ({}, as_before):
        again, key = make_worksheets(tmp_path, only=[sheet["name"]], **options)
        assert again.name == f"reprint-{sheet['code']}.pdf" and ids_in(again) == sheet["puzzles"]
        assert all(sheet["code"] in reading.texts(path)[0] for path in (again, key))
    sheet = folder_with("worksheet-versions-1.json", tmp_path)[1]
    again, _ = make_worksheets(tmp_path, only="b", versions=2, level="starter", seed=5)
    assert ids_in(again) == sheet["puzzles"] and "Name Class" in reading.texts(again)[0]


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"seed": "tuesday"}, "seed"),
        ({"mix": "2 4x4 easy"}, "mix"),
        ({"mix": "2 4x4 easy, 6x6 hard, win-in-2"}, "mix"),
        ({"level": "standard"}, "level"),
        ({"only": "Priya"}, "only"),
        ({"only": ""}, "only"),
        ({"only": (), "add": "priya raman"}, "add"),
        ({"pupils": "class.csv"}, "pupils"),
        ({"after": "nowhere"}, "after"),
    ],
)
def test_what_contradicts_the_record_is_refused(tmp_path, options, field):
    folder_with("worksheet-record-1.json", tmp_path)
    before = contents(tmp_path)
    with pytest.raises(InputError) as refusal:
        make_worksheets(tmp_path, **{"only": "1", **options})
    assert refusal.value.field == field and contents(tmp_path) == before


def test_with_no_record_a_reprint_needs_the_seed_and_warns(tmp_path, caplog):
    made = sheets(tmp_path / "first", **SMALL)
    with pytest.raises(InputError, match="no record"):
        make_worksheets(tmp_path / "other", only="2")
    again, _ = make_worksheets(tmp_path / "other", only="2", seed=1, **SMALL)
    assert made[1]["code"] in again.name and "made afresh" in caplog.text


def test_plain_arguments_have_their_plain_meaning(tmp_path):
    made = sheets(tmp_path, versions=12, mix="4x4 easy", fold=False)
    assert pypdf.PdfReader(tmp_path / "worksheets.pdf").pages[0].mediabox.width == 612
    again, _ = make_worksheets(tmp_path, only="12")
    assert ids_in(again) == [made[11]["puzzles"][0].id]


def test_a_changed_puzzle_is_not_reprinted(tmp_path):
    solution = sheets(tmp_path, **SMALL)[0]["puzzles"][0].solution
    wrong = [row.translate(str.maketrans("12", "21")) for row in solution]
    record = tmp_path / "puzzles.json"
    record.write_text(record.read_text().replace(json.dumps(solution), json.dumps(wrong)))
    with pytest.raises(lapbook.WorkError, match="its key is wrong"):
        make_worksheets(tmp_path, only="1")


def test_a_damaged_record_gives_a_message():
    text = (FIXTURES / "worksheet-record-2.json").read_text()
    rng, refused = random.Random(1), 0
    for _ in range(300):
        data = json.loads(text)
        holders = [data, data["printing"], data["printing"]["look"], *data["sheets"][:2]]
        holder = rng.choice([*holders, *data["requests"]])
        holder[rng.choice(list(holder))] = rng.choice(
            [None, 7, "../x", [], [1], {}, {"a": 1}, True]
        )
        try:
            record = read_record(json.dumps(data).encode(), "the record")
        except InputError:
            refused += 1
        else:
            assert all(re.fullmatch(r"\w{4}", sheet.code) for sheet in record.sheets)
    assert refused > 150


def test_a_record_as_bytes_names_no_file_and_composing_needs_no_folder(tmp_path, monkeypatch):
    data = json.loads((FIXTURES / "worksheet-record-2.json").read_text())
    data["printing"] |= {"language": "mine.po", "look": {"fonts": [__file__]}}
    monkeypatch.chdir(tmp_path)
    record = read_record(json.dumps(data).encode(), "upload")
    spec = worksheets.WorksheetSpec(record=record, only=["2"])
    with running(None, record.seed) as job:
        files = dict(worksheets.compose(spec, worksheets.choose(spec, job)))
    assert files[f"reprint-{data['sheets'][1]['code']}.pdf"].startswith(b"%PDF")
    assert spec.sources == [] and not list(tmp_path.iterdir())


def test_walkthroughs_go_in_the_key_and_not_on_the_sheet(tmp_path):
    sheets(tmp_path, pupils=[Pupil("Sam", -1)], mix="2 4x4 easy")
    again, key = make_worksheets(tmp_path, only="Sam", answers="walkthroughs")
    assert reading.texts(again) == reading.texts(tmp_path / "worksheets.pdf")
    steps = " ".join(reading.texts(key)[1:])
    assert "Step by step: Sam" in steps and "Puzzle 2" in steps and "easier" not in steps


def test_no_answer_comes_again_until_the_supply_runs_out(tmp_path, caplog):
    met, weeks = {name: [] for name in CLASS[:4]}, []
    for week in range(8):
        names = [it.upper() for it in reversed(met)] if week % 2 else list(met)
        made = sheets(tmp_path / str(week), pupils=names, level="starter", after=weeks)
        for sheet in made:
            met[sheet["name"].title()] += [oracle.shape(it.solution) for it in sheet["puzzles"]]
        has_repeat = any(len(set(shapes)) < len(shapes) for shapes in met.values())
        assert has_repeat == ("has run out" in caplog.text)
        if has_repeat:
            break
        weeks.append(tmp_path / str(week))
    assert len(weeks) == 5 and len({len(set(shapes)) for shapes in met.values()}) == 1


@pytest.mark.parametrize("mix", ["3 4x4 easy", "6x6 easy, 2 win-in-2"])
def test_anyone_may_have_had_an_unnamed_sheet(tmp_path, mix, caplog):
    first = sheets(tmp_path / "1", versions=2, mix=mix)
    second = sheets(tmp_path / "2", pupils=CLASS[:2], mix=mix, after=tmp_path / "1")
    third = sheets(tmp_path / "3", versions=2, mix=mix, after=tmp_path / "2" / "puzzles.json")
    first, second, third = (
        {form_of(it) for sheet in week for it in sheet["puzzles"]}
        for week in (first, second, third)
    )
    assert not first & second and not second & third and not caplog.text


def test_no_run_loses_what_it_read(tmp_path):
    sheets(tmp_path, **SMALL)
    before = contents(tmp_path)
    with pytest.raises(InputError, match="an input of this run"):
        sheets(tmp_path, after=tmp_path, **SMALL)
    assert contents(tmp_path) == before
    (tmp_path / "key.pdf").write_text("Ann Lee\nBo Park\n")
    with pytest.raises(InputError, match="an input of this run"):
        sheets(tmp_path, pupils=lapbook.read_roster(tmp_path / "key.pdf"))


@pytest.mark.parametrize("way", ["add", "only", "force"])
def test_a_late_joiner_changes_nobody_elses_sheet(tmp_path, way):
    sheets(tmp_path, pupils=CLASS, level="starter", title="Friday")
    before, pages = stored(tmp_path), reading.texts(tmp_path / "worksheets.pdf")
    longer = {"pupils": [Pupil("Ann New", 1), *CLASS]}
    with pytest.raises(InputError, match="all but Ann New"):
        make_worksheets(tmp_path, **longer)
    again = {"force": True, "seed": 1, "level": "starter", "title": "Friday"}
    make_worksheets(tmp_path, **longer, **(again if way == "force" else {way: "Ann New"}))
    [new] = [sheet for sheet in stored(tmp_path) if sheet not in before]
    assert (new["name"], new["level"], len(stored(tmp_path))) == ("Ann New", 1, 9)
    now = reading.texts(tmp_path / "worksheets.pdf")
    assert [page for page in now if "Ann New" not in page] == pages and len(now) == 9
    assert new["code"] in " ".join(reading.texts(tmp_path / "key.pdf"))
    assert ids_in(make_worksheets(tmp_path, only="Ann New")[0]) == new["puzzles"]


def test_a_late_joiner_leaves_the_first_releases_pdfs_alone(tmp_path):
    before = folder_with("worksheet-record-1.json", tmp_path)
    (tmp_path / "key.pdf").write_bytes(b"as it was")
    sheet, _, record = make_worksheets(tmp_path, add="Ann New")
    assert stored(tmp_path)[:-1] == before and (tmp_path / "key.pdf").read_bytes() == b"as it was"
    new, usual = lapbook.load(record)[-4:], lapbook.load(record)[:4]
    assert [it.description for it in new] == [it.description for it in usual]
    assert ids_in(sheet) == [it.id for it in new] and json.loads(record.read_text())["format"] == 1


def test_a_late_joiner_can_be_typed_with_a_level(tmp_path):
    sheets(tmp_path, **SMALL)
    make_worksheets(tmp_path, add="Ann New (easier, large print)")
    new = stored(tmp_path)[-1]
    assert (new["name"], new["level"], new["large_print"]) == ("Ann New", -1, True)


def test_named_versions_have_a_key_of_one_page(tmp_path):
    names = [f"Pupil {number} Featherstone" for number in range(35)]
    made = sheets(tmp_path, pupils=names, versions=3)
    assert [sheet["version"] for sheet in made] == list("ABC" * 12)[:35]
    assert len({tuple(sheet["puzzles"]) for sheet in made}) == 3
    make_worksheets(tmp_path, add="Ann New")
    assert stored(tmp_path)[-1]["puzzles"] == stored(tmp_path)[2]["puzzles"]
    [key] = reading.texts(tmp_path / "key.pdf")
    pages = reading.texts(tmp_path / "worksheets.pdf")
    for sheet, page in zip(stored(tmp_path), pages, strict=True):
        version = f"Version {sheet['version']}"
        assert sheet["name"] in page and version in page
        assert f"{sheet['code']} {sheet['name']}" in key.split(version)[1].split("Version")[0]


def test_levels_share_the_versions(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    pupils = [
        Pupil(name, level) for name, level in zip(CLASS, (0, 0, 1, 0, 0, 1, 0, 0), strict=True)
    ]
    made = sheets(tmp_path, pupils=pupils, versions=3, mix="4x4 easy")
    assert "".join(sheet["version"] for sheet in made) == "ABCABCAB" and "2 levels" in caplog.text
    assert [sheet["puzzles"][0].grade for sheet in made[:3]] == ["easy", "easy", "medium"]


@pytest.mark.parametrize("mix", ["4 4x4 easy", "1 4x4 easy", "8x8 easy", "2 win-in-1"])
def test_large_print_for_one_pupil_is_larger_and_black(tmp_path, mix):
    pupils = [Pupil("Ann"), Pupil("Bo", large_print=True)]
    *_, ann, bo, _ = make_worksheets(tmp_path, pupils=pupils, versions=1, mix=mix, separate=True)
    assert ids_in(ann) == ids_in(bo) and len(reading.texts(ann)) == 1
    assert all(a <= b + 0.01 for a, b in zip(squares_in(ann), squares_in(bo), strict=True))
    reading.assert_meets_print_rules(bo, 18, 36)
    with reading.plumbed(bo) as pdf:
        inks = {tuple(it["non_stroking_color"]) for page in pdf.pages for it in page.chars}
    assert inks <= {(0,), (0, 0, 0, 1)}
    assert reading.texts(tmp_path / "worksheets.pdf") == reading.texts(ann) + reading.texts(bo)


def test_an_id_too_long_for_one_line_is_printed_whole(tmp_path):
    pupils = [Pupil("Bo", large_print=True)]
    pages, *_ = make_worksheets(tmp_path, pupils=pupils, mix="8x8 easy smudged", seed=1)
    [puzzle_id] = stored(tmp_path)[0]["puzzles"]
    lines = pypdf.PdfReader(pages).pages[-1].extract_text()
    assert puzzle_id[:9] in lines and puzzle_id not in lines
    assert ids_in(pages) == [puzzle_id]


def test_separate_files_have_safe_names_and_go_with_their_run(tmp_path):
    names = ["Sam", "SAM", "CON", "../../up", 'a:b*"c"?', "Ж" * 200, "..."]
    made = sheets(tmp_path, pupils=names, mix="4x4 easy", separate=True)
    files = list((tmp_path / "pupils").iterdir())
    assert len({it.name.casefold() for it in files}) == len(names)
    for sheet in made:
        [path] = [it for it in files if sheet["code"] in it.name]
        assert re.fullmatch(r"\w[\w-]*\.pdf", path.name) and len(path.name.encode()) < 120
        assert ids_in(path) == [sheet["puzzles"][0].id]
    sheets(tmp_path, seed=2, **SMALL)
    assert {it.name for it in contents(tmp_path)} == {"worksheets.pdf", "key.pdf", "puzzles.json"}


def test_a_sheet_builds_up(tmp_path):
    for sheet in sheets(tmp_path, versions=4, mix="win-in-2, 6x6 medium, 3 6x6 easy, win-in-1"):
        first, second, *rest = sheet["puzzles"]
        assert (first.win_in, second.win_in, rest[-1].grade) == (1, 2, "medium")
        assert [it.effort for it in rest] == sorted(it.effort for it in rest)


def test_a_childs_sheet_opens_with_a_sure_move_for_four_weeks(tmp_path):
    weeks = []
    for week in range(4):
        for sheet in sheets(tmp_path / str(week), pupils=CLASS[:4], level="starter", after=weeks):
            for puzzle in sheet["puzzles"][: 1 if week else 4]:
                assert any(len(set(clue.regions)) == 1 for clue in puzzle.clues)
        weeks.append(tmp_path / str(week))


def test_the_key_is_in_alphabetical_order(tmp_path):
    sheets(tmp_path, pupils=["Zoë", "Émile", "adam", "Finn"], mix="4 4x4 easy")
    [key] = reading.texts(tmp_path / "key.pdf")
    assert re.findall(r"(\w+) Sheet", key) == ["adam", "Émile", "Finn", "Zoë"]


def test_the_page_to_host_has_every_puzzle_and_no_name(tmp_path):
    sheets(tmp_path, play_url="https://school.example/play.html", **SMALL)
    first = (tmp_path / "play.html").read_text("utf-8")
    again, *_ = make_worksheets(tmp_path, add="Ann New")
    page = (tmp_path / "play.html").read_text("utf-8")
    assert page != first and len(reading.texts(again)) == 1
    [packed] = re.findall(r'type="application/gzip">([^<]+)', page)
    page += gzip.decompress(base64.b64decode(packed)).decode()
    assert not any(name in page for name in (*CLASS, "Ann New"))
    assert all(it in page for sheet in stored(tmp_path) for it in sheet["puzzles"])
