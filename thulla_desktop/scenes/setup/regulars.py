"""The twelve regulars, to choose one for a seat."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from thulla_desktop.players.roster import LEVELS, REGULARS, ROSTER, ComputerPlayer
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import avatar
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.storage.results import HeadToHead
from thulla_desktop.ui.text.style import CAPTION, REMARK, SMALL, TITLE
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    TIGHT,
    WIDE,
    Button,
    Column,
    Label,
    Node,
    Panel,
    Row,
    Tile,
    centred,
    grid,
)
from thulla_desktop.wording.cast import head_to_head_sentence, house_name, introduction
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import joined, mention
from thulla_desktop.wording.portraits import Expression
from thulla_desktop.wording.tables import controller_name, controller_sentence


class RegularsScene(Page):
    """A press on a face introduces that regular, and a second press seats them."""

    def __init__(
        self,
        shell: Shell,
        setup: TableSetup,
        seat: int,
        records: Mapping[str, HeadToHead],
        choose: Callable[[TableSetup], object],
    ) -> None:
        super().__init__(shell)
        self._setup, self._seat, self._records, self._choose = setup, seat, records, choose
        self._level = ROSTER[setup.seats[seat].controller.level]
        self._shown = setup.seats[seat].regular or next(
            each for each in REGULARS if each.plain == self._level.key
        )
        self.default_focus = self._shown.key

    def title(self) -> str:
        return _("The regulars")

    def subtitle(self) -> str:
        return _("Each has a habit that you can learn.")

    def buttons(self) -> Sequence[Button]:
        label = _("Invite {name}").format(name=mention(_name(self._shown)))
        plain = Button("visitor", _("A visitor, with no habit"), self._invite_a_visitor)
        return [self.back_button(), plain, Button("invite", label, self._invite, primary=True)]

    def body(self) -> Node:
        ranked = sorted(REGULARS, key=lambda each: LEVELS.index(each.level))
        faces = grid(list(map(self._tile, ranked)), across=6, gap=6)
        return Column(self._introduction().sized(grow=2), faces.sized(grow=3))

    def _introduction(self) -> Node:
        regular = self._shown
        words = centred(
            Label(joined(_name(regular), _level(regular)), TITLE, lines=1),
            Label(introduction(regular.key), SMALL),
            Label(controller_sentence(regular), SMALL.strong),
            Label(self._record(regular), REMARK),
            gap=TIGHT,
        )
        face = avatar(self._seat, _name(regular), 44 if self.is_short else 74, Expression.PLEASED)
        return Panel(Row(face, words, gap=WIDE).sized(grow=1), padding=(WIDE, GAP))

    def _tile(self, regular: ComputerPlayer) -> Node:
        name, is_shown = _name(regular), regular == self._shown
        seated = [n for n, seat in enumerate(self._setup.seats) if seat.regular == regular]
        place = _("Seat {number}").format(number=seated[0] + 1) if seated else ""
        colour = seated[0] if seated else self._seat
        face = Column(
            avatar(colour, name, 44).sized(grow=1, least=44),
            Label(name, SMALL.strong.centred.coloured(Role.GOLD if is_shown else None), lines=1),
            Label(joined(_level(regular), place), CAPTION.centred, lines=1),
            gap=0,
            padding=(TIGHT, 6),
        )
        action = self._invite if is_shown else partial(self._show, regular)
        detail = joined(_level(regular), place, controller_sentence(regular))
        return Tile(regular.key, name, action, face, detail=detail)

    def _record(self, regular: ComputerPlayer) -> str:
        return head_to_head_sentence(_name(regular), self._records.get(regular.key, HeadToHead()))

    def _show(self, regular: ComputerPlayer) -> None:
        self._shown = regular
        self.refresh()

    def _invite(self) -> None:
        self.back()
        self._choose(self._setup.with_regular(self._seat, self._shown))

    def _invite_a_visitor(self) -> None:
        self.back()
        self._choose(self._setup.with_visitor(self._seat, self._level))


def _name(regular: ComputerPlayer) -> str:
    return house_name(REGULARS.index(regular))


def _level(regular: ComputerPlayer) -> str:
    return controller_name(regular, _name(regular))
