"""The feats and stars that a finished deal earns. Some have to wait for the judge."""

from thulla_desktop.coach.notebook import Notebook
from thulla_desktop.coach.review import accuracy
from thulla_desktop.session import feats
from thulla_desktop.session.analysis import Analysis
from thulla_desktop.session.analyst import Analyst
from thulla_desktop.session.journey import Goal, JourneyProgress, goals_met, mean_accuracy
from thulla_desktop.session.session import Session


class Rewards:
    """Notes them at once, and again in `update` when the judge has finished."""

    def __init__(
        self, notebook: Notebook, session: Session, analyst: Analyst, *, may_earn_feats: bool
    ) -> None:
        self.table = JourneyProgress(notebook).table_of(session.key)
        """The journey's table, if the session is an attempt at one."""
        self.goals: set[Goal] = set()
        self.accuracy: int | None = None
        """Over the whole attempt, once it has ended."""
        self.new_feats: list[feats.Feat] = []
        self._notebook, self._session, self._may_earn_feats = notebook, session, may_earn_feats
        self._analyses: list[Analysis] = []
        if (seat := session.setup.solo_seat) is not None:
            rounds = session.rounds if self.table and session.is_over else [session.round]
            self._analyses = [analyst.analysis(each, seat) for each in rounds]
        self.is_working = any(each.is_working for each in self._analyses)
        self._note()

    def update(self) -> bool:
        """Whether anything may have changed."""
        if not self.is_working or any(each.is_working for each in self._analyses):
            return False
        self.is_working = False
        self._note()
        return True

    def _note(self) -> None:
        session, seat = self._session, self._session.setup.solo_seat
        if seat is None:
            return
        reviews = [each.review for each in self._analyses]
        if self.table and session.is_over:
            if all(reviews):
                self.accuracy = mean_accuracy(accuracy(each.verdicts) for each in reviews if each)
            self.goals = goals_met(session, self.accuracy)
            JourneyProgress(self._notebook).note_stars(self.table, self.goals)
        done = set[feats.Feat]()
        if self._may_earn_feats:
            done = feats.feats_of_deal(session.deal, seat) | feats.feats_of_session(session, seat)
            if review := reviews[-1]:
                is_first = session.round.order[0] == seat
                done |= feats.feats_of_review(review.summary(), is_first=is_first)
        self.new_feats += feats.note_feats(self._notebook, done)
