"""The `thulla` command, as a script or a person runs it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from thulla_desktop import __version__
from thulla_desktop.cli import main
from thulla_desktop.players.roster import LEVELS

SAMPLE = Path(__file__).parents[1] / "data" / "deal-version-1.json"
THULLA = [sys.executable, "-m", "thulla_desktop"]
NO_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


def run(*arguments, without=(), **variables):
    environment = {name: value for name, value in os.environ.items() if name not in without}
    return subprocess.run(
        [*THULLA, *arguments],
        env=environment | variables,
        capture_output=True,
        text=True,
        timeout=200,
    )


@pytest.fixture
def record_file(tmp_path):
    def write(**record):
        path = tmp_path / "deal.json"
        path.write_text(json.dumps({"leader": 0, **record}))
        return str(path)

    return write


def test_replay_gives_the_position(capsys):
    assert main(["replay", str(SAMPLE), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "turn": 3,
        "legal": ["5H", "6H"],
        "hands": ["9S", "4H QH 3D 8C", "", "5H 6H"],
        "away": [2],
        "loser": None,
    }
    main(["replay", str(SAMPLE)])
    assert "Seat 3 to play" in capsys.readouterr().out


def test_standard_input_is_answered_line_by_line():
    with subprocess.Popen(
        [*THULLA, "replay", "-", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:

        def ask(line):
            process.stdin.write(line + b"\n")
            process.stdin.flush()
            return json.loads(process.stdout.readline())

        assert "not valid JSON" in ask(b"{")["error"]
        assert "1 MB" in ask(b"[" * 2_500_000)["error"]
        assert ask(SAMPLE.read_bytes().strip())["turn"] == 3
    assert process.returncode == 0


@pytest.mark.parametrize("level", LEVELS)
def test_advice_is_legal_and_repeats(level, record_file, capsys):
    path = record_file(hands=["9H 2S", "2H KH 3C", "4H 5D"], moves=["9H"])
    for _ in range(2):
        assert main(["advise", path, "--json", "--level", level, "--seed", "7"]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == second
    assert first["move"] in ("2H", "KH")


def test_advice_at_a_draw_is_a_random_legal_draw(record_file, capsys):
    path = record_file(rules={"preset": "thulla"}, hands=["9H", "4H 2C 3C", ""], moves=["9H", "4H"])
    for seed in range(12):
        main(["advise", path, "--json", "--seed", str(seed)])
    moves = {json.loads(line)["move"] for line in capsys.readouterr().out.splitlines()}
    assert moves == {"draw 2C", "draw 3C"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "--seats", "9"], "from 3 to 8"),
        (["play", "--rules", "delhi"], "delhi"),
        (["watch", "--level", "genius"], "genius"),
        (["play", "--deal", "-4"], "--deal"),
        (["watch", "--deals", "0"], "--deals"),
        (["play", "--size", "640x480"], "800x600"),
        (["play", "--speed", "warp"], "warp"),
        (["--seats", "5"], "--seats needs a command"),
        (["shuffle"], "shuffle"),
        (["replay"], "FILE"),
        (["replay", "no such file"], "No such file"),
        (["replay", "two\nlines"], "cannot read two lines"),
        (["replay", "FINISHED_EARLY"], "move 3"),
        (["advise", "FINISHED"], "the deal is over"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(arguments, cause, record_file, capsys):
    moves = {"FINISHED": ["9H", "4H"], "FINISHED_EARLY": ["9H", "4H", "2C"]}
    files = [
        record_file(hands=["9H", "4H", ""], moves=moves[a]) if a in moves else a for a in arguments
    ]
    assert main(files) == 2
    output = capsys.readouterr()
    assert output.out == ""
    (line,) = output.err.splitlines()
    assert cause in line


def test_help_and_version_need_no_display():
    assert run("--version", without=NO_DISPLAY).stdout == f"thulla {__version__}\n"
    assert "watch" in run("--help", without=NO_DISPLAY).stdout


def test_no_display_gets_one_line_and_status_2():
    results = [run("play", SDL_VIDEODRIVER="no-such-driver")]
    if sys.platform == "linux":
        results.append(run(without=NO_DISPLAY))
    for result in results:
        assert (result.returncode, result.stdout) == (2, "")
        (line,) = result.stderr.splitlines()
        assert "no display" in line


def test_watching_ends_by_itself_and_is_silent_with_no_sound_card(data_folder):
    flags = ("--deals", "2", "--speed", "instant", "--deal", "54", "--size", "800x600")
    result = run("watch", *flags, SDL_AUDIODRIVER="none-such")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    assert not (data_folder / "thulla.log").exists()
