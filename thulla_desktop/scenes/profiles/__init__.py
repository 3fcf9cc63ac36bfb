"""Who is playing, where a family shares the game."""
