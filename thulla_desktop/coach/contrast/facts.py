"""What differs between the futures of two cards, as facts for `wording` to put into a sentence."""

from dataclasses import dataclass
from enum import Enum, auto

from thulla_desktop.counting import Evidence, Knowledge
from thulla_desktop.rules import Card, CardSet, Suit, View


class Motif(Enum):
    """Each is an event that one of the two cards brings about more often than the other."""

    PICKUP = "pickup"
    """You pick up this trick."""
    RIVAL_PICKUP = "rival_pickup"
    """The seat picks up this trick."""
    FEEDS_RIVAL = "feeds_rival"
    """The same, where what follows is bad for you."""
    RIVAL_THULLA = "rival_thulla"
    """The seat gives the thulla in this trick."""
    WINS_LEAD = "wins_lead"
    """You lead the next trick, and that is worth having."""
    TAKES_PILE = "takes_pile"
    """The same, though it is by picking up."""
    PASSES_LEAD = "passes_lead"
    """You win this trick, and the lead is a burden."""
    HOLDS_RIVAL = "holds_rival"
    """The seat gets away in this trick or, in playouts, the next."""

    # Later, because the better card has left the hand. The suit is that card's.
    SHEDS_DANGER = "sheds_danger"
    """You pick up on the suit."""
    SHEDS_WINNER = "sheds_winner"
    """You are highest in the suit, and have to pick up or lead."""
    SHEDS_HIGH = "sheds_high"
    """The same, with this very card."""
    EMPTIES_SUIT = "empties_suit"
    """You give a thulla on the suit."""
    MAKES_WAY_OUT = "makes_way_out"
    """You lead another of the suit, and lose the lead."""
    FILLS_VOID = "fills_void"
    """The seat gives a thulla on the suit."""

    # Later, because the other card stays in the hand. The suit is that card's.
    KEEPS_GUARD = "keeps_guard"
    """You pick up on the suit, in which you hold higher cards."""
    EXPOSES_SUIT = "exposes_suit"
    """You pick up on the suit, though that card is no guard."""
    WAY_OUT = "way_out"
    """You lead the suit and lose the lead, more often than your other low cards would allow."""
    KEEPS_DUCK = "keeps_duck"
    """You play this very card, and another seat takes the trick."""
    KEEPS_WINNER = "keeps_winner"
    """You win a clean trick of the suit."""
    RIVAL_WAY_OUT = "rival_way_out"
    """The seat leads the suit, and loses the lead."""

    # End results, for when no cause stands out.
    NEXT_PICKUP = "next_pickup"
    """You pick up the next trick."""
    STUCK = "stuck"
    """You are left on lead: you pick up twice running or, with two in, have no way out."""

    # Facts that need no playouts.
    STRANDS = "strands"
    """With two in, the other seat is left on lead with no way out."""
    KEEPS_LOW = "keeps_low"
    """You still hold the other card, which is the lower of one suit."""


class SequelKind(Enum):
    """What comes of who has the lead, in the next few tricks."""

    # More often after the better card.
    CLEAN_LEAD = auto()
    """You lead the suit next, and meet no thulla."""
    RIVAL_PICKS_UP = auto()
    """You lead next, and the seat picks up."""
    YOU_GIVE_THULLA = auto()

    # More often after the other card.
    YOU_PICK_UP = auto()
    USES_WAY_OUT = auto()
    """You lead next, and part with a card that loses the lead."""
    RIVAL_GIVES_THULLA = auto()
    RIVAL_GETS_AWAY = auto()


@dataclass(frozen=True, slots=True)
class Sequel:
    kind: SequelKind
    seat: int | None = None
    suit: Suit | None = None


@dataclass(frozen=True, slots=True)
class Void:
    """The seat is sure to have none of the suit: it has shown so, or that can be deduced."""

    seat: int
    suit: Suit
    evidence: Evidence


@dataclass(frozen=True, slots=True)
class Difference:
    motif: Motif
    rates: tuple[float, float] | None = None
    """How often it happens in playouts, after the better card and after the other.

    None where it is certain, or follows from best play by the last two.
    """
    seat: int | None = None
    suit: Suit | None = None
    void: Void | None = None
    """A void that is behind it."""
    known: Card | None = None
    """A card that `seat` is known to hold, which is behind it."""
    count: int = 0
    """Cards of the suit. For a pickup, those still out if they are few. For an emptied suit, those
    left. For a guard or a way out, those held that are as low. For `KEEPS_LOW`,
    those out between the two.
    """
    later_tricks: int = 0
    """How far the playouts looked, after the trick that is being played."""
    sequel: Sequel | None = None
    """For an event that only decides who leads next: why that matters."""


@dataclass(frozen=True, slots=True)
class Contrast:
    """Why `card` and not `versus`."""

    card: Card
    versus: Card
    difference: Difference | None = None
    """None if no one difference stands out."""
    is_equal: bool = False
    """Whether the judge cannot tell the two apart. A difference then only breaks the tie."""


def keeping_low(view: View, card: Card, versus: Card) -> Difference | None:
    """If `versus` is the lower of one suit, and some card still out lies between the two."""
    between = sum(versus < other < card for other in Knowledge.of(view).out)
    is_lower = card.suit == versus.suit and between
    return Difference(Motif.KEEPS_LOW, suit=card.suit, count=between) if is_lower else None


def below(cards: CardSet, card: Card) -> CardSet:
    """Those of the cards that are lower than `card` in its suit."""
    return CardSet(other for other in cards.of_suit(card.suit) if other < card)
