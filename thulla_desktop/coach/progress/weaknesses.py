"""What costs a learner most, and what practises it."""

from typing import NamedTuple

from thulla_desktop.coach.notebook import Notebook
from thulla_desktop.coach.progress.skills import skill_records
from thulla_desktop.coach.puzzles import PuzzleTheme
from thulla_desktop.coach.quiz import Skill
from thulla_desktop.coach.rating import PointsLost
from thulla_desktop.coach.review import Kind, Overlooked

_LEAST_COST = 0.005
_WEAK = 0.85

_PRACTICE: dict[Kind | Overlooked, str | Skill] = {
    "leading": "leading",
    "following": "following",
    "thulla": "thulla",
    "last_two": PuzzleTheme.ENDING,
    "void": PuzzleTheme.DODGING,
    "known_card": PuzzleTheme.KNOWN_CARDS,
    "lead": PuzzleTheme.THE_LEAD,
    "count": Skill.COUNT,
    "high_card": PuzzleTheme.SHEDDING,
}


class Weakness(NamedTuple):
    name: Kind | Overlooked
    cost: float
    """What it adds to the chance of losing an average deal."""

    @property
    def practice(self) -> str | Skill:
        """A skill to drill, or a `PuzzleTheme` or `Kind` of puzzles. Empty if none fits."""
        return _PRACTICE.get(self.name, "")


def weaknesses(lost: PointsLost) -> list[Weakness]:
    """The costliest first. Each mistake is in two of them: when it came, and what was missed."""
    found = (Weakness(*each) for each in (*lost.by_kind.items(), *lost.by_overlooked.items()))
    return sorted((each for each in found if each.cost >= _LEAST_COST), key=lambda w: -w.cost)


def weakest_skill(notebook: Notebook) -> Skill | None:
    """Of those that have been tried, if one has lately been weak."""
    records = skill_records(notebook).items()
    accuracy = {skill: record.recent.accuracy for skill, record in records if record.recent}
    return min((s for s in accuracy if accuracy[s] < _WEAK), key=accuracy.__getitem__, default=None)
