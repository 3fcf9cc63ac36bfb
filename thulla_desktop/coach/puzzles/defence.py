"""The perfect opponent: it resists a right card as hard as it can, and punishes a wrong one.

With two seats in nothing is hidden, so an ending can be passed about as a whole deal.
"""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from thulla_desktop.coach.puzzles.puzzle import RIVAL, SOLVER
from thulla_desktop.players.endgame import Outcome, best_card, is_stranded, solve
from thulla_desktop.rules import Card, CardSet, Deal, Draw, Play
from thulla_desktop.rules.chance import fixed_draw

_NODES = 5_000_000
"""Far more than any position of a puzzle's size needs."""


@dataclass(frozen=True, slots=True)
class PuzzleTurn:
    """The solver is to play, and can get away by force."""

    deal: Deal
    winners: CardSet

    @property
    def answer(self) -> Card:
        return max(self.winners, key=lambda card: card.rank)


class Flaw(Enum):
    GAMBLE = auto()
    """A draw decides the deal."""
    STRANDED = auto()
    """The solver is left with a lead that cannot be lost."""
    LAST_TRICK = auto()
    """Both run out together, and the solver wins the last trick."""
    OUTRUN = auto()
    """The rival runs out of cards first."""


@dataclass(frozen=True, slots=True)
class Response:
    deal: Deal
    """At the solver's next turn, or over. After a wrong card both have played their best."""
    turn: PuzzleTurn | None = None
    flaw: Flaw | None = None
    loss_chance: float = 0.0


@lru_cache(maxsize=4096)
def outcomes(deal: Deal) -> dict[Card, Outcome]:
    """For the seat that is to play a card."""
    return solve(deal.view(deal.turn), _NODES)


def winners(deal: Deal) -> CardSet:
    return CardSet(card for card, outcome in outcomes(deal).items() if outcome.proven_win)


def turn_at(deal: Deal) -> PuzzleTurn:
    return PuzzleTurn(deal, winners(deal))


def respond(deal: Deal, card: Card) -> Response:
    """What follows when the solver plays this card."""
    played, outcome = deal.after(Play(card)), outcomes(deal)[card]
    if outcome.proven_win:
        reached = resist(played)
        return Response(reached, None if reached.is_over else turn_at(reached))
    line = _refutation(played)
    flaw = _flaw(line) if outcome.proven_loss else Flaw.GAMBLE
    return Response(line[-1], flaw=flaw, loss_chance=outcome.loss_chance)


def resist(deal: Deal) -> Deal:
    """The rival is lost, so it plays to leave the solver the smallest share of right cards."""
    if deal.draw:
        return resist(deal.after(fixed_draw(deal)))
    if deal.turn != RIVAL:
        return deal
    high_first = sorted(deal.playable, key=lambda card: -card.rank)
    return min((resist(deal.after(Play(card))) for card in high_first), key=_ease)


def _ease(deal: Deal) -> tuple[float, bool]:
    """Where no card can go wrong, the rival at least avoids being given a thulla."""
    if deal.is_over:
        return 2, True
    return len(winners(deal)) / len(deal.playable), not any(
        card.suit == deal.led_suit for card in deal.playable
    )


def _refutation(deal: Deal) -> list[Deal]:
    """Best play to the end, with each draw the worst for the solver."""
    line = [deal]
    while not deal.is_over:
        if deal.draw:
            deal = max((deal.after(Draw(card)) for card in deal.drawable), key=_solver_loses)
        else:
            deal = deal.after(Play(best_card(outcomes(deal))))
        line.append(deal)
    return line


def _solver_loses(deal: Deal) -> float:
    if deal.is_over:
        return deal.loser == SOLVER
    least = min(outcome.loss_chance for outcome in outcomes(deal).values())
    return least if deal.turn == SOLVER else 1 - least


def _flaw(line: list[Deal]) -> Flaw:
    for deal in line:
        on_lead = deal.turn == SOLVER and not deal.trick
        if on_lead and is_stranded(deal.hands[SOLVER], deal.hands[RIVAL]):
            return Flaw.STRANDED
    return Flaw.OUTRUN if line[-1].hands[SOLVER] else Flaw.LAST_TRICK
