"""The steps that a controller yields to the table scene.

`Lay` and `Show` add to the table's animation and return at once. `Say`, `Offer` and `Wait` start
when the table has come to rest.
"""

from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Any, NamedTuple

from thulla_desktop.rules import Card, CardSet, View
from thulla_desktop.rules.cards import NO_CARDS
from thulla_desktop.rules.events import Event
from thulla_desktop.scenes.table.guidance import Guidance
from thulla_desktop.ui.table import Cue


class Lay(NamedTuple):
    """Starts afresh with other cards, perhaps for another number of seats."""

    view: View


class Show(NamedTuple):
    """Animates the events, then moves any card that is out of place to the view."""

    view: View | None = None
    events: Sequence[Event] = ()
    caption: str | None = None
    """Replaces the narration."""
    at_once: bool = False
    """Whether to go to the view with no animation."""
    dealer: int | None = None
    """The seat that shuffles and deals the view's cards."""
    paced: bool = False
    """Whether to pause before each card that another seat plays."""
    headline: Cue | None = None
    """A big moment to mark after the events."""
    pause: float = 0.0
    """Seconds to rest afterwards, at normal speed."""


class Say(NamedTuple):
    """Fills the guidance panel. None takes it away."""

    guidance: Guidance | None


class Advice(NamedTuple):
    card: Card
    sentence: str
    notes: Mapping[Card, str] = {}
    """Each card's chance of losing."""
    equal: CardSet = NO_CARDS
    """The cards that are about as good."""


class Offer(NamedTuple):
    """Waits for the player to choose a card or, at a draw, to pick one. Sends back the card."""

    view: View
    prompt: str = ""
    """Replaces the usual prompt."""
    first: Card | None = None
    """The card that starts with the focus."""
    advice: Advice | None = None


class Wait(NamedTuple):
    """Waits for a reply, and sends it back. A time limit or a condition ends it with None."""

    seconds: float | None = None
    until: Callable[[], object] | None = None


Step = Lay | Show | Say | Offer | Wait
Script = Generator[Step, Any, None]

NEXT_FRAME = Wait(0)
