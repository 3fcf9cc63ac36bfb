import csv
from contextlib import closing
from dataclasses import replace

import pytest

from tests.storage.games import (
    LOST_TO_A_THULLA,
    SECOND_BY_A_THULLA,
    enter,
    fill,
    finish,
    finish_deal,
    play,
    start,
)
from thulla_desktop.rules import PRESETS, from_record
from thulla_desktop.session.session import Origin, Round, Session
from thulla_desktop.session.settings import Settings
from thulla_desktop.session.setup import HUMAN, Seat, TableSetup
from thulla_desktop.storage.spectator import SpectatorStore
from thulla_desktop.storage.statistics import Selection
from thulla_desktop.wording.statistics import against_par

ONE_DEAL = TableSetup(deals=1)
NUMBER = 20260314


def unaided(store):
    found = store.statistics(Selection("none"))
    return found.overall.deals if found else 0


def discard_all(store):
    for game in store.unfinished():
        store.discard(game.id)


def see_by_hint(store):
    start(store, NUMBER, ONE_DEAL).mark_assisted()
    discard_all(store)


def see_by_undoing(store):
    finish(start(store, NUMBER, ONE_DEAL)).undo()
    discard_all(store)


def see_by_discarding_the_daily(store):
    start(store, NUMBER, ONE_DEAL, Origin.DAILY)
    discard_all(store)


SIGHTS = {
    "a hint": see_by_hint,
    "undoing": see_by_undoing,
    "discarding the daily": see_by_discarding_the_daily,
    "finishing": lambda store: finish(start(store, NUMBER, ONE_DEAL)),
    "leaving it unfinished": lambda store: start(store, NUMBER, ONE_DEAL),
    "other rules": lambda store: start(store, NUMBER, replace(ONE_DEAL, rules=PRESETS["punjab"])),
    "a shared screen": lambda store: start(store, NUMBER, ONE_DEAL.with_seat(1, HUMAN)),
    "watching": lambda store: start(store, NUMBER, ONE_DEAL.with_seat(0, Seat())),
    "a file": lambda store: start(store, NUMBER, ONE_DEAL, Origin.IMPORTED),
}


@pytest.mark.parametrize("origin", [Origin.DEALT, Origin.DAILY])
@pytest.mark.parametrize("sight", SIGHTS)
def test_only_a_first_sight_is_unaided(store, sight, origin):
    SIGHTS[sight](store)
    before = unaided(store)
    finish(start(store, NUMBER, ONE_DEAL, origin, key="again"))
    assert unaided(store) == before
    assert store.statistics(Selection("seen")).overall.deals == 1


def test_cards_seen_in_another_game_meanwhile_are_no_first_sight(store):
    paused = start(store, NUMBER, ONE_DEAL)
    finish(start(store, NUMBER, ONE_DEAL, key="a look ahead"))
    finish(paused)
    assert unaided(store) == 0


def test_playing_a_deal_again_leaves_its_first_sight_unaided(store):
    finish_deal(start(store, NUMBER))
    (game,) = store.unfinished()
    finish(start(store, NUMBER, ONE_DEAL, Origin.REPLAYED, key="again"))
    store.save(store.resume(game.id))
    assert unaided(store) == 1


def test_each_profile_has_its_own_first_sight(store):
    finish(start(store, NUMBER, ONE_DEAL, Origin.DAILY))
    store.switch_profile(store.add_profile("Noor").id)
    finish(start(store, NUMBER, ONE_DEAL, Origin.DAILY, key="hers"))
    assert unaided(store) == 1


def test_an_abandoned_deal_is_counted_and_ends_a_streak(store):
    enter(store, SECOND_BY_A_THULLA)
    play(start(store, 9), 5)
    discard_all(store)
    enter(store, SECOND_BY_A_THULLA)
    found = store.statistics(Selection())
    assert (found.overall.deals, found.best_streak, found.abandoned) == (2, 1, 1)


