"""The journey: ten tables to pass in turn, and the stars that a player has won at them."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from thulla_desktop.coach.notebook import Notebook, amend, as_list, as_object
from thulla_desktop.players.roster import lineup
from thulla_desktop.rules import PRESETS, HouseRules
from thulla_desktop.session.session import Session
from thulla_desktop.session.setup import HUMAN, Seat, TableSetup

MOST_LOSSES = 1
LEAST_ACCURACY = 80
_TOPIC = "journey"


class Goal(StrEnum):
    """Each is worth a star. The values are stored, so they never change."""

    PASS = "pass"
    NO_LOSS = "no_loss"
    ACCURACY = "accuracy"


@dataclass(frozen=True, slots=True)
class JourneyTable:
    key: str
    """It is stored, and names the table's setting."""
    setup: TableSetup
    teaches: str
    """The house rule that is new at this table."""


def _table(key: str, company: str, deals: int, teaches: str, rules: HouseRules) -> JourneyTable:
    seats = (HUMAN, *(Seat(controller=each) for each in lineup(company.split())))
    return JourneyTable(key, TableSetup(seats, rules, deals, losses_allowed=MOST_LOSSES), teaches)


_ESCAPE = HouseRules(last_card="escape", last_two="escape")
JOURNEY = (
    _table("courtyard", "amrit zoya", 3, "first_trick", HouseRules()),
    _table("rooftop", "amrit bilal zoya", 3, "direction", HouseRules(direction="anticlockwise")),
    _table(
        "tea_stall", "meher bilal amrit simran", 4, "first_trick", HouseRules(first_trick="open")
    ),
    _table("train", "simran bilal meher", 4, "last_card", _ESCAPE),
    _table(
        "orchard",
        "meher noor simran harjit bilal",
        4,
        "last_card",
        HouseRules(last_card="draw_hand", last_two="draw_hand"),
    ),
    _table("hostel", "kabir simran noor", 4, "take_hand", HouseRules(take_hand="leader")),
    _table(
        "wedding",
        "meher harjit yusuf noor bilal kamla kabir",
        5,
        "last_card",
        replace(_ESCAPE, last_card="escape_at_once"),
    ),
    _table("harvest", "harjit yusuf kabir kamla", 5, "sudden_death", PRESETS["thulla"]),
    _table("haveli", "yusuf rashida noor", 5, "next_lead", replace(_ESCAPE, next_lead="next_seat")),
    _table("mela", "rashida kamla gurdev", 9, "take_hand", PRESETS["punjab"]),
)


def mean_accuracy(of_deals: Iterable[int | None]) -> int | None:
    """A deal with no choice to judge is left out."""
    scores = [score for score in of_deals if score is not None]
    return round(sum(scores) / len(scores)) if scores else None


def is_accurate(accuracy: int | None) -> bool:
    return accuracy is not None and accuracy >= LEAST_ACCURACY


def goals_met(session: Session, accuracy: int | None) -> set[Goal]:
    """For a finished session. With undo or hints, a table can only be passed."""
    lost = sum(order[-1] == session.opening.solo_seat for order in session.rounds.orders())
    if lost > MOST_LOSSES:
        return set()
    if any(each.assisted for each in session.rounds):
        return {Goal.PASS}
    met = {Goal.PASS: True, Goal.NO_LOSS: not lost, Goal.ACCURACY: is_accurate(accuracy)}
    return {goal for goal in Goal if met[goal]}


class JourneyProgress:
    """One profile's journey, as its notebook has it now."""

    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook
        self._notes = notebook.read(_TOPIC)

    def stars(self, table: JourneyTable) -> set[Goal]:
        return {goal for goal in Goal if goal in as_list(self._of(table).get("stars"))}

    @property
    def star_count(self) -> int:
        return sum(len(self.stars(table)) for table in JOURNEY)

    @property
    def furthest(self) -> JourneyTable:
        """The first table not yet passed, or else the last."""
        return next((each for each in JOURNEY if Goal.PASS not in self.stars(each)), JOURNEY[-1])

    def is_open(self, table: JourneyTable) -> bool:
        return JOURNEY.index(table) <= JOURNEY.index(self.furthest)

    def attempt(self, table: JourneyTable) -> str:
        """The key of the latest session at that table."""
        return str(self._of(table).get("attempt", ""))

    def table_of(self, session_key: str) -> JourneyTable | None:
        tables = (each for each in JOURNEY if self.attempt(each) == session_key)
        return next(tables, None) if session_key else None

    def note_attempt(self, table: JourneyTable, session: Session) -> None:
        self._change(table, attempt=session.key)

    def note_stars(self, table: JourneyTable, goals: Collection[Goal]) -> None:
        """A star once won is kept, so the three need not come from one session."""
        self._change(table, stars=sorted(self.stars(table).union(goals)))

    def _of(self, table: JourneyTable) -> dict[str, object]:
        return as_object(self._notes.get(table.key))

    def _change(self, table: JourneyTable, **changes: object) -> None:
        amend(self._notebook, _TOPIC, {table.key: self._of(table) | changes})
        self._notes = self._notebook.read(_TOPIC)
