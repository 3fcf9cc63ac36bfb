"""The end of a session: the first three on a podium, and the others below it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from thulla_desktop.scenes.results.rewards import stars_won
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import avatar, headline
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.formats import Standing
from thulla_desktop.session.rewards import Rewards
from thulla_desktop.session.session import Session
from thulla_desktop.session.setup import Format
from thulla_desktop.ui.art.decorations import garland
from thulla_desktop.ui.drawing.avatars import draw_avatar
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.table.choreography import TEMPO
from thulla_desktop.ui.text.style import CAPTION, FIGURE, PROMPT, SMALL
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    TIGHT,
    Button,
    Column,
    Described,
    Label,
    Node,
    Ornament,
    Panel,
    Row,
    Space,
    Widget,
)
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.journey import place_name
from thulla_desktop.wording.phrases import place_label, with_commas
from thulla_desktop.wording.portraits import Expression
from thulla_desktop.wording.results import deals_lost, winner_words
from thulla_desktop.wording.tables import seat_names, session_length

SHOWN_TO_A_SPECTATOR = 4.0
"""Seconds."""
_STEPS = 3
_LEAST_RISE, _MOST_RISE = 6, 30
"""From one step to the next. It grows with the window."""


class PodiumScene(Page):
    def __init__(
        self,
        shell: Shell,
        session: Session,
        rewards: Rewards,
        *,
        rematch: Callable[[], None],
        leave: Callable[[], None],
        finish: Callable[[], None] | None,
    ) -> None:
        """`finish` ends a session that no human plays in, without waiting to be asked."""
        super().__init__(shell)
        self.session, self._rewards = session, rewards
        self._standings, self._setup = session.standings(), session.opening
        self._rematch, self._leave, self._finish = rematch, leave, finish
        self._shown_for = 0.0
        self._has_failed = bool(rewards.table and not rewards.goals)
        self.default_focus = "rematch" if self._has_failed else "leave"
        self.guard()
        shell.speaker.play("lost" if self._has_failed else "won")

    def title(self) -> str:
        table = self._rewards.table
        return place_name(table.key) if table else _("The session is over")

    def subtitle(self) -> str:
        if any(map(self._is_level, self._standings)):
            return _("Level on deals lost, the lower sum of places goes first.")
        return session_length(self._setup)

    def buttons(self) -> Sequence[Button]:
        again = _("Try this table again") if self._rewards.table else _("New session")
        return [
            self.back_button(),
            Button("rematch", again, self._rematch, primary=self._has_failed),
            Button("leave", _("Done"), self._leave, primary=not self._has_failed),
        ]

    def body(self) -> Node:
        first, second, third, *others = self._standings
        steps = [self._step(each) for each in (first, second, third)]
        return Column(
            *self._heading(),
            _Podium(steps).sized(width=min(840, 1.5 * self.body_height + 60), grow=1),
            Row(*map(self._also_played, others)) if others else None,
            gap=6,
        )

    def _heading(self) -> Iterator[Node]:
        if table := self._rewards.table:
            yield stars_won(self.session, self._rewards, table).sized(height=self.body_height / 4)
            return
        if not self.is_short:
            yield Ornament(_paint_garland).sized(height=40, least=30)
        yield headline(winner_words(self.session), with_stars=True).sized(height=50, least=40)

    def update(self, seconds: float) -> None:
        if self._rewards.update():
            self.refresh()
        self._shown_for += seconds
        is_due = self._shown_for >= SHOWN_TO_A_SPECTATOR * TEMPO[self.shell.settings.speed]
        if self._finish and is_due:
            self._finish()

    def _is_level(self, standing: Standing) -> bool:
        """Whether the tie-break had a say in its place."""
        as_many = sum(each.lost == standing.lost for each in self._standings)
        return as_many > 1 and self._setup.format is not Format.KNOCKOUT

    def _has_done_well(self, standing: Standing) -> bool:
        """On the journey a person plays to pass the table, in whatever place."""
        if self._rewards.table and standing.seat in self._setup.humans:
            return not self._has_failed
        return not standing.lost or standing.place < len(self._standings)

    def _record(self, standing: Standing) -> list[str]:
        if self._setup.format is Format.KNOCKOUT:
            return []
        places = _("sum of places {sum}").format(sum=standing.place_sum)
        return [deals_lost(standing.lost), *([places] if self._is_level(standing) else [])]

    def _spoken(self, standing: Standing) -> str:
        name = seat_names(self._setup)[standing.seat]
        return with_commas([f"{place_label(standing.place)} {name}", *self._record(standing)])

    def _step(self, standing: Standing) -> Node:
        name, drop = seat_names(self._setup)[standing.seat], standing.place - 1
        room = self.body_height * (0.8 if self._rewards.table else 1)
        rise = min(_MOST_RISE, max(_LEAST_RISE, room / 8 - 40))
        place = Label(
            place_label(standing.place), FIGURE.coloured(Role.TEXT if drop else Role.GOLD), lines=1
        )
        record = "\n".join(self._record(standing))
        words = Row(
            place.sized(grow=2), Label(record, CAPTION).sized(grow=3) if record else None, gap=TIGHT
        )
        block = Panel(
            Ornament(lambda canvas, box: canvas.embroidery(box)).sized(least=16),
            words.sized(least=FIGURE.line_height + GAP + rise * (_STEPS - standing.place)),
            gap=0,
            padding=(0, 0),
            radius=4,
        )
        headroom = Space(1).sized(least=rise * (drop + 0.7)) if drop else None
        mood = Expression.PLEASED if self._has_done_well(standing) else Expression.RUEFUL
        portrait = Ornament(partial(_paint_portrait, standing, name, mood)).sized(grow=1, least=36)
        step = Column(headroom, portrait, Label(name, PROMPT, lines=1), block, gap=0)
        return Described(self._spoken(standing), step)

    def _also_played(self, standing: Standing) -> Node:
        name = seat_names(self._setup)[standing.seat]
        who = Row(
            Label(place_label(standing.place), CAPTION.centred, lines=1).sized(width=40),
            avatar(standing.seat, name, 15),
            Label(name, SMALL.strong, lines=1),
            gap=2,
        )
        record = Label("\n".join(self._record(standing)), CAPTION.centred)
        has_room = not (self.is_short and self._rewards.table)
        fill = Role.CONTROL if standing.seat in self._setup.humans else Role.PANEL
        card = Panel(
            who.sized(least=32),
            record if has_room and self._record(standing) else None,
            gap=0,
            padding=(TIGHT, TIGHT),
            fill=fill,
            radius=12,
        )
        return Described(self._spoken(standing), card).sized(width=170)


class _Podium(Row):
    """The winner stands in the middle, but is still the first to be spoken of."""

    def __init__(self, steps: Sequence[Node]) -> None:
        super().__init__(steps[1], steps[0], steps[2], gap=TIGHT)

    def place(self, canvas: Canvas, box: FRect) -> Iterator[Widget]:
        second, first, third = super().place(canvas, box)
        return iter((first, second, third))


def _paint_portrait(
    standing: Standing, name: str, mood: Expression, canvas: Canvas, box: FRect
) -> None:
    has_won = standing.place == 1
    radius = min(box.height / 2 - 4, box.width / 2 - 8, 120 if has_won else 90)
    centre = (box.centerx, box.bottom - radius - 4)
    canvas.disc(centre, radius + 4, canvas.theme.gold if has_won else canvas.theme.panel)
    draw_avatar(canvas, centre, radius, standing.seat, name, mood)
    if has_won:
        canvas.star((centre[0] + radius * 0.8, centre[1] + radius * 0.7), radius * 0.7)


def _paint_garland(canvas: Canvas, box: FRect) -> None:
    size = canvas.pixel_box(box)[2:]
    canvas.picture(canvas.kept(("garland", size), lambda: garland(*size)), box)
