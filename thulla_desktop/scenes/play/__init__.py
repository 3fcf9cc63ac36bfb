"""A session at the table."""

from thulla_desktop.scenes.play.controller import Game
from thulla_desktop.scenes.play.games import Games

__all__ = ["Game", "Games"]
