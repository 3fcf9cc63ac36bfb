"""The log of the deal that is being played."""

from collections.abc import Iterator
from functools import partial

from thulla_desktop.scenes.play.last_trick import TrickScene
from thulla_desktop.scenes.shell.listing import ListItem, item_list, text_badge
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.session import Session
from thulla_desktop.ui.platform.inputs import Action
from thulla_desktop.ui.table import Table
from thulla_desktop.ui.widgets import Node, Space
from thulla_desktop.wording.deal_log import deal_log
from thulla_desktop.wording.i18n import _


class LogScene(Page):
    """It opens at the latest line. Choosing a line shows its trick."""

    def __init__(self, shell: Shell, session: Session, table: Table) -> None:
        super().__init__(shell)
        self._table = table
        self._lines = list(deal_log(table.events, table.narrator))
        self._tricks_before = session.deal.start.trick_number - 1
        self._is_aid = bool(session.humans_in) and not session.deal.is_over
        if self._is_aid:
            session.mark_counter_used()
        self.list.go_to(len(self._lines) - 1)

    def title(self) -> str:
        return _("The deal so far")

    def subtitle(self) -> str:
        return _("This counts as using the counter.") if self._is_aid else ""

    def body(self) -> Node:
        return item_list(self.list, len(self._lines), self._items)

    def on_action(self, action: Action) -> bool:
        return super().on_action(Action.BACK if action is Action.LOG else action)

    def _items(self, start: int, count: int) -> Iterator[ListItem]:
        for line in self._lines[start : start + count]:
            badge = text_badge(str(self._tricks_before + line.trick)) if line.cards else Space()
            yield ListItem(line.text, partial(self._show, max(1, line.trick)), badge, line.cards)

    def _show(self, trick: int) -> None:
        title = _("Trick {number}").format(number=self._tricks_before + trick)
        self.navigator.push(TrickScene(self.shell, self._table, title, trick - 1))
