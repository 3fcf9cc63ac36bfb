"""Every feat, done or still to do."""

from collections.abc import Iterator

from thulla_desktop.coach.notebook import Notebook
from thulla_desktop.scenes.shell.listing import FIRST_ITEM, ListItem, item_list
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import star
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.feats import Feat, feats_done
from thulla_desktop.ui.text.style import REMARK
from thulla_desktop.ui.widgets import Label, Node
from thulla_desktop.wording.feats import feat_words
from thulla_desktop.wording.i18n import _


class FeatsScene(Page):
    default_focus = FIRST_ITEM

    def __init__(self, shell: Shell, notebook: Notebook) -> None:
        super().__init__(shell)
        self._done = feats_done(notebook)

    def title(self) -> str:
        return _("Feats")

    def subtitle(self) -> str:
        return _("{number:,} of {count:,}").format(number=len(self._done), count=len(Feat))

    def body(self) -> Node:
        terms = _("They count in new deals against the computer, with no undo or hints.")
        return item_list(self.list, len(Feat), self._items, header=[Label(terms, REMARK.centred)])

    def _items(self, start: int, count: int) -> Iterator[ListItem]:
        words = feat_words()
        for feat in sorted(Feat, key=lambda each: each not in self._done)[start:][:count]:
            (name, task), is_done = words[feat], feat in self._done
            aside = [_("Achieved")] if is_done else []
            yield ListItem(name, lambda: None, star(34, is_won=is_done), task, aside)
