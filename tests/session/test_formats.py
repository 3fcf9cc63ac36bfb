"""The three formats, the tie-break and the turn to deal."""

import pytest

from tests.storage.games import finish_deal, start
from thulla_desktop.rules import HouseRules, numbered_deal
from thulla_desktop.session.formats import is_decided, standings
from thulla_desktop.session.setup import Format
from thulla_desktop.storage import open_store
from thulla_desktop.wording.tables import seat_names
from tools.driver import table_of

DIRECTIONS = pytest.mark.parametrize("direction", ["clockwise", "anticlockwise"])


def places(setup, *orders):
    return [(each.place, each.seat) for each in standings(setup, orders)]


def test_fewer_losses_come_before_a_lower_sum_of_places():
    orders = (0, 1, 2, 3), (0, 1, 2, 3), (3, 2, 1, 0)
    assert standings(table_of(), orders) == [(1, 1, 0, 7), (2, 2, 0, 8), (3, 0, 1, 6), (4, 3, 2, 9)]


def test_seats_level_on_both_share_a_place():
    assert places(table_of(), (0, 1, 2, 3), (1, 0, 3, 2), ()) == [(1, 0), (1, 1), (3, 2), (3, 3)]


def test_first_to_so_many_losses_ends_only_when_one_seat_has_them():
    setup = table_of(3, format=Format.LOSSES, losses=2, deals=1)
    orders = [(0, 1, 2), (2, 0, 1), (1, 2, 0), (0, 2, 1)]
    assert [is_decided(setup, orders[:count]) for count in (1, 2, 3, 4)] == [False] * 3 + [True]


def test_a_knockout_ranks_by_leaving_and_then_by_the_final_alone():
    setup = table_of(5, format=Format.KNOCKOUT)
    # Seat 1 leaves. Seats 0, 2, 3 and 4 play on as 0 to 3, and seat 3 leaves.
    orders = [(0, 2, 3, 4, 1), (0, 1, 3, 2), (2, 1, 0)]
    assert not is_decided(setup, orders[:2])
    assert is_decided(setup, orders)
    assert places(setup, *orders[:2]) == [(1, 0), (2, 2), (3, 4), (4, 3), (5, 1)]
    assert places(setup, *orders) == [(1, 4), (2, 2), (3, 0), (4, 3), (5, 1)]


@DIRECTIONS
@pytest.mark.parametrize("seats", [3, 5, 8])
def test_the_loser_deals_a_numbered_deal(seats, direction):
    setup = table_of(seats, rules=HouseRules(direction=direction), loser_deals=True)
    session = start(open_store(None), 1, setup)
    for seed in range(4):
        loser = finish_deal(session, seed).deal.loser
        session.next_deal()
        assert session.dealer == loser
        assert session.deal == numbered_deal(session.round.number, seats, setup.rules)


@DIRECTIONS
def test_in_a_knockout_losers_leave_names_stay_and_the_deal_goes_round(direction):
    rules = HouseRules(direction=direction)
    setup = table_of(8, humans=range(6), rules=rules, format=Format.KNOCKOUT, loser_deals=True)
    session, left = start(open_store(None), 3, setup), []
    while not finish_deal(session).is_over:
        dealer = session.seated[session.dealer]
        left.append(session.seated[session.knocked_out])
        session.next_deal()
        assert sorted([*left, *session.seated]) == list(range(8))
        following = ((dealer + steps * rules.step) % 8 for steps in range(1, 8))
        assert session.seated[session.dealer] == next(s for s in following if s not in left)
        assert seat_names(session.setup) == [seat_names(setup)[seat] for seat in session.seated]
    assert session.deal.seats == 3
    assert [each.seat for each in session.standings()][3:] == left[::-1]
