"""The settings."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from thulla_desktop.scenes.settings.language import language_list
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.shell import Shell, change_settings
from thulla_desktop.session.settings import SIZES
from thulla_desktop.ui.text.style import SMALL
from thulla_desktop.ui.theme import back_names, table_names
from thulla_desktop.ui.widgets import (
    Button,
    Choice,
    Label,
    Node,
    Panel,
    Row,
    Slider,
    Toggle,
    centred,
)
from thulla_desktop.ui.widgets.fan import fan
from thulla_desktop.wording.i18n import _, pgettext
from thulla_desktop.wording.tables import speed_names


class SettingsScene(Page):
    default_focus = "section"

    def __init__(self, shell: Shell, more: Sequence[Button] = ()) -> None:
        super().__init__(shell)
        self._more = more
        self._section = "play"

    def title(self) -> str:
        return _("Settings")

    def buttons(self) -> Sequence[Button]:
        return [*self._more, Button("done", _("Done"), self.back, primary=True)]

    def body(self) -> Node:
        sections: dict[str, tuple[str, Callable[[], Iterable[Node]]]] = {
            "play": (pgettext("settings", "Play"), self._play),
            "look": (pgettext("settings", "Look"), self._look),
            "sound": (pgettext("settings", "Sound and screen"), self._sound),
            "language": (_("Language"), lambda: [language_list(self.shell)]),
        }
        names = {key: name for key, (name, _controls) in sections.items()}
        controls = Panel(*sections[self._section][1](), gap=16, padding=(16, 20))
        return centred(
            Choice("section", _("Settings"), names, self._section, self._show),
            Row(controls.sized(grow=2), fan("- KS QH 7D 10C")).sized(height=370),
        )

    def _play(self) -> Iterator[Node]:
        yield self._choice("speed", _("Speed"), speed_names())
        yield self._toggle("auto_play", _("Play my only legal card for me"))
        yield self._toggle("confirm_play", _("Confirm before playing a card"))
        yield self._toggle("reduced_motion", _("Reduced motion"))
        yield self._toggle("reactions", _("The regulars react and chat"))
        yield Button(
            "explain",
            _("Explain the house rules again as they come up"),
            partial(self._set, "explained", frozenset()),
            enabled=bool(self.shell.settings.explained),
        )

    def _look(self) -> Iterator[Node]:
        sizes = {each: _("{number}%").format(number=each) for each in SIZES}
        yield self._choice("size", _("Text and cards"), sizes)
        yield self._choice("table_theme", pgettext("felt", "Table"), table_names())
        yield self._choice("card_back", _("Card backs"), back_names())
        yield self._toggle("four_colour", _("A colour for each suit"))
        orders = {False: _("By suit"), True: _("By rank")}
        yield self._choice("sort_by_rank", _("Sort my hand"), orders)
        yield self._toggle("high_cards_first", _("High cards first"))

    def _sound(self) -> Iterator[Node]:
        yield Slider("volume", _("Volume"), self.shell.settings.volume, self._set_volume)
        yield self._toggle("muted", _("Mute (M)"))
        yield self._toggle("spoken", _("Spoken mode (F2)"))
        yield self._toggle("full_screen", _("Full screen (F11)"))

    def _toggle(self, name: str, label: str) -> Node:
        return Toggle(name, label, getattr(self.shell.settings, name), partial(self._set, name))

    def _choice(self, name: str, label: str, options: Mapping[Any, str]) -> Node:
        value = getattr(self.shell.settings, name)
        choice = Choice(name, label, options, value, partial(self._set, name))
        return Row(Label(label, SMALL), choice.sized(grow=3))

    def _show(self, section: str) -> None:
        self._section = section
        self.refresh()

    def _set(self, name: str, value: Any) -> None:
        change_settings(self.shell, **{name: value})

    def _set_volume(self, volume: int) -> None:
        change_settings(self.shell, volume=volume, muted=False)
        self.shell.speaker.play("play")
