"""Learns the policy by self-play: `python -m thulla_desktop.players.training`."""
