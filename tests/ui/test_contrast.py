"""WCAG 2 contrast: of the themes' colours, of the cards, and of text on real screens."""

import numpy as np
import pygame
import pytest

from tests.pupil import answer, enter_school, reach_question
from tests.storage.games import LOST_TO_A_THULLA, SECOND_BY_A_THULLA, enter
from thulla_desktop.rules.cards import SUITS, Card
from thulla_desktop.ui import art
from thulla_desktop.ui.art.palette import CREAM, IVORY
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.drawing.sprites import CardSprites
from thulla_desktop.ui.text.runs import symbol_colour
from thulla_desktop.ui.theme import Deck, Theme, table_names, theme_for

TEXT = 4.5
SHAPES = 3.0

DARK_GROUNDS = ("felt", "felt_edge", "panel", "control", "control_hover")
LIGHT_GROUNDS = ("text", "gold", "gold_hover", "known", "good")
GROUNDS_OF = {
    "text": (*DARK_GROUNDS, "highlight", "thulla"),
    "quiet": DARK_GROUNDS,
    "gold": DARK_GROUNDS,
    "good": DARK_GROUNDS,
    "disabled": ("panel", "control"),
    "ink": LIGHT_GROUNDS,
}

every_table = pytest.mark.parametrize("table", table_names())
both_decks = pytest.mark.parametrize("four_colour", [False, True])


def luminance(colours):
    level = np.asarray(colours)[..., :3] / 255
    linear = np.where(level <= 0.04045, level / 12.92, ((level + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def contrast(first, second):
    ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05)
    return np.maximum(ratio, 1 / ratio)


def test_the_measure_gives_the_well_known_ratios():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((255, 255, 255), (118, 118, 118)) == pytest.approx(4.54, abs=0.01)


def test_each_table_has_its_own_felt_and_an_unknown_one_the_default():
    deck = Deck("ajrak")
    assert len({theme_for(table, deck).felt for table in table_names()}) == len(table_names())
    assert theme_for("marble", deck) == theme_for("green", deck) == Theme(deck)


@every_table
def test_every_colour_of_text_reads_on_its_grounds(table):
    theme = theme_for(table, Deck())
    for ink, grounds in GROUNDS_OF.items():
        for ground in grounds:
            assert contrast(getattr(theme, ink), getattr(theme, ground)) >= TEXT, (ink, ground)
    assert contrast(theme.ink, theme.seats).min() >= TEXT


@every_table
@both_decks
def test_suit_symbols_stand_out_among_letters(table, four_colour):
    theme = theme_for(table, Deck(four_colour=four_colour))
    for suit in SUITS:
        assert contrast(art.suit_ink(suit, theme.deck), theme.text) >= TEXT
        for ink, grounds in ((theme.text, DARK_GROUNDS), (theme.ink, LIGHT_GROUNDS)):
            symbol = symbol_colour(suit, ink, four_colour)
            for ground in grounds:
                assert contrast(symbol, getattr(theme, ground)) >= SHAPES, (suit, ground)


def test_the_high_contrast_table_sets_its_controls_off_from_their_ground():
    theme = theme_for("contrast", Deck())
    assert contrast(theme.outline, [theme.felt, theme.panel, theme.control]).min() >= SHAPES
    for fill in (theme.gold, theme.control_hover, theme.highlight, theme.thulla):
        assert contrast(fill, [theme.felt, theme.panel]).min() >= SHAPES


@both_decks
@pytest.mark.parametrize("dimmed", [False, True])
def test_a_cards_ink_reads_on_its_paper(four_colour, dimmed):
    deck = Deck(four_colour=four_colour)
    for suit in SUITS:
        card = Card.of(suit, 1)
        lit, shown = (CardSprites(deck, 0).resting(card, 100, 0, dim) for dim in (False, dimmed))
        ink, paper, tint = (
            pygame.surfarray.array3d(shown)[_pixels_of(colour, lit)][0]
            for colour in (art.suit_ink(suit, deck), IVORY, CREAM)
        )
        assert contrast(ink, paper) >= TEXT, suit
        assert contrast(ink, tint) >= SHAPES, suit


def _pixels_of(colour, picture):
    return (pygame.surfarray.array3d(picture) == pygame.Color(colour)[:3]).all(axis=2)


@pytest.fixture
def ratios(monkeypatch):
    """The contrast of each text, in each place, with the pixels that it was drawn over."""
    found = {}
    draw_text = Canvas.text

    def measured(canvas, text, box, style, **options):
        beneath = list(canvas._marks)
        draw_text(canvas, text, box, style, **options)
        ink, room = canvas.theme.colour(style.colour), pygame.Rect(canvas.pixel_box(box))
        if text.strip() and (key := (text, ink, *room)) not in found:
            before, after = (_painted(canvas, marks, room) for marks in (beneath, canvas._marks))
            ground = before[(before != after).any(axis=2)]
            # The median passes over a line that strikes the text out.
            found[key] = np.median(contrast(ink, ground)) if ground.size else 1

    monkeypatch.setattr(Canvas, "text", measured)
    return found


def _painted(canvas, marks, room):
    """A picture that is partly clear is judged over the felt's lit middle."""
    view = pygame.Surface(room.size, depth=32)
    view.fill(canvas.theme.felt)
    for mark in marks:
        if room.colliderect(mark.box):
            mark.paint(view, pygame.Rect(mark.box).move(-room.x, -room.y), *mark.details)
    return pygame.surfarray.array3d(view)


def visit_the_menus(game):
    for record in (LOST_TO_A_THULLA, SECOND_BY_A_THULLA):
        enter(game.app.store, record)
    for key in ("new", "learn", "family", "history", "statistics", "how", "settings", "about"):
        game.click(key)
        game.app.navigator.pop_to_root()


def play_a_deal(game):
    game.start_at(["2S 9H KD", "5S 3H 4C", "AS 7D 8C", "QH JD 6C"])
    game.play_to_result()


def miss_a_question(game):
    enter_school(game, "drills", "start")
    reach_question(game)
    answer(game, right=False)
    game.enter()


@every_table
@pytest.mark.parametrize("tour", [visit_the_menus, play_a_deal, miss_a_question])
def test_all_text_on_real_screens_reads_on_what_lies_under_it(ratios, open_game, table, tour):
    game = open_game(table_theme=table, counter="everything", speed="instant")
    assert game.app.canvas.theme == theme_for(table, Deck())
    tour(game)
    assert len(ratios) > 40
    assert {text: ratio for text, ratio in ratios.items() if ratio < TEXT} == {}
