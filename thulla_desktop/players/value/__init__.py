"""The value network, which estimates each seat's chance of losing from a whole sampled deal."""
