import io
import json

import pytest

from thulla_desktop.cli import main

RECORD = json.dumps(
    {"hands": ["4H 9S", "QH 2D", "8C 3D 4D", "5H 6H 2S"], "leader": 0, "moves": ["4H", "QH", "8C"]}
)


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "deal.json"
    path.write_text(RECORD)
    return str(path)


def test_odds_cover_every_card_in_a_hand(record, capsys):
    assert main(["count", record, "--json", "--seat", "0"]) == 0
    odds = json.loads(capsys.readouterr().out)["odds"]
    assert len(odds) == 10
    assert odds["9S"] == [1, 0, 0, 0]
    assert odds["QH"] == [0, 1, 0, 0]
    assert odds["5H"] == [0, 0.25, 0, 0.75]
    assert odds["2D"] == [0, 0.125, 0.5, 0.375]


def test_it_prints_for_a_person(record, capsys):
    assert main(["count", record, "--seat", "0"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert "Seat 2: 2 unseen, no hearts, no clubs" in lines
    assert "Unseen 5H 6H: seat 1 25.0%, seat 3 75.0%" in lines


def test_a_missing_seat_is_refused(record, capsys):
    assert main(["count", record, "--seat", "4"]) == 2
    assert "there is no seat 4" in capsys.readouterr().err


def test_standard_input_is_answered_line_by_line(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(f"[]\n{RECORD}\n".encode())))
    assert main(["count", "-", "--json"]) == 0
    bad, good = map(json.loads, capsys.readouterr().out.splitlines())
    assert list(bad) == ["error"]
    assert good["odds"]["9S"][0] == 0.12
