import pygame
import pytest

from thulla_desktop.resources import asset_path
from thulla_desktop.rules.cards import DECK, SUITS, Card, Suit
from thulla_desktop.ui import art
from thulla_desktop.ui.art.palette import INK, IVORY
from thulla_desktop.ui.theme import Deck


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def coloured(surface, colour, tolerance=24):
    return pygame.mask.from_threshold(surface, colour, (tolerance, tolerance, tolerance, 255))


def index_of(face):
    width, height = face.size
    return face.subsurface(0, 0, width * art.INDEX_WIDTH, height * art.INDEX_HEIGHT)


@pytest.mark.parametrize("width", [1, 44, 45, 97, 141, 420])
def test_cards_have_the_size_asked_for(width):
    size = (width, round(width * art.CARD_ASPECT))
    assert art.card_face(Card.parse("QH"), width, Deck()).size == size
    assert art.card_back(width, Deck()).size == size


@pytest.mark.parametrize("width", [44, 140])
def test_cards_are_solid_with_clear_corners_and_a_darker_edge(width):
    for card in (art.card_back(width, Deck()), art.card_face(Card.parse("2S"), width, Deck())):
        assert max(card.get_at((0, 0)).a, card.get_at((width - 1, card.height - 1)).a) < 16
        assert pygame.mask.from_surface(card, 250).count() > 0.98 * width * card.height
        assert card.get_at((0, card.height // 2)).g < pygame.Color(IVORY).g - 60


def test_the_index_alone_tells_the_smallest_cards_apart():
    assert len({pixels(index_of(art.card_face(card, 44, Deck()))) for card in DECK}) == len(DECK)


def test_the_index_fits_the_strip_that_a_fanned_hand_shows():
    assert art.INDEX_WIDTH <= 0.27
    assert art.INDEX_HEIGHT <= 0.42


@pytest.mark.parametrize("width", [90, 200])
def test_every_index_has_clear_paper_around_it(width):
    for card in DECK:
        index = index_of(art.card_face(card, width, Deck()))
        right, bottom = index.width - 1, index.height - 1
        margin = [(right, y) for y in range(2, bottom)] + [(x, bottom) for x in range(2, right)]
        assert min(index.get_at(point).g for point in margin) > 200, card
        assert coloured(index, INK[card.suit]).count() > 0.15 * index.width * index.height, card


@pytest.mark.parametrize("suit", SUITS)
def test_number_cards_show_their_number_of_separate_pips(suit):
    for rank in range(9):
        middle = art.card_face(Card.of(suit, rank), 200, Deck()).subsurface(50, 5, 100, 270)
        assert len(coloured(middle, INK[suit], 90).connected_components(20)) == rank + 2


@pytest.mark.parametrize("name", ["KS", "QH", "JD", "10C", None])
def test_courts_tens_and_backs_look_the_same_upside_down(name):
    card = art.card_face(Card.parse(name), 200, Deck()) if name else art.card_back(200, Deck())
    turned = pygame.transform.rotate(card, 180)
    alike = pygame.mask.from_threshold(card, (0, 0, 0), (70, 70, 70, 255), turned)
    assert alike.count() > 0.97 * card.width * card.height


def test_a_suit_symbol_takes_its_own_ink_or_the_colour_given():
    assert art.suit_symbol(Suit.HEARTS, 32).get_at((16, 16)) == pygame.Color(INK[Suit.HEARTS])
    assert art.suit_symbol(Suit.HEARTS, 32, (0, 9, 255)).get_at((16, 16)) == (0, 9, 255, 255)


@pytest.mark.parametrize("size", [16, 33, 256])
def test_emblems_are_square_and_fill_their_space(size):
    for emblem in (art.star(size), art.icon(size), *(art.suit_symbol(s, size) for s in SUITS)):
        assert emblem.size == (size, size)
        assert emblem.get_bounding_rect().height > 0.85 * size


@pytest.mark.parametrize("size", [(3840, 40), (1001, 13), (5, 8)])
def test_the_border_covers_its_whole_strip(size):
    strip = art.border_strip(*size)
    assert strip.size == size
    assert pygame.mask.from_surface(strip, 250).count() == size[0] * size[1]


def test_art_with_no_room_is_empty():
    assert art.card_back(0, Deck()).size == art.star(0).size == art.icon(0).size == (0, 0)
    assert art.border_strip(100, 0).size == (100, 0)


def test_the_icon_file_matches_its_source():
    saved = pygame.image.load(asset_path("icon", "thulla.png"))
    alike = pygame.mask.from_threshold(saved, (0, 0, 0), (8, 8, 8, 255), art.icon(256))
    assert alike.count() > 0.99 * 256 * 256
