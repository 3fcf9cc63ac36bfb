"""A finished trick, called back."""

from collections.abc import Callable, Sequence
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


class TrickScene(Dialog):
    """`trick` is an index among the finished tricks. `open_log` adds a button that leads on."""

    default_focus = "close"

    def __init__(
        self,
        shell: Shell,
        table: Table,
        title: str,
        trick: int = -1,
        open_log: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(shell)
        self._title, self._open_log = title, open_log
        events, narrator = table.events, table.narrator
        index, end = [(at, e) for at, e in enumerate(events) if isinstance(e, TrickEnd)][trick]
        self.plays = [event for event in events[:index] if isinstance(event, Played)][
            -len(end.cards) :
        ]
        self._highest = end.seat if isinstance(end, PickedUp) else end.highest
        self._outcome = narrator.caption(events[: index + 1])
        self._names, self._spoken = narrator.full_names, plays(narrator, self.plays)
        self.width = max(520, 112 * len(self.plays) + 48)

    def title(self) -> str:
        return self._title

    def body(self) -> Node:
        cards = (Ornament(partial(self._paint_play, play)).sized(width=112) for play in self.plays)
        return Column(
            Described(self._spoken, Row(*cards, gap=0)).sized(least=176),
            Label(self._outcome, MESSAGE).sized(height=44),
        )

    def buttons(self) -> Sequence[Button]:
        close = Button("close", _("Close"), self.back, primary=True)
        if self._open_log is None:
            return [close]
        log = partial(self.close_and, self._open_log)
        return [Button("log", _("The deal so far"), log, detail=_("Counts as an aid")), close]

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
