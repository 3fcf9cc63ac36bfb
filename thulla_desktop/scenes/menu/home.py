"""The first screen."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from thulla_desktop.scenes.settings.language import LanguageButton, change_settings
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.storage import Store
from thulla_desktop.ui.drawing.boxes import columns, within
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.text.style import BODY, LARGE, LOGO
from thulla_desktop.ui.widgets import (
    GAP,
    MARGIN,
    TIGHT,
    WIDE,
    Button,
    Column,
    Label,
    Node,
    Ornament,
    Panel,
    Row,
    Title,
    Widget,
    button_row,
    centred,
)
from thulla_desktop.ui.widgets.fan import fan
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import mention
from thulla_desktop.wording.tables import profile_names, progress_words, table_summary

_BAND = 22
_SHORTEST_WITH_BANDS = 600
_ENTRY_GAP = 10


def _entries() -> list[dict[str, str]]:
    """Row by row: the key of a destination, and the label of its button."""
    return [
        {"new": _("New game"), "daily": _("Deal of the day")},
        {"learn": _("Learn to play and count cards")},
        {"family": _("How does your family play?")},
        {"history": _("History"), "statistics": _("Statistics")},
        {"how": _("How to play"), "settings": _("Settings")},
        {"about": _("About"), "quit": _("Quit")},
    ]


class MenuScene(Scene):
    """`go` opens the destination that has a button's key."""

    def __init__(self, shell: Shell, store: Store, go: Callable[[str], object]) -> None:
        super().__init__(shell.navigator)
        self.shell, self._store, self._go = shell, store, go

    def on_show(self) -> None:
        store = self._store
        self.latest = next(iter(store.unfinished(0, 1)), None)
        self.can_continue = store.has_unfinished()
        self.is_newcomer = not self.shell.settings.lessons_offered and not store.deal_count()
        first = "continue" if self.can_continue else "quick"
        if first != self.default_focus or self.widgets.focus_key in ("quick", "new"):
            self.widgets.focus_key = None
        self.default_focus = first

    def back(self) -> None:
        self.widgets.focus("quit")

    def build(self) -> Iterator[Widget]:
        area, canvas = self.area, self.shell.canvas
        yield Ornament(_paint_bands).at(area)
        tagline = Label(_("Follow suit, shed your cards, and get away."), LARGE.centred)
        front = Column(
            fan("- AS JD QC KH").sized(grow=1),
            Title(_("Thulla"), LOGO, lines=1),
            centred(self._offer_of_lessons()).sized(height=124)
            if self.is_newcomer
            else Column(tagline).sized(height=64),
            gap=0,
        )
        front_box, menu_box = columns(within(area.inflate(-48, -80), (980, 500)), (5, 4), 28)
        yield from self.scroller.around(centred(self._menu())).lay_out(canvas, menu_box)
        top = _BAND + GAP if area.height >= _SHORTEST_WITH_BANDS else TIGHT
        if len(profiles := self._store.profiles()) > 1:
            name = profile_names(profiles)[profiles.index(self._store.profile)]
            label = _("Playing as {name}").format(name=mention(name))
            yield self._button("profile", label).at(FRect(16, top, 230, 30))
        yield LanguageButton(partial(self._go, "language")).at(
            FRect(area.width - 166, top, 150, 30)
        )
        yield from front.lay_out(canvas, front_box)

    def _menu(self) -> Node:
        table = table_summary(self._store.last_table())
        rows = ([self._button(*entry) for entry in row.items()] for row in _entries())
        return Panel(
            self._continuing() if self.can_continue else None,
            self._button("quick", _("Quick start"), primary=not self.can_continue, detail=table),
            *(Row(*row, gap=_ENTRY_GAP) for row in rows),
            gap=_ENTRY_GAP,
            padding=(MARGIN, 22),
        ).sized(width=390)

    def _continuing(self) -> Node:
        where = progress_words(self.latest) if self.latest else ""
        latest = self._button("continue", _("Continue"), primary=True, detail=where)
        others = self._button("unfinished", _("All games"))
        return Row(latest.sized(grow=7), others.sized(grow=3), gap=_ENTRY_GAP)

    def _button(self, key: str, label: str, *, primary: bool = False, detail: str = "") -> Button:
        action = self.shell.quit if key == "quit" else partial(self._go, key)
        return Button(key, label, action, primary=primary, detail=detail)

    def _offer_of_lessons(self) -> Node:
        accept = Button(
            "lessons", _("Start the lessons"), partial(self._answer_offer, accepted=True)
        )
        skip = Button("no_lessons", _("Skip them"), partial(self._answer_offer, accepted=False))
        offer = Label(_("New to Thulla? The lessons take ten minutes."), BODY.centred)
        return Panel(offer.sized(height=36), button_row([accept, skip]), padding=(16, WIDE)).sized(
            width=380
        )

    def _answer_offer(self, *, accepted: bool) -> None:
        self.is_newcomer = False
        change_settings(self.shell, lessons_offered=True)
        if accepted:
            self._go("lessons")


def _paint_bands(canvas: Canvas, area: FRect) -> None:
    canvas.embroidery(FRect(0, area.height - _BAND, area.width, _BAND))
    if area.height >= _SHORTEST_WITH_BANDS:
        canvas.embroidery(FRect(0, 0, area.width, _BAND))
