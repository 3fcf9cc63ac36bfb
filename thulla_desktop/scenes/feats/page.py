"""Every feat, done or still to do."""

from collections.abc import Iterator

from pygame import FRect

from thulla_desktop.coach.notebook import Notebook
from thulla_desktop.scenes.shell.listing import FIRST_ITEM, ListItem, item_list
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.feats import Feat, feats_done
from thulla_desktop.ui.art.feats import medal
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.text.style import REMARK
from thulla_desktop.ui.widgets import Label, Node, Ornament
from thulla_desktop.wording.feats import feat_words
from thulla_desktop.wording.i18n import _


def feat_medal(feat: Feat, size: float, *, is_won: bool = True) -> Node:
    def paint(canvas: Canvas, box: FRect) -> None:
        side = canvas.pixels(min(size, *box.size))
        picture = canvas.kept((feat, side, is_won), lambda: medal(feat, side, is_won=is_won))
        canvas.place(picture, box.center, opacity=1 if is_won else 0.6)

    return Ornament(paint).sized(width=size, height=size, least=24)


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
            yield ListItem(name, lambda: None, feat_medal(feat, 40, is_won=is_done), task, aside)
