"""The judge's background work, run in this process on a small budget."""

import copy
import sqlite3
from dataclasses import replace

import pytest

from tests.jobs import InProcessJobs
from tests.session.long_deal import long_deal
from tests.storage.games import enter, finish, open_at_noon, start
from thulla_desktop.coach.review import decisions
from thulla_desktop.rules import from_record, parse_move
from thulla_desktop.session import analysis as analysis_module
from thulla_desktop.session.analyst import Analyst, TableAnalyst
from thulla_desktop.session.director import Director
from thulla_desktop.session.jobs import Priority
from thulla_desktop.session.session import Round, Session
from thulla_desktop.session.setup import HUMAN, Seat, TableSetup
from thulla_desktop.storage.played import Aid

TWO_LEFT = {"hands": ["KC 4D", "7C 9D", ""], "leader": 0}
CHOSEN = TWO_LEFT | {"moves": ["KC", "7C", "4D", "9D"]}
SURE_TO_GET_AWAY = {"hands": ["2C 3C 4C", "9C 10C JC QC", ""], "leader": 0}


class CountingJobs(InProcessJobs):
    in_background = True

    def __init__(self):
        super().__init__()
        self.ran = []

    def result_of(self, task):
        self.ran.append(type(task).__name__)
        return super().result_of(task)

    def drain(self):
        while not self.is_idle:
            self.poll()


@pytest.fixture
def store(tmp_path):
    store = open_at_noon(tmp_path)
    yield store
    store.close()


@pytest.fixture
def jobs():
    return CountingJobs()


@pytest.fixture
def analyst(jobs, store):
    return Analyst(jobs, store.reviews)


def sit_down(store, record):
    setup = TableSetup((HUMAN, Seat(), Seat()), deals=1)
    return Session("key", setup, [Round(from_record(record), None)], 1, journal=store)


def play(session, table, jobs, *moves):
    for move in moves:
        session.make(parse_move(move))
        table.update()
        jobs.drain()


def test_a_hint_is_ready_before_it_is_asked_for_and_does_not_count_as_help(store, jobs, analyst):
    session = sit_down(store, TWO_LEFT)
    table = TableAnalyst(analyst, session)
    table.update()
    urgent = jobs.submit(table._hint.task)
    jobs.poll()
    assert (urgent.done, table._hint.done) == (True, False)
    jobs.drain()
    assert str(table.hint().result.card) == "KC"
    assert not session.round.assisted


def test_the_review_is_ready_at_the_end_then_stored_and_rated(store, jobs, analyst):
    session = sit_down(store, TWO_LEFT)
    play(session, TableAnalyst(analyst, session), jobs, *CHOSEN["moves"])
    review = analyst.analysis(session.round, 0).review
    assert [verdict.decision for verdict in review.verdicts] == list(decisions(session.deal, 0))
    assert store.reviews.summaries(Aid.NONE) == [review.summary()]
    assert jobs.ran.count("JudgeDecisions") == 2

    next_run = CountingJobs()
    played = store.past_deals(0, 1)[0].round
    assert Analyst(next_run, store.reviews).analysis(played, 0).review == review
    assert next_run.is_idle


def test_verdicts_share_the_deals_events_though_the_worker_sends_copies(store, jobs, analyst):
    jobs.result_of = lambda task: copy.deepcopy(CountingJobs.result_of(jobs, task))
    session = sit_down(store, TWO_LEFT)
    play(session, TableAnalyst(analyst, session), jobs, *CHOSEN["moves"])
    last = analyst.analysis(session.round, 0).review.verdicts[-1]
    assert last.decision.view.events[0] is session.deal.view(0).events[0]


def test_undo_leaves_no_verdict_or_summary_behind(store, jobs, analyst, tmp_path):
    session = sit_down(store, TWO_LEFT)
    table = TableAnalyst(analyst, session)
    play(session, table, jobs, *CHOSEN["moves"])
    session.restart()
    play(session, table, jobs, "4D", "9D", "7C", "KC")
    review = analyst.analysis(session.round, 0).review
    assert [str(verdict.decision.move) for verdict in review.verdicts] == ["4D", "KC"]
    assert review.verdicts[0].mistake
    assert store.reviews.summaries(Aid.NONE) == []
    assert store.reviews.own_summaries() == [review.summary()]
    assert (
        len(store._database.read(lambda db: db.execute("SELECT * FROM summaries").fetchall())) == 1
    )


