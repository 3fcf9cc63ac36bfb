import os
import pickle
import signal
import subprocess
import sys
import time
from dataclasses import dataclass

import psutil
import pytest

from tests.session.long_deal import long_deal
from thulla_desktop.players.roster import ROSTER
from thulla_desktop.rules import HouseRules, numbered_deal
from thulla_desktop.session.jobs import (
    INTERRUPT_LIMIT,
    RESTART_DELAY,
    TIME_LIMIT,
    JobQueue,
    Priority,
)
from thulla_desktop.session.tasks import ChooseCard
from thulla_desktop.session.worker import Status, Worker


@dataclass
class Call:
    """A task that calls a function in the worker."""

    function: object
    arguments: tuple = ()
    needs_worker = True

    def run(self):
        return self.function(*self.arguments)

    def fallback(self):
        return "fallback"


def work_until(path):
    while not path.exists():
        time.sleep(0.001)
    return "finished"


def sleep_after_touching(path):
    path.touch()
    time.sleep(600)


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture(scope="module")
def clock():
    return Clock()


@pytest.fixture(scope="module")
def jobs(clock):
    """Shared, because a worker is slow to start."""
    jobs = JobQueue(clock)
    yield jobs
    jobs.close()


def result(jobs, job):
    for _ in range(2000):
        if job.done:
            return job.result
        jobs.poll(0.05)
    raise AssertionError("no result")


def worker_id(jobs):
    return result(jobs, jobs.submit(Call(os.getpid)))


def test_the_worker_answers_as_the_level_would_in_another_process(jobs):
    deal = numbered_deal(1, 4, HouseRules())
    deal = deal.after(deal.legal_moves()[0])
    task = ChooseCard(deal.view(deal.turn), ROSTER["strong"], 5, 1.0)
    assert task.needs_worker
    assert result(jobs, jobs.submit(task)) == task.run()
    assert worker_id(jobs) not in (os.getpid(), "fallback")
    if sys.platform != "win32":
        assert result(jobs, jobs.submit(Call(os.nice, (0,)))) >= min(19, os.nice(0) + 10)


def test_urgent_jobs_go_first_and_the_interrupted_one_still_finishes(jobs, tmp_path):
    worker, order = worker_id(jobs), []
    slow = jobs.submit(Call(work_until, (tmp_path / "go",)), Priority.IDLE)
    queued = {
        name: jobs.submit(Call(str, (name,)), Priority.IDLE, order.append)
        for name in ("idle", "soon", "now", "also now")
    }
    queued["soon"].promote(Priority.SOON)
    queued["now"].promote()
    queued["now"].promote(Priority.IDLE)
    queued["also now"].promote()
    result(jobs, queued["soon"])
    assert not slow.done
    (tmp_path / "go").touch()
    result(jobs, queued["idle"])
    assert order == ["now", "also now", "soon", "idle"]
    assert (slow.result, jobs.is_idle, worker_id(jobs)) == ("finished", True, worker)


def test_cancelling_drops_only_that_job_and_keeps_the_worker(jobs, tmp_path):
    worker = worker_id(jobs)
    for task in (Call(work_until, (tmp_path / "never",)), *[Call(abs, (-1,))] * 20):
        cancelled, kept = jobs.submit(task), jobs.submit(Call(os.getpid))
        cancelled.cancel()
        assert result(jobs, kept) == worker
        assert (cancelled.cancelled, cancelled.done) == (True, False)


@pytest.mark.parametrize("task", [Call(int, ("x",)), Call(lambda: "cannot be pickled")])
def test_a_task_that_fails_gives_its_fallback(jobs, task):
    worker = worker_id(jobs)
    assert result(jobs, jobs.submit(task)) == "fallback"
    assert worker_id(jobs) == worker


def test_a_long_deal_survives_pickling():
    deal = long_deal()
    copy = pickle.loads(pickle.dumps(deal))
    assert (copy, copy.start, copy.moves) == (deal, deal.start, deal.moves)
    assert copy.view(0) == deal.view(0)


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_a_stopped_worker_never_blocks_the_caller_and_is_given_up_on(jobs, clock):
    stopped = worker_id(jobs)
    os.kill(stopped, signal.SIGSTOP)
    job = jobs.submit(Call(id, (long_deal(),)))
    for _ in range(5):
        jobs.poll(0.05)
    assert job.is_pending
    clock.now += TIME_LIMIT + 1
    assert result(jobs, job) == "fallback"
    assert not psutil.pid_exists(stopped)


def test_a_task_that_cannot_be_interrupted_costs_the_worker_and_nothing_else(jobs, clock, tmp_path):
    first = worker_id(jobs)
    stuck = jobs.submit(Call(sleep_after_touching, (tmp_path / "asleep",)), Priority.IDLE)
    work_until(tmp_path / "asleep")
    time.sleep(0.05)
    urgent = jobs.submit(Call(os.getpid))
    clock.now += INTERRUPT_LIMIT + 1
    jobs.poll()
    assert stuck.is_pending
    stuck.cancel()
    assert result(jobs, urgent) not in (first, "fallback")


def test_a_dead_worker_is_replaced_and_the_job_run_again(jobs):
    first = worker_id(jobs)
    os.kill(first, signal.SIGTERM)
    assert worker_id(jobs) not in (first, "fallback")


def test_a_task_that_always_kills_the_worker_gives_its_fallback(jobs):
    assert result(jobs, jobs.submit(Call(os._exit, (1,)))) == "fallback"


def test_a_worker_that_cannot_start_is_left_alone_for_a_while(monkeypatch):
    clock, starts = Clock(), []

    def fail():
        starts.append(clock.now)
        raise OSError

    monkeypatch.setattr("thulla_desktop.session.jobs.Worker", fail)
    jobs = JobQueue(clock)
    for clock.now in (0, 1, RESTART_DELAY + 1):
        assert worker_id(jobs) == "fallback"
    assert set(starts) == {0, RESTART_DELAY + 1}


def test_no_process_outlives_a_game_that_is_killed():
    script = (
        "import time; from tests.session.test_jobs import Call, JobQueue, worker_id;"
        "jobs = JobQueue(); worker_id(jobs); jobs.submit(Call(time.sleep, (600,)));"
        "jobs.poll(0.1); print('working', flush=True); time.sleep(600)"
    )
    game = subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True)
    assert "working\n" in game.stdout
    game.kill()
    # Every process that the game started holds this pipe open for as long as it lives.
    assert game.communicate(timeout=60)[0] == ""


def test_a_worker_that_is_stopped_as_it_starts_is_reported_lost():
    worker = Worker()
    worker.stop()
    assert Status.LOST in {reply.status for reply in iter(lambda: worker.receive(0.2), None)}
