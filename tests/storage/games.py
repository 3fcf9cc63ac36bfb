"""Seeded sessions to save, and ways to look at what was saved."""

from datetime import UTC, datetime
from random import Random

from thulla_desktop.rules import to_record
from thulla_desktop.session.session import Origin, Session, numbered_round
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.storage import open_store

NOON = datetime(2026, 3, 14, 12, tzinfo=UTC)
TWO_DEALS = TableSetup(deals=2)


def open_at_noon(folder):
    return open_store(folder, clock=lambda: NOON)


def start(store, number=1, setup=TWO_DEALS, origin=Origin.DEALT, key=None):
    rounds = [numbered_round(number, setup)]
    session = Session(key or f"game {number}", setup, rounds, number, origin, store)
    store.save(session)
    return session


def play(session, moves, seed=0):
    rng = Random(seed)
    for _ in range(moves):
        if not session.deal.is_over:
            session.make(rng.choice(session.deal.legal_moves()))
    return session


def finish_deal(session, seed=0):
    assert play(session, 5_000, seed).deal.is_over
    return session


def finish(session, seed=0):
    while not finish_deal(session, seed).is_over:
        session.next_deal()
    return session


def state(session):
    """Equal for two sessions only if they are the same in every respect."""
    rounds = [(to_record(each.deal), each.number, each.assisted) for each in session.rounds]
    return session.key, session.setup, session.seed, session.origin, rounds


def kinds(store):
    return [notice.kind for notice in store.take_notices()]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}
