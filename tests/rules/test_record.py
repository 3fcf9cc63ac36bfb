import json
import pickle
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from thulla_desktop.rules import (
    PRESETS,
    Card,
    CardSet,
    HouseRules,
    MalformedError,
    ThullaError,
    from_record,
    read_record,
    to_record,
)
from thulla_desktop.rules.events import Took

SAMPLE = Path(__file__).parents[1] / "data" / "deal-version-1.json"
RECORD = json.loads(SAMPLE.read_text())

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=8), inner, max_size=3)
    ),
    max_leaves=6,
)


def test_the_version_1_sample_reads_and_writes_back():
    deal = read_record(SAMPLE.read_bytes())
    assert (deal.turn, deal.away) == (3, (2,))
    assert deal.hands[1] == CardSet.parse("QH 4H 3D 8C")
    assert to_record(deal) == RECORD


def test_rules_are_written_as_the_nearest_preset():
    rules = PRESETS["thulla"].with_option("next_lead", "next_seat")
    assert rules.to_json() == {"preset": "thulla", "next_lead": "next_seat"}
    assert HouseRules.from_json(rules.to_json()) == rules


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 3}, "version 3 is newer"),
        ({"format": "pgn"}, '"pgn"'),
        ({"rules": {"jokers": True}}, 'unknown rule "jokers"'),
        ({"rules": {"preset": "delhi"}}, 'unknown preset "delhi"'),
        ({"rules": {"sudden_death": 1}}, "sudden_death cannot be 1"),
        ({"rules": {"last_two": "escape_at_once"}}, "last_two cannot be"),
        ({"leader": 4}, "from 0 to 3"),
        ({"leader": True}, "seat's number"),
        ({"hands": ["4H", "5H"]}, "3 to 8 seats"),
        ({"hands": ["", "5H", "6H"]}, "holds no cards"),
        ({"hands": ["4H", "", ""]}, "at least two"),
        ({"moves": ["4H", "take"]}, "move 2"),
    ],
)
def test_a_malformed_record_is_refused_by_name(change, cause):
    with pytest.raises(MalformedError, match=cause):
        from_record(RECORD | change)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.sampled_from(list(RECORD)), json_values)
def test_any_value_under_any_key_is_read_or_refused_in_one_line(key, value):
    try:
        outcome = str(from_record(RECORD | {key: value}).turn)
    except ThullaError as error:
        outcome = str(error)
    assert len(outcome.splitlines()) == 1


def test_only_the_two_seats_of_a_take_see_the_cards():
    deal = from_record(RECORD)
    seen = {
        seat: next(event.cards for event in deal.view(seat).events if isinstance(event, Took))
        for seat in (0, 1, 2, 3, None)
    }
    taken = CardSet.parse("3D")
    assert seen == {0: None, 1: taken, 2: taken, 3: None, None: None}


def test_a_view_survives_the_trip_to_a_worker():
    view = from_record(RECORD).view(3)
    copy = pickle.loads(pickle.dumps(view))
    assert copy == view
    assert min(copy.hand) == Card.parse("5H")
