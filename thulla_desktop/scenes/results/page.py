"""The result of a deal, the session's standings and, at the end, its winner."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from thulla_desktop.scenes.results.dealt_hands import DealtHandsScene
from thulla_desktop.scenes.review.opening import review_deal
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.session.session import Origin, Session
from thulla_desktop.ui.drawing.avatars import draw_avatar
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.platform.inputs import Action
from thulla_desktop.ui.table.choreography import TEMPO
from thulla_desktop.ui.widgets import Button, Ornament, Picture, Widget, paint_panel
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.narration import Narrator
from thulla_desktop.wording.phrases import ordinal, with_and
from thulla_desktop.wording.tables import deal_words, seat_names

_SHOWN_TO_A_SPECTATOR = 4.0


class ResultActions(NamedTuple):
    next_deal: Callable[[], None]
    undo: Callable[[], None] | None
    replay: Callable[[], None]
    rematch: Callable[[], None]
    leave: Callable[[], None]
    finish: Callable[[], None] | None
    """Ends a session that no human plays in, without waiting to be asked."""


class _Line(NamedTuple):
    place: str
    seat: int
    result: str
    stands_out: bool


class ResultsScene(Page):
    def __init__(self, app: App, session: Session, actions: ResultActions) -> None:
        super().__init__(app)
        self.session = session
        self.default_focus = "leave" if session.is_over else "next"
        self._actions = actions
        self._shown_for = 0.0
        self.guard()
        if self._names_a_winner:
            app.speaker.play("won")
        elif session.deal.loser in session.setup.humans:
            app.speaker.play("lost")

    @property
    def _names(self) -> list[str]:
        return seat_names(self.session.setup)

    @property
    def _narrator(self) -> Narrator:
        return Narrator(self._names, self.session.setup.solo_seat)

    @property
    def _names_a_winner(self) -> bool:
        return self.session.is_over and len(self.session.rounds) > 1

    def title(self) -> str:
        return _("The session is over") if self._names_a_winner else _("The deal is over")

    def subtitle(self) -> str:
        session = self.session
        parts = list(deal_words(session))
        if session.round.assisted:
            parts.append(_("Played with undo or hints"))
        return " · ".join(parts)

    def headline(self) -> str:
        narrator = self._narrator
        if not self._names_a_winner:
            assert self.session.deal.loser is not None
            return narrator.about(
                self.session.deal.loser, _("You lost this deal"), _("{name} lost this deal")
            )
        winners = [each.seat for each in self.session.standings() if each.place == 1]
        if len(winners) == 1:
            return narrator.about(
                winners[0], _("You win the session!"), _("{name} wins the session!")
            )
        if len(winners) > 3:
            return _("{count} players share the win!").format(count=len(winners))
        winners.sort(key=lambda seat: seat != narrator.you)
        names = with_and(narrator.names[seat] for seat in winners)
        return _("{names} share the win!").format(names=names)

    def bar_buttons(self) -> Sequence[Button]:
        undo = [Button("undo", _("Undo"), self._actions.undo)] if self._actions.undo else []
        return [*undo, Button("hands", _("Show all hands"), self._show_hands)]

    def buttons(self) -> Sequence[Button]:
        actions, session = self._actions, self.session
        commands = []
        if session.setup.humans:
            commands.append(Button("review", _("Review my play"), self._review))
            commands.append(Button("replay", _("Play this deal again"), actions.replay))
        if not session.is_over:
            leave = Button("leave", _("Menu"), actions.leave)
            return [
                leave,
                *commands,
                Button("next", _("Next deal"), actions.next_deal, primary=True),
            ]
        if session.origin is Origin.DEALT:
            commands.append(Button("rematch", _("New session"), actions.rematch))
        return [*commands, Button("leave", _("Done"), actions.leave, primary=True)]

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        session, deal = self.session, self.session.deal
        height = min(box.height, 142 + 54 * deal.seats)
        stack = Stack(box_at(box.center, box.width, height), gap=8)
        yield Picture(self.headline(), self._paint_headline).at(
            stack.take(min(64, box.height / 7.5))
        )

        order = [
            _Line(ordinal(n), seat, _("got away"), False) for n, seat in enumerate(deal.away, 1)
        ]
        order += [_Line(ordinal(deal.seats), seat, _("deal lost"), True) for seat in deal.seats_in]
        if session.setup.deals == 1:
            yield from self._list(
                box_at(stack.rest.center, 460, stack.rest.height), _("This deal"), order
            )
            return
        standings = [
            _Line(ordinal(place), seat, _lost(lost), place == 1 and session.is_over)
            for place, seat, lost in session.standings()
        ]
        left, right = columns(stack.rest, 2, 12)
        yield from self._list(left, _("This deal"), order)
        yield from self._list(
            right, _("Final standings") if session.is_over else _("Standings"), standings
        )

    def update(self, seconds: float) -> None:
        if self.session.setup.humans:
            return
        self._shown_for += seconds
        if self._shown_for >= _SHOWN_TO_A_SPECTATOR * TEMPO[self.app.settings.speed]:
            if not self.session.is_over:
                self._actions.next_deal()
            elif self._actions.finish:
                self._actions.finish()

    def on_action(self, action: Action) -> bool:
        if action is Action.UNDO and self._actions.undo:
            self._actions.undo()
            return True
        return super().on_action(action)

    def back(self) -> None:
        self._actions.leave()

    def _show_hands(self) -> None:
        self.navigator.push(DealtHandsScene(self.app, self.session))
        self.widgets.focus(self.default_focus)

    def _review(self) -> None:
        review_deal(self.app, self.session.deal, self.session.setup)
        self.widgets.focus(self.default_focus)

    def _list(self, box: FRect, title: str, lines: Sequence[_Line]) -> Iterator[Widget]:
        yield Ornament(paint_panel).at(box)
        stack = Stack(box.inflate(-28, -min(24, box.height / 20)), gap=2)
        yield self.heading(title, stack.take(30).inflate(-16, 0))
        for line, row in zip(lines, rows(stack.rest, len(lines), 2), strict=True):
            label = f"{line.place} {self._names[line.seat]}: {line.result}"
            yield Picture(label, partial(self._paint_line, line)).at(row)

    def _paint_headline(self, canvas: Canvas, box: FRect) -> None:
        style = Style(34, canvas.theme.gold if self._names_a_winner else None, True, Align.CENTRE)
        room = box.inflate(-140, 0)
        canvas.text(self.headline(), room, style)
        if self._names_a_winner:
            reach = min(room.width, canvas.text_width(self.headline(), style)) / 2 + 42
            for side in (-1, 1):
                canvas.star((box.centerx + side * reach, box.centery), box.height * 0.8)

    def _paint_line(self, line: _Line, canvas: Canvas, row: FRect) -> None:
        theme, name = canvas.theme, self._names[line.seat]
        if line.seat in self.session.setup.humans:
            canvas.box(row, theme.control, 12)
        place, avatar, who, result = columns(row.inflate(-20, 0), (1.4, 1.2, 3.9, 3.2), 4)
        canvas.text(line.place, place, Style(16, theme.quiet))
        draw_avatar(canvas, avatar.center, min(17, row.height / 2 - 2), line.seat, name)
        canvas.text(name, box_at(who.center, who.width - 8, 26), Style(18, bold=True))
        colour = theme.gold if line.stands_out else theme.quiet
        canvas.text(line.result, result, Style(16, colour, line.stands_out, Align.END))


def _lost(count: int) -> str:
    if not count:
        return _("none lost")
    return ngettext("{count} deal lost", "{count} deals lost", count).format(count=count)
