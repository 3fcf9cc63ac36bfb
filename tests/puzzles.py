"""Puzzles that were found once, so that no test has to search, and ways to play them."""

import json
from pathlib import Path

from thulla_desktop.coach.puzzles import Puzzle, PuzzleTheme
from thulla_desktop.session.puzzles import STOCK_TOPIC

STORED = json.loads((Path(__file__).parent / "data" / "puzzles-version-1.json").read_text())
SAMPLES = [Puzzle.from_json(each) for each in STORED]
MIDDLES = [each for each in SAMPLES if each.theme is not PuzzleTheme.ENDING]
ENDINGS = [each for each in SAMPLES if each.theme is PuzzleTheme.ENDING]


def stock(game, *puzzles):
    notes = {"rules": game.school.table.rules.to_json(), "puzzles": [p.to_json() for p in puzzles]}
    game.app.store.notebook.read(STOCK_TOPIC)
    game.app.store.notebook.write(STOCK_TOPIC, notes)


def reach_choice(game, thinks=2):
    """Through the tricks that matter, with Enter alone, and then a few seconds of thought."""
    while not game.table.picker:
        game.pause()
        if {"start", "step"} & {game.focus}:
            game.enter()
    game.frame(thinks)
    return game.activity


def await_verdict(game):
    game.wait_until(lambda: "next" in game.scene.widgets)
    game.pause()
