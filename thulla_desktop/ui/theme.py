"""The colours of the game: its tables, and the choice of deck."""

from dataclasses import dataclass, replace
from enum import Enum

from thulla_desktop.wording.i18n import _

Colour = tuple[int, int, int]


class Role(Enum):
    """A colour of whichever theme is in use."""

    TEXT = "text"
    QUIET = "quiet"
    INK = "ink"
    GOLD = "gold"
    GOOD = "good"
    THULLA = "thulla"
    FELT = "felt"
    PANEL = "panel"
    CONTROL = "control"
    EDGE = "control_hover"
    BAND = "band"


@dataclass(frozen=True, slots=True)
class Deck:
    back: str = "phulkari"
    four_colour: bool = False
    large_print: bool = False


@dataclass(frozen=True, slots=True)
class Theme:
    deck: Deck = Deck()
    felt: Colour = (18, 96, 71)
    felt_edge: Colour = (6, 50, 43)
    floor: Colour = (38, 22, 19)
    """The rug that the table stands on."""
    wood: Colour = (126, 72, 38)
    weave: Colour = (150, 255, 225)
    """The tint of the star that is woven into the felt."""
    veil: Colour = (84, 96, 94)
    """Multiplies whatever lies behind a dialog."""
    panel: Colour = (8, 34, 30)
    control: Colour = (29, 61, 54)
    control_hover: Colour = (44, 85, 75)
    highlight: Colour = (24, 110, 82)
    """Marks part of a panel or a control, such as selected text."""
    outline: Colour | None = None
    """Stroked round panels and controls."""
    text: Colour = (250, 245, 233)
    quiet: Colour = (192, 219, 208)
    disabled: Colour = (138, 168, 158)
    ink: Colour = (24, 26, 30)
    gold: Colour = (250, 196, 76)
    gold_hover: Colour = (255, 216, 122)
    thulla: Colour = (208, 36, 106)
    known: Colour = (250, 204, 222)
    focus: Colour = (64, 168, 255)
    """Rings the card that the keys are on. Gold is kept for advice."""
    good: Colour = (134, 228, 176)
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

    @property
    def band(self) -> Colour:
        """Shades a range in a chart."""
        return blend(self.panel, self.highlight, 1 if self.outline else 0.6)

    def colour(self, colour: Colour | Role | None) -> Colour:
        """None stands for the colour of text."""
        return getattr(self, colour.value) if isinstance(colour, Role) else colour or self.text


_TABLES = {
    "green": Theme(),
    "indigo": Theme(
        felt=(48, 68, 142),
        felt_edge=(17, 24, 68),
        floor=(26, 20, 34),
        wood=(150, 100, 56),
        weave=(190, 205, 255),
        veil=(86, 88, 104),
        panel=(14, 18, 46),
        control=(39, 47, 92),
        control_hover=(57, 68, 122),
        highlight=(66, 90, 176),
        quiet=(196, 204, 236),
        disabled=(148, 156, 194),
    ),
    "maroon": Theme(
        felt=(126, 30, 56),
        felt_edge=(58, 10, 30),
        floor=(13, 31, 33),
        wood=(112, 66, 36),
        weave=(255, 190, 170),
        veil=(100, 86, 90),
        panel=(38, 9, 21),
        control=(78, 33, 47),
        control_hover=(108, 51, 67),
        highlight=(146, 50, 74),
        quiet=(234, 200, 200),
        disabled=(186, 146, 152),
    ),
    "contrast": Theme(
        felt=(0, 0, 0),
        felt_edge=(0, 0, 0),
        floor=(0, 0, 0),
        wood=(92, 92, 92),
        weave=(0, 0, 0),
        veil=(60, 60, 60),
        panel=(0, 0, 0),
        control=(34, 34, 34),
        control_hover=(92, 92, 92),
        highlight=(92, 92, 92),
        outline=(200, 200, 200),
        text=(255, 255, 255),
        quiet=(232, 232, 232),
        disabled=(160, 160, 160),
        ink=(0, 0, 0),
        gold=(255, 226, 0),
        gold_hover=(255, 242, 140),
        thulla=(196, 0, 92),
        good=(110, 255, 190),
    ),
}


def table_names() -> dict[str, str]:
    return {
        "green": _("Green"),
        "indigo": _("Indigo"),
        "maroon": _("Maroon"),
        "contrast": _("Contrast"),
    }


def back_names() -> dict[str, str]:
    return {"phulkari": _("Phulkari"), "bagh": _("Bagh"), "ajrak": _("Ajrak")}


def theme_for(table: str, deck: Deck) -> Theme:
    """An unknown table gives the default one."""
    return replace(_TABLES.get(table, Theme()), deck=deck)


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
