"""Feats and stars, as the result and the journey show them."""

from collections.abc import Callable, Collection, Sequence

from thulla_desktop.scenes.feats.page import feat_medal
from thulla_desktop.scenes.shell.parts import place_picture, star
from thulla_desktop.session.feats import Feat
from thulla_desktop.session.journey import Goal, JourneyTable
from thulla_desktop.session.rewards import Rewards
from thulla_desktop.session.session import Session
from thulla_desktop.ui.text.style import CAPTION, FIGURE, ITEM, REMARK, Style
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    TIGHT,
    WIDE,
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
from thulla_desktop.wording.journey import goal_words
from thulla_desktop.wording.phrases import with_commas
from thulla_desktop.wording.rating import accuracy_words
from thulla_desktop.wording.readings import named

FEATS_HEIGHT = 70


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
    face = Column(Row(feat_medal(feats[-1], 52), words).sized(grow=1), padding=(GAP, TIGHT))
    return Tile("feats", title, show_all, face, detail=task).sized(height=FEATS_HEIGHT)


def goal_row(goal: Goal, won: Collection[Goal], style: Style, size: float) -> Node:
    is_won, words = goal in won, goal_words(goal)
    row = Row(star(size, is_won=is_won), Label(words, style), gap=6)
    state = _("Star won") if is_won else _("Star not won")
    return Described(named(state, words), row)


def stars_won(session: Session, rewards: Rewards, table: JourneyTable) -> Node:
    """How an attempt at one of the journey's tables has gone."""
    goals = rewards.goals
    outcome = _("You passed this table!") if goals else _("Not this time")
    words = centred(
        Label(outcome, FIGURE, lines=1),
        Row(*(goal_row(goal, goals, CAPTION.coloured(None), 42) for goal in Goal)),
        Label(_record(session, rewards), REMARK.centred),
        gap=TIGHT,
    )
    both = Row(place_picture(table.key), words.sized(grow=3.4), gap=WIDE)
    return Panel(both.sized(grow=1), padding=(WIDE, GAP), rim=Role.GOLD if goals else None)


def _record(session: Session, rewards: Rewards) -> str:
    if any(each.assisted for each in session.rounds):
        return _("With undo or hints, only the first star counts.")
    return (
        _("Working out your accuracy…") if rewards.is_working else accuracy_words(rewards.accuracy)
    )
