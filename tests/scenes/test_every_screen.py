import pygame
import pytest
from pygame import FRect

from tests.tour import menus
from tests.tour.coverage import Coverage, descendants, excuses, scene_classes
from tests.tour.faults import Inspector
from tests.tour.messages import logging_messages
from tests.tour.walks import tour
from thulla_desktop.scenes.help.how_to_play import HowToPlayScene
from thulla_desktop.scenes.shell.dialogs import Dialog
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.ui.drawing.canvas import Style
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.text import style
from thulla_desktop.ui.widgets import Button, Label, Panel, Toggle
from thulla_desktop.wording.i18n import LANGUAGES, _

USUAL = [(language, 100, (800, 600)) for language in LANGUAGES]
LARGEST = [(language, 150, (1080, 698)) for language in ("en", "ur", "ur_Latn")]


@pytest.mark.parametrize(("language", "zoom", "window"), [*USUAL, *LARGEST], ids=str)
def test_every_screen_fits_and_works_by_touch_and_by_tab(open_tourist, language, zoom, window):
    """To see a fault: python -m tests.tour LANGUAGE SIZE WxH FOLDER"""
    game = open_tourist(language, zoom, window)
    assert (game.app.canvas.scale, game.app.catalogue_error) == (pytest.approx(zoom / 100), None)
    inspector, faults, visited = Inspector(game), {}, set()
    with logging_messages() as log:
        for name in tour(game):
            visited.update(type(game.scene).__mro__, type(game.activity).__mro__)
            for fault in inspector.faults():
                faults.setdefault(fault, name)
    assert not faults
    unvisited = sorted(kind.__name__ for kind in scene_classes() - visited)
    assert not unvisited, "add these to tests/tour"
    if zoom == 100:  # Large text leaves some words out.
        unshown = Coverage.of(log, inspector).unshown
        unexcused = [english for context, english in unshown - excuses().keys()]
        assert not unexcused, f"show or excuse these, as docs/translating.md says: {unexcused}"
    if (language, zoom) == ("en", 100):  # Two messages may have the same translation.
        assert not excuses().keys() - unshown, "these need no excuse in tests/tour/coverage.py"


def test_every_screen_fits_in_naskh_where_there_is_no_nastaliq(open_tourist, monkeypatch):
    monkeypatch.setattr(style, "nastaliq_file", lambda weight: None)
    game = open_tourist("ur", 100, (800, 600))
    inspector = Inspector(game)
    assert not {fault: name for name in tour(game) for fault in inspector.faults()}


def test_no_scene_is_over_three_classes_deep():
    depths = {kind.__name__: len(kind.__mro__) - 1 for kind in scene_classes() & descendants(Scene)}
    assert max(depths.values()) == 3, depths


class Newcomer(Page):
    def title(self):
        return "A new screen"

    def body(self):
        return Panel(*(Toggle(f"t{n}", f"Switch {n}", True, print) for n in range(30)))


@pytest.fixture
def _newcomer(monkeypatch):
    """The one line that reaches it, here from How to play."""

    def buttons(page):
        return [Button("newcomer", "New", lambda: page.navigator.push(Newcomer(page.shell)))]

    monkeypatch.setattr(HowToPlayScene, "bar_buttons", buttons)


@pytest.mark.usefixtures("_newcomer")
def test_a_new_screen_joins_the_tour_and_scrolls_with_no_code_of_its_own(open_tourist):
    game = open_tourist("ur", 150, (1080, 698))
    assert "new Newcomer" in menus.unvisited(game, set())
    assert isinstance(game.scene, Newcomer)
    assert game.scene.widgets["t29"].box.top > game.app.canvas.area.bottom
    assert not list(Inspector(game).faults())


@pytest.mark.usefixtures("_newcomer")
def test_a_new_screen_speaks_with_no_code_of_its_own(open_spoken):
    game, ear = open_spoken()
    game.app.go_to("how")
    game.click("newcomer")
    heard = ear.press(pygame.K_TAB)
    assert "A new screen" in heard
    assert "Switch 1, switch, on" in heard


class Shoddy(Dialog):
    def build(self):
        yield Label("Far too long for this", Style()).at(FRect(0, 0, 60, 20))
        yield Label("A tight squeeze", Style(15)).at(FRect(0, 40, 76, 18))
        yield Label("Over", Style()).at(FRect(0, 80, 200, 20))
        yield Label("Under", Style()).at(FRect(10, 80, 200, 20))
        yield Button("one", "", print).at(FRect(300, 0, 100, 40))
        yield Button("other", "", print).at(FRect(390, 0, 100, 40))
        yield Button("astray", "Astray", print).at(FRect(300, 590, 100, 40))


def test_a_message_counts_as_shown_only_if_its_own_words_were():
    with logging_messages() as log:
        words = [_("out"), _("gone"), _("still out:"), _("spades"), _("hearts")]
        led = _("{suit} led").format(suit=words[3])
        _("{count} discarded").format(count=4)
    shown = log.messages_in([f"{led} · {words[2]} 3", "5 discarded", "Undo"])
    assert {english for context, english in shown} == {"{suit} led", "spades", "still out:"}


def test_each_kind_of_fault_is_noticed(open_tourist):
    game = open_tourist()
    game.show(Shoddy(game.app))
    assert set(Inspector(game).faults()) == {
        "cut short: Far too long for this",
        "too small: A tight squeeze",
        "overprinted: Over | Under",
        "overlapping: one | other",
        "outside the window: astray",
        "off screen: Astray",
    }
