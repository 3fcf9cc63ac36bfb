"""What is known of a deal's start, where some of its hands may not be."""

from dataclasses import dataclass

from thulla_desktop.rules.cards import ACE_OF_SPADES, FULL_PACK, NO_CARDS, CardSet
from thulla_desktop.rules.deal import Deal, check_sizes
from thulla_desktop.rules.errors import MalformedError, cause
from thulla_desktop.rules.house import HouseRules
from thulla_desktop.rules.moves import SeenMove, Take
from thulla_desktop.rules.position import Remembered


@dataclass(frozen=True, slots=True)
class Outline:
    rules: HouseRules
    hands: tuple[CardSet | int, ...]
    """Each seat's cards, or only how many."""
    leader: int | None = None
    """Makes it a position between tricks."""
    opener: int | None = None
    """Who holds the ace of spades in a fresh deal, if no given hand does."""
    discard: CardSet = NO_CARDS
    remembered: tuple[Remembered, ...] = ()

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(hand if isinstance(hand, int) else len(hand) for hand in self.hands)

    @property
    def unknown(self) -> frozenset[int]:
        return frozenset(n for n, hand in enumerate(self.hands) if isinstance(hand, int) and hand)


def outline_of(deal: Deal) -> tuple[Outline, list[SeenMove]]:
    """All that is really known of a deal: the opposite of `fitting.fit`."""
    start, *later = deal.history()
    is_fresh = start.trick_number == 1
    outline = Outline(
        start.rules,
        tuple(len(hand) if n in start.unknown else hand for n, hand in enumerate(start.hands)),
        None if is_fresh else start.turn,
        start.turn if is_fresh and start.turn in start.unknown else None,
        start.discard,
        start.remembered,
    )
    moves = []
    for before, after in zip((start, *later), later, strict=False):
        assert after.last_move
        moves.append(SeenMove(after.last_move))
        if isinstance(move := after.last_move, Take):
            giver = before.next_seat(move.seat)
            if giver in before.unknown and move.seat not in after.unknown:
                moves[-1] = SeenMove(move, before.hands[giver])
    return outline, moves


def check_outline(outline: Outline) -> None:
    """Raises `MalformedError` if its parts do not go together, or do not add up to a pack."""
    held, gone = sum(outline.counts), len(outline.discard)
    if outline.leader is None and (gone or outline.remembered):
        raise MalformedError(
            cause('"discard", "voids" and "known" belong to a position, with a "leader"')
        )
    if outline.leader is not None and outline.opener is not None:
        raise MalformedError(
            cause('a position has a "leader" and a fresh deal an "opener", never both')
        )
    if outline.opener is not None and not 0 <= outline.opener < len(outline.hands):
        raise MalformedError(
            cause("the opener must be a seat from 0 to {last}", last=len(outline.hands) - 1)
        )
    check_sizes(outline.counts, outline.leader)
    if held + gone != len(FULL_PACK):
        fresh = cause("the hands hold {held} cards, but the pack has 52", held=held)
        begun = cause(
            'the hands hold {held} cards and "discard" has {gone}, but the pack has 52',
            held=held,
            gone=gone,
        )
        raise MalformedError(fresh if outline.leader is None else begun)


def named_hands(outline: Outline) -> list[CardSet]:
    """The cards that each seat is said to have started with."""
    named = [hand if isinstance(hand, CardSet) else NO_CARDS for hand in outline.hands]
    for seat, remembered in enumerate(outline.remembered):
        for card in named[seat] - remembered.cards:
            if card.suit in remembered.voids:
                raise MalformedError(
                    cause(
                        "seat {seat} holds {card}, so it is not void in that suit",
                        seat=seat,
                        card=card,
                    )
                )
        named[seat] |= remembered.cards
    if outline.opener is not None:
        named[outline.opener] = named[outline.opener].with_card(ACE_OF_SPADES)
    held = NO_CARDS
    for seat, (cards, count) in enumerate(zip(named, outline.counts, strict=True)):
        if twice := held & cards:
            raise MalformedError(cause("more than one hand holds {cards}", cards=twice))
        if twice := outline.discard & cards:
            raise MalformedError(
                cause(
                    "{cards} cannot be both discarded and held by seat {seat}",
                    cards=twice,
                    seat=seat,
                )
            )
        if len(cards) > count:
            raise MalformedError(
                cause(
                    "seat {seat} holds {count} cards, but {named} are named",
                    seat=seat,
                    count=count,
                    named=len(cards),
                )
            )
        held |= cards
    return named
