"""A walk through every screen by touch alone, in any language."""

from functools import partial

from tests.tour import (
    analysis,
    journey,
    library,
    listening,
    menus,
    play,
    practice,
    saving,
    school,
    sentences,
)

WALKS = (
    *(menus.first_start, menus.settings, menus.house_rules, menus.setting_up, menus.messages),
    *(play.at_the_table, play.remarks, play.waiting, play.endings, play.settled_deals),
    *(library.ratings, library.statistics, library.whole_deals, library.history),
    *(journey.journey, school.lessons, school.course, school.drills, school.summaries),
    *(practice.puzzles, practice.todays_practice, practice.progress),
    *(sentences.at_the_table, sentences.lessons_by_other_rules, sentences.answers),
    *(analysis.entering, analysis.reviewing, saving.backups, saving.exports, saving.causes),
    *(listening.listening, menus.profiles),
)


def tour(game):
    """Yields the name of each sight. One that starts with + is much like an earlier one."""
    visited = set()
    for walk in (*WALKS, partial(menus.unvisited, visited=visited)):
        game.app.rng.seed(1)
        for name in walk(game):
            game.settle()
            visited.add(type(game.scene))
            yield name
        assert len(game.app.navigator.scenes) == 1, f"{walk} did not get back to the menu"
