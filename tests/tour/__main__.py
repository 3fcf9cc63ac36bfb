"""Saves a picture of every screen and fault: python -m tests.tour ur 150 1080x698 FOLDER"""

import os
import sys
from pathlib import Path

from tests.tour.faults import Inspector
from tests.tour.tourist import Tourist
from tests.tour.walks import tour

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
if len(sys.argv) != 5:
    sys.exit(__doc__)
language, zoom, window, folder = sys.argv[1:]
Path(folder).mkdir(parents=True, exist_ok=True)
game = Tourist(language, int(zoom), tuple(map(int, window.split("x"))))
inspector, reported = Inspector(game), set()
for number, name in enumerate(tour(game)):
    picture = Path(folder) / f"{number:03} {name}.png"
    if not name.startswith("+"):
        game.screenshot(picture)
    faults = set(inspector.faults()) - reported
    reported |= faults
    for fault in sorted(faults):
        print(f"{number:03} {name}: {fault}")
    if faults and name.startswith("+"):
        game.screenshot(picture)
game.close()
sys.exit(bool(reported))
