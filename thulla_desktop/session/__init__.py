"""A run of deals: seats, standings, undo, and thinking in the background."""
