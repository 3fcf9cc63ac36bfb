import io
import json

import pytest

from thulla_desktop.cli import main

ENDING = {"hands": ["KC 4D", "7C 9D", ""], "leader": 0, "moves": ["4D", "9D"]}
WITH_TAKE_AND_DRAW = {
    "rules": {"take_hand": "anyone"},
    "hands": ["KH", "4C", "2H 2C 5D 7D", "3H 3C 6D"],
    "leader": 0,
    "moves": ["take 0", "KH", "2H", "3H", "4C", "2C", "3C", "draw 9D", "5D"],
}


@pytest.fixture
def review(tmp_path, capsys):
    def run(record, *flags):
        path = tmp_path / "deal.json"
        path.write_text(json.dumps(record))
        status = main(["review", str(path), *flags])
        return status, *capsys.readouterr()

    return run


def test_each_choice_has_its_cost(review):
    status, out, _ = review(ENDING, "--json", "--seat", "0")
    answer = json.loads(out)
    assert (status, answer["accuracy"]) == (0, 0)
    assert answer["decisions"] == [
        {
            "move": 1,
            "played": "4D",
            "best": "KC",
            "cost": 1,
            "chances": {"KC": 0, "4D": 1},
            "equal": ["KC"],
            "mistake": True,
        }
    ]


def test_moves_are_numbered_as_in_the_record_and_forced_ones_are_left_out(review):
    _, out, _ = review(WITH_TAKE_AND_DRAW, "--json", "--seat", "2")
    assert [(each["move"], each["played"]) for each in json.loads(out)["decisions"]] == [(9, "5D")]


@pytest.mark.parametrize("seat", ["1", "2"])
def test_without_a_choice_there_is_no_accuracy(review, seat):
    answer = json.loads(review(ENDING, "--json", "--seat", seat)[1])
    assert (answer["decisions"], answer["accuracy"]) == ([], None)


def test_it_prints_for_a_person(review):
    assert "Move 1: 4D loses 100%, and KC 0%: a mistake" in review(ENDING, "--seat", "0")[1]


@pytest.mark.parametrize(("flags", "cause"), [(["--seat", "5"], "no seat 5"), ([], "--seat")])
def test_a_missing_seat_is_refused_in_one_line(review, flags, cause):
    status, out, error = review(ENDING, *flags)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error


def test_a_bad_line_does_not_stop_the_next(monkeypatch, capsys):
    lines = f"{{}}\n{json.dumps(ENDING)}\n".encode()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines)))
    assert main(["review", "-", "--json", "--seat", "0"]) == 0
    bad, good = map(json.loads, capsys.readouterr().out.splitlines())
    assert "error" in bad
    assert good["accuracy"] == 0


def test_moves_that_were_left_to_the_computer_are_not_judged(review):
    _, out, _ = review({**ENDING, "played_out_from": 0}, "--json", "--seat", "0")
    assert json.loads(out)["decisions"] == []
