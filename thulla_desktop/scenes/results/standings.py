"""How everyone did: in the deal that has just ended and, apart from that, in the session."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from thulla_desktop.rules.events import Took
from thulla_desktop.scenes.shell.parts import avatar, run_of_marks
from thulla_desktop.session.session import Session
from thulla_desktop.session.setup import Format, TableSetup
from thulla_desktop.session.tally import tally
from thulla_desktop.ui.drawing.avatars import monogram
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.text.style import CAPTION, HEADING, ITEM, REMARK, natural_width
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    TIGHT,
    Column,
    Described,
    Label,
    Node,
    Ornament,
    Panel,
    Row,
    Space,
    centred,
)
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import place_label, with_commas
from thulla_desktop.wording.portraits import Expression
from thulla_desktop.wording.results import deals_lost, tally_words
from thulla_desktop.wording.tables import seat_names

_HEADING_HEIGHT = 48
_LARGEST_FACE = 40
_DEALS_MARKED = 10
_WIDEST_NAME = 130
_ROOM_FOR_A_NOTE = 420
_ROOM_FOR_A_NAME = 52
"""With less for each face, the standings alone name them: a row of initials would help nobody."""


class _Line(NamedTuple):
    place: int
    seat: int
    result: str
    detail: Node | None
    """A second line, for when there is room."""
    expression: Expression = Expression.CALM


def everyone(session: Session, width: float, height: float) -> Node:
    """To fill so much room. The last deal keeps the final standings back for the podium."""
    if session.is_over:
        return _list(_("This deal"), list(_finishers(session)), session.setup, height)
    with_names = width >= session.deal.seats * _ROOM_FOR_A_NAME
    strip = min(130, height * 0.27) + with_names * CAPTION.line_height
    lines = list(_standings(session))
    is_tied = len({line.result for line in lines}) < len({line.place for line in lines})
    is_counted = session.opening.format is not Format.KNOCKOUT
    note = (
        _("Ties go by finishing places")
        if is_tied and is_counted and height > _ROOM_FOR_A_NOTE
        else ""
    )
    standings = _list(_("Standings"), lines, session.opening, height - strip, note)
    order = _finishing_order(session, with_names=with_names)
    return Column(order.sized(height=strip), standings.sized(grow=1))


def _finishers(session: Session) -> Iterator[_Line]:
    givers = {event.giver for event in session.view(None).events if isinstance(event, Took)}
    for place, seat in enumerate(session.round.order, 1):
        detail = Label(tally_words(tally(session.deal, seat)), CAPTION)
        if seat == session.deal.loser:
            yield _Line(place, seat, _("deal lost"), detail, Expression.RUEFUL)
        else:
            result = _("hand taken") if seat in givers else _("got away")
            yield _Line(place, seat, result, detail, Expression.PLEASED)


def _standings(session: Session) -> Iterator[_Line]:
    opening, orders = session.opening, session.rounds.orders()
    staying = [seat for now, seat in enumerate(session.seated) if now != session.knocked_out]
    for place, seat, lost, _sum in session.standings():
        if opening.format is Format.KNOCKOUT:
            yield _Line(place, seat, _("still in") if seat in staying else _("knocked out"), None)
        else:
            past = [order[-1] != seat for order in orders[-_DEALS_MARKED:]]
            to_come = min(_DEALS_MARKED - len(past), (opening.deal_count or 0) - len(orders))
            yield _Line(place, seat, deals_lost(lost), run_of_marks([*past, *[None] * to_come]))


def _finishing_order(session: Session, *, with_names: bool) -> Node:
    names, order = seat_names(session.setup), session.round.order

    def face(place: int, seat: int) -> Node:
        words, style, mood = place_label(place), CAPTION.centred, Expression.PLEASED
        if place == len(order):
            words, style, mood = _("Lost"), style.strong.coloured(Role.GOLD), Expression.RUEFUL
        picture = avatar(seat, names[seat], 30, mood).sized(grow=1, least=24)
        name = Ornament(partial(_paint_name, names[seat])).sized(least=CAPTION.line_height)
        return Column(picture, name if with_names else None, Label(words, style, lines=1), gap=0)

    faces = Row(*(face(*each) for each in enumerate(order, 1)), gap=2)
    spoken = with_commas(f"{place_label(n)} {names[seat]}" for n, seat in enumerate(order, 1))
    return Panel(
        Column(Label(_("This deal"), HEADING, lines=1), padding=(GAP, 0)),
        Described(spoken, faces).sized(grow=1),
        gap=2,
        padding=(GAP, GAP),
    )


def _paint_name(name: str, canvas: Canvas, box: FRect) -> None:
    """Where there is no room for it, its first word or else its monogram stands for it."""
    style = CAPTION.coloured(None).centred
    forms = (name, *name.split()[:1])
    fitting = (each for each in forms if canvas.text_width(each, style) <= box.width - 1)
    canvas.text(next(fitting, monogram(name)), box, style)


def _list(title: str, lines: list[_Line], setup: TableSetup, height: float, note: str = "") -> Node:
    words = Row(
        Label(title, HEADING, lines=1).sized(width=natural_width(title, HEADING)),
        Label(note, CAPTION.at_end, lines=1) if note else Space(),
    )
    heading = Column(words, padding=(GAP, 0))
    each = (height - _HEADING_HEIGHT) / len(lines) - 2
    return Panel(heading, *(_row(line, setup, each) for line in lines), gap=2, padding=(GAP, GAP))


def _row(line: _Line, setup: TableSetup, height: float) -> Node:
    place, name = place_label(line.place), seat_names(setup)[line.seat]
    detail_lines = 2 if isinstance(line.detail, Label) else 1
    has_detail = height > ITEM.line_height + detail_lines * CAPTION.line_height
    who = Label(name, ITEM, lines=1).sized(grow=min(natural_width(name, ITEM), _WIDEST_NAME))
    result = Label(line.result, REMARK.at_end, lines=1)
    result.sized(grow=natural_width(line.result, REMARK))
    cells = Row(
        Label(place, REMARK, lines=1).sized(width=42),
        avatar(line.seat, name, max(13, min(_LARGEST_FACE, height / 3)), line.expression),
        centred(
            Row(who, result, gap=TIGHT),
            line.detail if has_detail else None,
            gap=2,
        ),
        gap=TIGHT,
    )
    fill = Role.CONTROL if line.seat in setup.humans else None
    ground = Panel(cells.sized(grow=1), padding=(GAP, 0), fill=fill, radius=12)
    return Described(f"{place} {name}: {line.result}", ground).sized(grow=1, least=27)
