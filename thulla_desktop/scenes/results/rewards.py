"""Feats and stars, as the result and the journey show them."""

from collections.abc import Callable, Collection, Sequence

from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import headline, place_picture, star
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.feats import Feat
from thulla_desktop.session.journey import Goal
from thulla_desktop.session.rewards import Rewards
from thulla_desktop.session.session import Session
from thulla_desktop.ui.text.style import BODY, ITEM, REMARK, Align, Style
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    TIGHT,
    WIDE,
    Button,
    Column,
    Described,
    Label,
    Node,
    Panel,
    Row,
    Tile,
    centred,
)
from thulla_desktop.wording.feats import feat_words
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.journey import goal_words, place_name
from thulla_desktop.wording.phrases import joined, with_commas
from thulla_desktop.wording.rating import accuracy_words
from thulla_desktop.wording.results import deals_lost


def new_feats(feats: Sequence[Feat], show_all: Callable[[], object]) -> Node | None:
    """Of many, the last three are named, as the rarer come later."""
    if not feats:
        return None
    name, task = feat_words()[feats[-1]]
    title = _("New feat: {name}").format(name=name)
    if len(feats) > 1:
        title = _("New feats: {count}").format(count=len(feats))
        task = with_commas(feat_words()[each][0] for each in feats[-3:])
    words = centred(Label(title, ITEM.coloured(Role.GOLD), lines=1), Label(task, REMARK), gap=0)
    face = Column(Row(star(36), words).sized(grow=1), padding=(GAP, TIGHT))
    return Tile("feats", title, show_all, face, detail=task).sized(height=70)


def goal_row(goal: Goal, won: Collection[Goal], style: Style) -> Node:
    is_won, words = goal in won, goal_words(goal)
    row = Row(star(style.line_height, is_won=is_won), Label(words, style))
    return Described(joined(words, _("Achieved") if is_won else ""), row)


class StarsScene(Page):
    """How an attempt at one of the journey's tables has gone."""

    default_focus = "leave"

    def __init__(
        self, shell: Shell, session: Session, rewards: Rewards, leave: Callable[[], None]
    ) -> None:
        super().__init__(shell)
        assert rewards.table
        self._session, self._table, self._rewards = session, rewards.table, rewards
        self._leave = leave
        self.guard()
        shell.speaker.play("won" if rewards.goals else "lost")

    def title(self) -> str:
        return _("The journey")

    def subtitle(self) -> str:
        return place_name(self._table.key)

    def buttons(self) -> Sequence[Button]:
        return [self.back_button(), Button("leave", _("Done"), self._leave, primary=True)]

    def update(self, seconds: float) -> None:
        if self._rewards.update():
            self.refresh()

    def body(self) -> Node:
        goals = self._rewards.goals
        verdict = _("You passed this table!") if goals else _("Not this time")
        rows = (goal_row(goal, goals, ITEM) for goal in Goal)
        record = Label(self._record(), BODY.coloured(Role.QUIET).centred)
        return Column(
            place_picture(self._table.key).sized(width=560, grow=1, least=40),
            headline(verdict, with_stars=bool(goals)).sized(least=40),
            Panel(*rows, record, padding=(2 * WIDE, WIDE)).sized(width=560),
            align=Align.CENTRE,
        )

    def _record(self) -> str:
        session, rewards = self._session, self._rewards
        lost = next(each.lost for each in session.standings() if each.seat in session.setup.humans)
        if any(each.assisted for each in session.rounds):
            return joined(deals_lost(lost), _("With undo or hints, only the first star counts."))
        if rewards.is_working:
            return _("Working out your accuracy…")
        return joined(deals_lost(lost), accuracy_words(rewards.accuracy))
