"""The quiz's questions. Each answer rests on a reason that a person can check.

Where only the tracker's full count of layouts would settle a question, it is not asked. All answers
are certain, but for a reading, which is a likelihood, and a play, which the judge has to confirm.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum
from functools import partial
from random import Random

from thulla_desktop.coach.quiz.facts import Facts
from thulla_desktop.coach.quiz.forecasts import forecast
from thulla_desktop.coach.quiz.inferences import inferences
from thulla_desktop.rules import Card, CardSet, Suit
from thulla_desktop.rules.cards import FULL_PACK, RANKS, SUITS

DISCARD_PILE = -1
"""The option for the discard pile, where the other options are seats."""

_ALL_BUT_SURE = 0.9
"""A void likelier than this would make "not sure" a trick answer."""
_HARDLY_POSSIBLE = 0.04
_LAYOUTS_TRIED = 12
_CLEAN_LAYOUTS_NEEDED = 3
_TRICKS_READ = 2
_FAIR_CHANCE = 0.2
"""By the count alone, the player who is read must be this likely to hold each card on offer."""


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
    PLAY = "play"
    """The card to play, beside each suit's lowest that is sure to be picked up: cards."""
    READING = "reading"
    """Which card a player is least likely to hold, given one that they chose to play: cards."""

    @property
    def offers_cards(self) -> bool:
        """Whether the options are a few cards, from the lowest rank up."""
        return self in (Skill.PLAY, Skill.READING)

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
    """The card asked about. For a play it is the answer, and for a reading the card chosen."""

    @property
    def suits(self) -> tuple[Suit, ...]:
        """The suits that the answer depends on."""
        if self.skill is Skill.PLAY:
            return tuple(sorted({Card(option).suit for option in self.options}))
        return SUITS if self.suit is None else (self.suit,)

    @property
    def answer_key(self) -> str:
        """The same for any two questions of a skill that one fixed guess gets right."""
        if self.skill.offers_cards:
            ends = {self.options[0]: "lowest", self.options[-1]: "highest"}
            return ends.get(min(self.answer), "middle")
        return " ".join(str(int(option)) for option in sorted(self.answer))


def questions_about(facts: Facts, skill: Skill, suit: Suit | None) -> list[Question]:
    """Every fair question of the skill about the suit. The last hand takes no suit."""
    view = facts.view
    if view.is_over or view.draw or facts.seat in view.away or view.trick_number == 1:
        return []
    if skill is Skill.LAST_HAND:
        return list(_last_hand(facts))
    if suit is None or not (skill is Skill.PLAY or facts.played.of_suit(suit)):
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


def _play(facts: Facts, suit: Suit) -> Iterator[Question]:
    view = facts.view
    if not (view.playable.of_suit(suit) and facts.later and view.led_suit in (None, suit)):
        return
    if view.rules.last_card == "escape_at_once" and 1 in view.counts:
        return
    forecasts = [each for card in view.playable if (each := forecast(facts, card))]
    doomed = CardSet(each.card for each in forecasts if each.picks_up)
    tempting = [min(cards) for each in SUITS if (cards := doomed.of_suit(each))]
    for card in CardSet(each.card for each in forecasts).of_suit(suit) - doomed if doomed else ():
        yield Question(Skill.PLAY, _by_rank([card, *tempting]), frozenset({card}), suit, card)


def _reading(facts: Facts, suit: Suit) -> Iterator[Question]:
    """The count gives all three cards the same chance, so only the choice tells them apart."""
    past = [each for each in inferences(facts.view) if each.card.suit == suit]
    for inference in {each.card: each for each in past}.values():
        if not inference.is_taught or inference.trick < facts.view.trick_number - _TRICKS_READ:
            continue
        unlikely = list(inference.unlikely & facts.unplaced(suit))
        others = facts.unplaced(suit)
        for each in past:
            if each.seat == inference.seat:
                others -= each.passed_over
        chance = facts.knowledge.layouts.card_chance(inference.seat, suit)
        if unlikely and len(others) > 1 and chance >= _FAIR_CHANCE:
            card = unlikely[len(unlikely) // 2]
            options = _by_rank([card, min(others), max(others)])
            yield Question(Skill.READING, options, frozenset({card}), suit, inference.card)


def _by_rank(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: card.rank))


_QUESTIONS_OF_SKILL: dict[Skill, Callable[[Facts, Suit], Iterator[Question]]] = {
    Skill.COUNT: _count,
    Skill.HIGHEST: partial(_extreme, Skill.HIGHEST),
    Skill.LOWEST: partial(_extreme, Skill.LOWEST),
    Skill.VOID: _void,
    Skill.HOLDER: _holder,
    Skill.THULLA: _thulla,
    Skill.PICKUP: _pickup,
    Skill.PLAY: _play,
    Skill.READING: _reading,
}
