"""What is wrong with the screen that is showing."""

from itertools import combinations, pairwise
from typing import NamedTuple

import pygame

from tests.tour.samples import TYPED_NAMES
from thulla_desktop.ui.drawing.boxes import box_at
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.ui.text import line_width

SQUINT = 12
"""Words may not have to shrink below this size."""

_INK = 0.48
"""The share of a line's height that every letter fills."""
_STOPS = (".", "\N{ARABIC FULL STOP}", "\N{DEVANAGARI DANDA}")
_BLANK = pygame.Surface((1, 1))


class _Writing(NamedTuple):
    text: str
    ink: pygame.Rect
    fault: str


def _paint_nothing(*what, **how):
    return _BLANK


class _NoCards:
    resting = moving = forget_flights = _paint_nothing


class _Proof(Canvas):
    """Fits text as the game's canvas does, but notes where it would go instead of painting."""

    def __init__(self, canvas, zoom):
        super().__init__(canvas.surface, canvas.theme, zoom)
        self.cards = _NoCards()
        self.writings = []
        self._known = {}

    kept = polygon = arrow = box = disc = fill = suit = _paint_nothing
    card = place_card = place = picture = _paint_nothing

    def part(self, name, state, paint):
        paint()

    def stamp(self, key, box, paint):
        self._once(key, box, paint)

    def text(self, text, box, style, *, shrink=True):
        if text:
            self._once((text, style, shrink), box, lambda: self._write(text, box, style, shrink))

    def _once(self, key, box, paint):
        """Most of a screen is as it was on some screen before."""
        key = key, *box, self._x_sign, self._x_origin, self._clip
        if key in self._known:
            self.writings += self._known[key]
        else:
            start = len(self.writings)
            paint()
            self._known[key] = self.writings[start:]

    def _write(self, text, box, style, shrink):
        fit = self.fit(text, box, style, shrink=shrink)
        size, lines = fit.size, fit.lines
        is_small = size < self.pixels(min(SQUINT, style.size)) and any(map(str.isalpha, text))
        width = (
            max(line_width(line, size, style.weight, fit.nastaliq) for line in lines) / self.scale
        )
        height = (len(lines) - 1 + _INK) * fit.line_height / self.scale
        is_cut = height > box.height or not fit.is_whole
        fault = "cut short" if is_cut else "too small" if is_small else ""
        ink = box_at(box.center, width, height)
        ink.left = box.left + (box.width - width) * style.align.value
        ink = pygame.Rect(self.pixel_box(ink)).inflate(-2, 0)
        self.writings.append(_Writing(text, ink.clip(self._clip or ink), fault))


class Inspector:
    def __init__(self, game):
        self.game = game
        self.drawn = set()
        self.spoken = set()
        """What the voice says of the widgets that have been on a screen."""
        self._tabbed = set()
        self._proof = self._proof_of = None

    def faults(self):
        yield from self._text_faults()
        yield from self._control_faults()
        yield from self._keyboard_faults()

    def _text_faults(self):
        app, scene = self.game.app, self.game.scene
        if self._proof_of is not app.canvas:
            self._proof, self._proof_of = _Proof(app.canvas, app.settings.size / 100), app.canvas
        proof, proof.writings = self._proof, []
        scene.widgets.draw = _paint_nothing
        scene.draw(proof)
        del scene.widgets.draw
        under_widgets = len(proof.writings)
        scene.widgets.draw(proof)
        texts = [each.text for each in proof.writings]
        # A caption may be drawn in two halves.
        self.drawn.update(texts, (f"{a} {b}" for a, b in pairwise(texts) if a.endswith(_STOPS)))
        self.spoken |= {str(each.describe()) for each in scene.widgets.all}
        for text, _ink, fault in proof.writings:
            if fault and text not in TYPED_NAMES:
                yield f"{fault}: {text}"
        window = proof.surface.get_rect()
        writings = [each for each in proof.writings[under_widgets:] if each.ink]
        yield from (f"off screen: {each.text}" for each in writings if each.ink not in window)
        inks = [each.ink for each in writings]
        for index, one in enumerate(writings):
            for other in one.ink.collidelistall(inks):
                if other > index and one.text != writings[other].text:
                    yield f"overprinted: {one.text} | {writings[other].text}"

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
