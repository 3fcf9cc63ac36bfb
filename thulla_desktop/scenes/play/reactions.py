"""Shows the regulars' reactions. They come and go beside the play, which never waits for them."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from thulla_desktop.scenes.shell.page import below_the_bar
from thulla_desktop.scenes.table import TableScene
from thulla_desktop.session.session import Session
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.table.layout import CLEAR_OF_A_PLATE
from thulla_desktop.ui.text.style import REMARK, natural_width
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import Picture, Widget
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import SeatLabel, mention
from thulla_desktop.wording.portraits import Expression
from thulla_desktop.wording.reactions import Reaction, Remark, greeting, reaction
from thulla_desktop.wording.tables import seat_labels

_LOOK_SECONDS = 2.0
_REMARK_SECONDS = 3.5
_WORDS = REMARK.strong.centred.coloured(Role.INK)
_PADDING = 8
_OVER_THE_BAR = 17


class Reactions:
    def __init__(self, scene: TableScene, session: Session) -> None:
        self._scene, self._session = scene, session
        self._looks: dict[int, tuple[Expression, float]] = {}
        """Each with the time at which it ends."""
        self.remark: Remark | None = None
        self._remark_ends = 0.0
        self._said: set[str] = set()
        """So that a move that is undone and made again is not remarked on twice."""
        self._noticed = session.deal if session.deal.previous else None

    def notice(self) -> None:
        """React to the latest move, which must have been shown."""
        session, deal = self._session, self._session.deal
        is_new, self._noticed = deal is not self._noticed, deal
        if not (is_new and self._scene.shell.settings.reactions and session.setup.regulars):
            return
        ordinal, events = len(session.rounds) - 1, deal.view(None).events
        if events:
            split = len(events) - len(deal.last_events)
            self.show(
                reaction(session.setup, session.seed, ordinal, events[:split], events[split:])
            )
        elif not ordinal:
            self.show(greeting(session.setup, session.seed))

    def clear(self) -> None:
        """For a position that no move has just led to."""
        self._looks, self.remark, self._noticed = {}, None, self._session.deal

    def update(self) -> None:
        now = self._scene.navigator.now
        looks = {seat: look for seat, look in self._looks.items() if look[1] > now}
        remark = self.remark if self._remark_ends > now else None
        if (looks, remark) != (self._looks, self.remark):
            self._looks, self.remark = looks, remark
            self._scene.refresh()

    def labels(self) -> list[SeatLabel]:
        """A regular looks thoughtful on every turn of theirs, however hard the choice is."""
        scene, setup = self._scene, self._session.setup
        labels = seat_labels(setup)
        if not (scene.is_laid and scene.shell.settings.reactions):
            return labels
        looks = {scene.table.tableau.turn: Expression.THINKING}
        looks |= {seat: look for seat, (look, _ends) in self._looks.items()}
        return [
            label._replace(expression=looks[number]) if seat.regular and number in looks else label
            for number, (seat, label) in enumerate(zip(setup.seats, labels, strict=True))
        ]

    def widgets(self, button: FRect | None = None) -> Iterator[Widget]:
        """The speech bubble lies over the backs of the speaker's cards, but never on the button."""
        table, canvas = self._scene.table, self._scene.shell.canvas
        if not self.remark or self.remark.seat in {
            table.config.bottom_seat,
            *table.tableau.face_up,
        }:
            return
        seat, words = self.remark
        plate, width = table.plate_of(seat), natural_width(words, _WORDS) + 2 * _PADDING
        if not table.config.compact:
            width = min(width, plate.width)
        height = canvas.text_height(words, width - 2 * _PADDING, _WORDS) + 4
        room = below_the_bar(canvas.area).inflate(0, 2 * _OVER_THE_BAR)
        box = FRect(plate.left, plate.top - height - CLEAR_OF_A_PLATE, width, height).clamp(room)
        if button and button.colliderect(box):
            return
        spoken = _("{name} says: {words}").format(
            name=mention(table.narrator.names[seat]), words=words
        )
        yield Picture(spoken, partial(_paint_bubble, words, plate.left + 21)).at(box)

    def show(self, reaction: Reaction) -> None:
        now, remark = self._scene.navigator.now, reaction.remark
        self._looks |= {seat: (look, now + _LOOK_SECONDS) for seat, look in reaction.looks.items()}
        if remark and not self.remark and remark.words not in self._said:
            self._said.add(remark.words)
            self.remark, self._remark_ends = remark, now + _REMARK_SECONDS
            self._looks[remark.seat] = reaction.looks[remark.seat], self._remark_ends


def _paint_bubble(words: str, tail: float, canvas: Canvas, box: FRect) -> None:
    paper, foot = canvas.theme.text, box.bottom - 1
    canvas.polygon([(tail - 2, foot), (tail + 11, foot), (tail, foot + 10)], paper)
    canvas.box(box, paper, 11)
    canvas.text(words, box.inflate(-2 * _PADDING, 0), _WORDS)
