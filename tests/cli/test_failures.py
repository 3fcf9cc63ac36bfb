"""However a command fails, it says so in one line."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from thulla_desktop.cli import main

SAMPLE = Path(__file__).parents[1] / "data" / "deal-version-1.json"
FULL = Path("/dev/full")


def run(*arguments, variables=(), **streams):
    environment = os.environ | {"PYTHONUNBUFFERED": ""} | dict(variables)
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    command = [sys.executable, "-m", "thulla_desktop", *arguments]
    return subprocess.run(command, env=environment, timeout=200, **streams)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    "arguments",
    [
        ["--help"],
        ["history"],
        ["count", "-"],
        ["arena", *["beginner"] * 3, "--deals=1", "--jobs=1"],
    ],
)
def test_a_full_disk_gets_one_line_and_status_1(arguments):
    with FULL.open("w") as full:
        result = run(*arguments, stdout=full, input=SAMPLE.read_bytes())
    (line,) = result.stderr.splitlines()
    assert (result.returncode, b"No space left" in line) == (1, True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_streams_that_cannot_be_used_leave_the_status_right():
    with FULL.open("w") as full:
        assert run("shuffle", stderr=full).returncode == 2
        result = run("replay", "-", stdin=full)
    assert result.returncode == 2
    assert result.stderr.startswith(b"thulla: cannot read standard input")


def test_a_character_that_the_console_lacks_does_not_end_the_answers():
    records = (
        '{"rules": {"preset": "♠"}, "hands": ["2S", "2H", "3H"]}\n'.encode() + SAMPLE.read_bytes()
    )
    result = run("replay", "-", input=records, variables={"PYTHONIOENCODING": "cp1252"})
    error, answer = result.stdout.splitlines()
    assert rb"\u2660" in error
    assert b"Seat 3 to play" in answer
    assert (result.returncode, result.stderr) == (0, b"")


def test_an_unexpected_error_gets_one_line_and_status_1(monkeypatch, capsys):
    monkeypatch.setattr("thulla_desktop.cli.replay.run", lambda args: 1 / 0)
    assert main(["replay", "-"]) == 1
    assert capsys.readouterr().err == "thulla: unexpected ZeroDivisionError: division by zero\n"