def test_discarding_between_deals_or_after_getting_away_abandons_nothing(store):
    finish_deal(start(store))
    deal = from_record(
        {"hands": ["2H", "9H 3S", "5H 4S"], "leader": 0, "moves": ["2H", "9H", "5H"]}
    )
    store.save(Session("away", ONE_DEAL.resized(3), [Round(deal, None)], 0))
    discard_all(store)
    found = store.statistics(Selection(seats=3))
    assert (found.got_away, store.statistics(Selection()).abandoned) == ([1, 0], 0)


def test_a_deal_discarded_in_one_copy_and_finished_in_another_counts_once(store, launch):
    session = start(store, setup=ONE_DEAL)
    discard_all(launch())
    finish(session)
    found = store.statistics(Selection())
    assert (found.overall.deals, found.abandoned) == (1, 0)


def test_a_loss_with_a_hint_is_in_the_first_view_and_ends_every_streak(store):
    enter(store, SECOND_BY_A_THULLA)
    lost = Round(from_record(LOST_TO_A_THULLA), None, assisted=True)
    store.save(Session("hinted", ONE_DEAL.resized(3), [lost], 0))
    enter(store, {"hands": ["3C", "8H", "5H"], "leader": 1, "moves": ["8H", "5H", "3C"]})
    found = store.statistics(Selection())
    assert (found.overall.deals, found.overall.lost, found.best_streak) == (3, 1, 1)
    assert store.statistics(Selection("none")).best_streak == 1


def test_ten_seats_or_more_would_be_counted_rightly(store, sql):
    for _ in range(2):
        enter(store, SECOND_BY_A_THULLA)
    sql("UPDATE results SET seats = 12, place = 9 + deal, aid = 'none'")
    found = store.statistics(Selection())
    assert (found.by_seats[12].deals, found.got_away[9:]) == (2, [1, 1])


@pytest.mark.parametrize(
    ("typed", "cell"),
    [
        *(
            (name, f"'{name}")
            for name in ("=1+1", "+92", "-x", "@a", " =1", "007", "Jan 5", "TRUE")
        ),
        *((name, name) for name in ("ਨੂਰ", 'Ali, "Jo"', "O'Neil")),
        ("a;=b", "a;'=b"),
    ],
)
def test_a_typed_name_stays_text_in_the_csv(store, tmp_path, typed, cell):
    store.rename_profile("first", typed)
    start(store, 7, ONE_DEAL.with_seat(1, Seat(typed)))
    discard_all(store)
    enter(store, LOST_TO_A_THULLA)
    store.export_statistics(tmp_path / "deals.csv")
    with (tmp_path / "deals.csv").open(encoding="utf-8-sig", newline="") as file:
        left, lost = csv.DictReader(file)
    assert (left["profile"], left["name_2"]) == (cell, cell)
    assert (left["date"], left["deal_number"], left["result"]) == ("2026-03-14", "7", "abandoned")
    assert (lost["result"], lost["place"], lost["thullas_taken"]) == ("lost", "3", "1")


def test_thulla_watch_saves_nothing_but_the_sight_of_its_cards(store, folder):
    store.save_settings(Settings(volume=3))
    with closing(SpectatorStore(folder)) as spectator:
        assert spectator.settings() == Settings(volume=3)
        spectator.save_settings(Settings())
        finish(start(spectator, NUMBER, ONE_DEAL.with_seat(0, Seat())))
    finish(start(store, NUMBER, ONE_DEAL))
    assert (store.settings().volume, store.deal_count(), unaided(store)) == (3, 1, 0)


def test_abandoning_bad_deals_earns_no_praise(store):
    fill(store, 18)
    assert "fewer deals than par" in against_par(store.statistics(Selection()))
    for number in range(100, 106):
        start(store, number)
    discard_all(store)
    assert "Abandoned deals could change" in against_par(store.statistics(Selection()))
