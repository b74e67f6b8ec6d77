"""Interruptions, dying workers and failing disks."""

import errno
import os
import signal
import sys
import time
from pathlib import Path

import pytest

import lapbook
from lapbook import files
from tests.lapbook.command import finish, run, start

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc, /dev/full and signals")
LONG = (
    "generate",
    "lap",
    "--size",
    8,
    "--grade",
    "expert",
    "--count",
    500,
    "--jobs",
    2,
    "-o",
    "set.json",
)


def living(group):
    """The command lines of a process group's members, by process ID."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            state, _, its_group = (folder / "stat").read_text().rpartition(")")[2].split()[:3]
            if int(its_group) == group and state != "Z":
                found[int(folder.name)] = (folder / "cmdline").read_text()
        except OSError:
            continue
    return found


def eventually(condition):
    for _ in range(3000):
        if found := condition():
            return found
        time.sleep(0.02)
    raise AssertionError("It never happened.")


@on_linux
@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("ctrl-c", "Interrupted"),
        ("term", "Interrupted"),
        ("worker", "worker process"),
        ("parent", ""),
    ],
)
def test_a_fault_leaves_no_process_and_no_damage(tmp_path, fault, message):
    (tmp_path / "set.json").write_text("earlier")
    process = start(*LONG, cwd=tmp_path, start_new_session=True)
    workers = eventually(
        lambda: [pid for pid, it in living(process.pid).items() if "spawn_main" in it][1:]
    )
    time.sleep(0.3)
    if fault == "ctrl-c":
        os.killpg(process.pid, signal.SIGINT)
    elif fault == "term":
        process.terminate()
    else:
        os.kill(workers[0] if fault == "worker" else process.pid, signal.SIGKILL)
    result = finish(process)
    assert result.returncode == (-9 if fault == "parent" else 1) and message in result.stderr
    eventually(lambda: not living(process.pid))
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"set.json": "earlier"}


@pytest.mark.parametrize("seed", [None, 5])
def test_an_interrupted_run_is_picked_up(seed, state_folder):
    reported = []

    def stop_at_four(done, total):
        if done == 4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        lapbook.generate("lap", 6, seed=seed, work=lapbook.Work(resume=True, progress=stop_at_four))
    work = lapbook.Work(resume=True, progress=lambda done, total: reported.append(done))
    resumed = lapbook.generate("lap", 6, seed=seed, work=work)
    assert reported == [5, 6]
    assert resumed == lapbook.generate("lap", 6, seed=resumed.seed)
    assert not list(state_folder.iterdir())


def test_a_run_goes_on_without_a_place_to_keep_puzzles(tmp_path):
    (tmp_path / "file").touch()
    assert run("generate", "lap", LAPBOOK_STATE_DIR=str(tmp_path / "file" / "x")).returncode == 0


@pytest.mark.parametrize("failing", ["fsync", "replace"])
def test_a_document_and_its_key_appear_together_or_not_at_all(tmp_path, monkeypatch, failing):
    paths = [tmp_path / "sheets.pdf", tmp_path / "key.pdf"]
    files.write_together((path, b"earlier") for path in paths)
    owner = os if failing == "fsync" else Path
    real, calls = getattr(owner, failing), []

    def fail_on_the_key(*arguments):
        calls.append(arguments)
        if len(calls) == (2 if failing == "fsync" else 4):
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*arguments)

    monkeypatch.setattr(owner, failing, fail_on_the_key)
    with pytest.raises(lapbook.WorkError, match=r"key\.pdf: No space left"):
        files.write_together((path, b"later") for path in paths)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == dict.fromkeys(
        paths, b"earlier"
    )


@on_linux
def test_a_path_that_cannot_be_written_is_found_first(tmp_path):
    (tmp_path / "file").touch()
    work = lapbook.Work(progress=lambda done, total: pytest.fail("The work began."))
    for path in (
        "/proc/booklet.pdf",
        tmp_path,
        tmp_path / "file" / "b.pdf",
        tmp_path / ("x" * 300),
    ):
        with pytest.raises(lapbook.LapbookError, match="Cannot write"):
            lapbook.make_booklet(path, work=work)


@on_linux
def test_standard_output_on_a_full_disk_or_a_closed_pipe():
    with Path("/dev/full").open("w") as full:
        result = finish(start("generate", "lgame", "--seed", 1, stdout=full))
    assert (result.returncode, result.stderr) == (1, "Error: No space left on device.\n")
    reader, writer = os.pipe()
    os.close(reader)
    result = finish(start("generate", "lgame", "--seed", 1, stdout=writer))
    os.close(writer)
    assert (result.returncode, result.stderr) == (1, "")


def test_a_console_that_is_not_utf_8(tmp_path, every_sort):
    solved = run("solve", every_sort[2].id, PYTHONIOENCODING="ascii")
    assert solved.returncode == 0 and "L.A.P. 6x6" in solved.stdout
    (tmp_path / "class.txt").write_text("Zoë Adams\n王芳\n", encoding="utf-8")
    result = run("worksheet", "--roster", "class.txt", cwd=tmp_path, PYTHONIOENCODING="ascii")
    assert result.returncode == 0 and "\\u738b" in result.stderr
