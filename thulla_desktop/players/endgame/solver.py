"""Takes a view to the end of its trick through `rules`, and shares a budget among its cards."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from thulla_desktop.counting import Knowledge
from thulla_desktop.players.endgame.draws import CERTAIN
from thulla_desktop.players.endgame.search import (
    NodeBudget,
    OrderSearch,
    OutOfNodesError,
    RankSearch,
)
from thulla_desktop.rules import Card, Deal, Play, View

DEFAULT_NODES = 120_000
_FIRST_ALLOWANCE = 1000
_RANK_SHARE = 0.4
"""The most of the budget that may go on sharpening the estimates."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a card leads to when both seats play perfectly from then on."""

    loss_chance: float
    """0 and 1 are always proofs, against every reply and every draw. Between, a draw decides."""
    exact: bool
    """False if the chance at some draw from the discard pile is an estimate."""

    @property
    def proven_win(self) -> bool:
        return self.loss_chance == 0

    @property
    def proven_loss(self) -> bool:
        return self.loss_chance == 1


def solve(
    view: View, nodes: int = DEFAULT_NODES, *, stop_at_win: bool = False
) -> dict[Card, Outcome]:
    """The outcome of each playable card that could be settled within about `nodes` nodes."""
    if len(view.seats_in) != 2 or not view.playable:
        raise ValueError("the solver needs the view of the seat to play, with two seats in")
    return solve_deal(
        Deal.supposing(view, Knowledge.of(view).known), nodes, stop_at_win=stop_at_win
    )


def solve_deal(deal: Deal, nodes: int, *, stop_at_win: bool = False) -> dict[Card, Outcome]:
    """The same for a position whose two hands are given."""
    budget = NodeBudget()
    by_order = OrderSearch(deal.rules.last_two, budget)
    by_rank = RankSearch(by_order, budget)
    trick_ends = {card: _trick_ends(deal, card) for card in _high_first(deal)}

    outcomes: dict[Card, Outcome] = {}
    for search, share in ((by_order, 1), (by_rank, _RANK_SHARE)):
        open_cards = {
            card: ends
            for card, ends in trick_ends.items()
            if card not in outcomes or not outcomes[card].exact
        }
        limit = min(nodes, budget.spent + int(share * nodes))
        for card, chance in _in_turns(search, open_cards, deal.turn, budget, limit):
            exact = search.is_exact or chance in (0, CERTAIN)
            outcomes[card] = Outcome((CERTAIN - chance) / CERTAIN, exact)
            if stop_at_win and chance == CERTAIN:
                return outcomes
    return outcomes


def best_card(outcomes: Mapping[Card, Outcome]) -> Card:
    """The least likely to lose. Of equals the highest, since low cards are worth keeping."""
    return min(outcomes, key=lambda card: (outcomes[card].loss_chance, -card.rank, card))


def _high_first(deal: Deal) -> list[Card]:
    return sorted(deal.playable, key=lambda card: -card.rank)


def _trick_ends(deal: Deal, card: Card) -> list[Deal]:
    played = deal.after(Play(card))
    return [played.after(Play(reply)) for reply in played.playable] if played.trick else [played]


def _in_turns(
    search: OrderSearch,
    trick_ends: Mapping[Card, list[Deal]],
    seat: int | None,
    budget: NodeBudget,
    nodes: int,
) -> Iterator[tuple[Card, int]]:
    """The cards take turns with a growing allowance, so that a hard one cannot starve the rest."""
    waiting = [(card, _FIRST_ALLOWANCE) for card in trick_ends]
    while waiting and budget.spent < nodes:
        card, allowance = waiting.pop(0)
        budget.limit = min(budget.spent + allowance, nodes)
        try:
            chance = CERTAIN
            for end in trick_ends[card]:
                if chance:
                    chance = min(chance, _chance(search, end, seat, chance))
        except OutOfNodesError:
            waiting.append((card, 2 * allowance))
        else:
            yield card, chance


def _chance(search: OrderSearch, deal: Deal, seat: int | None, ceiling: int) -> int:
    """The seat's chance of getting away, between tricks. At or over `ceiling` it is a bound."""
    if deal.turn is None:
        return 0 if deal.loser == seat else CERTAIN
    leader, follower = deal.hands[deal.turn].mask, deal.hands[deal.next_seat(deal.turn)].mask
    if deal.draw:
        chance = search.before_draw(follower, (deal.discard - deal.drawable).mask)
        return CERTAIN - chance if deal.turn == seat else chance
    if deal.turn == seat:
        return search.before_lead(leader, follower, 0, ceiling)
    return CERTAIN - search.before_lead(leader, follower, CERTAIN - ceiling, CERTAIN)
