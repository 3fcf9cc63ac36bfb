"""The solver for the last two seats, where each can work out the other's hand."""

from thulla_desktop.players.endgame.solver import DEFAULT_NODES, Outcome, best_card, solve

__all__ = ["DEFAULT_NODES", "Outcome", "best_card", "solve"]
