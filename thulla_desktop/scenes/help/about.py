"""The game's version, and what it is made with."""

from collections.abc import Iterator, Sequence
from math import ceil

from pygame import FRect

from thulla_desktop import __version__
from thulla_desktop.credits import Credit, all_credits, licence_texts
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.dialogs import Message
from thulla_desktop.scenes.shell.errors import shown_path
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.ui import art
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.platform.inputs import Action
from thulla_desktop.ui.widgets import Button, Label, Ornament, Widget, paint_panel
from thulla_desktop.wording.i18n import _

_ROWS = 13
_TURNS = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1}


class AboutScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._credits = all_credits()
        self._pages = ceil(len(self._credits) / _ROWS)
        self._page = 0
        self.default_focus = "more" if self._pages > 1 else "back"

    def title(self) -> str:
        return _("About")

    def buttons(self) -> Sequence[Button]:
        commands = [self.back_button()]
        if licence_texts():
            commands.append(Button("texts", _("Full licences"), self._show_where_texts_are))
        if self._pages > 1:
            label = _("Next page") if self._page + 1 < self._pages else _("First page")
            commands.append(
                Button("more", label, lambda: self._turn(1), primary=True, repeatable=True)
            )
        return commands

    def on_action(self, action: Action) -> bool:
        if action in _TURNS:
            self._turn(_TURNS[action])
            return True
        return super().on_action(action)

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        game, parts = columns(box, (1, 2.2), 12)
        yield Ornament(paint_panel).at(game)
        yield from self._game(box_at(game.center, game.width - 32, min(390, box.height - 24)))
        yield Ornament(paint_panel).at(parts)
        yield from self._parts(parts.inflate(-44, -30))

    def _game(self, box: FRect) -> Iterator[Widget]:
        theme = self.app.theme
        stack = Stack(box, gap=4)
        yield Ornament(_paint_icon).at(stack.take(box.height - 244))
        yield Label(_("Thulla"), Style(42, theme.gold, True, Align.CENTRE)).at(stack.take(54))
        version = _("Version {number}").format(number=__version__)
        yield Label(version, Style(17, align=Align.CENTRE)).at(stack.take(24))
        stack.skip(6)
        for sentence in (
            _("The Punjabi card game that some call Bhabhi, or Get Away."),
            _("It never goes online. Your games stay on this computer."),
        ):
            yield Label(sentence, Style(15, theme.quiet, align=Align.CENTRE)).at(stack.take(68))

    def _parts(self, box: FRect) -> Iterator[Widget]:
        stack = Stack(box, gap=6)
        heading, place = columns(stack.take(26), (3, 1))
        yield self.heading(_("Made with the work of others"), heading)
        if self._pages > 1:
            page = _("Page {number} of {count}").format(number=self._page + 1, count=self._pages)
            yield self.remark(page, place, Align.END)
        shown = self._credits[self._page * _ROWS :]
        for credit, row in zip(shown, rows(stack.rest, _ROWS), strict=False):
            yield from self._credit(credit, row)

    def _credit(self, credit: Credit, row: FRect) -> Iterator[Widget]:
        yield Ornament(_paint_rule).at(FRect(row.topleft, (row.width, 1)))
        needed = min(row.width * 0.6, self.app.canvas.text_width(credit.licence, Style(14)) + 8)
        title, licence = columns(row, (row.width - needed, needed), 8)
        bold = Style(15, bold=True)
        yield Label(credit.name, bold).at(title)
        indent = self.app.canvas.text_width(credit.name, bold) + 8
        yield self.remark(credit.version, title.move(indent, 0).clip(title))
        yield Label(credit.licence, Style(14, align=Align.END)).at(licence)

    def _turn(self, pages: int) -> None:
        self._page = (self._page + pages) % self._pages
        self.refresh()

    def _show_where_texts_are(self) -> None:
        if path := licence_texts():
            text = _("Their full texts are in {file}, in this folder:\n{folder}").format(
                file=path.name, folder=shown_path(path.parent)
            )
            self.navigator.push(Message(self.app, _("Full licences"), text))


def _paint_icon(canvas: Canvas, box: FRect) -> None:
    side = canvas.pixels(box.height)
    canvas.place(canvas.kept(("icon", side), lambda: art.icon(side)), box.center)


def _paint_rule(canvas: Canvas, box: FRect) -> None:
    canvas.fill(box, canvas.theme.control)
