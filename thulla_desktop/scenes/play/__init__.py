"""A session at the table, with its pause menu and its results."""

from thulla_desktop.scenes.play.game import GameScene, start_game
from thulla_desktop.scenes.play.games import Games

__all__ = ["GameScene", "Games", "start_game"]
