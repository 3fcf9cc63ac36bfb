"""Endgames from real deals, in which exactly one play gets away by force."""

from thulla_desktop.coach.puzzles.defence import RIVAL, SOLVER, Flaw, Response, Turn, respond
from thulla_desktop.coach.puzzles.finding import GRADES, Puzzle, find_puzzle
from thulla_desktop.coach.puzzles.record import (
    note_solved,
    puzzles_solved,
    suggested_grade,
    tally,
)

__all__ = [
    "GRADES",
    "RIVAL",
    "SOLVER",
    "Flaw",
    "Puzzle",
    "Response",
    "Turn",
    "find_puzzle",
    "note_solved",
    "puzzles_solved",
    "respond",
    "suggested_grade",
    "tally",
]
