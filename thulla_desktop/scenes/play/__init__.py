"""A session at the table, with its pause menu and its results."""

from thulla_desktop.scenes.play.game import GameScene, start_game

__all__ = ["GameScene", "start_game"]
