"""The fact that should have warned a player off one card, and towards a better one."""

from collections.abc import Iterator
from dataclasses import dataclass

from thulla_desktop.coach.advice import Void
from thulla_desktop.coach.chances import UNLIKELY, Dealer, TrickChances, below, one_by_one
from thulla_desktop.counting import Clue
from thulla_desktop.rules import Card, CardSet, Suit, View

_CLEARLY_RISKIER = 0.1


@dataclass(frozen=True, slots=True)
class CouldDuck:
    """Bilal had picked up the 3 in trick 5, so could stay under your card, with a void to come."""

    seat: int
    card: Card
    trick: int
    void: Void


@dataclass(frozen=True, slots=True)
class ThinSuit:
    """Only three hearts were still out, so a thulla was likely (70%)."""

    suit: Suit
    out: int
    thulla_chance: float


@dataclass(frozen=True, slots=True)
class KnownHand:
    """With two left, Bilal's cards in the suits at stake could be worked out."""

    seat: int
    suits: tuple[Suit, ...]
    cards: CardSet


@dataclass(frozen=True, slots=True)
class SpentWayOut:
    """No card still out was lower than your 2, so it was a sure way to lose the lead later."""

    card: Card


@dataclass(frozen=True, slots=True)
class KeptHigh:
    """Seven of the eight hearts still out were lower than the king that you kept."""

    card: Card
    lower: int
    out: int


@dataclass(frozen=True, slots=True)
class TookLead:
    """Going over the 9 gave you the lead."""

    top: Card


@dataclass(frozen=True, slots=True)
class SuitCount:
    """Where nothing stands out: you held two of the better card's suit, and six were still out."""

    suit: Suit
    held: int
    out: int


Sign = Void | CouldDuck | ThinSuit | KnownHand | SpentWayOut | KeptHigh | TookLead | SuitCount


def warning_sign(
    view: View, played: Card, better: Card, seed: int, dealer: Dealer = one_by_one
) -> Sign:
    return next(_signs(TrickChances(view, seed, dealer), played, better))


def _signs(trick: TrickChances, played: Card, better: Card) -> Iterator[Sign]:
    """The most telling first."""
    view, out = trick.view, trick.out
    risk = _risk(trick, played)
    if risk > _risk(trick, better) + _CLEARLY_RISKIER:
        yield from _thulla_signs(trick, played)
    if len(view.seats_in) == 2:
        suits = tuple(dict.fromkeys((played.suit, better.suit)))
        yield KnownHand(trick.next_seat, suits, CardSet(c for c in out if c.suit in suits))
    top = view.top
    if top and not view.yet_to_play and played.suit == top.led and better < top.card < played:
        yield TookLead(top.card)
    kept_low = below(trick.hand, played)
    if out.of_suit(played.suit) and not below(out, played) and not kept_low and below(out, better):
        yield SpentWayOut(played)
    lower, rivals = len(below(out, better)), len(out.of_suit(better.suit))
    if 2 * lower > rivals and _height(out, better) > _height(out, played):
        yield KeptHigh(better, lower, rivals)
    if risk > _CLEARLY_RISKIER and played.suit != better.suit:
        yield from _thulla_signs(trick, played)
    if view.led_suit != better.suit:
        rest = (seat for seat in view.seats_in if seat != view.seat)
        yield from filter(None, (trick.void(seat, better.suit) for seat in rest))
    yield SuitCount(better.suit, len(trick.hand.of_suit(better.suit)), rivals)


def _thulla_signs(trick: TrickChances, played: Card) -> Iterator[Sign]:
    suit, knowledge = played.suit, trick.knowledge
    if void := trick.void_ahead(suit):
        later = trick.view.yet_to_play
        for seat in later[: later.index(void.seat)]:
            for card in below(knowledge.known[seat], played):
                evidence = knowledge.card_evidence(card)
                if evidence and evidence.clue is Clue.PICKED_UP:
                    yield CouldDuck(seat, card, evidence.trick, void)
        yield void
    elif (chance := trick.thulla_chance(suit)) >= UNLIKELY / 2:
        yield ThinSuit(suit, len(trick.out.of_suit(suit)), chance)


def _risk(trick: TrickChances, card: Card) -> float:
    """The chance that this card has to pick up this trick."""
    view = trick.view
    ducks = view.top is not None and card < view.top.card
    if view.is_safe_trick or ducks or view.led_suit not in (None, card.suit):
        return 0.0
    return trick.pickup_chance(card)


def _height(out: CardSet, card: Card) -> float:
    """The share of its suit still out that is lower."""
    return len(below(out, card)) / max(1, len(out.of_suit(card.suit)))
