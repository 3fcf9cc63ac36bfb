"""The feats that a player has done, and those still to do."""
