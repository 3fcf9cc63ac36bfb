"""The result of a deal, the session's standings and, at the end, its winner."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from thulla_desktop.coach.review import accuracy
from thulla_desktop.scenes.results.dealt_hands import DealtHandsScene
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import avatar, headline
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.analysis import Analysis
from thulla_desktop.session.session import Origin, Session
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.ui.platform.inputs import Action
from thulla_desktop.ui.table.choreography import TEMPO
from thulla_desktop.ui.text.style import BODY, FIGURE, HEADING, HEADLINE, ITEM, LARGE, REMARK, Align
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    TIGHT,
    WIDE,
    Button,
    Column,
    Described,
    Label,
    Node,
    Panel,
    Row,
    centred,
)
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import ordinal
from thulla_desktop.wording.rating import accuracy_words, luck_sentence, luck_words
from thulla_desktop.wording.results import deals_lost, has_a_winner, result_headline
from thulla_desktop.wording.tables import deal_words, seat_names

_SHOWN_TO_A_SPECTATOR = 4.0


class ResultActions(NamedTuple):
    next_deal: Callable[[], None]
    undo: Callable[[], None] | None
    review: Callable[[], None]
    replay: Callable[[], None]
    rematch: Callable[[], None]
    leave: Callable[[], None]
    finish: Callable[[], None] | None
    """Ends a session that no human plays in, without waiting to be asked."""


class _Line(NamedTuple):
    place: int
    seat: int
    result: str
    stands_out: bool


class ResultsScene(Page):
    def __init__(
        self, shell: Shell, session: Session, actions: ResultActions, analysis: Analysis | None
    ) -> None:
        """`analysis` is of the only person's play, if there is only one."""
        super().__init__(shell)
        self._analysis = analysis
        self._is_judging = bool(analysis and analysis.is_working)
        self.session = session
        self.default_focus = "leave" if session.is_over else "next"
        self._actions = actions
        self._shown_for = 0.0
        self.guard()
        if has_a_winner(self.session):
            shell.speaker.play("won")
        elif session.deal.loser in session.setup.humans:
            shell.speaker.play("lost")

    def title(self) -> str:
        return _("The session is over") if has_a_winner(self.session) else _("The deal is over")

    def subtitle(self) -> str:
        session = self.session
        parts = list(deal_words(session))
        if session.round.assisted:
            parts.append(_("Played with undo or hints"))
        return " · ".join(parts)

    def headline(self) -> str:
        return result_headline(self.session)

    def bar_buttons(self) -> Sequence[Button]:
        undo = [Button("undo", _("Undo"), self._actions.undo)] if self._actions.undo else []
        return [*undo, Button("hands", _("Show all hands"), self._show_hands)]

    def buttons(self) -> Sequence[Button]:
        actions, session = self._actions, self.session
        buttons = []
        if session.setup.humans:
            buttons.append(Button("review", _("Review my play"), self._review))
            buttons.append(Button("replay", _("Play this deal again"), actions.replay))
        if not session.is_over:
            leave = Button("leave", _("Menu"), actions.leave)
            onward = _("Watch the rest") if session.goes_on_without_humans else _("Next deal")
            return [leave, *buttons, Button("next", onward, actions.next_deal, primary=True)]
        if session.origin is Origin.DEALT:
            buttons.append(Button("rematch", _("New session"), actions.rematch))
        return [*buttons, Button("leave", _("Done"), actions.leave, primary=True)]

    def body(self) -> Node:
        session, deal = self.session, self.session.deal
        order = [_Line(n, seat, _("got away"), False) for n, seat in enumerate(deal.away, 1)]
        order += [_Line(deal.seats, seat, _("deal lost"), True) for seat in deal.seats_in]
        standings = [
            _Line(place, seat, deals_lost(lost), place == 1 and session.is_over)
            for place, seat, lost, _sum in session.standings()
        ]
        lists: Node = self._places(_("This deal"), order, session.setup)
        judged = self._judged(self._analysis) if self._analysis else None
        if session.opening.is_one_deal:
            lists.sized(width=560)
            judged = judged and judged.sized(width=560)
        else:
            title = _("Final standings") if session.is_over else _("Standings")
            lists = Row(lists, self._places(title, standings, session.opening), gap=WIDE)
        won = has_a_winner(session)
        style = HEADLINE if won else HEADLINE.coloured(None)
        return centred(headline(self.headline(), with_stars=won, style=style), lists, judged)

    def update(self, seconds: float) -> None:
        if self._is_judging and self._analysis and not self._analysis.is_working:
            self._is_judging = False
            self.refresh()
        if self.session.setup.humans:
            return
        self._shown_for += seconds
        if self._shown_for >= _SHOWN_TO_A_SPECTATOR * TEMPO[self.shell.settings.speed]:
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
        self.navigator.push(DealtHandsScene(self.shell, self.session))
        self.widgets.focus(self.default_focus)

    def _review(self) -> None:
        self._actions.review()
        self.widgets.focus(self.default_focus)

    def _judged(self, analysis: Analysis) -> Node | None:
        """The player's accuracy, and the luck of their cards."""
        review = analysis.review
        if analysis.failed or (review and not review.luck):
            return None
        content: Node = Label(_("Working out your accuracy…"), BODY.coloured(Role.QUIET).centred)
        if review and review.luck:
            score = accuracy(review.verdicts)
            figure = centred(
                Label("–" if score is None else str(score), FIGURE, lines=1),
                Label(_("Accuracy, out of 100"), REMARK.centred, lines=1),
                gap=0,
            )
            luck = centred(
                Label(luck_words(review.luck), ITEM),
                Label(luck_sentence(review.luck), REMARK),
                gap=0,
            )
            content = Row(Described(accuracy_words(score), figure).sized(width=150), luck, gap=WIDE)
        return Panel(content, padding=(14, TIGHT), align=Align.CENTRE).sized(height=72)

    def _places(self, title: str, lines: Sequence[_Line], setup: TableSetup) -> Node:
        heading = Column(Label(title, HEADING), padding=(GAP, 3))
        return Panel(
            heading, *(self._place(line, setup) for line in lines), gap=2, padding=(14, WIDE)
        )

    def _place(self, line: _Line, setup: TableSetup) -> Node:
        place, name, quiet = (
            ordinal(line.place),
            seat_names(setup)[line.seat],
            BODY.coloured(Role.QUIET),
        )
        result = BODY.strong.coloured(Role.GOLD) if line.stands_out else quiet
        cells = Row(
            Label(place, quiet, lines=1).sized(grow=1.4),
            avatar(line.seat, name),
            Label(name, LARGE.strong, lines=1).sized(grow=3.9),
            Label(line.result, result.at_end, lines=1).sized(grow=3.2),
            gap=TIGHT,
        )
        fill = Role.CONTROL if line.seat in setup.humans else None
        ground = Panel(cells.sized(grow=1), padding=(10, 0), fill=fill, radius=12)
        return Described(f"{place} {name}: {line.result}", ground).sized(height=52, least=28)
