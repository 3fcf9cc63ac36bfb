import json
from pathlib import Path

import pytest

from thulla_desktop.rules import CardSet, IllegalMoveError, from_record

CASES = json.loads((Path(__file__).parents[1] / "data" / "rule-cases.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_position(case):
    expected = dict(case["expect"])
    if "error_at_move" in expected:
        with pytest.raises(IllegalMoveError, match=f"^move {expected['error_at_move']} "):
            from_record(case["record"])
        return

    deal = from_record(case["record"])
    if "legal" in expected:
        expected["legal"] = sorted(expected["legal"])
    if "hands" in expected:
        expected["hands"] = tuple(map(CardSet.parse, expected["hands"]))
    actual = {
        "turn": deal.turn,
        "legal": sorted(map(str, deal.legal_moves())),
        "hands": deal.hands,
        "away": list(deal.away),
        "loser": deal.loser,
    }
    assert {key: actual[key] for key in expected} == expected
