"""Shares the worker between answering a card and finding the next puzzle."""

from dataclasses import dataclass

from thulla_desktop.coach.puzzles import Puzzle, Response, find_puzzle, respond
from thulla_desktop.rules import Card, Deal, HouseRules
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.session.thinker import Thought

_DEALS_AT_A_TIME = 3
"""Few, because a card that is played meanwhile has to wait for them."""
_DEAL_NUMBERS = 10**9


@dataclass(frozen=True, slots=True)
class _Search:
    rules: HouseRules
    grade: str
    numbers: range
    needs_worker = True

    def answer(self) -> Puzzle | None:
        return find_puzzle(self.rules, self.grade, self.numbers)

    fallback = answer


@dataclass(frozen=True, slots=True)
class _Reply:
    deal: Deal
    card: Card
    needs_worker = True

    def answer(self) -> Response:
        return respond(self.deal, self.card)

    fallback = answer


class Supply:
    """Keeps one puzzle of `grade` ready. A search is never cut short: that would cost a worker."""

    def __init__(self, app: App, grade: str) -> None:
        self.grade = grade
        self.rules = app.store.last_table().rules
        self._thinker = app.thinker
        self._next_number = app.rng.randrange(_DEAL_NUMBERS)
        self._ready: dict[str, Puzzle] = {}
        self._search: Thought[Puzzle | None] | None = None
        self._waiting: _Reply | None = None
        self._reply: Thought[Response] | None = None

    @property
    def is_ready(self) -> bool:
        return self.grade in self._ready

    def take_puzzle(self) -> Puzzle | None:
        return self._ready.pop(self.grade, None)

    def ask_response(self, deal: Deal, card: Card) -> None:
        self._waiting = _Reply(deal, card)

    def take_response(self) -> Response | None:
        if not (self._reply and self._reply.done):
            return None
        response, self._reply = self._reply.answer, None
        return response

    def forget_response(self) -> None:
        if self._reply:
            self._thinker.cancel()
        self._waiting = self._reply = None

    def update(self) -> None:
        self._thinker.poll()
        if self._search and (self._search.done or self._search.dropped):
            if self._search.done and (puzzle := self._search.answer):
                self._ready[puzzle.grade] = puzzle
            self._search = None
        if self._reply and self._reply.dropped:
            self._reply = self._thinker.ask(self._reply.question)
        if self._search or self._reply:
            return
        if self._waiting:
            self._reply, self._waiting = self._thinker.ask(self._waiting), None
        elif not self.is_ready:
            numbers = range(self._next_number, self._next_number + _DEALS_AT_A_TIME)
            self._next_number = numbers.stop
            self._search = self._thinker.ask(_Search(self.rules, self.grade, numbers))
