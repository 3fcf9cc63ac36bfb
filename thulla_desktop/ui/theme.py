"""The colours of the game."""

from dataclasses import dataclass

Colour = tuple[int, int, int]


@dataclass(frozen=True, slots=True)
class Deck:
    back: str = "phulkari"
    four_colour: bool = False
    large_print: bool = False


@dataclass(frozen=True, slots=True)
class Theme:
    deck: Deck = Deck()
    felt: Colour = (27, 116, 86)
    felt_edge: Colour = (7, 52, 45)
    panel: Colour = (9, 38, 33)
    control: Colour = (33, 66, 59)
    control_hover: Colour = (48, 90, 80)
    text: Colour = (250, 245, 233)
    quiet: Colour = (176, 206, 194)
    disabled: Colour = (104, 134, 124)
    ink: Colour = (24, 26, 30)
    gold: Colour = (242, 181, 58)
    gold_hover: Colour = (255, 205, 100)
    thulla: Colour = (208, 36, 106)
    known: Colour = (250, 204, 222)
    good: Colour = (126, 222, 170)
    seats: tuple[Colour, ...] = (
        (242, 181, 58),
        (56, 190, 180),
        (246, 138, 60),
        (242, 140, 180),
        (150, 184, 250),
        (176, 214, 96),
        (200, 160, 240),
        (226, 208, 178),
    )


def theme_for(table: str, deck: Deck) -> Theme:
    return Theme(deck)


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
