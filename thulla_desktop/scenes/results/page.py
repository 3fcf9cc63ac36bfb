"""The result of a deal: your own first, and beside it how everyone stands."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from thulla_desktop.scenes.results.dealt_hands import DealtHandsScene, paint_hand
from thulla_desktop.scenes.results.judged import own_play, person_tile
from thulla_desktop.scenes.results.podium import SHOWN_TO_A_SPECTATOR, PodiumScene
from thulla_desktop.scenes.results.rewards import StarsScene, new_feats
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import avatar
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.analysis import Analysis
from thulla_desktop.session.rewards import Rewards
from thulla_desktop.session.session import Origin, Session
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.ui.platform.inputs import Action
from thulla_desktop.ui.table.choreography import TEMPO
from thulla_desktop.ui.text.style import BODY, CAPTION, FIGURE, HEADING, ITEM, REMARK, Align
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
    Picture,
    Row,
    centred,
    grid,
)
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import (
    card_count,
    card_name,
    in_hand_order,
    joined,
    ordinal,
    place_label,
    place_words,
    with_commas,
)
from thulla_desktop.wording.portraits import Expression
from thulla_desktop.wording.results import deals_lost, has_a_winner, loser_words
from thulla_desktop.wording.tables import deal_words, seat_names


class ResultActions(NamedTuple):
    next_deal: Callable[[], None]
    undo: Callable[[], None] | None
    review: Callable[[int | None, int | None], None]
    """Of a seat's play, and at a move. With no seat, it asks whose."""
    replay: Callable[[], None]
    rematch: Callable[[], None]
    show_feats: Callable[[], None]
    leave: Callable[[], None]
    finish: Callable[[], None] | None
    """Ends a session that no human plays in, without waiting to be asked."""


class _Line(NamedTuple):
    place: int
    seat: int
    result: str
    detail: str = ""


