"""Positions with one right play. Only `middles` needs NumPy, so it is not imported here."""

from thulla_desktop.coach.puzzles.defence import Flaw, PuzzleTurn, Response, respond
from thulla_desktop.coach.puzzles.endings import find_ending
from thulla_desktop.coach.puzzles.puzzle import (
    GRADES,
    RIVAL,
    SOLVER,
    Puzzle,
    PuzzleTheme,
    grade_of,
    tricks_that_matter,
)
from thulla_desktop.coach.puzzles.rating import PuzzleRating
from thulla_desktop.coach.puzzles.record import grade_record, note_solved, puzzles_solved

__all__ = [
    "GRADES",
    "RIVAL",
    "SOLVER",
    "Flaw",
    "Puzzle",
    "PuzzleRating",
    "PuzzleTheme",
    "PuzzleTurn",
    "Response",
    "find_ending",
    "grade_of",
    "grade_record",
    "note_solved",
    "puzzles_solved",
    "respond",
    "tricks_that_matter",
]
