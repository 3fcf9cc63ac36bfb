"""Turns pygame's events into named actions and pointer input in layout units."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from pathlib import Path

import pygame
from pygame import Vector2
from pygame.typing import Point

from thulla_desktop.ui.platform import sdl
from thulla_desktop.wording.i18n import current_language

DOUBLE_CLICK_SECONDS = 0.4
DOUBLE_CLICK_REACH = 6
_SWIPE_SECONDS = 0.35
"""A swipe on a trackpad turns no more than one page in this time."""


class Action(Enum):
    """Where the language runs from the right, LEFT is towards its start, as x is."""

    CONFIRM = auto()
    BACK = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    FIRST = auto()
    LAST = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    ERASE = auto()
    DELETE = auto()
    COPY = auto()
    CUT = auto()
    PASTE = auto()
    SELECT_ALL = auto()
    HINT = auto()
    COUNTER = auto()
    UNDO = auto()
    REDO = auto()
    LAST_TRICK = auto()
    LOG = auto()
    TAKE = auto()
    MUTE = auto()
    FULL_SCREEN = auto()
    QUIT = auto()
    SHORTCUTS = auto()
    SPOKEN_MODE = auto()
    READ_SCREEN = auto()
    READ_HAND = auto()
    READ_TRICK = auto()
    READ_COUNTS = auto()
    READ_AGAIN = auto()


@dataclass(frozen=True, slots=True)
class Key:
    action: Action
    types_text: bool = False
    """Whether the key also types a character, so that a text field has first claim on it."""
    by_wheel: bool = False
    with_shift: bool = field(default=False, compare=False, kw_only=True)

    def mirrored(self) -> Key:
        opposite = {Action.LEFT: Action.RIGHT, Action.RIGHT: Action.LEFT}
        return replace(self, action=opposite.get(self.action, self.action))


@dataclass(frozen=True, slots=True)
class Typed:
    """Text for a field or, while no field has the focus, the Latin letter or digit on a key."""

    text: str


@dataclass(frozen=True, slots=True)
class Composing:
    """What an input method has so far. The next `Composing` or `Typed` replaces it."""

    text: str


@dataclass(frozen=True, slots=True)
class Press:
    position: Vector2
    is_repeat: bool
    """Whether this is the second half of a double click."""


@dataclass(frozen=True, slots=True)
class Release:
    position: Vector2
    by_finger: bool = False
    """A lifted finger, unlike a mouse, points at nothing."""


@dataclass(frozen=True, slots=True)
class Moved:
    position: Vector2


@dataclass(frozen=True, slots=True)
class Dropped:
    path: Path


@dataclass(frozen=True, slots=True)
class Interrupted:
    """The window lost the focus, so a press will get no release."""


Input = Key | Typed | Composing | Press | Release | Moved | Dropped | Interrupted

_KEYS = {
    pygame.K_RETURN: Action.CONFIRM,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_TAB: Action.NEXT,
    pygame.K_HOME: Action.FIRST,
    pygame.K_END: Action.LAST,
    pygame.K_PAGEUP: Action.PAGE_UP,
    pygame.K_PAGEDOWN: Action.PAGE_DOWN,
    pygame.K_BACKSPACE: Action.ERASE,
    pygame.K_DELETE: Action.DELETE,
    pygame.K_F1: Action.SHORTCUTS,
    pygame.K_F2: Action.SPOKEN_MODE,
    pygame.K_F3: Action.READ_SCREEN,
    pygame.K_F11: Action.FULL_SCREEN,
}
_LETTERS = {
    pygame.K_SPACE: Action.CONFIRM,
    pygame.K_h: Action.HINT,
    pygame.K_c: Action.COUNTER,
    pygame.K_u: Action.UNDO,
    pygame.K_r: Action.REDO,
    pygame.K_l: Action.LAST_TRICK,
    pygame.K_e: Action.LOG,
    pygame.K_t: Action.TAKE,
    pygame.K_m: Action.MUTE,
    pygame.K_a: Action.READ_AGAIN,
    pygame.K_s: Action.READ_HAND,
    pygame.K_d: Action.READ_TRICK,
    pygame.K_f: Action.READ_COUNTS,
}
_COMMANDS = {
    pygame.K_a: Action.SELECT_ALL,
    pygame.K_c: Action.COPY,
    pygame.K_INSERT: Action.COPY,
    pygame.K_x: Action.CUT,
    pygame.K_v: Action.PASTE,
    pygame.K_z: Action.UNDO,
    pygame.K_y: Action.REDO,
    pygame.K_q: Action.QUIT,
}
_SHIFT_COMMANDS = {pygame.K_INSERT: Action.PASTE, pygame.K_DELETE: Action.CUT}
_KEYPAD = {  # What each key stands for with Num Lock off, and with it on.
    pygame.K_KP_0: (pygame.K_INSERT, pygame.K_0),
    pygame.K_KP_1: (pygame.K_END, pygame.K_1),
    pygame.K_KP_2: (pygame.K_DOWN, pygame.K_2),
    pygame.K_KP_3: (pygame.K_PAGEDOWN, pygame.K_3),
    pygame.K_KP_4: (pygame.K_LEFT, pygame.K_4),
    pygame.K_KP_5: (pygame.K_CLEAR, pygame.K_5),
    pygame.K_KP_6: (pygame.K_RIGHT, pygame.K_6),
    pygame.K_KP_7: (pygame.K_HOME, pygame.K_7),
    pygame.K_KP_8: (pygame.K_UP, pygame.K_8),
    pygame.K_KP_9: (pygame.K_PAGEUP, pygame.K_9),
    pygame.K_KP_PERIOD: (pygame.K_DELETE, pygame.K_PERIOD),
    pygame.K_KP_ENTER: (pygame.K_RETURN, pygame.K_RETURN),
}
_COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI
_SHIFTED = {Action.NEXT: Action.PREVIOUS, Action.UNDO: Action.REDO}
_REPEATING = {
    *(Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN, Action.NEXT, Action.PREVIOUS),
    *(Action.PAGE_UP, Action.PAGE_DOWN, Action.ERASE, Action.DELETE),
}


def _main_key(event: pygame.Event) -> int:
    """The key of a Latin keyboard's main block that this key stands for."""
    code: int = event.key
    place: int = getattr(event, "scancode", 0)
    if code in _KEYPAD:
        # A Mac has no Num Lock, and its keypad always types digits.
        return _KEYPAD[code][bool(event.mod & pygame.KMOD_NUM) or sys.platform == "darwin"]
    if pygame.KSCAN_1 <= place <= pygame.KSCAN_0:
        return ord("1234567890"[place - pygame.KSCAN_1])
    if pygame.KSCAN_A <= place <= pygame.KSCAN_Z and not pygame.K_a <= code <= pygame.K_z:
        # Urdu and Greek lack the Latin letter of this place. Dvorak only has it somewhere else.
        letter = pygame.K_a + place - pygame.KSCAN_A
        if sdl.scancode_of(letter) in (0, place):
            return letter
    return code


