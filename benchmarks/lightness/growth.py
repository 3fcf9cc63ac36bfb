"""Whether memory grows over a long evening."""

from pathlib import Path
from random import Random

import psutil

from benchmarks.lightness.programs import MIB
from thulla_desktop.scenes.results.page import ResultsScene
from thulla_desktop.storage import open_store
from tools.driver import Driver, table_of

_SIZE = (1280, 800)
_FIRST_DEALS = 5


def memory_growth(deals: int, resizes: int, home: Path) -> tuple[float, float]:
    """The window's memory in MiB after the fifth deal, and after all the deals and resizes."""
    game, rng = Driver(_SIZE, open_store(home / "evening"), speed="instant"), Random(0)
    sizes = []
    for deal in range(deals):
        if deal % _FIRST_DEALS == 0:
            game.start(table_of(deals=_FIRST_DEALS), number=deal)
        if _FIRST_DEALS <= deal < _FIRST_DEALS + resizes:
            game.resize((rng.randint(800, 1920), rng.randint(600, 1080)))
        elif deal == _FIRST_DEALS + resizes:
            game.resize(_SIZE)
        game.play_to_result()
        if deal + 1 in (_FIRST_DEALS, deals):
            sizes.append(psutil.Process().memory_full_info().pss / MIB)
        if not game.session.is_over:
            while isinstance(game.scene, ResultsScene):
                game.pause()
                game.enter()
    game.close()
    return sizes[0], sizes[-1]
