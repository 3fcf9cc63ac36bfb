"""Whether the player is getting better."""
