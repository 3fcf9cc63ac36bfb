"""The solver for the last two seats, where each can work out the other's hand."""

from thulla_desktop.players.endgame.solver import DEFAULT_NODES, Outcome, best_card, solve
from thulla_desktop.players.endgame.suits import exits, is_stranded

__all__ = ["DEFAULT_NODES", "Outcome", "best_card", "exits", "is_stranded", "solve"]