def _key_for(code: int, modifiers: int) -> Key | None:
    if modifiers & pygame.KMOD_ALT:
        return Key(Action.FULL_SCREEN) if code == pygame.K_RETURN else None
    shift = bool(modifiers & pygame.KMOD_SHIFT)
    if modifiers & _COMMAND_KEYS:
        action, types_text = _COMMANDS.get(code), False
    elif shift and code in _SHIFT_COMMANDS:
        action, types_text = _SHIFT_COMMANDS[code], False
    else:
        action, types_text = _KEYS.get(code) or _LETTERS.get(code), code in _LETTERS
    if action is None:
        return None
    return Key(_SHIFTED.get(action, action) if shift else action, types_text, with_shift=shift)


class InputReader:
    """A held key repeats only where that is harmless: moving about, and erasing."""

    def __init__(self) -> None:
        self._held: set[int] = set()
        self._last_press: tuple[float, Vector2] | None = None
        self._scrolled = 0.0
        self._swiped_at = self._turned_at = -math.inf

    def read(
        self,
        event: pygame.Event,
        now: float,
        to_units: Callable[[Point], Vector2],
        *,
        is_typing: bool,
    ) -> Iterator[Input]:
        """`is_typing` says whether the window is taking text for a field."""
        match event.type:
            case pygame.KEYDOWN:
                yield from self._key_down(event, is_typing)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.TEXTINPUT:
                yield Typed(event.text)
            case pygame.TEXTEDITING:
                yield Composing(event.text)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                yield self._press(to_units(event.pos), now)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                yield Release(to_units(event.pos), getattr(event, "touch", False))
            case pygame.MOUSEMOTION:
                yield Moved(to_units(event.pos))
            case pygame.MOUSEWHEEL:
                yield from self._scroll(getattr(event, "precise_y", event.y), now)
            case pygame.DROPFILE:
                yield Dropped(Path(event.file))
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                yield Interrupted()

    def _key_down(self, event: pygame.Event, is_typing: bool) -> Iterator[Input]:
        is_held = event.key in self._held
        self._held.add(event.key)
        code = _main_key(event)
        key = _key_for(code, event.mod)
        if key and (not is_held or key.action in _REPEATING):
            yield key.mirrored() if current_language().right_to_left else key
        is_plain = not event.mod & (_COMMAND_KEYS | pygame.KMOD_ALT)
        if is_plain and not (is_typing or is_held) and code < 128 and chr(code).isalnum():
            yield Typed(chr(code))

    def _scroll(self, notches: float, now: float) -> Iterator[Key]:
        """A wheel turns a page a notch. A trackpad sends a stream of fractions, which add up."""
        if notches % 1:
            self._swiped_at = now
        if now - min(self._swiped_at, self._turned_at) < _SWIPE_SECONDS or not notches:
            return
        self._scrolled = notches + (self._scrolled if self._scrolled * notches > 0 else 0)
        if abs(self._scrolled) >= 1:
            self._scrolled, self._turned_at = 0.0, now
            yield Key(Action.PAGE_UP if notches > 0 else Action.PAGE_DOWN, by_wheel=True)

    def _press(self, position: Vector2, now: float) -> Press:
        earlier, self._last_press = self._last_press, (now, position)
        return Press(
            position,
            is_repeat=earlier is not None
            and now - earlier[0] < DOUBLE_CLICK_SECONDS
            and position.distance_to(earlier[1]) <= DOUBLE_CLICK_REACH,
        )
