"""What the review's screens share: the deal, and a table with the counter and a coach's panel."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from thulla_desktop.coach.contrast import Contrast
from thulla_desktop.coach.review.grades import Grade
from thulla_desktop.rules import Deal, View
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.table import AboveTable, Guidance, TableController
from thulla_desktop.scenes.table.counter import BarSwitch, CardCounter
from thulla_desktop.scenes.table.guidance import OutOfSight
from thulla_desktop.scenes.table.show_me import ShowMe
from thulla_desktop.session.analysis import Analysis
from thulla_desktop.session.analyst import Analyst
from thulla_desktop.session.session import Round
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.ui.platform.inputs import Action, Input, Key
from thulla_desktop.ui.table import TableConfig
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import TIGHT, Button, Node, Widget, centred
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import SeatLabel
from thulla_desktop.wording.tables import seat_labels, seat_names

GRADE_COLOURS = {Grade.MISTAKE: Role.THULLA, Grade.FOUND: Role.GOOD}
_ROOMY = (1050, 720)
_MOST_OPEN_HANDS_UNDER_THE_PANEL = 6
_ROW_HEIGHT = 40
_SHORTCUTS = {Action.COUNTER: "counter", Action.HINT: "show me", Action.TAKE: "take"}


@dataclass(frozen=True)
class Study:
    """A deal, and the seat through whose eyes it is seen. With no seat, nothing is judged."""

    shell: Shell
    analyst: Analyst
    round: Round
    setup: TableSetup
    seat: int | None

    @cached_property
    def analysis(self) -> Analysis:
        assert self.seat is not None
        return self.analyst.analysis(self.round, self.seat)

    def labels(self) -> list[SeatLabel]:
        """The players of a deal from elsewhere have no level."""
        if self.setup.humans and not self.round.deal.unknown:
            return seat_labels(self.setup)
        return list(map(SeatLabel, seat_names(self.setup)))


class StudyTable(TableController):
    """At large sizes the counter and the panel take turns, and the caption stands in for it."""

    def __init__(self, study: Study) -> None:
        super().__init__(study.shell)
        self.study = study
        self.hands_up = False
        self.counter = CardCounter(self.scene, is_remembered=False)
        self.counter.step = "voids" if self._is_cramped or study.seat is None else "everything"
        self._seen: tuple[Deal, View] | None = None

    @property
    def deal(self) -> Deal:
        """The position on the table."""
        raise NotImplementedError

    @property
    def own_view(self) -> View:
        if self._seen is None or self._seen[0] is not self.deal:
            self._seen = self.deal, self.deal.view(self.study.seat)
        return self._seen[1]

    @property
    def has_panel(self) -> bool:
        return self.study.seat is not None and not (self._shows_counter and self._is_cramped)

    def config(self) -> TableConfig:
        study = self.study
        self.placement = AboveTable(end_width=150) if self.has_panel else OutOfSight()
        return TableConfig(
            study.labels(),
            study.seat,
            next(iter(study.setup.humans), 0) if study.seat is None else study.seat,
            voids={} if self.hands_up else self.counter.voids(self.own_view),
            open_hands=self.hands_up,
            with_panel=self._shows_counter,
            compact=self._needs_a_row,
        )

    def widgets(self) -> Iterator[Widget]:
        return self.counter.widgets(self.own_view)

    def handle(self, event: Input) -> bool:
        key = _SHORTCUTS.get(event.action, "") if isinstance(event, Key) else ""
        return key in self.scene.widgets and self.scene.widgets[key].on_key(Key(Action.CONFIRM))

    def tell(self, text: str, buttons: Sequence[Button]) -> None:
        """The buttons are the panel's content, so that the cards stay within reach beside them."""

        def content() -> Node:
            if (foot := self.foot()) is None:
                return centred(*buttons, gap=TIGHT)
            return centred(*buttons, foot).sized(least=_ROW_HEIGHT * (len(buttons) + 1))

        self.scene.say(Guidance(text, content=content))

    def foot(self) -> Node | None:
        """What else the panel holds."""
        return None

    def counter_switch(self) -> Button:
        """The voids stay on the plates while the grid is off."""

        def switch() -> None:
            self.counter.step = "voids" if self._shows_counter else "everything"
            self.scene.refresh()

        button = BarSwitch("counter", _("Counter"), switch, is_on=self._shows_counter)
        button.enabled = not self.hands_up
        return button

    def show_me_button(self, view: View, contrast: Contrast | None) -> Button:
        def show() -> None:
            assert contrast
            config = replace(self.table.config, compact=False, open_hands=False)
            lines = ShowMe(self.shell, self.study.analyst.jobs, config, view, contrast)
            self.navigator.push(lines.scene)

        return Button("show me", _("Show me"), show, enabled=contrast is not None)

    @property
    def _shows_counter(self) -> bool:
        return self.counter.step == "everything" and not self.hands_up

    @property
    def _needs_a_row(self) -> bool:
        """Under the panel in a low window, the counter or many open hands leave no round table."""
        width, height = self.navigator.area.size
        is_narrow = width < _ROOMY[0]
        has_many = self.deal.seats > _MOST_OPEN_HANDS_UNDER_THE_PANEL
        is_full = (is_narrow or has_many) if self.hands_up else is_narrow and self._shows_counter
        return self.has_panel and height < _ROOMY[1] and is_full

    @property
    def _is_cramped(self) -> bool:
        return self.shell.settings.is_enlarged and self.navigator.area.width < _ROOMY[0]
