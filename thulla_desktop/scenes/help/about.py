"""The game's version, and what it is made with."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from thulla_desktop import __version__
from thulla_desktop.credits import Credit, all_credits, licence_texts
from thulla_desktop.scenes.shell.dialogs import Message
from thulla_desktop.scenes.shell.errors import shown_path
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.ui import art
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.text.style import (
    HEADING,
    LARGE,
    LOGO,
    REMARK,
    SMALL,
    Align,
    Style,
    natural_width,
)
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    TIGHT,
    WIDE,
    Button,
    Column,
    Label,
    Node,
    Ornament,
    Panel,
    Row,
    Space,
)
from thulla_desktop.wording.i18n import _


class AboutScene(Page):
    def title(self) -> str:
        return _("About")

    def buttons(self) -> Sequence[Button]:
        if path := licence_texts():
            texts = Button("texts", _("Full licences"), partial(self._show_where, path))
            return [self.back_button(), texts]
        return [self.back_button()]

    def body(self) -> Node:
        quiet = SMALL.coloured(Role.QUIET).centred
        game = Panel(
            Ornament(_paint_icon).sized(height=146),
            Label(_("Thulla"), LOGO._replace(size=42), lines=1),
            Label(_("Version {number}").format(number=__version__), LARGE.centred),
            Label(_("The Punjabi card game that some call Bhabhi, or Get Away."), quiet).sized(
                height=72
            ),
            Label(_("It never goes online. Your games stay on this computer."), quiet).sized(
                height=72
            ),
            gap=TIGHT,
            padding=(16, WIDE),
            align=Align.CENTRE,
        )
        others = all_credits()
        parts = Panel(
            Label(_("Made with the work of others"), HEADING),
            self.list.showing(
                len(others),
                lambda start, count: map(_credit, others[start : start + count]),
                SMALL.line_height + 10,
            ),
        )
        return Row(game, parts.sized(grow=2.2), gap=WIDE)

    def _show_where(self, path: Path) -> None:
        text = _("Their full texts are in {file}, in this folder:\n{folder}").format(
            file=path.name, folder=shown_path(path.parent)
        )
        self.navigator.push(Message(self.shell, _("Full licences"), text))


def _credit(credit: Credit) -> Node:
    def fitted(text: str, style: Style) -> Node:
        return Label(text, style, lines=1).sized(width=natural_width(text, style))

    line = Row(
        fitted(credit.name, SMALL.strong),
        fitted(credit.version, REMARK),
        Space(),
        fitted(credit.licence, REMARK.coloured(None).at_end),
        gap=TIGHT,
    )
    rule = Ornament(lambda canvas, box: canvas.fill(box, canvas.theme.control))
    return Column(rule.sized(least=1), line.sized(grow=1), gap=0)


def _paint_icon(canvas: Canvas, box: FRect) -> None:
    if side := canvas.pixels(box.height):
        canvas.place(canvas.kept(("icon", side), lambda: art.icon(side)), box.center)
