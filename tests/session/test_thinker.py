import os
import signal
import subprocess
import sys
import time
from dataclasses import dataclass

import pytest

from tests.driver import table_of
from thulla_desktop.session.questions import WhichCard
from thulla_desktop.session.session import numbered_round
from thulla_desktop.session.thinker import PATIENCE_SECONDS, REST_SECONDS, Thinker


@dataclass
class Call:
    """A question that calls a function in the worker."""

    function: object
    arguments: tuple = ()
    needs_worker = True

    def answer(self):
        return self.function(*self.arguments)

    def fallback(self):
        return "fallback"


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def answer(thinker, thought):
    for _ in range(2000):
        if thought.done:
            return thought.answer
        thinker.poll(0.05)
    raise AssertionError("no answer")


def start_long_thought(thinker):
    answer(thinker, thinker.ask(Call(os.getpid)))
    return thinker.ask(Call(time.sleep, (600,)))


def test_the_worker_answers_as_the_level_would_in_another_process(thinker):
    deal = numbered_round(1, table_of()).deal
    deal = deal.after(deal.legal_moves()[0])
    question = WhichCard(deal.view(deal.turn), "strong", 5, 1.0)
    assert question.needs_worker
    assert answer(thinker, thinker.ask(question)) == question.answer()
    assert answer(thinker, thinker.ask(Call(os.getpid))) == thinker.worker_id != os.getpid()
    if sys.platform != "win32":
        assert answer(thinker, thinker.ask(Call(os.nice, (0,)))) >= min(19, os.nice(0) + 10)


def test_a_dead_worker_is_replaced_and_asked_again(thinker):
    first = answer(thinker, thinker.ask(Call(os.getpid)))
    os.kill(first, signal.SIGTERM)
    assert answer(thinker, thinker.ask(Call(os.getpid))) not in (first, "fallback")


@pytest.mark.parametrize("question", [Call(os._exit, (1,)), Call(int, ("x",))])
def test_a_question_that_always_fails_gets_its_fallback(thinker, question):
    assert answer(thinker, thinker.ask(question)) == "fallback"


def test_a_worker_that_hangs_is_given_up_on():
    now = [0.0]
    thinker = Thinker(lambda: now[0])
    thought = start_long_thought(thinker)
    now[0] += PATIENCE_SECONDS + 1
    assert answer(thinker, thought) == "fallback"
    assert thinker.worker_id is None


def test_a_worker_that_cannot_start_is_left_alone_for_a_while(monkeypatch):
    now, starts = [0.0], []

    def fail():
        starts.append(now[0])
        raise OSError

    monkeypatch.setattr("thulla_desktop.session.thinker._Worker", fail)
    thinker = Thinker(lambda: now[0])
    for now[0] in (0, 1, REST_SECONDS + 1):
        assert answer(thinker, thinker.ask(Call(os.getpid))) == "fallback"
    assert set(starts) == {0, REST_SECONDS + 1}


def test_a_new_question_cancels_the_old_one(thinker):
    old = start_long_thought(thinker)
    assert answer(thinker, thinker.ask(Call(abs, (-3,)))) == 3
    assert old.dropped
    assert not old.done


def test_no_process_outlives_a_game_that_is_killed():
    script = (
        "import time; from tests.session.test_thinker import Thinker, start_long_thought;"
        "thinker = Thinker(); start_long_thought(thinker); print('thinking', flush=True);"
        "time.sleep(600)"
    )
    game = subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True)
    assert "thinking\n" in game.stdout
    game.kill()
    # Every process that the game started holds this pipe open for as long as it lives.
    assert game.communicate(timeout=60)[0] == ""
