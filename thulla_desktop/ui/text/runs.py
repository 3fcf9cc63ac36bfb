"""The pieces that a line is made of."""

from dataclasses import dataclass
from typing import Protocol

import pygame

from thulla_desktop.ui.text.fonts import Weight, font
from thulla_desktop.ui.theme import Colour
from thulla_desktop.wording.characters import visible

CAPITAL_HEIGHT = 0.64


class Run(Protocol):
    @property
    def width(self) -> int: ...

    @property
    def overhang(self) -> tuple[int, int]:
        """How far ink reaches beyond the left and right edges."""

    def advance(self, characters: int) -> int:
        """The width of the first so many characters."""

    def draw(self, line: pygame.Surface, x: int, baseline: int, colour: Colour) -> None: ...


@dataclass(frozen=True, slots=True)
class LatinRun:
    text: str
    size: int
    weight: Weight
    overhang = (0, 0)

    @property
    def width(self) -> int:
        return self.advance(len(self.text))

    def advance(self, characters: int) -> int:
        return font(self.size, self.weight).size(visible(self.text[:characters]))[0]

    def draw(self, line: pygame.Surface, x: int, baseline: int, colour: Colour) -> None:
        if self.width:
            face = font(self.size, self.weight)
            letters = face.render(visible(self.text), True, colour)
            line.blit(letters, (x, baseline - face.get_ascent()))


@dataclass(frozen=True, slots=True)
class Placeholder:
    """A box, for a cluster that no font has."""

    size: int
    overhang = (0, 0)

    @property
    def width(self) -> int:
        return max(1, round(self.size * 0.6))

    def advance(self, characters: int) -> int:
        return self.width if characters else 0

    def draw(self, line: pygame.Surface, x: int, baseline: int, colour: Colour) -> None:
        stroke = max(1, round(self.size / 16))
        height = round(self.size * CAPITAL_HEIGHT)
        box = (x + stroke, baseline - height, self.width - 2 * stroke, height)
        pygame.draw.rect(line, colour, box, stroke)
