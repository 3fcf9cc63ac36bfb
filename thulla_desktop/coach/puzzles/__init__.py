"""Endgames from real deals, in which exactly one play gets away by force."""

from thulla_desktop.coach.puzzles.defence import RIVAL, SOLVER, Flaw, PuzzleTurn, Response, respond
from thulla_desktop.coach.puzzles.finding import GRADES, Puzzle, find_puzzle
from thulla_desktop.coach.puzzles.record import (
    grade_record,
    note_solved,
    puzzles_solved,
    suggested_grade,
)

__all__ = [
    "GRADES",
    "RIVAL",
    "SOLVER",
    "Flaw",
    "Puzzle",
    "PuzzleTurn",
    "Response",
    "find_puzzle",
    "grade_record",
    "note_solved",
    "puzzles_solved",
    "respond",
    "suggested_grade",
]
