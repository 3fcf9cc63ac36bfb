"""How to play, the keys, and about the game."""
