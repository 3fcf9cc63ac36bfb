import pygame
import pytest

from thulla_desktop.resources import asset_path
from thulla_desktop.rules.cards import DECK, SUITS, Card, Suit
from thulla_desktop.ui import art
from thulla_desktop.ui.art.backs import card_back
from thulla_desktop.ui.art.face import card_face
from thulla_desktop.ui.art.palette import IVORY
from thulla_desktop.ui.theme import Deck, back_names

FOUR_COLOUR = Deck(four_colour=True)
LARGE_PRINT = Deck(large_print=True)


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
    assert card_face(Card.parse("QH"), width, Deck()).size == size
    assert card_back(width, Deck()).size == size


@pytest.mark.parametrize("width", [44, 140])
def test_cards_are_solid_with_clear_corners_and_a_darker_edge(width):
    for card in (card_back(width, Deck()), card_face(Card.parse("2S"), width, Deck())):
        assert max(card.get_at((0, 0)).a, card.get_at((width - 1, card.height - 1)).a) < 16
        assert pygame.mask.from_surface(card, 250).count() > 0.98 * width * card.height
        assert card.get_at((0, card.height // 2)).g < pygame.Color(IVORY).g - 60


@pytest.mark.parametrize("deck", [Deck(), LARGE_PRINT])
def test_the_index_tells_the_smallest_cards_apart_without_colour(deck):
    indices = (index_of(card_face(card, 44, deck)) for card in DECK)
    shapes = {pixels(coloured(index, IVORY, 100).to_surface()) for index in indices}
    assert len(shapes) == len(DECK)


def test_the_index_fits_the_strip_that_a_fanned_hand_shows():
    assert art.INDEX_WIDTH <= 0.27
    assert art.INDEX_HEIGHT <= 0.42


@pytest.mark.parametrize("width", [90, 200])
@pytest.mark.parametrize("deck", [Deck(), FOUR_COLOUR, LARGE_PRINT])
def test_every_index_has_clear_paper_around_it(width, deck):
    for card in DECK:
        index = index_of(card_face(card, width, deck))
        right, bottom = index.width - 1, index.height - 1
        margin = [(right, y) for y in range(2, bottom)] + [(x, bottom) for x in range(2, right)]
        assert min(index.get_at(point).g for point in margin) > 200, card
        inked = coloured(index, art.suit_ink(card.suit, deck)).count()
        assert inked > 0.15 * index.width * index.height, card


def test_the_four_colour_deck_has_blue_diamonds_and_green_clubs():
    inks = {suit: art.suit_ink(suit, FOUR_COLOUR) for suit in SUITS}
    assert max(inks.pop(Suit.SPADES)) < 48
    strongest = {suit: "RGB"[ink.index(max(ink))] for suit, ink in inks.items()}
    assert strongest == {Suit.HEARTS: "R", Suit.DIAMONDS: "B", Suit.CLUBS: "G"}


@pytest.mark.parametrize("name", ["AD", "7D", "QD"])
def test_no_red_ink_is_left_on_a_blue_diamond(name):
    red = art.suit_ink(Suit.HEARTS, FOUR_COLOUR)
    assert not coloured(card_face(Card.parse(name), 200, FOUR_COLOUR), red, 4).count()


def test_large_print_has_a_bolder_index_and_a_rank_a_third_of_the_card_tall():
    for card in DECK:
        ink = art.suit_ink(card.suit, LARGE_PRINT)
        plain, large = (card_face(card, 60, deck) for deck in (Deck(), LARGE_PRINT))
        assert coloured(index_of(large), ink).count() > coloured(index_of(plain), ink).count()
        figures = coloured(large.subsurface(18, 0, 42, 42), ink, 90).get_bounding_rects()
        assert max(figure.height for figure in figures) > large.height / 3, card


@pytest.mark.parametrize("width", [42, 140])
def test_each_back_has_its_own_design_and_an_unknown_one_the_default(width):
    backs = [pixels(card_back(width, Deck(back))) for back in back_names()]
    assert len(set(backs)) == len(backs)
    assert pixels(card_back(width, Deck("tartan"))) == backs[0]


@pytest.mark.parametrize("width", [45, 98, 100])
def test_no_gap_shows_between_the_halves_of_a_card(width):
    for card in (card_back(width, Deck()), card_face(Card.parse("KS"), width, Deck())):
        assert all(card.get_at((width // 3, y)).a == 255 for y in range(1, card.height - 1))


@pytest.mark.parametrize("suit", SUITS)
def test_number_cards_show_their_number_of_separate_pips(suit):
    ink = art.suit_ink(suit, Deck())
    for rank in range(9):
        middle = card_face(Card.of(suit, rank), 200, Deck()).subsurface(50, 5, 100, 270)
        assert len(coloured(middle, ink, 90).connected_components(20)) == rank + 2


@pytest.mark.parametrize("name", ["KS", "QH", "JD", "10C", None])
def test_courts_tens_and_backs_look_the_same_upside_down(name):
    card = card_face(Card.parse(name), 200, Deck()) if name else card_back(200, Deck())
    turned = pygame.transform.rotate(card, 180)
    alike = pygame.mask.from_threshold(card, (0, 0, 0), (70, 70, 70, 255), turned)
    assert alike.count() > 0.97 * card.width * card.height


def test_a_suit_symbol_takes_the_colour_given():
    assert art.suit_symbol(Suit.HEARTS, 32, (0, 9, 255)).get_at((16, 16)) == (0, 9, 255, 255)


@pytest.mark.parametrize("size", [16, 33, 256])
def test_emblems_are_square_and_fill_their_space(size):
    symbols = (art.suit_symbol(suit, size, (0, 0, 0)) for suit in SUITS)
    for emblem in (art.star(size), art.icon(size), *symbols):
        assert emblem.size == (size, size)
        assert emblem.get_bounding_rect().height > 0.85 * size


@pytest.mark.parametrize("size", [(3840, 40), (1001, 13), (5, 8)])
def test_the_border_covers_its_whole_strip(size):
    strip = art.border_strip(*size)
    assert strip.size == size
    assert pygame.mask.from_surface(strip, 250).count() == size[0] * size[1]


def test_art_with_no_room_is_empty():
    assert card_back(0, Deck()).size == art.star(0).size == art.icon(0).size == (0, 0)
    assert art.border_strip(100, 0).size == (100, 0)


def test_the_icon_file_matches_its_source():
    saved = pygame.image.load(asset_path("icon", "thulla.png"))
    alike = pygame.mask.from_threshold(saved, (0, 0, 0), (8, 8, 8, 255), art.icon(256))
    assert alike.count() > 0.99 * 256 * 256
