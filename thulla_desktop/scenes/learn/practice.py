"""The practice table: a real deal that stops to ask, when the answer bears on the next card."""

from dataclasses import replace
from functools import partial

from thulla_desktop.coach.progress import answers_lately, skill_needs
from thulla_desktop.coach.quiz import LEARNER, Examiner, Stop
from thulla_desktop.rules.chance import MAX_DEAL_NUMBER
from thulla_desktop.scenes.learn.questions.asking import Outcome, QuestionScene
from thulla_desktop.scenes.learn.questions.summary import SummaryScene, right_count
from thulla_desktop.scenes.play import GameScene
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.session.session import Session, numbered_round
from thulla_desktop.session.setup import HUMAN, Seat, TableSetup
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import ordinal
from thulla_desktop.wording.quiz import score_words
from thulla_desktop.wording.tables import seat_labels


def practice_table(last: TableSetup) -> TableSetup:
    """The same table, turned to bring its first human to the learner's seat, and for one deal."""
    own, *others = last.turned(next(iter(last.humans), 0)).seats
    learner = own if own.is_human else HUMAN
    opponents = (Seat() if seat.is_human else seat for seat in others)
    return replace(last, seats=(learner, *opponents), deals=1)


class PracticeScene(GameScene):
    def __init__(self, app: App) -> None:
        setup = practice_table(app.store.last_table())
        first = numbered_round(app.rng.randint(0, MAX_DEAL_NUMBER), setup)
        super().__init__(app, Session("practice", setup, [first], app.rng.getrandbits(31)))
        self.outcomes: list[Outcome] = []
        self._examiner = Examiner(app.rng)
        self._step = "off"

    def counter_step(self) -> str:
        """It starts off here whatever the settings say, as it would give the answers away."""
        return self._step

    def set_counter_step(self, step: str) -> None:
        self._step = step

    def before_turn(self) -> bool:
        deal, notebook = self.session.deal, self.app.notebook
        question = self._examiner.question_at_turn(
            deal.view(LEARNER), skill_needs(notebook), answers_lately(notebook)
        )
        if question is None:
            return False
        self.counter_hidden = True
        self.refresh()
        skip = Button("skip", _("Skip this question"), self.navigator.pop)
        labels, stop = seat_labels(self.session.setup), Stop(deal, question)
        self.navigator.push(
            QuestionScene(self.app, _("Practice table"), stop, labels, self.outcomes.append, skip)
        )
        return True

    def on_show(self) -> None:
        super().on_show()
        self.counter_hidden = False
        self.guard()

    def progress_line(self) -> str:
        if not self.outcomes:
            return _("Practice table")
        return score_words(right_count(self.outcomes), len(self.outcomes))

    def show_results(self) -> None:
        away = self.session.deal.away
        remark = (
            _("You got away {place}.").format(place=ordinal(away.index(LEARNER) + 1))
            if LEARNER in away
            else _("You lost this deal.")
        )
        again = (_("Another deal"), partial(PracticeScene, self.app))
        flawless = 0 < right_count(self.outcomes) == len(self.outcomes)
        self.navigator.replace(
            SummaryScene(
                self.app, _("Practice table"), self.outcomes, remark, [again], celebrate=flawless
            )
        )
