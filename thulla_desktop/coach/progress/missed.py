"""Missed questions, kept with their deals until they are answered rightly."""

from typing import Any

from thulla_desktop.coach.notebook import Notebook, amend, as_list, as_object
from thulla_desktop.coach.quiz import LEARNER, Facts, QuizItem, Skill, questions_about
from thulla_desktop.rules import ThullaError, from_record, to_record
from thulla_desktop.rules.cards import SUITS

_TOPIC = "missed"
_KEPT = 10
_MOST_MOVES = 200


def update_missed(notebook: Notebook, item: QuizItem, right: bool) -> None:
    """A miss goes to the back of the queue, and a right answer leaves it."""
    entry, queue = _entry(item), _queue(notebook)
    changed = [each for each in queue if each != entry]
    if not right and len(item.deal.moves) <= _MOST_MOVES:
        changed.append(entry)
    if changed != queue:
        amend(notebook, _TOPIC, {"questions": changed[-_KEPT:]})


def missed_items(notebook: Notebook) -> list[QuizItem]:
    """The longest waiting first."""
    return [item for entry in _queue(notebook) if (item := _restored(as_object(entry)))]


def _queue(notebook: Notebook) -> list[Any]:
    return as_list(notebook.read(_TOPIC).get("questions"))[-_KEPT:]


def _entry(item: QuizItem) -> dict[str, Any]:
    question = item.question
    about = question.card or ("" if question.suit is None else question.suit.letter)
    return {"skill": question.skill.value, "about": str(about), "deal": to_record(item.deal)}


def _restored(entry: dict[str, Any]) -> QuizItem | None:
    """The answer is not stored, but worked out again."""
    try:
        deal, skill = from_record(entry.get("deal")), Skill(entry.get("skill"))
    except (ThullaError, ValueError):
        return None
    about = str(entry.get("about"))
    suit = next((suit for suit in SUITS if about.endswith(suit.letter)), None)
    questions = questions_about(Facts(deal.view(LEARNER)), skill, suit)
    items = (QuizItem(deal, question) for question in questions)
    return next((item for item in items if _entry(item) == entry), None)
