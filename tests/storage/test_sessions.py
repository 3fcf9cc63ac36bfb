from dataclasses import replace
from datetime import date

import pytest

from tests.storage.games import LOST_TO_A_THULLA, finish, finish_deal, kinds, play, start, state
from thulla_desktop.rules import PRESETS, from_record, read_record
from thulla_desktop.session.session import Origin, Round, Session, numbered_round
from thulla_desktop.session.setup import HUMAN, Format, Seat, TableSetup
from thulla_desktop.storage import open_store, played
from thulla_desktop.storage.codec import setup_from_json, setup_to_json
from thulla_desktop.storage.played import Aid
from thulla_desktop.storage.profiles import SavedTable
from thulla_desktop.storage.statistics import Selection

AWKWARD_NAMES = ["ਅੰਮ੍ਰਿਤ", "بلال 2", 'O\'Neil "Jo"; --', "100% {0} %s", "a\0b", "\udc80", "x" * 5000]


def counted(store):
    found = [store.statistics(Selection(aid)) for aid in (Aid.NONE, Aid.ASSISTED)]
    return [each.overall.deals if each else 0 for each in found]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_move_is_there_for_the_next_run(store, launch, preset):
    session = start(store, setup=TableSetup(rules=PRESETS[preset]).resized(5))
    next_run = launch()
    while not session.deal.is_over:
        play(session, 1)
        assert state(next_run.latest_unfinished()) == state(session)


def test_a_session_is_unfinished_until_its_last_deal_ends(store):
    assert not store.has_unfinished()
    finish_deal(start(store))
    assert store.has_unfinished()
    finish(store.latest_unfinished())
    assert not store.has_unfinished()
    assert store.latest_unfinished() is None
    assert store.deal_count() == 2


def test_a_new_game_keeps_the_old_and_the_last_played_comes_first(store):
    older, newer = start(store, 1), start(store, 2)
    assert store.latest_unfinished().key == newer.key
    play(older, 1)
    assert [game.latest.round.number for game in store.unfinished()] == [1, 2]


def test_discarding_a_game_keeps_its_finished_deals(store):
    finish_deal(start(store)).next_deal()
    (game,) = store.unfinished()
    assert game.deal_count == 2
    store.discard(game.id)
    assert store.resume(game.id) is None
    assert (store.unfinished(), store.deal_count(), kinds(store)) == ([], 1, [])


def test_reopening_on_the_results_screen_counts_the_deal_once(store, launch):
    finish_deal(start(store))
    for _ in range(3):
        later = launch()
        later.save(later.latest_unfinished())
    assert (store.deal_count(), counted(store), len(store.unfinished())) == (1, [1, 0], 1)


def test_undo_takes_back_a_result_and_redo_returns_it_as_assisted(store):
    session = finish(start(store))
    session.undo()
    assert (store.deal_count(), counted(store)) == (1, [1, 0])
    assert state(store.latest_unfinished()) == state(session)
    session.redo()
    assert (store.deal_count(), counted(store), store.has_unfinished()) == (2, [1, 1], False)


def test_undo_takes_back_a_result_from_an_earlier_run(store, launch):
    finish_deal(start(store))
    launch().latest_unfinished().undo()
    assert store.deal_count() == 0


def test_a_table_with_no_human_is_not_saved(store):
    finish_deal(start(store, setup=TableSetup((Seat(),) * 3)))
    assert (store.has_unfinished(), store.deal_count()) == (False, 0)


def test_an_imported_position_resumes(store):
    deal = read_record('{"hands": ["4H 9S", "QH 2D", "8C 3D"], "leader": 1, "moves": ["QH"]}')
    setup = TableSetup(deals=1).resized(3)
    session = Session("imported", setup, [Round(deal, None)], 2**64 - 1, Origin.IMPORTED)
    store.save(session)
    assert state(store.latest_unfinished()) == state(session)


def test_names_are_stored_as_typed(store, launch):
    setup = TableSetup((HUMAN, *map(Seat, AWKWARD_NAMES)))
    finish_deal(start(store, setup=setup))
    store.save_last_table(setup)
    for name in AWKWARD_NAMES:
        store.save_table(SavedTable(name, setup, "fast"))
        store.add_profile(name)
    later = launch()
    assert later.latest_unfinished().setup == later.last_table() == setup
    assert later.past_deals(0, 1)[0].setup == replace(setup, deals=1)
    assert {table.name for table in later.saved_tables()} == set(AWKWARD_NAMES)
    assert [profile.name for profile in later.profiles()] == ["", *AWKWARD_NAMES]
    assert kinds(store) == []


def test_a_store_in_memory_works_and_keeps_nothing():
    store = open_store(None)
    session = play(start(store), 5)
    assert state(store.latest_unfinished()) == state(session)
    assert kinds(store) == []
    assert not open_store(None).has_unfinished()


def test_two_copies_play_different_games(launch):
    games = [start(launch(), 1), start(launch(), 2)]
    for _ in range(10):
        for game in games:
            play(game, 1)
    later = launch()
    assert [state(later.resume(game.id)) for game in later.unfinished()] == [
        state(game) for game in reversed(games)
    ]


