"""What is wrong with the screen that is showing."""

from itertools import combinations
from typing import NamedTuple

import pygame

from tests.tour.sentences import TYPED_NAMES
from thulla_desktop.ui.drawing.boxes import box_at
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.ui.text import line_width

SQUINT = 12
"""Words may not have to shrink below this size."""

_INK = 0.48
"""The share of a line's height that every letter fills."""
_BLANK = pygame.Surface((1, 1))


class _Writing(NamedTuple):
    text: str
    ink: pygame.Rect


class _NoCards:
    def resting(self, *how):
        return _BLANK

    moving = forget_flights = resting


class _Proof(Canvas):
    """Fits text as the game's canvas does, but notes where it would go instead of painting."""

    def __init__(self, canvas, zoom):
        super().__init__(canvas.surface, canvas.theme, zoom)
        self.cards = _NoCards()
        self.writings = []
        self.squints = set()

    def kept(self, key, make):
        return _BLANK

    def stamp(self, key, box, paint):
        paint()

    def polygon(self, points, colour, *, smooth=True):
        pass

    def text(self, text, box, style, *, shrink=True):
        if not text:
            return
        fit = self.fit(text, box, style, shrink=shrink)
        size, lines = fit.size, fit.lines
        if size < self.pixels(min(SQUINT, style.size)) and any(map(str.isalpha, text)):
            self.squints.add(text)
        width = (
            max(line_width(line, size, style.weight, fit.nastaliq) for line in lines) / self.scale
        )
        height = (len(lines) - 1 + _INK) * fit.line_height / self.scale
        if height > box.height:
            self.cut_short.add(text)
        ink = box_at(box.center, width, height)
        ink.left = box.left + (box.width - width) * style.align.value
        ink = pygame.Rect(self.pixel_box(ink)).inflate(-2, 0)
        self.writings.append(_Writing(text, ink.clip(self._clip or ink)))


class Inspector:
    def __init__(self, game):
        self.game = game
        self.texts = set()
        """Everything that has been on a screen."""
        self._tabbed = set()

    def faults(self):
        yield from self._text_faults()
        yield from self._control_faults()
        yield from self._keyboard_faults()

    def _text_faults(self):
        app, scene = self.game.app, self.game.scene
        proof = _Proof(app.canvas, app.settings.size / 100)
        scene.draw(proof)
        self.texts |= {each.text for each in proof.writings}
        yield from (f"cut short: {text}" for text in proof.cut_short - TYPED_NAMES)
        yield from (f"too small: {text}" for text in proof.squints - proof.cut_short - TYPED_NAMES)
        proof.writings = []
        scene.widgets.draw(proof)
        window = proof.surface.get_rect()
        writings = [each for each in proof.writings if each.ink]
        yield from (f"off screen: {each.text}" for each in writings if each.ink not in window)
        for one, other in combinations(writings, 2):
            if one.text != other.text and one.ink.colliderect(other.ink):
                yield f"overprinted: {one.text} | {other.text}"

    def _controls(self):
        widgets = self.game.scene.widgets.all
        return [each for each in widgets if each.takes_focus and each.key != Picker.KEY]

    def _control_faults(self):
        area = self.game.app.canvas.area.inflate(1, 1)
        boxes = {each.key: each.box.clip(each.window or each.box) for each in self._controls()}
        boxes = {key: box for key, box in boxes.items() if box}
        yield from (f"outside the window: {key}" for key in boxes if not area.contains(boxes[key]))
        for one, other in combinations(boxes, 2):
            if boxes[one].inflate(-1, -1).colliderect(boxes[other]):
                yield f"overlapping: {one} | {other}"

    def _keyboard_faults(self):
        game, scene = self.game, self.game.scene
        keys = tuple(each.key for each in scene.widgets.all if each.key in scene.widgets)
        if (type(scene), keys) in self._tabbed:
            return
        self._tabbed.add((type(scene), keys))
        unreached = set(keys)
        for _ in keys:
            game.post(pygame.KEYDOWN, key=pygame.K_TAB, mod=0)
            game.frame(0)
            focused = scene.widgets.focused
            if _shows_all_it_can(focused):
                unreached.discard(focused.key)
        yield from (f"Tab does not show: {key}" for key in unreached)
        if len(set(keys)) < len(keys):
            yield "two controls share a key"


def _shows_all_it_can(widget):
    """A control that is taller than its scrolling window can only fill it."""
    box, window = widget.box, widget.window or widget.box
    return box.clip(window).height >= min(box.height, window.height) - 0.01
