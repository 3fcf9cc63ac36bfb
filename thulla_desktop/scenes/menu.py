"""The first screen."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from thulla_desktop import __version__
from thulla_desktop.rules import Card
from thulla_desktop.scenes.family import FamilyScene
from thulla_desktop.scenes.how_to_play import HowToPlayScene
from thulla_desktop.scenes.names import table_summary
from thulla_desktop.scenes.page import AppScene, Command
from thulla_desktop.scenes.play import GameScene, start_game
from thulla_desktop.scenes.settings import SettingsScene
from thulla_desktop.scenes.setup import SetupScene
from thulla_desktop.session.daily import daily_number, daily_table
from thulla_desktop.session.session import Origin
from thulla_desktop.ui.boxes import Stack, box_at, columns
from thulla_desktop.ui.canvas import Align, Canvas, Style
from thulla_desktop.ui.i18n import _
from thulla_desktop.ui.widgets import Label, Panel, Picture, Widget

_FAN = (None, "AS", "JD", "QC", "KH")
_BAND = 22


class MenuScene(AppScene):
    def on_show(self) -> None:
        self.can_continue = self.app.store.has_unfinished()
        first = "continue" if self.can_continue else "quick"
        if first != self.default_focus or self.widgets.focus_key in ("quick", "new"):
            self.widgets.focus_key = None
        self.default_focus = first

    def back(self) -> None:
        self.widgets.focus("quit")

    def build(self) -> Iterator[Widget]:
        area, theme = self.area, self.app.theme
        yield Picture(area, _paint_bands)
        art, menu = columns(box_at(area.center, min(area.width - 48, 980), 500), (5, 4), 28)
        stack = Stack(art)
        yield Picture(stack.take(320), _paint_fan)
        yield Label(_("Thulla"), stack.take(116), Style(92, theme.gold, True, Align.CENTRE))
        tagline = _("Follow suit, shed your cards, and get away.")
        yield Label(tagline, stack.take(28), Style(19, align=Align.CENTRE))
        version = FRect(area.right - 120, area.bottom - _BAND - 24, 108, 20)
        yield self.remark(__version__, version, Align.END)
        yield from self._entries(menu)

    def _entries(self, room: FRect) -> Iterator[Widget]:
        app = self.app
        panel = box_at(room.center, min(room.width, 380), 410 + 66 * self.can_continue)
        yield Panel(panel)
        stack = Stack(panel.inflate(-44, -44), gap=10)
        if self.can_continue:
            yield Command("continue", _("Continue"), self._continue, primary=True).at(
                stack.take(56)
            )
        table = app.store.last_table()
        quick = Command(
            "quick", _("Quick start"), lambda: start_game(app, table), not self.can_continue
        )
        yield quick.at(stack.take(56), table_summary(table))
        for entries in (
            [self._opening("new", _("New game"), SetupScene)],
            [self._opening("family", _("How does your family play?"), FamilyScene)],
            [Command("daily", _("Deal of the day"), self._play_daily_deal)],
            [self._opening("how", _("How to play"), HowToPlayScene)],
            [self._opening("settings", _("Settings"), SettingsScene)],
            [Command("quit", _("Quit"), app.quit)],
        ):
            boxes = columns(stack.take(41.6), len(entries), 10)
            yield from (entry.at(box) for entry, box in zip(entries, boxes, strict=True))

    def _opening(self, key: str, label: str, scene: type[AppScene]) -> Command:
        return Command(key, label, lambda: self.stage.push(scene(self.app)))

    def _continue(self) -> None:
        if session := self.app.store.latest_unfinished():
            self.stage.push(GameScene(self.app, session))
        else:
            self.stage.pop_to(self)

    def _play_daily_deal(self) -> None:
        app = self.app
        session = app.new_session(daily_table(), daily_number(app.today()), Origin.DAILY)
        self.stage.push(GameScene(app, session))


def _paint_bands(canvas: Canvas, area: FRect) -> None:
    for top in (0, area.height - _BAND):
        canvas.embroidery(FRect(0, top, area.width, _BAND))


def _paint_fan(canvas: Canvas, box: FRect) -> None:
    width = min(164, box.width * 0.33)
    pivot = Vector2(box.centerx, box.centery + width * 2.6)
    for number, name in enumerate(_FAN):
        angle = (2 - number) * 9.5
        face = Card.parse(name) if name else None
        canvas.card(face, pivot + Vector2(0, -width * 2.6).rotate(-angle), width, angle)
