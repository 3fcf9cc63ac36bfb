"""The practice table: a real deal that stops to ask, when the answer bears on the next card."""

from dataclasses import replace

from thulla_desktop.coach.progress import recent_answers, skill_needs
from thulla_desktop.coach.quiz import LEARNER, Examiner, QuizItem
from thulla_desktop.coach.quiz.inferences import READABLE_LEVELS
from thulla_desktop.players.roster import ComputerPlayer
from thulla_desktop.rules.chance import MAX_DEAL_NUMBER
from thulla_desktop.scenes.learn.course import is_poor, remedies
from thulla_desktop.scenes.learn.questions.asking import Asking
from thulla_desktop.scenes.learn.questions.summary import Answer, SummaryScene, right_count
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.play import Game
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.table import NEXT_FRAME, Script
from thulla_desktop.scenes.table.counter import CardCounter
from thulla_desktop.session.session import Origin, Session, numbered_round
from thulla_desktop.session.setup import HUMAN, Seat, TableSetup
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import joined, ordinal
from thulla_desktop.wording.quiz import score_words


def practice_table(last: TableSetup) -> TableSetup:
    """The same table, turned to bring its first human to the learner's seat, and for one deal."""
    own, *others = last.turned(next(iter(last.humans), 0)).seats
    learner = own if own.is_human else HUMAN
    opponents = (Seat() if seat.is_human else seat for seat in others)
    return replace(last, seats=(learner, *opponents)).with_own_faces().for_one_deal()


def _level(seat: Seat) -> str:
    return seat.controller.level if isinstance(seat.controller, ComputerPlayer) else ""


class Practice(Game):
    def __init__(self, shell: Shell, school: School) -> None:
        setup = practice_table(school.table)
        first = numbered_round(school.rng.randint(0, MAX_DEAL_NUMBER), setup)
        key = f"practice {school.rng.getrandbits(128):032x}"
        session = Session(key, setup, [first], school.rng.getrandbits(31), Origin.PRACTICE)
        super().__init__(shell, session, school.games.analyst, lambda game: self._sum_up())
        self.answers: list[Answer] = []
        self.counter = CardCounter(self.scene, is_remembered=False)  # It would give answers away.
        habitual = [n for n, seat in enumerate(setup.seats) if _level(seat) in READABLE_LEVELS]
        self._school, self._examiner = school, Examiner(school.rng, habitual)

    def before_turn(self) -> Script:
        deal, notebook = self.session.deal, self._school.notebook
        question = self._examiner.question_at_turn(
            deal.view(LEARNER), skill_needs(notebook), recent_answers(notebook)
        )
        if question:
            skip = Button("skip", _("Skip this question"), self.navigator.pop)
            item, labels = QuizItem(deal, question), self.table.config.labels
            asking = Asking(
                self.shell,
                self._school,
                _("Practice table"),
                item,
                labels,
                self.answers.append,
                skip,
                is_in_play=True,
            )
            self.navigator.push(asking.scene)
            yield NEXT_FRAME
            self.scene.guard()

    def progress_line(self) -> str:
        score = score_words(right_count(self.answers), len(self.answers)) if self.answers else ""
        return joined(_("Practice table"), score)

    def _sum_up(self) -> None:
        session, games, shell = self.session, self._school.games, self.shell
        games.store.save(session)
        away = session.deal.away
        remark = (
            _("You got away {place}.").format(place=ordinal(away.index(LEARNER) + 1))
            if LEARNER in away
            else _("You lost this deal.")
        )
        again = (_("Another deal"), lambda: Practice(shell, self._school).scene)
        review = (_("Review"), lambda: games.review_page(session.round, session.setup, LEARNER))
        remedy = remedies(shell, self._school, self.answers)[-1:] if is_poor(self.answers) else []
        flawless = 0 < right_count(self.answers) == len(self.answers)
        self.navigator.replace(
            SummaryScene(
                shell,
                _("Practice table"),
                self.answers,
                remark,
                [review, again, *remedy],
                celebrate=flawless,
            )
        )
