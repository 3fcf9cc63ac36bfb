"""The result of a deal: your own first, and beside it how everyone stands."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from thulla_desktop.scenes.results.dealt_hands import DealtHandsScene, paint_hand
from thulla_desktop.scenes.results.judged import JUDGED_HEIGHT, own_play, person_tile
from thulla_desktop.scenes.results.podium import SHOWN_TO_A_SPECTATOR, PodiumScene
from thulla_desktop.scenes.results.rewards import FEATS_HEIGHT, new_feats
from thulla_desktop.scenes.results.standings import everyone
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import avatar
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.analysis import Analysis
from thulla_desktop.session.journey import Goal
from thulla_desktop.session.rewards import Rewards
from thulla_desktop.session.session import Origin, Session
from thulla_desktop.ui.platform.inputs import Action
from thulla_desktop.ui.table.choreography import TEMPO
from thulla_desktop.ui.text.style import BODY, FIGURE, HEADLINE, REMARK, Align
from thulla_desktop.ui.widgets import (
    GAP,
    TIGHT,
    WIDE,
    Button,
    Column,
    Label,
    Node,
    Panel,
    Picture,
    Row,
    centred,
    grid,
)
from thulla_desktop.wording.dates import day_name
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.journey import goal_words, place_name
from thulla_desktop.wording.phrases import (
    card_name,
    in_hand_order,
    joined,
    ordinal,
    with_commas,
)
from thulla_desktop.wording.portraits import Expression
from thulla_desktop.wording.results import has_a_winner, leftover_words, loser_words
from thulla_desktop.wording.tables import deal_words, seat_names

_OTHERS_SHARE = 8 / 19
_LARGEST_PORTRAIT = 68
_ROOM_FOR_A_HEADLINE = 280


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
    copy: Callable[[], None] | None
    """Copies the result of a deal of the day."""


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
        self._shown_for, self._is_copied = 0.0, False
        self.guard()
        if session.deal.loser in session.setup.humans:
            shell.speaker.play("lost")

    def title(self) -> str:
        return _("The deal is over")

    def subtitle(self) -> str:
        session, table = self.session, self.rewards.table
        which = list(deal_words(session))
        if table:
            goal = "" if session.is_over else goal_words(Goal.PASS)
            which = [place_name(table.key), *which[:1], goal]
        elif session.day:
            which = [_("Deal of the day"), day_name(session.day)]
        return joined(*which, _("Played with undo or hints") if session.round.assisted else "")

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
            if actions.copy:
                copy = _("Copied") if self._is_copied else _("Copy my result")
                buttons.append(Button("copy", copy, self._copy))
            return [*buttons, Button("leave", _("Done"), actions.leave, primary=True)]
        onward = _("Final standings") if session.is_over else _("Next deal")
        if self.rewards.table and session.is_over:
            onward = _("Your stars")
        elif session.goes_on_without_humans:
            onward = _("Watch the rest")
        leave = Button("leave", _("Menu"), actions.leave)
        return [leave, *buttons, Button("next", onward, self._go_on, primary=True)]

    def body(self) -> Node:
        own = Column(self._outcome().sized(grow=1), self._judged()).sized(height=self.body_height)
        feats = new_feats(self.rewards.new_feats, self._actions.show_feats)
        height = self.body_height - (FEATS_HEIGHT + GAP if feats else 0)
        width = self._room.width * _OTHERS_SHARE
        others = Column(feats, everyone(self.session, width, height).sized(grow=1))
        shares = Column(own).sized(grow=1 - _OTHERS_SHARE), others.sized(grow=_OTHERS_SHARE)
        return Row(*shares, gap=WIDE)

    def update(self, seconds: float) -> None:
        working = self._count_working()
        if self.rewards.update() or self._working != working:
            self._working, self._is_copied = working, False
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
        if action is Action.COPY and self._actions.copy:
            self._copy()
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
        podium = PodiumScene(
            self.shell,
            self.session,
            self.rewards,
            rematch=actions.rematch,
            leave=actions.leave,
            finish=actions.finish,
        )
        self.navigator.push(podium)

    def _copy(self) -> None:
        assert self._actions.copy
        self._actions.copy()
        self._is_copied = True
        self.refresh()

    def _show_hands(self) -> None:
        self.navigator.push(DealtHandsScene(self.shell, self.session))
        self.widgets.focus(self.default_focus)

    def _review(self, seat: int | None = None, move: int | None = None) -> None:
        self._actions.review(seat, move)
        self.widgets.focus(self.default_focus)

    def _outcome(self) -> Node:
        """About the only person if they got away, and otherwise about the loser."""
        session, order = self.session, self.session.round.order
        room = self.body_height - (JUDGED_HEIGHT if self._analyses else 0)
        seat, mood = order[-1], Expression.RUEFUL
        style = (HEADLINE if room > _ROOM_FOR_A_HEADLINE else FIGURE)._replace(align=Align.START)
        words = [Label(loser_words(session), style.coloured(None), lines=2)]
        if (you := session.setup.solo_seat) is not None and you != seat:
            seat, mood = you, Expression.PLEASED
            place = _("You got away {place}!").format(place=ordinal(order.index(you) + 1))
            words = [Label(place, style, lines=2), Label(loser_words(session), BODY)]
        radius = max(30, min(_LARGEST_PORTRAIT, room * 0.2))
        portrait = avatar(seat, seat_names(session.setup)[seat], radius, mood)
        return Panel(
            Row(portrait, centred(*words, gap=0), gap=WIDE).sized(height=2 * radius + 2, least=56),
            *self._leftovers(),
            gap=TIGHT,
            padding=(16, WIDE),
            align=Align.CENTRE,
        )

    def _leftovers(self) -> Iterator[Node]:
        if cards := self.session.deal.hands[self.session.round.order[-1]]:
            names = with_commas(map(card_name, in_hand_order(cards)))
            yield Label(leftover_words(self.session), REMARK.centred)
            yield Picture(names, partial(paint_hand, cards, len(cards))).sized(grow=1, least=36)

    def _judged(self) -> Node | None:
        names = seat_names(self.session.setup)
        if len(self._analyses) == 1:
            return own_play(self._analyses[0], names, partial(self._review, None))
        tiles = [
            person_tile(each, names[each.seat], partial(self._review, each.seat))
            for each in self._analyses
        ]
        return grid(tiles, across=2) if tiles else None
