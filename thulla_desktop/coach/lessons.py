"""The lessons in their order, and which of them a learner has finished."""

from thulla_desktop.coach.notebook import Notebook

RULES_LESSONS = ("follow_suit", "first_trick", "thulla", "last_card", "final_two")
TACTICS_LESSONS = ("shed_high", "keep_low", "voids", "stuck")
LESSONS = RULES_LESSONS + TACTICS_LESSONS

_TOPIC = "lessons"


def finished_lessons(notebook: Notebook) -> list[str]:
    notes = notebook.read(_TOPIC)
    return [lesson for lesson in LESSONS if notes.get(lesson) is True]


def lessons_done(notebook: Notebook) -> tuple[int, int]:
    """How many are finished, and how many there are."""
    return len(finished_lessons(notebook)), len(LESSONS)


def first_unfinished(notebook: Notebook) -> str | None:
    finished = finished_lessons(notebook)
    return next((lesson for lesson in LESSONS if lesson not in finished), None)


def lesson_after(lesson: str) -> str | None:
    return next(iter(LESSONS[LESSONS.index(lesson) + 1 :]), None)


def mark_finished(notebook: Notebook, lesson: str) -> None:
    notebook.write(_TOPIC, notebook.read(_TOPIC) | {lesson: True})
