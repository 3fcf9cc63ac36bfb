"""Alpha-beta search from one lead to the next, over the leader's chance of getting away."""

from collections.abc import Callable, Sequence

from thulla_desktop.players.endgame.draws import CERTAIN, DiscardDraws, holder_chance
from thulla_desktop.players.endgame.suits import Moves, Reply, close_gaps, flip, moves_of, split
from thulla_desktop.rules.cards import RANKS
from thulla_desktop.rules.house import LastTwo

Suits = tuple[int, ...]
"""A position before a lead. The suits are sorted, as it makes no difference which is which."""

_LONGEST_EXACT_HAND = 9


class OutOfNodesError(Exception):
    """The search stops here. What it has found so far is kept, and stays true."""


class NodeBudget:
    def __init__(self) -> None:
        self.spent = 0
        self.limit = 0

    def spend(self, nodes: int) -> None:
        if self.spent >= self.limit:
            raise OutOfNodesError
        self.spent += nodes


class _MoveTable(dict[int, Moves]):
    def __init__(self, tidy: Callable[[int], int], budget: NodeBudget) -> None:
        self._tidy = tidy
        self._budget = budget

    def __missing__(self, suit: int) -> Moves:
        moves = self[suit] = moves_of(suit, self._tidy)
        self._budget.spent += 2 * suit.bit_count()  # Listing moves takes time too.
        return moves


class OrderSearch:
    """Knows only the order of the cards in each suit, which makes many positions alike.

    That loses nothing, except at a draw from the discard pile, where it has to estimate.
    """

    def __init__(self, rule: LastTwo, budget: NodeBudget) -> None:
        self._rule = rule
        self._budget = budget
        self._moves = _MoveTable(self._tidy, budget)
        self._bounds: dict[Suits, tuple[int, int]] = {}
        self._by_lengths: dict[int, int] = {}
        self.is_exact = rule != "draw_discard"

    def before_lead(self, leader: int, follower: int, alpha: int, beta: int) -> int:
        """The leader's chance if between `alpha` and `beta`, or else a bound on it beyond them."""
        suits = tuple(sorted(map(self._tidy, split(leader, follower))))
        return self._lead(suits, leader.bit_count(), follower.bit_count(), alpha, beta)

    def before_draw(self, hand: int, last_trick: int) -> int:
        """The chance of the seat that holds `hand`, when the other has no cards left."""
        if hand not in self._by_lengths:
            lengths = sorted(suit.bit_count() for suit in split(hand, 0))
            self._by_lengths[hand] = holder_chance(self._rule, tuple(lengths))
        return self._by_lengths[hand]

    @staticmethod
    def _tidy(suit: int) -> int:
        return close_gaps(suit)

    def _first_bounds(self, suits: Suits, mine: int, theirs: int) -> tuple[int, int]:
        """Settles a position at sight if the leader `is_stranded`."""
        longer = False
        for suit in suits:
            moves = self._moves[suit]
            if moves.can_exit:
                return 0, CERTAIN
            longer |= moves.leader_longer
        return 0, 0 if longer else CERTAIN

    def _lead(self, suits: Suits, mine: int, theirs: int, alpha: int, beta: int) -> int:
        self._budget.spend(1)
        low, high = self._bounds.get(suits) or self._first_bounds(suits, mine, theirs)
        if high <= alpha or low == high:
            return high
        if low >= beta:
            return low
        alpha, beta = max(alpha, low), min(beta, high)
        best = self._best_lead(suits, mine, theirs, alpha, beta)
        self._bounds[suits] = best if best > alpha else low, best if best < beta else high
        return best

    def _best_lead(self, suits: Suits, mine: int, theirs: int, alpha: int, beta: int) -> int:
        moves = [self._moves[suit] for suit in suits]
        leads = [(cost, n, replies) for n, each in enumerate(moves) for cost, replies in each.leads]
        best = 0
        for _, n, replies in sorted(leads):
            others = suits[:n] + suits[n + 1 :]
            best = max(best, self._best_reply(replies, others, mine - 1, theirs - 1, alpha, beta))
            if best >= beta:
                return best
            alpha = max(alpha, best)
        if theirs > 1 and any(each.follower_void for each in moves):
            return max(best, self._best_throw(suits, moves, mine, theirs, alpha, beta))
        return best

    def _best_reply(
        self, replies: list[Reply], others: Suits, mine: int, theirs: int, alpha: int, beta: int
    ) -> int:
        """`mine` and `theirs` count the cards that are left after the trick."""
        worst = CERTAIN
        for reply in replies:
            after, overtakes, _ = reply
            rest = tuple(sorted((after, *(map(flip, others) if overtakes else others))))
            if not mine or not theirs:
                chance = self._after_last_card(rest, reply)
            elif overtakes:
                chance = CERTAIN - self._lead(rest, theirs, mine, CERTAIN - beta, CERTAIN - alpha)
            else:
                chance = self._lead(rest, mine, theirs, alpha, beta)
            if chance <= alpha:
                return chance
            if chance < worst:
                worst, beta = chance, min(beta, chance)
        return worst

    def _best_throw(
        self, suits: Suits, moves: Sequence[Moves], mine: int, theirs: int, alpha: int, beta: int
    ) -> int:
        """Every lead that meets a thulla is the same move, since the card comes back."""
        throws = [(cost, n, after) for n, each in enumerate(moves) for cost, after in each.throws]
        worst = CERTAIN
        for _, n, after in sorted(throws):
            rest = tuple(sorted((after, *suits[:n], *suits[n + 1 :])))
            worst = min(worst, self._lead(rest, mine + 1, theirs - 1, alpha, min(beta, worst)))
            if worst <= alpha:
                break
        return worst

    def _after_last_card(self, rest: Suits, reply: Reply) -> int:
        """The seat that lost the trick gets away if its hand is empty; if not, the other draws."""
        self._budget.spend(1)
        hand = 0
        for suit in reversed(rest):
            hand = hand << RANKS | suit >> RANKS
        last_trick = reply.played << RANKS * rest.index(reply.after)
        chance = self.before_draw(hand, last_trick) if hand else CERTAIN
        return chance if reply.overtakes else CERTAIN - chance


class RankSearch(OrderSearch):
    """Keeps the true ranks, for `draw_discard`, and searches what order alone cannot prove."""

    def __init__(self, by_order: OrderSearch, budget: NodeBudget) -> None:
        super().__init__("draw_discard", budget)
        self._by_order = by_order
        self._draws = DiscardDraws(budget.spend)
        self.is_exact = True  # Until a draw against a long hand has to be estimated.

    def before_draw(self, hand: int, last_trick: int) -> int:
        if hand.bit_count() <= _LONGEST_EXACT_HAND:
            return self._draws.holder_chance(hand, last_trick)
        self.is_exact = False
        return super().before_draw(hand, last_trick)

    @staticmethod
    def _tidy(suit: int) -> int:
        return suit

    def _first_bounds(self, suits: Suits, mine: int, theirs: int) -> tuple[int, int]:
        order = tuple(sorted(map(close_gaps, suits)))
        if self._by_order._lead(order, mine, theirs, 0, 1) == 0:
            return 0, 0
        if self._by_order._lead(order, mine, theirs, CERTAIN - 1, CERTAIN) == CERTAIN:
            return CERTAIN, CERTAIN
        return 0, CERTAIN
