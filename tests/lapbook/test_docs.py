"""What the docs show is run."""

import doctest
import inspect
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import lapbook
from lapbook.readers.recipe import BOOK_KEYS, SECTION_KEYS
from tests.lapbook.command import ROOT, environment

# .ci/run installs, lints and tests. The other two targets take minutes or rewrite the docs.
NOT_HERE = ("pipx", "uv ", "make test", "make lint", "make bench", "make pictures")


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """A copy whose .venv is the one that runs the tests."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / ".venv").mkdir()
    (tmp_path / ".venv" / "bin").symlink_to(Path(sys.executable).parent)
    (tmp_path / ".venv" / ".ready").touch()
    monkeypatch.chdir(tmp_path)
    return tmp_path


def shell(line, **extra):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = environment(PATH=path, MAKEFLAGS="", **extra)
    result = subprocess.run(line, shell=True, env=env, capture_output=True, text=True)
    assert result.returncode == 0, f"{line}\n{result.stderr}"


@pytest.mark.skipif(not shutil.which("make"), reason="needs make and a POSIX shell")
@pytest.mark.parametrize(
    "page", ["README.md", "docs/booklets.md", "docs/classroom.md", "docs/puzzles.md"]
)
def test_the_commands_run(checkout, page):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    lines = [it for block in blocks for it in block.splitlines() if not it.startswith(NOT_HERE)]
    assert len(lines) >= 3
    for line in lines:
        shell(line)


@pytest.mark.skipif(not shutil.which("make"), reason="needs make and a POSIX shell")
def test_make_passes_a_title_as_text(checkout):
    from tests.reading import texts

    title = 'Tom\'s "$HOME" `id` & $(co)'
    shell('make worksheet TITLE="$WANTED" SEED=1', WANTED=title, PAPER="ignored")
    assert texts(checkout / "output" / "worksheet" / "worksheets.pdf")[0].startswith(title)


def test_the_api_examples_run(checkout):
    text = (ROOT / "docs" / "api.md").read_text(encoding="utf-8").replace("```", "")
    test = doctest.DocTestParser().get_doctest(text, {}, "api.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted > 10 and not failed


def test_the_manual_names_the_whole_api_and_every_recipe_key():
    api, books = (
        (ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("api.md", "books.md")
    )
    for name in lapbook.__all__:
        assert f"`{name}" in api
        if inspect.isfunction(function := getattr(lapbook, name)):
            assert all(word in api for word in inspect.signature(function).parameters), name
    assert [key for key in (*BOOK_KEYS, *SECTION_KEYS) if f"`{key}`" not in books] == ["section"]