def test_the_latest_deals_of_a_history_are_rated_once(store, jobs, analyst, monkeypatch):
    monkeypatch.setattr("thulla_desktop.storage.reviews.RATED_DEALS", 2)
    for number, flags in enumerate([{}, {}, {}, {"counter": True}, {"assisted": True}]):
        low = f"{number + 2}D"
        record = {
            "hands": [f"KC {low}", "7C 9D", ""],
            "leader": 0,
            "moves": ["KC", "7C", low, "9D"],
        }
        session = sit_down(store, record)
        session.key, session.rounds[-1] = str(number), replace(session.round, **flags)
        store.save(session)
    analyst.rate_history()
    assert jobs._next_job().priority is Priority.IDLE
    jobs.drain()
    assert [len([*filter(None, store.reviews.summaries(aid))]) for aid in Aid] == [2, 1, 1, 0]
    assert jobs.ran.count("JudgeLuck") == 4
    Analyst(jobs, store.reviews).rate_history()
    assert jobs.is_idle


@pytest.mark.parametrize(
    "damage", ["replace({0}, '\"version\":', '\"version\":99')", "'{{'", "x'ff'", "'[]'"]
)
def test_another_judges_work_or_damaged_work_is_done_again(store, jobs, analyst, tmp_path, damage):
    enter(store, CHOSEN)
    analyst.rate_history()
    jobs.drain()
    summaries = store.reviews.summaries(Aid.NONE)
    with sqlite3.connect(tmp_path / "thulla.db") as db:
        db.execute(f"UPDATE reviews SET review = {damage.format('review')}")
        db.execute(f"UPDATE summaries SET summary = {damage.format('summary')}")
    db.close()
    assert store.reviews.summaries(Aid.NONE) == [None]
    Analyst(jobs, store.reviews).rate_history()
    jobs.drain()
    assert store.reviews.summaries(Aid.NONE) == summaries
    assert jobs.ran.count("JudgeLuck") == 2


def test_a_history_that_cannot_be_judged_is_left_alone(store, jobs, analyst, monkeypatch):
    finish(start(store))
    monkeypatch.setattr(jobs, "result_of", lambda task: task.fallback())
    analyst.rate_history()
    jobs.drain()
    assert (analyst.is_rating, store.reviews.summaries(Aid.NONE)) == (False, [None, None])


def test_a_settled_deal_is_played_out_and_those_moves_are_not_the_players(store, jobs, analyst):
    session = sit_down(store, SURE_TO_GET_AWAY)
    table, director = TableAnalyst(analyst, session), Director(session, jobs)
    play(session, table, jobs, "2C", "QC", "JC")
    assert table.settled is None  # Two cards are as quickly played by hand.
    session.restart()
    table.update()
    jobs.drain()
    assert table.settled == "away"
    play(session, table, jobs, "4C", "QC")
    session.play_out()
    assert store.latest_unfinished().round.own_play.moves == session.deal.moves
    while not session.deal.is_over:
        if move := director.next_step(0, wait=1):
            play(session, table, jobs, str(move))
    assert session.deal.loser == 1
    assert len(analyst.analysis(session.round, 0).review.verdicts) == 1
    assert len(store.past_deals(0, 1)[0].round.own_play.moves) == 2
    session.undo()
    assert (session.deal.moves, session.round.played_out_from) == ([], None)


def test_only_the_start_of_an_endless_deal_is_judged(jobs, analyst, monkeypatch):
    monkeypatch.setattr(analysis_module, "MOST_DECISIONS", 7)
    analysis = analyst.analysis(Round(long_deal(), None), 0)
    jobs.drain()
    assert (len(analysis.review.verdicts), analysis.is_cut_short) == (7, True)
