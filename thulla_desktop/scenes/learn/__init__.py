"""The school: lessons, the counting course, practice, drills, puzzles and progress."""
