"""Random house rules, positions and play."""

from collections.abc import Iterator
from random import Random

from thulla_desktop.rules import Card, CardSet, Deal, HouseRules, Suit, Take
from thulla_desktop.rules.house import OPTIONS


def random_rules(rng: Random, **fixed: object) -> HouseRules:
    return HouseRules(**{option: rng.choice(values) for option, values in OPTIONS.items()} | fixed)


def small_position(rng: Random, rules: HouseRules, sizes: list[int], ranks: int = 4) -> Deal:
    """Hands of these sizes from the `ranks` highest cards of each suit."""
    pack = [Card.of(suit, 12 - rank) for suit in Suit for rank in range(ranks)]
    rng.shuffle(pack)
    hands = [CardSet(pack.pop() for _ in range(size)) for size in sizes]
    return Deal.begin(rules, hands, rng.choice([seat for seat, size in enumerate(sizes) if size]))


def random_play(deal: Deal, rng: Random, take_chance: float = 0.2) -> Iterator[Deal]:
    """Every position from this one to the end."""
    yield deal
    while not deal.is_over:
        if deal.takers and rng.random() < take_chance:
            deal = deal.after(Take(rng.choice(deal.takers)))
        else:
            deal = deal.after(rng.choice([m for m in deal.legal_moves() if type(m) is not Take]))
        yield deal
