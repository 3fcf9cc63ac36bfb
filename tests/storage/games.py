"""Seeded sessions to save, and ways to look at what was saved."""

import sqlite3
import threading
from contextlib import closing
from datetime import UTC, datetime
from random import Random

from thulla_desktop.players.roster import ROSTER
from thulla_desktop.rules import from_record, to_record
from thulla_desktop.session.session import Origin, Round, Session, numbered_round
from thulla_desktop.session.setup import HUMAN, Seat, TableSetup
from thulla_desktop.storage import open_store

NOON = datetime(2026, 3, 14, 12, tzinfo=UTC)
TWO_DEALS = TableSetup(deals=2)
LOST_TO_A_THULLA = {"hands": ["9H", "4H", "2C"], "leader": 0, "moves": ["9H", "4H", "2C"]}
SECOND_BY_A_THULLA = {"hands": ["2C", "9H", "4H"], "leader": 1, "moves": ["9H", "4H", "2C"]}


def open_at_noon(folder):
    return open_store(folder, clock=lambda: NOON)


def start(store, number=1, setup=TWO_DEALS, origin=Origin.DEALT, key=None):
    rounds = [numbered_round(number, setup)]
    session = Session(key or f"game {number}", setup, rounds, number, origin, store)
    store.save(session)
    return session


def enter(store, record, level="casual", **help_used):
    """Save a finished deal with the human in seat 0."""
    deal = from_record(record)
    setup = TableSetup((HUMAN, *[Seat(controller=ROSTER[level])] * (deal.seats - 1)), deals=1)
    store.save(Session(f"game {store.deal_count()}", setup, [Round(deal, None, **help_used)], 0))


def play(session, moves, seed=0, save_every=1):
    """The first move is always saved, and so is one that ends the deal."""
    rng, journal = Random(seed), session.journal
    for number in range(moves):
        if session.deal.is_over:
            break
        move = rng.choice(session.deal.legal_moves())
        is_saved = number % save_every == 0 or session.deal.after(move).is_over
        session.journal = journal if is_saved else None
        session.make(move)
    session.journal = journal
    return session


def finish_deal(session, seed=0):
    assert play(session, 5_000, seed, save_every=50).deal.is_over
    return session


def finish(session, seed=0):
    while not finish_deal(session, seed).is_over:
        session.next_deal()
    return session


def state(session):
    """Equal for two sessions only if they are the same in every respect."""
    rounds = [(each, to_record(each.deal)) for each in session.rounds]
    return session.key, session.setup, session.seed, session.origin, rounds


def kinds(store):
    return [notice.kind for notice in store.take_notices()]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def fill(store, deals):
    """Finish so many short deals."""
    for _ in range(deals):
        enter(store, SECOND_BY_A_THULLA)
    return store


def deals_in_the_file_alone(path):
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as db:
        return db.execute("SELECT count(*) FROM deals").fetchone()[0]


def wait_for_background_work():
    for thread in threading.enumerate():
        if thread.name in ("checkpoints", "backup"):
            thread.join(timeout=30)
