"""Where a person gives their name, and chooses a portrait and a gender."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from thulla_desktop.scenes.shell.dialogs import Dialog
from thulla_desktop.scenes.shell.parts import avatar
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.setup import MAX_NAME_LENGTH, Identity
from thulla_desktop.ui.text.style import REMARK
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    TIGHT,
    Button,
    Choice,
    Column,
    Label,
    Node,
    Panel,
    Row,
    TextField,
    Tile,
    grid,
)
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.names import name_key, with_portrait
from thulla_desktop.wording.portraits import STAR, Expression, gender_names, own_portraits


class IdentityDialog(Dialog):
    """Nothing changes until Done, or a second press on a portrait, hands it all to `accept`.

    The name must not be among `taken`, in which an empty name rules out a blank one. The portraits
    are shown on the colour of `seat`. `ways_out` replace the Cancel button.
    """

    width = 640

    def __init__(
        self,
        shell: Shell,
        chosen: Identity,
        accept: Callable[[Identity], object],
        *,
        taken: Collection[str] = (),
        seat: int = 0,
        ways_out: Sequence[Button] = (),
    ) -> None:
        super().__init__(shell)
        self._chosen, self._accept, self._seat = chosen, accept, seat
        self._taken = set(map(name_key, taken))
        self._ways_out = ways_out or [Button("cancel", _("Cancel"), self.back)]

    def title(self) -> str:
        return _("Name and portrait")

    def body(self) -> Node:
        chosen = self._chosen
        name = TextField(
            "name",
            _("Name"),
            chosen.name,
            lambda text: self._change(name=text),
            limit=MAX_NAME_LENGTH,
            placeholder=_("Type your name"),
            submit=lambda: self.widgets.focus(self._portrait),
        )
        is_in_use = name_key(chosen.name) and not self._is_valid
        objection = Label(_("That name is already in use."), REMARK.coloured(Role.GOLD))
        tiles = [self._tile(key, words) for key, words in own_portraits().items()]
        gender = Choice(
            "gender",
            _("Gender"),
            gender_names(),
            chosen.gender,
            lambda key: self._change(gender=key),
        )
        why = Label(_("Urdu and Hindi word their sentences by your gender."), REMARK)
        return Column(
            Row(name, objection if is_in_use else None),
            grid(tiles, across=7, gap=6),
            Row(why, gender.sized(grow=1.7, height=38)),
            padding=(TIGHT, TIGHT),
        )

    def buttons(self) -> Sequence[Button]:
        done = Button("done", _("Done"), self._finish, primary=True, enabled=self._is_valid)
        return [*self._ways_out, done]

    @property
    def _is_valid(self) -> bool:
        return name_key(self._chosen.name) not in self._taken

    @property
    def _portrait(self) -> str:
        return self._chosen.portrait if self._chosen.portrait in own_portraits() else STAR

    def _tile(self, key: str, words: str) -> Node:
        is_chosen = key == self._portrait
        look = Expression.PLEASED if is_chosen else Expression.CALM
        face = avatar(self._seat, with_portrait(words, key), 42, look).sized(height=96, least=60)
        framed = Panel(face, padding=(0, 0), fill=Role.TEXT if is_chosen else None, radius=12)
        press = self._finish if is_chosen else partial(self._change, portrait=key)
        detail = _("Chosen") if is_chosen else ""
        return Tile(key, words, press, framed, detail=detail, on_panel=True)

    def _change(self, **changes: str) -> None:
        self._chosen = self._chosen._replace(**changes)
        self.refresh()

    def _finish(self) -> None:
        if self._is_valid:
            self.close_and(partial(self._accept, self._chosen))
