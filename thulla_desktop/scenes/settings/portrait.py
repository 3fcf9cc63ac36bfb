"""Where a person chooses their portrait."""

from collections.abc import Callable, Sequence
from functools import partial

from thulla_desktop.scenes.shell.dialogs import Dialog
from thulla_desktop.scenes.shell.parts import avatar
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.widgets import TIGHT, Button, Column, Node, Tile, grid
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.names import with_portrait
from thulla_desktop.wording.portraits import STAR, Expression, own_portraits


class PortraitDialog(Dialog):
    """The portraits are shown on the colour of `seat`, and the chosen one smiles."""

    def __init__(
        self, shell: Shell, chosen: str, choose: Callable[[str], object], seat: int = 0
    ) -> None:
        super().__init__(shell)
        self._chosen, self._choose, self._seat = chosen, choose, seat
        self.default_focus = chosen if chosen in own_portraits() else STAR

    def title(self) -> str:
        return _("Choose a portrait")

    def body(self) -> Node:
        tiles = [self._tile(key, words) for key, words in own_portraits().items()]
        return Column(grid(tiles, across=4), padding=(TIGHT, TIGHT))

    def buttons(self) -> Sequence[Button]:
        return [Button("cancel", _("Cancel"), self.back)]

    def _tile(self, key: str, words: str) -> Node:
        is_chosen = key == self._chosen
        look = Expression.PLEASED if is_chosen else Expression.CALM
        face = avatar(self._seat, with_portrait(words, key), 54, look).sized(height=120, least=80)
        choose = partial(self.close_and, partial(self._choose, key))
        detail = _("Chosen") if is_chosen else ""
        return Tile(key, words, choose, Column(face), detail=detail, on_panel=True)
