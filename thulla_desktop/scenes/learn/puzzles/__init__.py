"""Endgame puzzles against a perfect opponent."""

from thulla_desktop.scenes.learn.puzzles.grades import PuzzlesScene

__all__ = ["PuzzlesScene"]
