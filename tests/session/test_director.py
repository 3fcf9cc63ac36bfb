"""Whole sessions, with no scene and no pygame."""

import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from tests.session.long_deal import long_deal
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.roster import BEGINNER, CASUAL, ROSTER
from thulla_desktop.rules import Deal, HouseRules, Take
from thulla_desktop.session.director import Director, HumanTurn
from thulla_desktop.session.jobs import JobQueue
from thulla_desktop.session.session import Round, Session, numbered_round
from thulla_desktop.session.setup import HUMAN, Seat, TableSetup


def play_session(setup, jobs):
    """The people play their first legal card, and the first of them takes one hand a deal."""
    session = Session("key", setup, [numbered_round(7, setup)], seed=1)
    director = Director(session, jobs)
    while True:
        director.armed = set(setup.humans[:1])
        while not session.deal.is_over:
            step = director.next_step(effort=0.02, wait=0.05)
            if isinstance(step, HumanTurn):
                director.make(next_move(session.deal, [BEGINNER] * len(setup.seats), 0))
            elif step:
                director.make(step)
        if session.is_over:
            return session
        session.next_deal()


def test_people_and_computer_players_finish_a_session():
    seats = (HUMAN, Seat(controller=ROSTER["strong"]), HUMAN, Seat(), Seat())
    jobs = JobQueue()
    try:
        session = play_session(TableSetup(seats, HouseRules(take_hand="anyone"), deals=2), jobs)
    finally:
        jobs.close()
    assert sum(standing.lost for standing in session.standings()) == 2
    assert all(each.deal.moves.count(Take(0)) == 1 for each in session.rounds)


def test_the_director_makes_the_moves_that_the_arena_would():
    session = play_session(TableSetup((Seat(),) * 4, deals=1), JobQueue())
    deal = session.deal.start
    while not deal.is_over:
        deal = deal.after(next_move(deal, [CASUAL] * 4, session.seed + 1))
    assert deal.moves == session.deal.moves


def test_a_session_needs_neither_pygame_nor_numpy():
    script = (
        "import sys; from tests.session.test_director import *;"
        "play_session(TableSetup(), JobQueue());"
        "sys.exit(bool({'pygame', 'numpy'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", script], timeout=120).returncode == 0


class Saves(list):
    save = list.append


@pytest.fixture
def steps_back(monkeypatch):
    """Counts each time that anything steps from a deal to the one before it."""
    long_deal()
    steps, slot = [], Deal.previous
    counting = property(lambda deal: steps.append(1) or slot.__get__(deal), slot.__set__)
    monkeypatch.setattr(Deal, "previous", counting)
    return steps


def long_session(*seats):
    return Session("key", TableSetup(seats, deals=1), [Round(long_deal(), None)], 1)


def test_restarting_a_long_deal_is_one_pass_and_one_save(steps_back):
    session = long_session(HUMAN, Seat(), Seat())
    session.journal = Saves()
    session.restart()
    assert len(steps_back) < 4 * 8000
    assert (session.deal.previous, session.round.assisted) == (None, True)
    assert len(session.journal) == 1
    session.redo()
    assert len(session.deal.moves) == 5


def test_a_frame_does_not_look_back_through_a_long_deal(steps_back):
    session = long_session(Seat(), Seat(), Seat())
    director = Director(session, JobQueue())
    move = director.next_step(1)
    assert not session.can_undo()
    steps_back.clear()
    for _ in range(100):
        assert director.next_step(1) == move
    director.make(move)
    assert not session.can_undo()
    assert len(steps_back) < 10


def test_a_move_in_a_long_deal_does_not_rebuild_the_view(steps_back):
    session = long_session(Seat(), Seat(), Seat())
    session.view(0)
    steps_back.clear()
    session.make(session.deal.legal_moves()[0])
    view = session.view(0)
    assert session.view(0) is view
    assert len(steps_back) < 10


@pytest.mark.parametrize("seed", range(4))
def test_the_sessions_views_are_the_deals_own_through_takes_and_undo(seed):
    rng, setup = Random(seed), TableSetup(rules=HouseRules(take_hand="anyone"))
    session = Session("key", setup, [numbered_round(seed, setup)], 1)
    while not session.deal.is_over:
        session.make(rng.choice(session.deal.legal_moves()))
        if rng.random() < 0.05:
            session.undo()
        seat = rng.choice([None, 0, 1, 2, 3])
        assert session.view(seat) == session.deal.view(seat)


def test_a_character_stays_with_its_seat():
    def characters(setup):
        return [seat.character for seat in setup.seats]

    turned = TableSetup().turned(2)
    assert characters(TableSetup()) == [0, 1, 2, 3]
    assert characters(turned.with_controller(1, BEGINNER)) == [2, 3, 0, 1]
    assert characters(turned.resized(3).resized(5)) == [2, 3, 0, 1, 4]
    assert characters(replace(turned, seats=turned.seats[:1] * 3)) == [2, 1, 0]
