"""The settings."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from thulla_desktop.scenes.settings.language import language_list
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.session.settings import SIZES
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Style
from thulla_desktop.ui.theme import back_names, table_names
from thulla_desktop.ui.widgets import (
    Button,
    Choice,
    Label,
    Ornament,
    Slider,
    Toggle,
    Widget,
    paint_panel,
)
from thulla_desktop.ui.widgets.fan import paint_fan
from thulla_desktop.wording.i18n import _, pgettext
from thulla_desktop.wording.tables import speed_names

_TALLEST = 420
_ROWS = 5


class SettingsScene(Page):
    default_focus = "section"

    def __init__(self, app: App, more: Sequence[Button] = ()) -> None:
        super().__init__(app)
        self._more = more
        self._section = "play"

    def title(self) -> str:
        return _("Settings")

    def buttons(self) -> Sequence[Button]:
        return [*self._more, Button("done", _("Done"), self.back, primary=True)]

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        sections: dict[str, tuple[str, Callable[[FRect], Iterator[Widget]]]] = {
            "play": (pgettext("settings", "Play"), self._play),
            "look": (pgettext("settings", "Look"), self._look),
            "sound": (pgettext("settings", "Sound and screen"), self._sound),
            "language": (_("Language"), partial(language_list(self.app).lay_out, self.app.canvas)),
        }
        stack = Stack(box_at(box.center, box.width, min(box.height, _TALLEST)), gap=8)
        names = {key: name for key, (name, _build) in sections.items()}
        yield Choice("section", _("Settings"), names, self._section, self._show).at(stack.take(42))
        controls, preview = columns(stack.rest, (2, 1), 8)
        yield Ornament(paint_panel).at(controls)
        yield from sections[self._section][1](controls.inflate(-32, -min(48, box.height / 11)))
        yield Ornament(partial(paint_fan, "- KS QH 7D 10C")).at(preview)

    def _play(self, box: FRect) -> Iterator[Widget]:
        speed, auto_play, confirm, motion, explain = _lines(box)
        yield from self._choice("speed", _("Speed"), speed, speed_names())
        yield self._toggle("auto_play", _("Play my only legal card for me"), auto_play)
        yield self._toggle("confirm_play", _("Confirm before playing a card"), confirm)
        yield self._toggle("reduced_motion", _("Reduced motion"), motion)
        yield Button(
            "explain",
            _("Explain the house rules again as they come up"),
            partial(self._set, "explained", frozenset()),
            enabled=bool(self.app.settings.explained),
        ).at(explain)

    def _look(self, box: FRect) -> Iterator[Widget]:
        size, table, back, colours, _spare = _lines(box)
        sizes = {each: _("{number}%").format(number=each) for each in SIZES}
        yield from self._choice("size", _("Text and cards"), size, sizes)
        yield from self._choice("table_theme", pgettext("felt", "Table"), table, table_names())
        yield from self._choice("card_back", _("Card backs"), back, back_names())
        yield self._toggle("four_colour", _("A colour for each suit"), colours)

    def _sound(self, box: FRect) -> Iterator[Widget]:
        volume, muted, spoken, full_screen, _spare = _lines(box)
        yield Slider("volume", _("Volume"), self.app.settings.volume, self._set_volume).at(volume)
        yield self._toggle("muted", _("Mute (M)"), muted)
        yield self._toggle("spoken", _("Spoken mode (F2)"), spoken)
        yield self._toggle("full_screen", _("Full screen (F11)"), full_screen)

    def _toggle(self, name: str, label: str, box: FRect) -> Toggle:
        return Toggle(name, label, getattr(self.app.settings, name), partial(self._set, name)).at(
            box
        )

    def _choice(
        self, name: str, label: str, box: FRect, options: Mapping[Any, str]
    ) -> Iterator[Widget]:
        words, control = columns(box, (1, 3), 8)
        yield Label(label, Style(15)).at(words.inflate(-8, 0))
        value = getattr(self.app.settings, name)
        yield Choice(name, label, options, value, partial(self._set, name)).at(control)

    def _show(self, section: str) -> None:
        self._section = section
        self.refresh()

    def _set(self, name: str, value: Any) -> None:
        self.change(replace(self.app.settings, **{name: value}))

    def _set_volume(self, volume: int) -> None:
        self.change(replace(self.app.settings, volume=volume, muted=False))
        self.app.speaker.play("play")


def _lines(box: FRect) -> list[FRect]:
    return [box_at(row.center, row.width, min(44, row.height)) for row in rows(box, _ROWS, 8)]
