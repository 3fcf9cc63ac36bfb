"""A line: what follows a move that is tried. It leaves the deal itself as it was."""

from thulla_desktop.rules import Deal, Move
from thulla_desktop.scenes.review.study import Study
from thulla_desktop.session.director import Director, HumanTurn
from thulla_desktop.session.session import Round, Session
from thulla_desktop.session.setup import PERSON, STAND_IN


class Line:
    """The player makes their own seat's moves, and the computer those of everyone else."""

    def __init__(self, study: Study, start: Deal) -> None:
        assert study.seat is not None
        self.is_played_on = False
        """Whether the others answer. Until then, only the tried move has been made."""
        self._seat, self._jobs = study.seat, study.analyst.jobs
        self._moves_before = len(start.moves)
        self._setup = study.setup.for_one_deal()
        for seat in {*study.setup.humans, self._seat}:
            controller = PERSON if seat == self._seat else STAND_IN
            self._setup = self._setup.with_controller(seat, controller)
        self._director = self._director_at(start)

    @property
    def deal(self) -> Deal:
        return self._director.session.deal

    @property
    def has_ended(self) -> bool:
        """For the player, though others may still hold cards."""
        return self.deal.is_over or self._seat in self.deal.away

    @property
    def may_play_on(self) -> bool:
        return not (self.is_played_on or self.has_ended)

    @property
    def may_take_later(self) -> bool:
        return self._director.may_arm(self._seat)

    @property
    def will_take(self) -> bool:
        """Whether the player takes the next hand at their first chance."""
        return self._seat in self._director.armed

    def toggle_taking(self) -> None:
        self._director.armed ^= {self._seat}

    def next_step(self, effort: float) -> Move | HumanTurn | None:
        return self._director.next_step(effort)

    def make(self, move: Move) -> None:
        self._director.make(move)

    def go_back(self) -> bool:
        """To the player's last turn. Return whether the line has one."""
        earlier = self.deal.history()[self._moves_before + 1 : -1]
        turns = [each for each in earlier if each.turn == self._seat and each.playable]
        if turns:
            self.close()
            self._director = self._director_at(turns[-1])
        return bool(turns)

    def close(self) -> None:
        self._director.forget()

    def _director_at(self, deal: Deal) -> Director:
        return Director(Session("line", self._setup, [Round(deal, None)], 0), self._jobs)
