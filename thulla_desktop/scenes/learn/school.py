"""What the school's screens share."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from random import Random

from thulla_desktop.coach.notebook import Notebook
from thulla_desktop.scenes.play import Games
from thulla_desktop.session.setup import TableSetup


@dataclass(frozen=True, slots=True)
class School:
    notebook: Notebook
    table: TableSetup
    """The learner's usual table, whose house rules everything is taught by."""
    games: Games
    rng: Random
    today: Callable[[], date]
