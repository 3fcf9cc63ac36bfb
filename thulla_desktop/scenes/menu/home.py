"""The first screen."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from thulla_desktop.scenes.settings.language import LanguageButton
from thulla_desktop.scenes.shell.page import AppScene
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.widgets import (
    Button,
    Label,
    Ornament,
    Widget,
    button_row,
    paint_panel,
)
from thulla_desktop.ui.widgets.fan import paint_fan
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import mention
from thulla_desktop.wording.tables import profile_name, progress_words, table_summary

_FAN = "- AS JD QC KH"
_BAND = 22
_SHORTEST_WITH_BANDS = 600


class MenuScene(AppScene):
    def on_show(self) -> None:
        store = self.app.store
        self.latest = next(iter(store.unfinished(0, 1)), None)
        self.can_continue = store.has_unfinished()
        self.is_newcomer = not self.app.settings.lessons_offered and not store.deal_count()
        first = "continue" if self.can_continue else "quick"
        if first != self.default_focus or self.widgets.focus_key in ("quick", "new"):
            self.widgets.focus_key = None
        self.default_focus = first

    def back(self) -> None:
        self.widgets.focus("quit")

    def build(self) -> Iterator[Widget]:
        area, theme = self.area, self.app.theme
        yield Ornament(_paint_bands).at(area)
        art, menu = columns(
            box_at(area.center, min(area.width - 48, 980), min(500, area.height - 76)), (5, 4), 28
        )
        offers_lessons = self.is_newcomer
        stack = Stack(art)
        yield Ornament(partial(paint_fan, _FAN)).at(
            stack.take(art.height - (240 if offers_lessons else 180))
        )
        yield Label(_("Thulla"), Style(92, theme.gold, True, Align.CENTRE)).at(
            stack.take(116).move(0, -2)
        )
        yield from self._entries(menu)
        yield LanguageButton(partial(self._go, "language")).at(
            FRect(area.width - 166, self._corner_top, 150, 30)
        )
        if offers_lessons:
            yield from self._offer_of_lessons(box_at(stack.rest.center, 380, 112))
        else:
            tagline = _("Follow suit, shed your cards, and get away.")
            yield Label(tagline, Style(19, align=Align.CENTRE)).at(stack.take(28))

    def _offer_of_lessons(self, box: FRect) -> Iterator[Widget]:
        yield Ornament(paint_panel).at(box)
        text, buttons = rows(box.inflate(-32, -26), (1, 1), 8)
        offer = _("New to Thulla? The lessons take ten minutes.")
        yield Label(offer, Style(17, align=Align.CENTRE)).at(text)
        accept = Button(
            "lessons", _("Start the lessons"), lambda: self._answer_offer(accepted=True)
        )
        skip = Button("no_lessons", _("Skip them"), lambda: self._answer_offer(accepted=False))
        yield from button_row([accept, skip]).lay_out(self.shell.canvas, buttons)

    def _answer_offer(self, *, accepted: bool) -> None:
        self.app.change_settings(replace(self.app.settings, lessons_offered=True))
        self.is_newcomer = False
        self.refresh()
        if accepted:
            self._go("lessons")

    def _entries(self, room: FRect) -> Iterator[Widget]:
        app = self.app
        lines = [
            [
                self._opening("new", _("New game")),
                self._opening("daily", _("Deal of the day")),
            ],
            [self._opening("learn", _("Learn to play and count cards"))],
            [self._opening("family", _("How does your family play?"))],
            [
                self._opening("history", _("History")),
                self._opening("statistics", _("Statistics")),
            ],
            [
                self._opening("how", _("How to play")),
                self._opening("settings", _("Settings")),
            ],
            [self._opening("about", _("About")), Button("quit", _("Quit"), app.quit)],
        ]
        height = 34 + 66 * (1 + self.can_continue) + 52 * len(lines)
        fixed = 56 * (1 + self.can_continue)  # Buttons of two lines have no height to spare.
        squeeze = min(1, (room.height - fixed) / (height - fixed))
        panel = box_at(room.center, min(room.width, 390), min(height, room.height))
        yield Ornament(paint_panel).at(panel)
        stack = Stack(panel.inflate(-40, -44 * squeeze), gap=10 * squeeze)
        if self.can_continue:
            latest, others = columns(stack.take(56), (7, 3), 10)
            where = progress_words(self.latest) if self.latest else ""
            yield self._opening("continue", _("Continue"), primary=True, detail=where).at(latest)
            yield self._opening("unfinished", _("All games")).at(others.inflate(0, -14))
        table = app.store.last_table()
        quick = self._opening(
            "quick", _("Quick start"), primary=not self.can_continue, detail=table_summary(table)
        )
        yield quick.at(stack.take(56))
        for entries in lines:
            boxes = columns(stack.take(42 * squeeze), len(entries), 10)
            yield from (entry.at(box) for entry, box in zip(entries, boxes, strict=True))
        if len(app.store.profiles()) > 1:
            label = _("Playing as {name}").format(name=mention(profile_name(app.store.profile)))
            yield self._opening("profile", label).at(FRect(16, self._corner_top, 230, 30))

    @property
    def _corner_top(self) -> float:
        return _BAND + 8 if self.area.height >= _SHORTEST_WITH_BANDS else 4

    def _opening(self, key: str, label: str, *, primary: bool = False, detail: str = "") -> Button:
        return Button(key, label, partial(self._go, key), primary=primary, detail=detail)

    def _go(self, key: str) -> None:
        from thulla_desktop.scenes.destinations import DESTINATIONS

        DESTINATIONS[key](self.app)


def _paint_bands(canvas: Canvas, area: FRect) -> None:
    canvas.embroidery(FRect(0, area.height - _BAND, area.width, _BAND))
    if area.height >= _SHORTEST_WITH_BANDS:
        canvas.embroidery(FRect(0, 0, area.width, _BAND))
