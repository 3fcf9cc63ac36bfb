"""Trains the policy or the value network: `python -m thulla_desktop.players.training`."""
