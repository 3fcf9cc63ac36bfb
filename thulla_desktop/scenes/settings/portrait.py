"""Where a person chooses their portrait, and the gender that sentences agree with."""

from collections.abc import Callable
from functools import partial

from thulla_desktop.scenes.shell.dialogs import Dialog
from thulla_desktop.scenes.shell.parts import avatar
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.setup import Identity
from thulla_desktop.ui.text.style import REMARK
from thulla_desktop.ui.widgets import TIGHT, Choice, Column, Label, Node, Row, Tile, grid
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.names import with_portrait
from thulla_desktop.wording.portraits import STAR, Expression, gender_names, own_portraits


class PortraitDialog(Dialog):
    """The portraits are shown on the colour of `seat`, and the chosen one smiles."""

    def __init__(
        self, shell: Shell, chosen: Identity, choose: Callable[[Identity], object], seat: int = 0
    ) -> None:
        super().__init__(shell)
        self._chosen, self._choose, self._seat = chosen, choose, seat
        self.default_focus = chosen.portrait if chosen.portrait in own_portraits() else STAR

    def title(self) -> str:
        return _("Choose a portrait")

    def body(self) -> Node:
        tiles = [self._tile(key, words) for key, words in own_portraits().items()]
        gender = Choice(
            "gender", _("Gender"), gender_names(), self._chosen.gender, self._set_gender
        )
        why = Label(_("Urdu and Hindi word their sentences by your gender."), REMARK)
        return Column(
            Row(why, gender.sized(grow=1.3, height=38)),
            grid(tiles, across=4),
            padding=(TIGHT, TIGHT),
        )

    def _set_gender(self, gender: str) -> None:
        self._chosen = self._chosen._replace(gender=gender)
        self._choose(self._chosen)
        self.refresh()

    def _tile(self, key: str, words: str) -> Node:
        is_chosen = key == self._chosen.portrait
        look = Expression.PLEASED if is_chosen else Expression.CALM
        face = avatar(self._seat, with_portrait(words, key), 54, look).sized(height=120, least=80)
        choose = partial(self.close_and, partial(self._choose, self._chosen._replace(portrait=key)))
        detail = _("Chosen") if is_chosen else ""
        return Tile(key, words, choose, Column(face), detail=detail, on_panel=True)
