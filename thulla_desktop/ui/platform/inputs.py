"""Turns pygame's events into named actions and pointer input in layout units."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

import pygame
from pygame import Vector2
from pygame.typing import Point

from thulla_desktop.wording.i18n import current_language

DOUBLE_CLICK_SECONDS = 0.4
DOUBLE_CLICK_REACH = 6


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
    PASTE = auto()
    SELECT_ALL = auto()
    HINT = auto()
    COUNTER = auto()
    UNDO = auto()
    REDO = auto()
    LAST_TRICK = auto()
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

    def mirrored(self) -> Key:
        opposite = {Action.LEFT: Action.RIGHT, Action.RIGHT: Action.LEFT}
        return Key(opposite.get(self.action, self.action), self.types_text)


@dataclass(frozen=True, slots=True)
class Typed:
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


Input = Key | Typed | Press | Release | Moved | Dropped | Interrupted

_KEYS = {
    pygame.K_RETURN: Action.CONFIRM,
    pygame.K_KP_ENTER: Action.CONFIRM,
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
    pygame.K_t: Action.TAKE,
    pygame.K_m: Action.MUTE,
    pygame.K_a: Action.READ_AGAIN,
    pygame.K_s: Action.READ_HAND,
    pygame.K_d: Action.READ_TRICK,
    pygame.K_f: Action.READ_COUNTS,
}
_COMMANDS = {
    pygame.K_a: Action.SELECT_ALL,
    pygame.K_v: Action.PASTE,
    pygame.K_z: Action.UNDO,
    pygame.K_y: Action.REDO,
    pygame.K_q: Action.QUIT,
}
_SHIFTED = {Action.NEXT: Action.PREVIOUS, Action.UNDO: Action.REDO}
_REPEATING = {
    *(Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN, Action.NEXT, Action.PREVIOUS),
    *(Action.PAGE_UP, Action.PAGE_DOWN, Action.ERASE, Action.DELETE),
}


def _latin_code(event: pygame.Event) -> int:
    """On an Urdu or Hindi layout, a letter key counts as the Latin letter in its place."""
    place: int = getattr(event, "scancode", 0)
    if event.key > 127 and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
        return pygame.K_a + place - pygame.KSCAN_A
    return int(event.key)


def _key_for(code: int, modifiers: int) -> Key | None:
    if modifiers & pygame.KMOD_ALT:
        return Key(Action.FULL_SCREEN) if code == pygame.K_RETURN else None
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        action, types_text = _COMMANDS.get(code), False
    else:
        action, types_text = _KEYS.get(code) or _LETTERS.get(code), code in _LETTERS
    if action is None:
        return None
    return Key(
        _SHIFTED.get(action, action) if modifiers & pygame.KMOD_SHIFT else action, types_text
    )


class InputReader:
    """A held key repeats only where that is harmless: moving about, and erasing."""

    def __init__(self) -> None:
        self._held: set[int] = set()
        self._last_press: tuple[float, Vector2] | None = None

    def read(
        self, event: pygame.Event, now: float, to_units: Callable[[Point], Vector2]
    ) -> Input | None:
        match event.type:
            case pygame.KEYDOWN:
                held = event.key in self._held
                self._held.add(event.key)
                key = _key_for(_latin_code(event), getattr(event, "mod", 0))
                if key and (not held or key.action in _REPEATING):
                    return key.mirrored() if current_language().right_to_left else key
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return self._press(to_units(event.pos), now)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Release(to_units(event.pos), getattr(event, "touch", False))
            case pygame.MOUSEMOTION:
                return Moved(to_units(event.pos))
            case pygame.MOUSEWHEEL if event.y:
                return Key(Action.PAGE_UP if event.y > 0 else Action.PAGE_DOWN)
            case pygame.DROPFILE:
                return Dropped(Path(event.file))
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                return Interrupted()
        return None

    def _press(self, position: Vector2, now: float) -> Press:
        earlier, self._last_press = self._last_press, (now, position)
        return Press(
            position,
            is_repeat=earlier is not None
            and now - earlier[0] < DOUBLE_CLICK_SECONDS
            and position.distance_to(earlier[1]) <= DOUBLE_CLICK_REACH,
        )
