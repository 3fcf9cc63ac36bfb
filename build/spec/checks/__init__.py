"""Tries the packaged game as a player would meet it."""
