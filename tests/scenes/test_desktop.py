"""Screens, keyboards, input methods, trackpads, minimising, the sound card and the locale."""

import sys
import time
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pygame
import pytest

from thulla_desktop.rules import Card
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.platform import sdl
from thulla_desktop.ui.platform.inputs import Action, InputReader, Key, Typed
from thulla_desktop.ui.platform.locales import language_for
from thulla_desktop.ui.platform.placement import load_placement
from thulla_desktop.ui.platform.window import Window, window_icon
from thulla_desktop.ui.widgets.text_field import TextField

FIELD = pygame.FRect(100, 200, 300, 40)

not_on_a_mac = pytest.mark.skipif(sys.platform == "darwin", reason="a Mac has no Num Lock")


def read(kind, reader=None, now=0, **attributes):
    event = pygame.Event(kind, **attributes)
    return list((reader or InputReader()).read(event, now, pygame.Vector2, is_typing=False))


class NameScene(Scene):
    name = ""

    def build(self):
        yield TextField("name", "Name", self.name, self.change, limit=40).at(FIELD)

    def change(self, name):
        self.name = name
        self.refresh()


@pytest.fixture
def naming(game):
    game.app.navigator.push(NameScene(game.app.navigator))
    game.frame()
    return game


def name_in(game):
    return game.scene.widgets.focused.text


@not_on_a_mac
def test_the_keypad_chooses_the_card_that_enter_plays(game):
    game.start_at(["2S 9S KS", "3S 4S 5S", "6S 7S 8S"])
    game.wait_for_player()
    for key in (pygame.K_KP_1, pygame.K_KP_7, pygame.K_KP_6):
        game.key(key)
    game.key(pygame.K_KP_6, pygame.KMOD_NUM)
    game.key(pygame.K_KP_ENTER)
    assert str(game.session.round.deal.moves[0]) == "9S"


@pytest.mark.parametrize(
    ("key", "place", "mod", "expected"),
    [
        (pygame.K_KP_ENTER, 0, pygame.KMOD_LALT, [Key(Action.FULL_SCREEN)]),
        (pygame.K_SEMICOLON, pygame.KSCAN_Q, pygame.KMOD_LCTRL, [Key(Action.QUIT)]),  # Greek
        (ord("ح"), pygame.KSCAN_H, 0, [Key(Action.HINT, True), Typed("h")]),
        (pygame.K_a, pygame.KSCAN_Q, pygame.KMOD_LCTRL, [Key(Action.SELECT_ALL)]),  # French
        (pygame.K_AMPERSAND, pygame.KSCAN_1, 0, [Typed("1")]),
        (pygame.K_KP_7, 0, pygame.KMOD_NUM, [Typed("7")]),
    ],
)
def test_a_key_means_the_same_in_any_layout(game, key, place, mod, expected):
    assert read(pygame.KEYDOWN, key=key, scancode=place, mod=mod) == expected


@pytest.mark.parametrize(
    ("copy", "cut", "paste"),
    [
        [(key, pygame.KMOD_LCTRL) for key in (pygame.K_c, pygame.K_x, pygame.K_v)],
        (
            (pygame.K_INSERT, pygame.KMOD_LCTRL),
            (pygame.K_DELETE, pygame.KMOD_LSHIFT),
            (pygame.K_INSERT, pygame.KMOD_LSHIFT),
        ),
    ],
)
def test_a_name_can_be_copied_cut_and_pasted(naming, copy, cut, paste):
    naming.type("Ali Khan")
    naming.key(pygame.K_LEFT, pygame.KMOD_LSHIFT, times=4)
    naming.key(*cut)
    assert name_in(naming) == "Ali "
    naming.key(pygame.K_HOME)
    naming.key(*paste)
    naming.key(pygame.K_END, pygame.KMOD_LSHIFT)
    naming.key(*copy)
    naming.key(pygame.K_RIGHT)
    naming.key(*paste)
    assert name_in(naming) == "KhanAli Ali "


def test_text_is_taken_only_for_a_field_and_beside_it(open_game, monkeypatch):
    calls = []
    for name in ("start_text_input", "stop_text_input", "set_text_input_rect"):
        monkeypatch.setattr(pygame.key, name, lambda *box, name=name: calls.append((name, *box)))
    game = open_game()
    assert calls == [("stop_text_input",)]
    game.app.navigator.push(NameScene(game.app.navigator))
    game.frame()
    assert calls[1:] == [("start_text_input",), ("set_text_input_rect", FIELD)]
    game.key(pygame.K_ESCAPE)
    assert calls[3:] == [("stop_text_input",)]


def test_an_input_methods_unfinished_text_is_shown_and_then_replaced(naming):
    naming.type("Dr ")
    for text in ("a", "am", "अम"):
        naming.post(pygame.TEXTEDITING, text=text, start=len(text), length=0)
        naming.enter()
        assert name_in(naming) == f"Dr {text}"
    naming.post(pygame.TEXTEDITING, text="", start=0, length=0)
    naming.type("अमृत")
    assert name_in(naming) == "Dr अमृत"


