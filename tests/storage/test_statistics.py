import json
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from tests.storage.games import LOST_TO_A_THULLA, SECOND_BY_A_THULLA, enter, finish, start
from thulla_desktop.players.roster import ROSTER
from thulla_desktop.rules import from_record
from thulla_desktop.session.session import Origin
from thulla_desktop.session.setup import HUMAN, Seat, TableSetup
from thulla_desktop.storage.played import Aid
from thulla_desktop.storage.results import MIXED_LEVELS, derive_missing_results
from thulla_desktop.storage.statistics import Selection

ONE_DEAL = TableSetup(deals=1)
FIRST_OF_FOUR = {
    "hands": ["2H", "3H", "4H", "9H 2C"],
    "leader": 0,
    "moves": ["2H", "3H", "4H", "9H"],
}


def test_figures_match_deals_worked_out_on_paper(store):
    assert store.statistics(Selection()) is None
    for record in [SECOND_BY_A_THULLA] * 2 + [LOST_TO_A_THULLA]:
        enter(store, record)
    enter(store, FIRST_OF_FOUR, "beginner")

    found = store.statistics(Selection())
    assert (found.overall.deals, found.overall.share) == (4, 0.25)
    assert found.overall.par == pytest.approx((3 / 3 + 1 / 4) / 4)
    assert found.overall.luck == pytest.approx(1.96 * (3 * 2 / 9 + 3 / 16) ** 0.5 / 4)
    assert {level: each.lost for level, each in found.by_level.items()} == {
        "casual": 1,
        "beginner": 0,
    }
    assert {seats: each.deals for seats, each in found.by_seats.items()} == {3: 3, 4: 1}
    assert found.got_away == [1, 2, 0]
    assert (found.streak, found.best_streak) == (1, 2)
    assert (found.thullas_given, found.thullas_taken) == (2, 1)
    assert store.statistics(Selection(level="beginner")).overall == found.by_level["beginner"]
    assert store.statistics(Selection(seats=3)).overall == found.by_seats[3]
    assert set(store.selections()) == {
        (Aid.NONE, "casual", 3),
        (Aid.SEEN, "casual", 3),
        (Aid.NONE, "beginner", 4),
    }


def test_periods_show_a_player_getting_better(store):
    for record in [LOST_TO_A_THULLA] * 15 + [SECOND_BY_A_THULLA] * 16:
        enter(store, record)
    periods = store.statistics(Selection()).periods
    assert [(each.rate.lost, each.rate.deals) for each in periods] == [(10, 10), (5, 10), (0, 11)]
    assert periods[0].first_day == "2026-03-14"


def test_computer_players_of_different_levels_are_a_level_of_their_own(store):
    finish(start(store, setup=ONE_DEAL.with_seat(1, Seat(controller=ROSTER["beginner"]))))
    assert list(store.statistics(Selection()).by_level) == [MIXED_LEVELS]


def test_deals_with_the_counter_are_counted_apart(store):
    start(store, setup=ONE_DEAL).mark_counter_used()
    session = finish(store.latest_unfinished())
    assert [each.aid for each in store.selections()] == [Aid.COUNTER]
    session.mark_assisted()
    assert [each.aid for each in store.selections()] == [Aid.ASSISTED]


def play_deals_that_do_not_count(store):
    finish(start(store, 1, ONE_DEAL, Origin.REPLAYED))
    finish(start(store, 2, ONE_DEAL, Origin.IMPORTED))
    finish(start(store, 3, ONE_DEAL.with_seat(2, HUMAN)))


def test_replayed_imported_and_shared_deals_are_in_the_history_only(store):
    play_deals_that_do_not_count(store)
    assert [each.round.number for each in store.past_deals(0, 2)] == [3, 2]
    assert [each.round.number for each in store.past_deals(2, 2)] == [1]
    assert store.selections() == []


def test_only_the_first_finished_attempt_at_a_daily_deal_counts(store):
    attempts = [start(store, 20260314, ONE_DEAL, Origin.DAILY, key) for key in "ab"]
    assert store.daily_deal(date(2026, 3, 14)) is None
    finish(attempts[1], seed=1)
    finish(attempts[0], seed=2)
    assert store.daily_deal(date(2026, 3, 14)).round.deal.moves == attempts[1].deal.moves
    assert store.daily_deal(date(2026, 3, 15)) is None
    assert (store.deal_count(), store.statistics(Selection()).overall.deals) == (2, 1)


def test_results_can_be_rebuilt_from_the_records(store, sql, database):
    play_deals_that_do_not_count(store)
    for seed in range(2):
        finish(start(store, 20260314, ONE_DEAL, Origin.DAILY), seed)
    for seats in range(3, 9):
        session = finish(start(store, seats + 10, TableSetup(deals=2).resized(seats)))
        session.mark_assisted()
    before = sql("SELECT * FROM results")
    assert len(before) == 13
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("DELETE FROM results")
        derive_missing_results(db)
    assert sql("SELECT * FROM results") == before
    assert all(from_record(json.loads(text)).is_over for (text,) in sql("SELECT record FROM deals"))
