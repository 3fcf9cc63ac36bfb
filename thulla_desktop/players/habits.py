"""Players that go by habit."""

from random import Random

from thulla_desktop.rules import Card, CardSet, Suit, View


def shortest_suit(hand: CardSet) -> CardSet:
    return min((cards for suit in Suit if (cards := hand.of_suit(suit))), key=len)


class Ducker:
    """The fixed baseline. It has no memory, and is never tuned."""

    def card(self, view: View, rng: Random) -> Card:
        playable = view.playable
        if not view.trick:
            if rng.random() < 0.1:
                return list(playable)[int(rng.random() * len(playable))]
            return min(shortest_suit(playable))
        if not playable.of_suit(view.trick[0].led):
            return max(shortest_suit(playable))
        if view.trick_number == 1 or not view.yet_to_play:
            return max(playable)
        top = view.top
        return max((card for card in playable if top and card < top.card), default=min(playable))

    def wants_hand(self, view: View, rng: Random) -> bool:
        return False
