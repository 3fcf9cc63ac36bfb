"""The quiz's questions. Each answer is certain, for a reason that a person can check.

Where only the tracker's full count of layouts would settle a question, it is not asked.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum
from functools import partial
from random import Random

from thulla_desktop.coach.quiz.facts import Facts
from thulla_desktop.rules import Card, CardSet, Suit
from thulla_desktop.rules.cards import FULL_PACK, RANKS

DISCARD_PILE = -1
"""The option for the discard pile, where the other options are seats."""

_ALL_BUT_SURE = 0.9
"""A void likelier than this would make "not sure" a trick answer."""
_HARDLY_POSSIBLE = 0.04
_LAYOUTS_TRIED = 12
_CLEAN_LAYOUTS_NEEDED = 3


class Skill(Enum):
    """Each says what its options are. The values are stored, so they never change."""

    COUNT = "count"
    """How many of the suit are out, which is to say in other hands: numbers."""
    HIGHEST = "highest"
    """The highest of the suit that is out: ranks."""
    LOWEST = "lowest"
    VOID = "void"
    """Everyone who is sure to have none of the suit: seats."""
    HOLDER = "holder"
    """Where a card that was picked up is now: seats and `DISCARD_PILE`."""
    THULLA = "thulla"
    """What a lead of the suit is sure to meet: values of `Lead`."""
    PICKUP = "pickup"
    """Who picks up if the card is led, however the others play: seats."""
    LAST_HAND = "last_hand"
    """The last opponent's whole hand: cards."""

    @property
    def takes_several(self) -> bool:
        return self in (Skill.VOID, Skill.LAST_HAND)


class Lead(IntEnum):
    """What a lead will meet: a thulla for sure, perhaps one, or none for sure."""

    THULLA = 0
    EITHER = 1
    CLEAN = 2


@dataclass(frozen=True, slots=True)
class Question:
    """`skill` says what the numbers in `options` and `answer` stand for."""

    skill: Skill
    options: tuple[int, ...]
    answer: frozenset[int]
    suit: Suit | None = None
    """None only for the last hand."""
    card: Card | None = None

    @property
    def answer_key(self) -> str:
        """The same for any two questions of a skill that one fixed guess gets right."""
        return " ".join(str(int(option)) for option in sorted(self.answer))


def questions_about(facts: Facts, skill: Skill, suit: Suit | None) -> list[Question]:
    """Every fair question of the skill about the suit. The last hand takes no suit."""
    view = facts.view
    if view.is_over or view.draw or facts.seat in view.away or view.trick_number == 1:
        return []
    if skill is Skill.LAST_HAND:
        return list(_last_hand(facts))
    if suit is None or not facts.played.of_suit(suit):
        return []
    if len(facts.others) < 2 and skill not in (Skill.COUNT, Skill.HIGHEST, Skill.LOWEST):
        return []
    return list(_QUESTIONS_OF_SKILL[skill](facts, suit))


def _out_of_sight(facts: Facts) -> CardSet:
    return FULL_PACK - facts.view.hand - CardSet(play.card for play in facts.view.trick)


def _count(facts: Facts, suit: Suit) -> Iterator[Question]:
    count = len(facts.out.of_suit(suit))
    yield Question(Skill.COUNT, tuple(range(RANKS + 1)), frozenset({count}), suit)


def _extreme(skill: Skill, facts: Facts, suit: Suit) -> Iterator[Question]:
    out = facts.out.of_suit(suit)
    if out and facts.view.discard.of_suit(suit):
        ranks = tuple(card.rank for card in _out_of_sight(facts).of_suit(suit))
        card = max(out) if skill is Skill.HIGHEST else min(out)
        yield Question(skill, ranks, frozenset({card.rank}), suit)


def _void(facts: Facts, suit: Suit) -> Iterator[Question]:
    voids = facts.voids(suit)
    rest = (seat for seat in facts.others if seat not in voids)
    if all(facts.knowledge.void_chance(seat, suit) < _ALL_BUT_SURE for seat in rest):
        yield Question(Skill.VOID, facts.others, frozenset(voids), suit)


def _holder(facts: Facts, suit: Suit) -> Iterator[Question]:
    places = {seat: facts.seen_with(seat, suit) for seat in facts.others}
    places[DISCARD_PILE] = facts.view.discard.of_suit(suit)
    for place, cards in places.items():
        for card in cards & facts.picked_up:
            yield Question(Skill.HOLDER, tuple(places), frozenset({place}), suit, card)


def _thulla(facts: Facts, suit: Suit) -> Iterator[Question]:
    if not (facts.is_on_lead and facts.view.hand.of_suit(suit)):
        return
    if facts.voids(suit) or facts.is_short(suit):
        lead = Lead.THULLA
    elif not facts.in_doubt(suit):
        lead = Lead.CLEAN
    elif _may_go_either_way(facts, suit):
        lead = Lead.EITHER
    else:
        return
    yield Question(Skill.THULLA, tuple(Lead), frozenset({lead}), suit)


def _may_go_either_way(facts: Facts, suit: Suit) -> bool:
    knowledge, rng = facts.knowledge, Random(0)
    if all(knowledge.void_chance(seat, suit) < _HARDLY_POSSIBLE for seat in facts.others):
        return False
    layouts = (knowledge.sample(rng) for _ in range(_LAYOUTS_TRIED))
    clean = sum(all(hands[seat].of_suit(suit) for seat in facts.others) for hands in layouts)
    return clean >= _CLEAN_LAYOUTS_NEEDED


def _pickup(facts: Facts, suit: Suit) -> Iterator[Question]:
    view = facts.view
    if not facts.is_on_lead or not (facts.voids(suit) or facts.is_short(suit)):
        return
    counts = [view.counts[seat] for seat in (facts.seat, *facts.before_void(suit))]
    if view.rules.last_card == "escape_at_once" and 1 in counts:
        return
    for card in view.hand.of_suit(suit):
        if (seat := _sure_top(facts, card)) is not None:
            yield Question(Skill.PICKUP, (facts.seat, *facts.others), frozenset({seat}), suit, card)


def _sure_top(facts: Facts, lead: Card) -> int | None:
    """The seat that is sure to have played, and played highest, when the thulla comes."""
    plays = {facts.seat: CardSet([lead])}
    plays |= {seat: facts.may_be_with(seat, lead.suit) for seat in facts.before_void(lead.suit)}
    for seat, cards in plays.items():
        if seat != facts.seat and not facts.seen_with(seat, lead.suit):
            return None
        rivals = (card for other in plays if other != seat for card in plays[other])
        if min(cards) > max(rivals, default=-1):
            return seat
    return None


def _last_hand(facts: Facts) -> Iterator[Question]:
    if len(facts.others) == 1 and facts.out:
        yield Question(Skill.LAST_HAND, tuple(_out_of_sight(facts)), frozenset(facts.out))


_QUESTIONS_OF_SKILL: dict[Skill, Callable[[Facts, Suit], Iterator[Question]]] = {
    Skill.COUNT: _count,
    Skill.HIGHEST: partial(_extreme, Skill.HIGHEST),
    Skill.LOWEST: partial(_extreme, Skill.LOWEST),
    Skill.VOID: _void,
    Skill.HOLDER: _holder,
    Skill.THULLA: _thulla,
    Skill.PICKUP: _pickup,
}
