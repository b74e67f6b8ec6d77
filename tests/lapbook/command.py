"""Runs the real command in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def environment(**extra):
    return {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8", **extra}


def start(*words, env=None, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8", **options}
    command = [sys.executable, "-m", "lapbook", *map(str, words)]
    return subprocess.Popen(command, env=env or environment(), **options)


def finish(process, stdin=None):
    stdout, stderr = process.communicate(stdin, timeout=300)
    assert "Traceback" not in stderr and "Exception ignored" not in stderr, stderr
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def run(*words, cwd=None, stdin=None, **extra):
    return finish(start(*words, cwd=cwd, stdin=subprocess.PIPE, env=environment(**extra)), stdin)
