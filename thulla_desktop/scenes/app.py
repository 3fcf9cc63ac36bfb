"""The running game: its window, its store, its worker, and one frame after another."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING
from weakref import ref

import pygame
from pygame.typing import Point

from thulla_desktop.scenes.menu.home import MenuScene
from thulla_desktop.session.settings import Settings
from thulla_desktop.storage import Store
from thulla_desktop.ui.drawing import memory
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.navigator import Navigator
from thulla_desktop.ui.platform.inputs import Action, Dropped, Input, InputReader, Key, Press
from thulla_desktop.ui.platform.locales import language_for
from thulla_desktop.ui.platform.sound import Speaker
from thulla_desktop.ui.platform.window import Window
from thulla_desktop.ui.theme import Deck, Theme, theme_for
from thulla_desktop.wording.catalogues import CatalogueError
from thulla_desktop.wording.gender import Gender
from thulla_desktop.wording.i18n import address_reader_as, use_language

if TYPE_CHECKING:
    from thulla_desktop.scenes.play import Games
    from thulla_desktop.scenes.spoken import SpokenMode
    from thulla_desktop.session.analyst import Analyst
    from thulla_desktop.session.jobs import JobQueue

LONGEST_FRAME = 0.1
"""Seconds. A longer gap, as when a window is dragged, only delays the animation."""

_TIDYING_DELAY = 1.0
"""Seconds after the last resize."""
_TIDYING_INTERVAL, _LEAST_TIDYING_INTERVAL = 30.0, 3.0
_EXPOSING = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)


class App:
    def __init__(
        self, window: Window, store: Store, rng: Random, today: Callable[[], date] = date.today
    ) -> None:
        memory.keep_large_pictures_apart()
        self.window = window
        self.store = store
        self.today = today
        self.settings = Settings()
        self.canvas = Canvas(window.surface, Theme())
        self.navigator = Navigator(self.canvas.area)
        self.speaker = Speaker()
        self.running = True
        self.waits_while_minimised = True
        self.drawn_at = 0.0
        self._spoken: SpokenMode | None = None
        self.catalogue_error: CatalogueError | None = None
        """Why the chosen language is not in use, until the player has been told."""
        self.rng = rng
        self._look: object = None
        self._is_exposed = True
        self._tidy_at = self._tidied_at = 0.0
        self._reader = InputReader()
        self.load_settings()
        menu = MenuScene(self, store, self.go_to, lambda: self.today())
        menu.on_show()
        self.navigator.scenes.append(menu)  # It is not laid out yet, as another may open first.
        self._last_top = ref(self.navigator.top)

    @property
    def theme(self) -> Theme:
        return self.canvas.theme

    @property
    def is_held(self) -> bool:
        """Whether the scene is to stand still, though it still takes input."""
        is_unseen = self.window.is_minimised and self.waits_while_minimised
        return is_unseen or (self._spoken is not None and self._spoken.holds_the_game)

    def load_settings(self) -> None:
        """Take up the settings of the store's current profile."""
        self._apply(self.store.settings())

    def change_settings(self, settings: Settings) -> None:
        self._apply(settings)
        self.store.save_settings(settings)

    @property
    def games(self) -> Games:
        """Importing the rest of the game takes time, so the menu is drawn before this is used."""
        from thulla_desktop.scenes.play import Games

        return Games(self, self.store, self.analyst, self.rng, self.today)

    @cached_property
    def jobs(self) -> JobQueue:
        from thulla_desktop.session.jobs import JobQueue

        return JobQueue()

    @cached_property
    def analyst(self) -> Analyst:
        from thulla_desktop.session.analyst import Analyst

        return Analyst(self.jobs, self.store.reviews, self.store.practice.keep_mistakes)

    def go_to(self, destination: str) -> None:
        from thulla_desktop.scenes.destinations import DESTINATIONS

        DESTINATIONS[destination](self.games)

    def frame(self, seconds: float) -> None:
        self.advance(seconds)
        self.draw()
        self._tidy()

    def _tidy(self) -> None:
        """Give back free memory when no motion can stutter: at rest, or as a screen opens."""
        top, now = self.navigator.top, self.navigator.now
        is_new = top is not self._last_top() and now > self._tidied_at + _LEAST_TIDYING_INTERVAL
        self._last_top = ref(top)
        if is_new or (now > self._tidy_at and not top.is_active):
            self._tidied_at, self._tidy_at = now, now + _TIDYING_INTERVAL
            memory.return_free_memory()

    def advance(self, seconds: float) -> None:
        """Read the input, and let `seconds` pass."""
        if not self.navigator.top.widgets.all:
            self.navigator.top.refresh()
        self.navigator.now += seconds
        self.speaker.update(self.navigator.now)
        events = pygame.event.get()
        self.window.follow(events, self.navigator.now)
        self._follow_window()
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.quit()
            elif event.type in _EXPOSING:
                self._is_exposed = True
                self.navigator.redraw()
            else:
                now, is_typing = self.navigator.now, self.window.is_typing
                for given in self._reader.read(event, now, self._to_units, is_typing=is_typing):
                    self._handle(given)
        if self.navigator.has_drawn:
            self.jobs.poll()
        if self.running and not self.is_held:
            self.navigator.top.update(min(seconds, LONGEST_FRAME))
        widgets = self.navigator.top.widgets
        field = widgets.focused if widgets.is_typing else None
        self.window.type_in(self._to_pixels(field.box) if field else None)

        self._speak()

    def _speak(self) -> None:
        """The spoken mode is imported only when the settings ask for it."""
        if self.settings.spoken and not self._spoken:
            from thulla_desktop.scenes.spoken import SpokenMode

            self._spoken = SpokenMode(self)
        if self._spoken:
            self._spoken.update()
            if self._spoken.is_over:
                self._spoken.close()
                self._spoken = None

    def draw(self) -> None:
        """Draw, if anything has changed."""
        self._follow_window()
        if self.running and self.navigator.needs_drawing:
            self.canvas.begin(postpones_art=not self.navigator.has_drawn)
            self.navigator.draw(self.canvas)
            if self.canvas.postpones_art:
                self.navigator.redraw()
            changed = self.canvas.finish(self.window.surface, afresh=self._is_exposed)
            if changed:
                self.window.flip(changed)
            self.drawn_at, self._is_exposed = self.navigator.now, False

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        if self._spoken:
            self._spoken.close(wait=True)
        self.navigator.clear()
        self.jobs.close()
        self.store.close()
        self.window.close()

    def _apply(self, settings: Settings) -> None:
        self.settings = settings
        self.speaker.loudness = 0 if settings.muted else settings.volume / 100
        self.window.set_full_screen(settings.full_screen)
        deck = Deck(settings.card_back, settings.four_colour, large_print=settings.is_enlarged)
        look = (settings.language, settings.gender, settings.size, settings.table_theme, deck)
        if look != self._look:
            self._look = look
            self._use_language(settings.language, Gender(settings.gender))
            self.window.make_room_for(settings.size / 100)
            self._renew_canvas(theme_for(settings.table_theme, deck))

    def _use_language(self, language: str, gender: Gender) -> None:
        has_changed = address_reader_as(gender)
        try:
            has_changed |= use_language(language_for(language))
        except CatalogueError as error:
            self.catalogue_error = error
        for scene in self.navigator.scenes if has_changed else ():
            scene.on_language()

    def _follow_window(self) -> None:
        if self.window.surface.size != self.canvas.size:
            self._renew_canvas(self.theme)

    def _renew_canvas(self, theme: Theme) -> None:
        memory.forget_pictures()
        self._tidy_at = self.navigator.now + _TIDYING_DELAY
        self.canvas = Canvas(self.window.surface, theme, self.settings.size / 100)
        self.navigator.resize(self.canvas.area)

    def _to_units(self, point: Point) -> pygame.Vector2:
        canvas = self.canvas
        x, y = pygame.Vector2(point) * self.window.pixels_per_point / canvas.scale
        return pygame.Vector2(canvas.area.width - x if canvas.right_to_left else x, y)

    def _to_pixels(self, box: pygame.FRect) -> pygame.FRect:
        canvas = self.canvas
        left = canvas.area.width - box.right if canvas.right_to_left else box.left
        return pygame.FRect([length * canvas.scale for length in (left, box.top, *box.size)])

    def _handle(self, given: Input) -> None:
        settings = self.settings
        match given:
            case Key(Action.QUIT):
                self.quit()
            case Key(Action.FULL_SCREEN):
                self.change_settings(replace(settings, full_screen=not settings.full_screen))
                self.navigator.top.refresh()
            case Press(is_repeat=True) if settings.confirm_play:
                pass  # From an unsteady hand, it is a tremor.
            case Dropped(path):
                from thulla_desktop.scenes.history.deal_file import open_deal_file

                open_deal_file(self.games, self.today, path)
            case Key(types_text=True) if self.navigator.top.widgets.is_typing:
                self.navigator.handle(given)
            case Key(Action.SPOKEN_MODE):
                self.change_settings(replace(settings, spoken=not settings.spoken))
                self.navigator.top.refresh()
            case Key(action) if self._spoken and self._spoken.on_key(action):
                pass
            case Key(Action.SHORTCUTS):
                from thulla_desktop.scenes.help.shortcuts import toggle_shortcuts

                toggle_shortcuts(self)
            case Key(Action.MUTE):
                self.change_settings(replace(settings, muted=not settings.muted))
                self.navigator.top.refresh()
            case _:
                self.navigator.handle(given)
