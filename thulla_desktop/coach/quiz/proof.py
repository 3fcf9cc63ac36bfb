"""Finds the tricks that prove an answer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from thulla_desktop.coach.quiz.facts import Facts
from thulla_desktop.coach.quiz.forecasts import Ground, forecast
from thulla_desktop.coach.quiz.inferences import inference_from
from thulla_desktop.coach.quiz.questions import Lead, Question, Skill
from thulla_desktop.rules import Card, CardSet, Suit
from thulla_desktop.rules.cards import FULL_PACK
from thulla_desktop.rules.events import Discarded, Drew, Event, PickedUp, Played, Took


def proving_tricks(facts: Facts, question: Question, given: frozenset[int]) -> list[int]:
    """The numbers of the tricks that show the answer to be right, and `given` to be wrong."""
    past = _Past(facts)
    if question.suit is None:
        missed = CardSet(map(Card, question.answer ^ given))
        suits = CardSet(card for card in FULL_PACK if missed.of_suit(card.suit))
        return sorted(past.last_moved(missed) or past.showing(suits) or past.showing(FULL_PACK))
    suit = FULL_PACK.of_suit(question.suit)
    return sorted(_proof(past, question, question.suit, given) or past.showing(suit))


def _proof(past: _Past, question: Question, suit: Suit, given: frozenset[int]) -> set[int]:
    facts, cards = past.facts, FULL_PACK.of_suit(suit)
    match question.skill:
        case Skill.COUNT:
            return past.discarding(cards)
        case Skill.HIGHEST | Skill.LOWEST:
            answer = Card.of(suit, min(question.answer))
            beyond = (c for c in cards if (c > answer) == (question.skill is Skill.HIGHEST))
            return past.discarding(CardSet(beyond).without(answer)) | past.last_moved([answer])
        case Skill.VOID:
            return past.since_void(question.answer | given, suit)
        case Skill.HOLDER:
            assert question.card is not None
            return past.since_pickup(question.card)
        case Skill.READING:
            assert question.card is not None
            return {inference_from(facts.view, question.card).trick}
        case Skill.PLAY:
            return set().union(*(_grounds(past, Card(option)) for option in question.options))
    voids = facts.voids(suit)
    if voids and question.skill is Skill.THULLA:
        return past.since_void(voids[:1], suit)
    before = facts.before_void(suit)
    tricks = past.last_moved(card for seat in before for card in facts.seen_with(seat, suit))
    if before and (question.skill is Skill.PICKUP or Lead.CLEAN not in question.answer):
        tricks |= past.discarding(cards)
    return tricks | past.since_void(voids[:1], suit)


def _grounds(past: _Past, card: Card) -> set[int]:
    """The tricks behind the card's forecast."""
    facts, suit = past.facts, card.suit
    _card, ground, seat = forecast(facts, card) or (card, None, None)
    if ground is Ground.UNDER:
        return set()
    tricks = past.since_void([] if seat is None else [seat], suit)
    if ground is Ground.VOID_NEXT:
        return tricks
    known = (each for later in facts.later for each in facts.seen_with(later, suit))
    return tricks | past.last_moved(known) | past.discarding(FULL_PACK.of_suit(suit))


class _Past:
    """Each method gives the numbers of some tricks."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self._events = list(self._numbered())

    def _numbered(self) -> Iterator[tuple[int, Event]]:
        ledger = self.facts.ledger
        trick = ledger.trick - len(ledger.trick_starts)
        for index, event in enumerate(self.facts.view.events):
            trick += index in ledger.trick_starts
            yield trick, event

    def showing(self, cards: CardSet) -> set[int]:
        return {n for n, event in self._events if isinstance(event, Played) and event.card in cards}

    def discarding(self, cards: CardSet) -> set[int]:
        """Where any of the cards went to the discard pile, or came back from it."""
        return {
            trick
            for trick, event in self._events
            if (isinstance(event, Discarded) and event.cards & cards)
            or (isinstance(event, Drew) and event.source is None and event.card in cards)
        }

    def last_moved(self, cards: Iterable[Card]) -> set[int]:
        played = (card for card in cards if card in self.facts.played)
        return {trick for card in played for trick in self._since(card, Played)}

    def since_pickup(self, card: Card) -> set[int]:
        return self._since(card, PickedUp)

    def _since(self, card: Card, kind: type[Played | PickedUp]) -> set[int]:
        """The card's last event of this kind, and its every move after that."""
        tricks: set[int] = set()
        holder = None
        for trick, event in self._events:
            match event:
                case Played() if event.card == card:
                    holder = None
                case PickedUp() if card in event.cards:
                    holder = event.seat
                case Took() if event.giver == holder:
                    holder = event.seat
                case _:
                    continue
            tricks = {trick} if isinstance(event, kind) else tricks | {trick}
        return tricks

    def since_void(self, seats: Iterable[int], suit: Suit) -> set[int]:
        """Where each seat showed its void, and all that it has since gained or shed of the suit."""
        stories: dict[int, set[int]] = {}
        for trick, event in self._events:
            match event:
                case Played(seat, _, led) if event.off_suit and led == suit:
                    shown = self.facts.ledger.voids[seat].get(suit)
                    if shown is None or trick <= shown.trick:
                        stories[seat] = {trick}
                case Played(seat, card) | Drew(_, card, int(seat)) if card.suit == suit:
                    stories.get(seat, set()).add(trick)
                case PickedUp(seat, cards) if cards.of_suit(suit):
                    stories.get(seat, set()).add(trick)
                case Took(seat):
                    stories.get(seat, set()).add(trick)
        return {trick for seat in seats for trick in stories.get(seat, ())}
