"""Deals the unseen cards again, for the tests of fairness. It does not use the tracker."""

from contextlib import suppress
from functools import reduce
from random import Random

from thulla_desktop.rules import CardSet, Deal, IllegalMoveError, Suit
from thulla_desktop.rules.cards import ACE_OF_SPADES
from thulla_desktop.rules.events import Drew, Played, Took

SWAPS = 300


def redeal(deal: Deal, seat: int | None, rng: Random, swaps: int = SWAPS) -> Deal:
    """A deal with the same view for `seat`, in which the cards that it never saw are shuffled."""
    for event in deal.view(seat).events:
        if isinstance(event, Took) and event.cards is None:
            deal = _exchanged(deal, seat, event, rng)
    swaps += rng.randrange(2)  # An even number would always put two unseen cards back.
    start, view = deal.start, deal.view(seat)
    seen = {ACE_OF_SPADES} if start.trick_number == 1 else set()
    merged = [{dealt_to} for dealt_to in range(deal.seats)]
    lacks: list[set[Suit]] = [set() for _ in range(deal.seats)]
    for event in view.events:
        if isinstance(event, Played | Drew):
            seen.add(event.card)
        if isinstance(event, Played) and event.off_suit:
            for dealt_to in merged[event.seat]:
                lacks[dealt_to].add(event.led)
        if isinstance(event, Took):
            seen.update(event.cards or ())
            merged[event.seat] |= merged[event.giver]

    owners = {card: owner for owner, hand in enumerate(start.hands) for card in hand}
    unseen = [card for card, owner in owners.items() if owner != seat and card not in seen]
    for _ in range(swaps if len(unseen) > 1 else 0):
        cards = rng.sample(unseen, rng.randint(2, min(4, len(unseen))))
        passed = dict(zip(cards[1:] + cards[:1], map(owners.get, cards), strict=True))
        if all(card.suit not in lacks[owner] for card, owner in passed.items()):
            owners.update(passed)

    hands = [CardSet(card for card in owners if owners[card] == n) for n in range(deal.seats)]
    other = Deal.begin(deal.rules, hands, None if start.trick_number == 1 else start.turn)
    for move in deal.moves:
        other = other.after(move)
    assert other.view(seat) == view
    return other


def _exchanged(deal: Deal, viewer: int | None, take: Took, rng: Random) -> Deal:
    """A card played after a take may have been dealt to either hand."""
    start = deal.start
    pair = CardSet(rng.choice([*start.hands[seat]]) for seat in (take.seat, take.giver))
    hands = [
        (hand - pair) | (pair - hand) if seat in (take.seat, take.giver) else hand
        for seat, hand in enumerate(start.hands)
    ]
    with suppress(IllegalMoveError):
        first = Deal.begin(deal.rules, hands, None if start.trick_number == 1 else start.turn)
        other = reduce(Deal.after, deal.moves, first)
        if other.view(viewer) == deal.view(viewer):
            return other
    return deal
