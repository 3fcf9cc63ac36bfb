"""Puzzles: from the middle of a deal, and endings against a perfect opponent."""

from thulla_desktop.scenes.learn.puzzles.controller import Puzzles
from thulla_desktop.scenes.learn.puzzles.modes import RatedPuzzles
from thulla_desktop.scenes.learn.puzzles.page import PuzzlesScene

__all__ = ["Puzzles", "PuzzlesScene", "RatedPuzzles"]