@pytest.mark.parametrize("first_resumed", [False, True])
def test_two_copies_of_one_session_keep_both_lines_of_play(launch, first_resumed):
    first = finish_deal(start(launch()))
    first.next_deal()
    if first_resumed:
        first = launch().latest_unfinished()
    second = launch().latest_unfinished()
    for turn in range(10):
        play(second, 1, seed=turn)
        play(first, 1, seed=turn + 100)
    later = launch()
    assert state(first) != state(second)
    assert [state(later.resume(game.id)) for game in later.unfinished()] == [
        state(first),
        state(second),
    ]

    finish(first)
    finish(second)
    assert (later.deal_count(), counted(later), later.has_unfinished()) == (3, [2, 0], False)
    first.undo()
    assert (later.deal_count(), counted(later)) == (2, [2, 0])


def test_two_copies_that_end_a_deal_alike_enter_it_once(store, launch):
    start(store)
    for session in [launch().latest_unfinished(), launch().latest_unfinished()]:
        finish_deal(session)
    assert store.deal_count() == 1


def test_a_game_discarded_in_one_copy_lives_on_in_the_other(store, launch):
    session = finish_deal(start(store))
    session.next_deal()
    other = launch()
    other.discard(other.unfinished()[0].id)
    play(session, 1)
    assert state(other.latest_unfinished()) == state(session)
    assert other.deal_count() == 1


def test_a_turned_table_keeps_its_characters_and_a_plain_one_stores_none():
    turned = TableSetup().turned(1)
    assert setup_from_json(setup_to_json(turned)) == turned
    assert "characters" not in setup_to_json(TableSetup())
    assert (
        setup_from_json(setup_to_json(TableSetup()) | {"characters": [20, [], 2, 2]})
        == TableSetup()
    )


@pytest.fixture
def replays(monkeypatch):
    """Grows by one whenever a stored deal is replayed."""
    made = []
    read = played.from_partial_record
    monkeypatch.setattr(played, "from_partial_record", lambda text: made.append(1) or read(text))
    return made


def test_resuming_a_long_game_replays_only_its_latest_deal(store, launch, sql, replays):
    lost = [Round(from_record(LOST_TO_A_THULLA), None)] * 30
    setup = TableSetup(deals=50).resized(3)
    session = Session("long", setup, [*lost, numbered_round(1, setup)], 0)
    store.save(session)
    for resumed in [launch().latest_unfinished(), launch().latest_unfinished()]:
        assert play(resumed, 1).standings() == session.standings()
    assert len(replays) == 2
    assert state(resumed)[-1][:-1] == state(session)[-1][:-1]

    sql("UPDATE rounds SET finish_order = NULL")  # As version 1 left them.
    launch().latest_unfinished()
    replays.clear()
    assert (launch().latest_unfinished().standings(), len(replays)) == (session.standings(), 1)


def test_finding_the_deal_of_the_day_replays_no_other_game(store, replays):
    todays = play(start(store, 20260314, origin=Origin.DAILY), 2)
    start(store, 20260313, origin=Origin.DAILY)
    start(store, 20260314, key="by its number")
    assert store.unfinished_daily(date(2026, 3, 15)) is None
    assert (state(store.unfinished_daily(date(2026, 3, 14))), len(replays)) == (state(todays), 1)


@pytest.mark.parametrize("kind", Format)
def test_every_format_resumes_in_every_deal(launch, kind):
    setup = TableSetup((HUMAN,) * 4 + (Seat(),), deals=3, format=kind, losses=2, loser_deals=True)
    store = launch()
    session = start(store, 1, setup)
    while True:
        resumed = store.latest_unfinished()
        assert (state(resumed), resumed.opening) == (state(session), setup)
        assert resumed.standings() == session.standings()
        session = finish_deal(resumed)
        assert store.past_deals(0, 1)[0].setup.seats == session.setup.seats
        if session.is_over:
            break
        session.next_deal()
    assert (store.has_unfinished(), store.deal_count()) == (False, len(session.rounds))


def _knock_out_seat_0(store, humans):
    setup = TableSetup((HUMAN,) * humans + (Seat(),) * (4 - humans), format=Format.KNOCKOUT)
    deal = from_record({"hands": ["9H", "4H", "5H", "2C"], "leader": 0})
    session = Session("knockout", setup, [Round(deal, 1)], 0, journal=store)
    return finish_deal(session)


def test_a_knockout_that_no_person_is_left_in_is_not_offered_again(store):
    session = _knock_out_seat_0(store, humans=1)
    assert (session.is_over, store.has_unfinished()) == (False, False)
    finish(session)
    assert (store.has_unfinished(), store.deal_count()) == (False, 1)


def test_the_last_person_at_a_shared_screen_adds_nothing_to_the_statistics(store):
    session = finish(_knock_out_seat_0(store, humans=2))
    assert (session.setup.solo_seat, store.deal_count(), store.selections()) == (0, 2, [])
