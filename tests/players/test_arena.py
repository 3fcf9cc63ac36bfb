"""`thulla arena`, and the figures that it reports."""

import json
import os
import signal
import subprocess
import sys
from collections import Counter
from threading import Timer

import pytest

from thulla_desktop.cli import main
from thulla_desktop.players import arena
from thulla_desktop.players.arena import Match, PlayerResult
from thulla_desktop.rules import HouseRules


def report(capsys, flags):
    assert main(["arena", "--json", *flags.split()]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_report_has_the_promised_keys(capsys):
    data = report(capsys, "casual random random random --deals 40 --rules thulla --jobs 1")
    players = data.pop("players")
    assert data == {"rules": "thulla", "deals": 40, "seed": 0, "stalled": 0}
    casual, random = players["casual"], players["random"]
    assert " ".join(casual) == "seats lost loss_rate interval median_seconds max_seconds"
    assert casual["lost"] + random["lost"] == 40
    assert random["loss_rate"] == pytest.approx(random["lost"] / 120, abs=1e-6)
    assert random["interval"][0] < random["loss_rate"] <= random["interval"][1]
    assert casual["loss_rate"] < random["loss_rate"]


def test_the_number_of_jobs_does_not_change_the_result(capsys):
    flags = "beginner casual ducker random --deals 24 --seed 5 --jobs "
    alone, shared = (report(capsys, flags + jobs)["players"] for jobs in "12")
    assert [each["lost"] for each in alone.values()] == [each["lost"] for each in shared.values()]


def test_each_player_gets_each_hand_of_a_shuffle(monkeypatch):
    monkeypatch.setattr(arena, "play_deal", lambda deal, players, seed: (deal.hands, players))
    match = Match(("casual", "ducker", "random"), HouseRules())
    held = Counter(pair for n in range(3) for pair in zip(*match.play(n), strict=True))
    assert len(held) == 9
    assert len({hand for hand, _ in held}) == 3
    assert match.play(3)[0] != match.play(0)[0]


def test_a_stalled_deal_is_reported_and_has_no_loser(capsys, monkeypatch):
    monkeypatch.setattr(arena, "MAX_MOVES", 5)
    assert main(["arena", "ducker", "ducker", "ducker", "--deals", "2", "--jobs", "1"]) == 0
    assert "Stalled, with no loser: 2" in capsys.readouterr().out


def test_the_interval_is_wilsons():
    assert PlayerResult(1, deals=100, lost=10).interval == pytest.approx((0.0552, 0.1744), abs=1e-4)
    assert PlayerResult(1, deals=10, lost=0).interval == pytest.approx((0, 0.2775), abs=1e-4)


def test_the_median_time_counts_repeats():
    assert PlayerResult(1, times=Counter({0.1: 1, 0.2: 1, 0.9: 3})).median_time == 0.9


@pytest.mark.parametrize(
    "flags",
    [
        "",
        "strong ducker",
        "ducker " * 9,
        "ducker ducker wizard",
        "ducker ducker ducker --deals 0",
        "ducker ducker ducker --jobs none",
        "ducker ducker ducker --rules poker",
    ],
)
def test_a_bad_flag_gets_one_line(capsys, flags):
    assert main(["arena", *flags.split()]) == 2
    out, err = capsys.readouterr()
    assert not out
    assert len(err.splitlines()) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_ends_the_workers_quietly():
    script = """
import signal, sys
from thulla_desktop.cli import main
from thulla_desktop.players.arena import MatchResult
signal.signal(signal.SIGINT, signal.default_int_handler)
MatchResult.add = lambda results, result: print(flush=True)
sys.exit(main("arena ducker ducker ducker --deals 1000000 --jobs 2".split()))
"""
    pipe = subprocess.PIPE
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, start_new_session=True) as process:
        watchdog = Timer(60, os.killpg, (process.pid, signal.SIGKILL))
        watchdog.start()
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate()  # Returns only when no worker holds the pipes.
        watchdog.cancel()
    assert (process.returncode, errors) == (130, b"")