class ResultsScene(Page):
    def __init__(
        self,
        shell: Shell,
        session: Session,
        actions: ResultActions,
        analyses: Sequence[Analysis],
        rewards: Rewards,
    ) -> None:
        """There is an analysis of each person's play."""
        super().__init__(shell)
        self.session = session
        self._actions, self._analyses, self.rewards = actions, analyses, rewards
        self._working = self._count_working()
        self._is_the_end = session.is_over and not has_a_winner(session)
        self.default_focus = "leave" if self._is_the_end else "next"
        self._shown_for = 0.0
        self.guard()
        if session.deal.loser in session.setup.humans:
            shell.speaker.play("lost")

    def title(self) -> str:
        return _("The deal is over")

    def subtitle(self) -> str:
        assisted = _("Played with undo or hints") if self.session.round.assisted else ""
        return joined(*deal_words(self.session), assisted)

    def bar_buttons(self) -> Sequence[Button]:
        undo = [Button("undo", _("Undo"), self._actions.undo)] if self._actions.undo else []
        return [*undo, Button("hands", _("Show all hands"), self._show_hands)]

    def buttons(self) -> Sequence[Button]:
        actions, session = self._actions, self.session
        buttons = []
        if session.setup.humans:
            buttons.append(Button("review", _("Review my play"), self._review))
            buttons.append(Button("replay", _("Play this deal again"), actions.replay))
        if self._is_the_end:
            if session.origin is Origin.DEALT:
                buttons.append(Button("rematch", _("New session"), actions.rematch))
            return [*buttons, Button("leave", _("Done"), actions.leave, primary=True)]
        onward = _("Final standings") if session.is_over else _("Next deal")
        if self.rewards.table:
            onward = _("Your stars")
        elif session.goes_on_without_humans:
            onward = _("Watch the rest")
        leave = Button("leave", _("Menu"), actions.leave)
        return [leave, *buttons, Button("next", onward, self._go_on, primary=True)]

    def body(self) -> Node:
        own = Column(self._outcome().sized(grow=1), self._judged())
        feats = new_feats(self.rewards.new_feats, self._actions.show_feats)
        others = Column(feats, self._everyone(has_feats=bool(feats)).sized(grow=1))
        return Row(own.sized(grow=11), others.sized(grow=8), gap=WIDE)

    def update(self, seconds: float) -> None:
        working = self._count_working()
        if self.rewards.update() or self._working != working:
            self._working = working
            self.refresh()
        if self.session.setup.humans:
            return
        self._shown_for += seconds
        if self._shown_for >= SHOWN_TO_A_SPECTATOR * TEMPO[self.shell.settings.speed]:
            self._shown_for = 0
            if not self._is_the_end:
                self._go_on()
            elif self._actions.finish:
                self._actions.finish()

    def on_action(self, action: Action) -> bool:
        if action is Action.UNDO and self._actions.undo:
            self._actions.undo()
            return True
        return super().on_action(action)

    def back(self) -> None:
        self._actions.leave()

    def _count_working(self) -> int:
        return sum(each.is_working for each in self._analyses)

    def _go_on(self) -> None:
        actions = self._actions
        if not self.session.is_over:
            actions.next_deal()
            return
        if self.rewards.table:
            self.navigator.push(StarsScene(self.shell, self.session, self.rewards, actions.leave))
            return
        podium = PodiumScene(
            self.shell,
            self.session,
            rematch=actions.rematch,
            leave=actions.leave,
            finish=actions.finish,
        )
        self.navigator.push(podium)

    def _show_hands(self) -> None:
        self.navigator.push(DealtHandsScene(self.shell, self.session))
        self.widgets.focus(self.default_focus)

    def _review(self, seat: int | None = None, move: int | None = None) -> None:
        self._actions.review(seat, move)
        self.widgets.focus(self.default_focus)

    def _outcome(self) -> Node:
        """About the only person if they got away, and otherwise about the loser."""
        session, order = self.session, self.session.round.order
        seat, mood, style = order[-1], Expression.RUEFUL, FIGURE._replace(align=Align.START)
        words = [Label(loser_words(session), style.coloured(None), lines=2)]
        if (you := session.setup.solo_seat) is not None and you != seat:
            seat, mood = you, Expression.PLEASED
            place = _("You got away {place}!").format(place=ordinal(order.index(you) + 1))
            words = [Label(place, style, lines=1), Label(loser_words(session), BODY)]
        portrait = avatar(seat, seat_names(session.setup)[seat], 42, mood)
        return Panel(
            Row(portrait, centred(*words, gap=0), gap=WIDE).sized(height=86, least=56),
            *self._leftovers(),
            gap=TIGHT,
            padding=(16, WIDE),
            align=Align.CENTRE,
        )

    def _leftovers(self) -> Iterator[Node]:
        cards = self.session.deal.hands[self.session.round.order[-1]]
        if cards:
            yield Label(
                _("Left in the loser’s hand: {cards}").format(cards=card_count(len(cards))), REMARK
            )
            names = with_commas(map(card_name, in_hand_order(cards)))
            height = 96 if self._analyses else 150
            yield Picture(names, partial(paint_hand, cards, len(cards))).sized(
                height=height, least=44
            )

    def _judged(self) -> Node | None:
        names = seat_names(self.session.setup)
        if len(self._analyses) == 1:
            return own_play(self._analyses[0], names, partial(self._review, None))
        tiles = [
            person_tile(each, names[each.seat], partial(self._review, each.seat))
            for each in self._analyses
        ]
        return grid(tiles, across=2) if tiles else None

    def _everyone(self, *, has_feats: bool) -> Node:
        """The last deal keeps the final standings back for the podium."""
        session, order = self.session, self.session.round.order
        if session.is_over:
            title, setup = _("This deal"), session.setup
            lines = [
                _Line(place, seat, _("deal lost") if seat == order[-1] else _("got away"))
                for place, seat in enumerate(order, 1)
            ]
        else:
            title, setup = _("Standings"), session.opening
            latest = {
                session.seated[seat]: place_words(place, len(order))
                for place, seat in enumerate(order, 1)
            }
            lines = [
                _Line(place, seat, deals_lost(lost), latest.get(seat, _("Left the table")))
                for place, seat, lost, _sum in session.standings()
            ]
        heading = Column(Label(title, HEADING), padding=(GAP, 3))
        height = min(100, (self.area.height - (270 if has_feats else 190)) / len(lines))
        rows = (_row(line, setup, height) for line in lines)
        return Panel(heading, *rows, gap=2, padding=(GAP, GAP))


def _row(line: _Line, setup: TableSetup, height: float) -> Node:
    has_two_lines = line.detail and height > ITEM.line_height + CAPTION.line_height
    place, name = place_label(line.place), seat_names(setup)[line.seat]
    result = Label(line.result, REMARK.at_end, lines=1)
    cells = Row(
        Label(place, REMARK, lines=1).sized(width=46),
        avatar(line.seat, name, min(28, height / 2 - 3)),
        centred(
            Row(Label(name, ITEM, lines=1), result, gap=TIGHT),
            Label(line.detail, CAPTION, lines=1) if has_two_lines else None,
            gap=0,
        ),
        gap=TIGHT,
    )
    fill = Role.CONTROL if line.seat in setup.humans else None
    ground = Panel(cells.sized(grow=1), padding=(GAP, 0), fill=fill, radius=12)
    spoken = with_commas(filter(None, [f"{place} {name}: {line.result}", line.detail]))
    return Described(spoken, ground).sized(height=height, least=28)
