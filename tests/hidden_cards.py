"""Watches every card face that a game's table draws, against what the deal says may be seen."""

from unittest.mock import patch

from tests.caches import no_repeated_parts
from thulla_desktop.rules.events import Drew, Played
from thulla_desktop.scenes.play import Game
from thulla_desktop.scenes.table import TableScene
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.drawing.sprites import CardSprites
from thulla_desktop.ui.table import plates


class CardWatch:
    def __init__(self):
        self.faces_checked = 0
        self._drawn = set()
        self._memory = {}

    def patches(self):
        def noting(function, faces_of):
            def noted(*given, **options):
                self._drawn.update(faces_of(given))
                return function(*given, **options)

            return noted

        draw = TableScene.draw

        def checked(scene, canvas):
            self._drawn = set()
            draw(scene, canvas)
            if isinstance(scene.controller, Game):
                self._check(scene.controller, self._drawn - {None})

        undo = Game.undo

        def noted_undo(game):
            self.note(game)  # A game that is resumed at its result has not been drawn yet.
            undo(game)

        return [
            patch.object(Game, "undo", noted_undo),
            patch.object(TableScene, "draw", checked),
            no_repeated_parts(),
            patch.object(Canvas, "card", noting(Canvas.card, lambda given: given[1:2])),
            patch.object(
                CardSprites, "moving", noting(CardSprites.moving, lambda given: given[1:2])
            ),
            patch.object(
                plates, "draw_open_hand", noting(plates.draw_open_hand, lambda given: given[2])
            ),
        ]

    def note(self, game):
        """What has been played stays known after an undo, and so does a lone player's hand."""
        deal, viewer = game.session.deal, game.viewer
        known, last_hand = self._memory.setdefault((game, deal.start.hands), (set(), set()))
        events = deal.view(None).events
        known.update(event.card for event in events if isinstance(event, Played | Drew))
        if viewer is not None:
            last_hand.update(deal.hands[viewer])
            if not game.session.setup.is_shared:
                known.update(last_hand)
        if not game.table.is_busy:  # On a shared screen, a hand turns over as its owner plays.
            last_hand.intersection_update(() if viewer is None else deal.hands[viewer])
        return known | last_hand

    def _check(self, game, faces):
        self.faces_checked += len(faces)
        hidden = faces - self.note(game)
        assert not hidden, f"{sorted(map(str, hidden))} drawn face up"
