"""Faults seen in other card games, judged by the cards that are really drawn."""

from itertools import count, pairwise
from typing import NamedTuple
from unittest.mock import patch

import pygame
import pytest

from tests.caches import no_repeated_parts
from thulla_desktop.rules import Card
from thulla_desktop.session.settings import SPEEDS
from thulla_desktop.storage import open_store
from thulla_desktop.ui.art.face import card_face
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.window import Window
from thulla_desktop.ui.table.tableau import Tableau
from tools.driver import table_of

LEAST_REST = {"slow": 1.2, "normal": 0.75, "fast": 0.55, "instant": 0.55}
"""Seconds."""


class Drawn(NamedTuple):
    face: Card | None
    centre: tuple[int, int]
    width: int
    angle: float


def cards(names):
    return {Card.parse(name) for name in names.split()}


def drawn_cards(game):
    """The cards of a fresh frame, in pixels, but for any that is turning over or changing size."""
    drawn, draw = [], Canvas.card

    def noting(canvas, face, centre, width, angle=0, **look):
        drawn.append(Drawn(face, canvas.pixel_point(centre), canvas.pixels(width), angle))
        draw(canvas, face, centre, width, angle, **look)

    with patch.object(Canvas, "card", noting), no_repeated_parts():
        game.app.navigator.redraw()
        game.app.draw()
    return drawn


@pytest.mark.parametrize("seats", [3, 8])
def test_show_all_hands_draws_the_cards_dealt_to_each_seat(open_game, seats):
    game = open_game(speed="instant")
    game.start(table_of(seats, deals=1), number=7)
    dealt = game.session.deal.start.hands
    game.play_to_result()
    game.click("hands")
    places = {}

    def note_place(canvas, centre, radius, seat, name, *expression):
        places[seat] = pygame.Vector2(canvas.pixel_point(centre))

    with patch("thulla_desktop.scenes.shell.parts.draw_avatar", note_place):
        drawn = drawn_cards(game)
    shown = [[] for _ in dealt]
    for card in drawn:
        x, y = card.centre
        before_it = [seat for seat, place in places.items() if place.x < x]
        owner = min(before_it, key=lambda seat: (abs(places[seat].y - y), x - places[seat].x))
        shown[owner].append(card.face)
    assert list(map(sorted, shown)) == list(map(sorted, dealt))
    assert len({card.centre for card in drawn}) == 52
    assert all(game.app.window.surface.get_rect().collidepoint(card.centre) for card in drawn)


@pytest.mark.parametrize("speed", SPEEDS)
@pytest.mark.parametrize("last", ["8H", "8C"], ids=["clean", "thulla"])
def test_a_finished_trick_rests_before_it_moves(open_game, speed, last):
    game, trick, frame = open_game(speed=speed), cards(f"4H QH {last}"), 0.025
    game.start_at([f"{last} 3D", "4H 9S", "QH 2D"], leader=1, moves=["4H", "QH"])
    game.wait_for_player()
    game.click_at(game.card_point(Card.parse(last)))

    def lying():
        return {card for card in drawn_cards(game) if card.face in trick}

    game.wait_until(lambda: len(game.table.tableau.trick) == 3, frame=frame)
    landed = lying()
    assert len({card.centre for card in landed}) == 3
    for _ in range(round(LEAST_REST[speed] / frame)):
        game.app.advance(frame)
        assert lying() == landed
    game.wait(2)
    assert not lying() & landed


@pytest.mark.parametrize("taker", [0, 1], ids=["by the player", "by a computer player"])
def test_a_quit_at_any_moment_of_a_pickup_resumes_with_every_card_in_place(
    open_game, tmp_path, taker
):
    mine, theirs = ("KH", "QH") if taker == 0 else ("QH", "KH")
    hands = [f"{mine} 9S 5D", f"{theirs} 2D", "8C", "7S 6S"]
    held = cards("9S 5D KH QH 8C" if taker == 0 else "9S 5D")

    def reach_the_thulla(folder):
        game = open_game(store=open_store(folder), speed="fast")
        game.start_at(hands, moves=[mine])
        game.wait_until(lambda: len(game.session.deal.moves) == 3)
        return game

    pictures, resumed = set(), []
    for moment in count():
        game = reach_the_thulla(tmp_path / str(moment))
        deal = game.session.deal
        for _ in range(moment * 9):
            game.app.advance(1 / 60)
        if game.table.tableau.trick_number > deal.previous.trick_number:
            break
        pictures.add(tuple(drawn_cards(game)))
        game.post(pygame.QUIT)
        game.frame()
        assert not game.app.running
        game.close()

        game = open_game(store=open_store(tmp_path / str(moment)))
        game.enter()
        assert game.session.deal.moves[:3] == deal.moves
        resumed.append((game.table.tableau, drawn_cards(game)))
        game.close()
    assert len(pictures) > 4
    for tableau, drawn in resumed:
        assert tableau == Tableau.of(deal.view(0), 0)
        assert {card.face for card in drawn} - {None} == held
        assert drawn == resumed[0][1]


def test_a_card_is_drawn_afresh_for_a_screen_of_twice_the_density(open_game, monkeypatch):
    king = Card.parse("KD")

    def on_screen(density):
        """The king's width, and its pixels inside the rounded corners."""
        monkeypatch.setattr(Window, "pixels_per_point", density)
        game = open_game(size=(800 * density, 600 * density))
        game.start_at(["KD", "2H 3H", "4H 5H"], leader=1)
        drawn = next(card for card in drawn_cards(game) if card.face == king)
        assert drawn.angle == 0
        art = card_face(king, drawn.width, game.app.theme.deck)
        margin = (-drawn.width // 5,) * 2
        box = art.get_rect(center=drawn.centre).inflate(margin)
        seen = game.app.window.surface.subsurface(box).copy()
        game.close()
        return seen, art.subsurface(art.get_rect().inflate(margin))

    def pixels(picture):
        return pygame.image.tobytes(picture, "RGB")

    def sharp_edges(picture):
        green = pixels(picture)[1::3]
        return sum(abs(one - other) > 100 for one, other in pairwise(green))

    small, _art = on_screen(1)
    large, art = on_screen(2)
    assert large.width > 1.6 * small.width
    assert pixels(large) == pixels(art)
    assert sharp_edges(large) > 2 * sharp_edges(pygame.transform.smoothscale(small, large.size))
