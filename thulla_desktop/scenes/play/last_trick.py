"""The last trick, called back."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from thulla_desktop.rules.events import Event, PickedUp, Played, TrickEnd
from thulla_desktop.scenes.shell.dialogs import MESSAGE, Dialog
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.inputs import Action
from thulla_desktop.ui.table import Table
from thulla_desktop.ui.table.layout import Pose
from thulla_desktop.ui.table.marks import draw_trick_tags
from thulla_desktop.ui.text.style import SMALL
from thulla_desktop.ui.widgets import (
    Button,
    Column,
    Described,
    Label,
    Node,
    Ornament,
    Row,
)
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.readings import plays


def has_last_trick(events: Sequence[Event]) -> bool:
    return any(isinstance(event, TrickEnd) for event in events)


class LastTrickScene(Dialog):
    def __init__(self, shell: Shell, table: Table) -> None:
        super().__init__(shell)
        events, narrator = table.events, table.narrator
        index, end = next(
            (index, event)
            for index, event in reversed(list(enumerate(events)))
            if isinstance(event, TrickEnd)
        )
        self.plays = [event for event in events[:index] if isinstance(event, Played)][
            -len(end.cards) :
        ]
        self._highest = end.seat if isinstance(end, PickedUp) else end.highest
        self._outcome = narrator.caption(events[: index + 1])
        self._names, self._spoken = narrator.full_names, plays(narrator, self.plays)
        self.width = max(520, 112 * len(self.plays) + 48)

    def title(self) -> str:
        return _("The last trick")

    def body(self) -> Node:
        cards = (Ornament(partial(self._paint_play, play)).sized(width=112) for play in self.plays)
        return Column(
            Described(self._spoken, Row(*cards, gap=0)).sized(least=176),
            Label(self._outcome, MESSAGE).sized(height=44),
        )

    def buttons(self) -> Sequence[Button]:
        return [Button("close", _("Close"), self.back, primary=True)]

    def on_action(self, action: Action) -> bool:
        return super().on_action(Action.BACK if action is Action.LAST_TRICK else action)

    def _paint_play(self, play: Played, canvas: Canvas, cell: FRect) -> None:
        name, highest = self._names[play.seat], play.seat == self._highest
        pose = Pose(cell.centerx, cell.centery + 8, cell.width - 16)
        label = FRect(cell.left + 2, pose.bounds.top - 28, cell.width - 4, 22)
        canvas.text(name, label, SMALL.strong.centred)
        canvas.card(play.card, pose.centre, pose.width, ring=canvas.theme.gold if highest else None)
        led = play is self.plays[0]
        with canvas.facing(cell, right_to_left=False):
            draw_trick_tags(
                canvas, pose, play.seat, name, led=led, highest=highest, thulla=play.thulla
            )
