"""How a table is set up. A scene changes it in one call, `Table.configure`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from thulla_desktop.rules import Suit
from thulla_desktop.wording.phrases import USUAL_ORDER, HandOrder, SeatLabel


@dataclass(frozen=True, slots=True)
class TableConfig:
    """Everything about a table but its cards."""

    labels: Sequence[SeatLabel]
    you: int | None = 0
    """The seat that captions address in the second person."""
    bottom_seat: int = 0
    status: str = ""
    """A second line under the caption, for when nothing is on offer."""
    voids: Mapping[int, Collection[Suit]] = field(default_factory=dict)
    """The suits to mark on each seat's plate as ones that it has none of."""
    dealer: int | None = None
    people: Collection[int] = ()
    """The seats whose getting away is cheered."""
    open_hands: bool = False
    """Whether to leave room for every hand to lie face up."""
    with_panel: bool = False
    with_action: bool = False
    """Whether a compact table keeps room for a button beside the caption."""
    is_tucked: bool = False
    """Whether a panel hides the foot of the table, and leaves no room for a large portrait."""
    compact: bool = False
    """Whether the seats stand in a row, as they must at large sizes."""
    order: HandOrder = USUAL_ORDER
    speed: str = "normal"
    pauses_for_reading: bool = True
    """Whether a finished trick rests long enough to be read, even at the fastest speed."""
    fades: bool = False
    """Whether cards fade from place to place, instead of moving."""
    confirms: bool = False
    """Whether a card must be chosen twice to be played."""
    place: str = ""
    """The key of the setting whose floor and rim to show, if not the theme's own."""
