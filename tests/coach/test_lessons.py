import pytest

from thulla_desktop.coach.lessons import LESSONS, first_unfinished, lessons_done, mark_finished


def test_a_finished_lesson_counts_once(game):
    notebook = game.app.store.notebook
    for lesson in (LESSONS[0], LESSONS[2], LESSONS[0]):
        mark_finished(notebook, lesson)
    assert lessons_done(notebook) == (2, len(LESSONS))
    assert first_unfinished(notebook) == LESSONS[1]


@pytest.mark.parametrize("damage", [None, 1, "yes", [], {"a": True}])
def test_damaged_notes_are_harmless_and_unknown_ones_are_kept(game, damage):
    notebook = game.app.store.notebook
    notebook.write("lessons", {LESSONS[0]: damage, "from_a_later_release": True})
    assert lessons_done(notebook) == (0, len(LESSONS))
    mark_finished(notebook, LESSONS[0])
    assert notebook.read("lessons") == {LESSONS[0]: True, "from_a_later_release": True}
