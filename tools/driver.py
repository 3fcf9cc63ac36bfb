"""Plays the real game through real input events, on a clock of its own."""

from dataclasses import replace
from random import Random

import pygame

from thulla_desktop.players.roster import ROSTER
from thulla_desktop.rules import from_record
from thulla_desktop.scenes import launch
from thulla_desktop.scenes.app import App
from thulla_desktop.scenes.destinations import school_of
from thulla_desktop.scenes.play import Game
from thulla_desktop.scenes.results.page import ResultsScene
from thulla_desktop.scenes.table import TableScene
from thulla_desktop.session.session import Origin, Round
from thulla_desktop.session.setup import HUMAN, Seat, TableSetup
from thulla_desktop.storage import open_store
from thulla_desktop.ui.art import INDEX_HEIGHT, INDEX_WIDTH
from thulla_desktop.ui.platform.window import Window
from thulla_desktop.ui.table.picker import Picker

FRAME = 1 / 60


def table_of(seats=4, humans=(0,), level="casual", **options):
    return TableSetup(
        tuple(HUMAN if seat in humans else Seat(controller=ROSTER[level]) for seat in range(seats)),
        **options,
    )


class Driver:
    def __init__(self, size=(800, 600), store=None, seed=1, **settings):
        store = store or open_store(None)
        if settings:
            store.save_settings(replace(store.settings(), **settings))
        self.app = App(Window(size), store, Random(seed))
        self.closed = False
        self.by_finger = False
        pygame.event.clear()
        self.frame()
        self.app.draw()  # The first frame leaves some pictures to the second.

    def close(self):
        if not self.closed:
            self.closed = True
            self.app.close()

    @property
    def scene(self):
        return self.app.navigator.top

    @property
    def activity(self):
        """The controller of the table that is showing, if one is."""
        return getattr(self.scene, "controller", None)

    @property
    def playing(self):
        """The game in progress, whatever lies over it."""
        tables = (s for s in reversed(self.app.navigator.scenes) if isinstance(s, TableScene))
        return next(each.controller for each in tables if isinstance(each.controller, Game))

    @property
    def table(self):
        return (self.activity or self.playing).table

    @property
    def session(self):
        return self.playing.session

    @property
    def school(self):
        return school_of(self.app.games)

    def open(self, activity):
        self.app.navigator.push(activity.scene)
        return activity

    @property
    def focus(self):
        return self.scene.widgets.focus_key

    def texts(self):
        return [widget.label for widget in self.scene.widgets.all if widget.label]

    def frame(self, seconds=FRAME):
        launch.step(self.app, seconds)

    def wait(self, seconds, frame=0.1):
        for _ in range(round(seconds / frame)):
            self.frame(frame)

    def pause(self):
        """Long enough for the next click not to be a double click."""
        self.frame(0.6)

    def wait_until(self, condition, frames=6_000, frame=0.1):
        """Only every fifth frame is drawn, which keeps long waits quick."""
        for number in range(frames):
            if condition():
                self.app.draw()
                return
            if number % 5:
                self.app.advance(frame)
            else:
                self.frame(frame)
            self.app.jobs.poll(0.02)
        raise AssertionError("it never happened")

    def wait_for_player(self):
        """Until the game needs a human: a card, a draw, a tray or a result."""
        self.wait_until(lambda: not isinstance(self.activity, Game) or self.scene.is_waiting)
        self.pause()

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, **attributes))

    def key(self, code, mod=0, times=1):
        for _ in range(times):
            self.post(pygame.KEYDOWN, key=code, mod=mod)
            self.post(pygame.KEYUP, key=code, mod=mod)
            self.frame()

    def enter(self):
        """Twice if a pointer has hidden the hand's focus, since the first only shows it again."""
        picker = self.scene.widgets.focused
        if isinstance(picker, Picker) and picker.hides_the_choice:
            self.key(pygame.K_RETURN)
        self.key(pygame.K_RETURN)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()

    def tab_to(self, key):
        for _ in self.scene.widgets.all:
            if self.focus == key:
                return
            self.key(pygame.K_TAB)
        raise AssertionError(f"Tab never reaches {key}")

    def mouse(self, kind, point):
        points_per_unit = self.app.canvas.scale / self.app.window.pixels_per_point
        canvas = self.app.canvas
        x = canvas.area.width - point[0] if canvas.right_to_left else point[0]
        position = (round(x * points_per_unit), round(point[1] * points_per_unit))
        self.post(kind, pos=position, button=pygame.BUTTON_LEFT, touch=self.by_finger)

    def click_at(self, point):
        if not self.by_finger:
            self.mouse(pygame.MOUSEMOTION, point)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse(kind, point)
        self.frame()

    def click(self, key):
        self.pause()
        self.click_at(self.scene.widgets[key].box.center)

    def drag(self, start, end):
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        self.frame()
        self.mouse(pygame.MOUSEMOTION, end)
        self.frame()
        self.mouse(pygame.MOUSEBUTTONUP, end)
        self.frame()

    def index_point(self, index):
        """The middle of the corner index of a card on offer."""
        picker = self.table.picker
        x, y = picker.poses[index].point(INDEX_WIDTH / 2, INDEX_HEIGHT / 2)
        return pygame.Vector2(2 * picker.box.centerx - x if self.app.canvas.right_to_left else x, y)

    def card_point(self, card):
        tableau = self.table.tableau
        return self.index_point(tableau.hands[tableau.bottom_seat].index(card))

    def resize(self, size):
        self.app.window.resize(size)
        self.frame()

    def start(self, setup=None, number=1):
        self.app.games.open(self.app.games.new_session(setup or table_of(), number))
        self.frame()

    def start_at(self, hands, leader=0, moves=(), humans=(0,), level="casual", **rules):
        """Sit down at a position between tricks."""
        deal = from_record({"rules": rules, "hands": hands, "leader": leader, "moves": list(moves)})
        setup = table_of(len(hands), humans, level, rules=deal.rules, deals=1)
        session = self.app.games.session_from(setup, Round(deal, None), Origin.IMPORTED)
        self.app.games.open(session)
        self.frame()

    def play_to_result(self):
        """With Enter alone."""
        while self.wait_for_player() or not isinstance(self.scene, ResultsScene):
            self.enter()

    def screenshot(self, path):
        pygame.image.save(self.app.canvas.surface, path)
