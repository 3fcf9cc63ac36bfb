"""Shuffles and draws. They rest on SHA-256 alone, so no system or version can change them."""

import hashlib
from collections.abc import Iterable

from thulla_desktop.rules.cards import DECK, Card, CardSet
from thulla_desktop.rules.deal import Deal, check_seat_count
from thulla_desktop.rules.errors import IllegalMoveError, MalformedError
from thulla_desktop.rules.house import HouseRules
from thulla_desktop.rules.moves import Draw

MAX_DEAL_NUMBER = 999_999_999_999


def shuffled(cards: Iterable[Card], key: str) -> list[Card]:
    return sorted(cards, key=lambda card: hashlib.sha256(f"{key}:{card}".encode()).digest())


def numbered_deal(number: int, seats: int, rules: HouseRules) -> Deal:
    """The deal with this number. Each seat's cards depend on `number` and `seats` alone."""
    check_seat_count(seats)
    if not 0 <= number <= MAX_DEAL_NUMBER:
        raise MalformedError(f"a deal's number must be from 0 to {MAX_DEAL_NUMBER}")
    pack = shuffled(DECK, f"thulla-deal:{number}")
    hands = [CardSet(pack[(seat - number) % seats :: seats]) for seat in range(seats)]
    return Deal.begin(rules, hands)


def dealer_of(number: int, seats: int, rules: HouseRules) -> int:
    """The seat whose dealing, in the direction of play, gives this deal's longer hands."""
    return (number - 1 if rules.step == 1 else number + len(DECK) % seats) % seats


def next_deal_number(number: int, seats: int, rules: HouseRules, dealer: int) -> int:
    """The first number after this one that `dealer` deals."""
    following = number + 1 + (dealer - dealer_of(number + 1, seats, rules)) % seats
    return following if following <= MAX_DEAL_NUMBER else following % seats


def fixed_draw(deal: Deal) -> Draw:
    """The pending draw, fixed by the dealt hands and the draws so far, so nothing rerolls it."""
    if not deal.draw:
        raise IllegalMoveError("there is no draw to make")
    hands = "/".join(map(str, deal.start.hands))
    draws = sum(isinstance(move, Draw) for move in deal.moves)
    return Draw(shuffled(deal.drawable, f"thulla-draw:{hands}:{draws}")[0])