@pytest.mark.parametrize(
    ("notches", "pages"),
    [([1] * 3, 3), ([0.25] * 3, 0), ([0.25] * 4, 1), ([0.6, -0.6] * 9, 0), ([2.5, 1.0] * 15, 2)],
)
def test_a_wheel_turns_a_page_a_notch_and_a_swipe_only_a_few(notches, pages):
    reader = InputReader()
    turns = [
        read(pygame.MOUSEWHEEL, reader, frame / 60, y=int(each), precise_y=each)
        for frame, each in enumerate(notches)
    ]
    assert sum(map(len, turns)) == pages


@pytest.mark.parametrize("waits", [True, False])
def test_the_table_waits_while_the_window_is_minimised(game, waits):
    game.app.waits_while_minimised = waits
    game.start_at(["2S 9S", "3S 4S", "6S 7S"])
    game.wait_for_player()
    game.enter()
    game.post(pygame.WINDOWMINIMIZED)
    if waits:
        for _ in range(100):
            game.app.advance(0.1)
            game.app.jobs.poll(0.005)
        assert len(game.table.tableau.trick) <= 1
        assert game.table.tableau.discard == 46
        game.post(pygame.WINDOWRESTORED)
    game.wait_until(lambda: game.table.tableau.discard == 49)


def test_the_sound_card_is_released_in_silence_and_opened_again(game, tmp_path, monkeypatch):
    def wait_for_sound():
        """By the file's size, as Windows lets nobody read it while it is being written."""
        deadline, enough = time.monotonic() + 30, card.stat().st_size + 40_000
        while card.stat().st_size < enough:
            assert time.monotonic() < deadline
            time.sleep(0.01)

    card = tmp_path / "sound.raw"
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(card))
    for _ in range(2):
        game.app.speaker.play("thulla")
        wait_for_sound()
        game.frame(15)
        assert not pygame.mixer.get_init()
        assert any(card.read_bytes())
        card.unlink()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have their own setting")
@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANGUAGE": "ur:en"}, "ur"),
        ({"LANGUAGE": "fr_FR:hi_IN:en"}, "hi"),
        ({"LANGUAGE": "en", "LANG": "ur_PK.UTF-8"}, "en"),
        ({"LC_ALL": "ur_PK"}, "ur"),
        ({"LC_MESSAGES": "pa_IN.UTF-8"}, "pa"),
        ({"LC_ALL": "pa_PK.UTF-8", "LC_MESSAGES": "hi_IN"}, "ur"),
        ({"LC_ALL": "C", "LANG": "hi_IN"}, "en"),
    ],
)
def test_the_systems_language_is_found_as_gettext_finds_it(variables, code, monkeypatch):
    for name, value in {"LANG": "en_US.UTF-8", **variables}.items():
        monkeypatch.setenv(name, value)
    assert language_for("").code == code


@pytest.mark.parametrize("zoom", [1, 1.5])
@pytest.mark.parametrize("size", [None, (800, 600), (7680, 4320)])
@pytest.mark.parametrize("points", [(1536, 864), (1280, 720), (960, 540), (1366, 768)])
def test_the_window_is_clear_of_the_task_bar_at_any_scale(points, size, zoom, monkeypatch):
    work_area = pygame.Rect(0, 0, points[0], points[1] - 48)
    monkeypatch.setattr(sdl, "screens", lambda: [sdl.Screen(pygame.Rect(0, 0, *points), work_area)])
    with closing(Window(size)) as window:
        window.make_room_for(zoom)
        assert work_area.contains(window.box.inflate(16, 48).move(0, -16))


@pytest.mark.parametrize("is_there", [True, False])
def test_the_window_returns_to_a_second_screen_only_if_it_is_there(is_there, tmp_path, monkeypatch):
    main, second = pygame.Rect(0, 0, 1920, 1080), pygame.Rect(-1600, 0, 1600, 900)
    screens = [sdl.Screen(each, each) for each in [main, second][: 1 + is_there]]
    monkeypatch.setattr(sdl, "screens", lambda: screens)
    file = tmp_path / "window.json"
    file.write_text('{"screen":[-1600,0,1600,900],"box":[-1500,80,900,700],"maximised":false}')
    with closing(Window(None, file)) as window:
        assert window.box == ((-1500, 80, 900, 700) if is_there else (320, 156, 1280, 800))


@pytest.mark.parametrize(
    "text", ["", "[]", "{}", '{"screen":[0,0,9,9],"box":[0,0,0,-1],"maximised":false}']
)
def test_a_damaged_placement_is_ignored(text, tmp_path):
    (tmp_path / "window.json").write_text(text)
    assert load_placement(tmp_path / "window.json") is None


@pytest.mark.parametrize("size", [100, 150])
def test_a_card_can_be_clicked_on_the_smallest_screen(open_game, monkeypatch, size):
    screen = pygame.Rect(0, 0, 800, 480)
    monkeypatch.setattr(sdl, "screens", lambda: [sdl.Screen(screen, screen)])
    game = open_game()
    game.app.change_settings(replace(game.app.settings, size=size))
    assert game.app.window.surface.size == (784, 432)
    game.start_at(["2S 9S KS 4H 5H", "3S 4S 5S", "6S 7S 8S"])
    game.wait_for_player()
    game.click_at(game.card_point(Card.parse("4H")))
    assert str(game.session.round.deal.moves[0]) == "4H"


def test_the_docks_icon_is_large(game, monkeypatch):
    monkeypatch.setattr("thulla_desktop.ui.platform.window.sys", SimpleNamespace(platform="darwin"))
    assert window_icon().size == (512, 512)
