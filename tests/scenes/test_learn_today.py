from dataclasses import replace
from datetime import timedelta

import pygame
import pytest

from tests.pupil import answer, enter_school, escape, reach_question
from tests.puzzles import ENDINGS, MIDDLES, await_verdict, reach_choice, stock
from tests.scenes.test_learn_puzzles import solve
from tests.storage.games import NOON, enter
from thulla_desktop.coach.contrast.comparing import contrast
from thulla_desktop.coach.course import Stage, worked_example
from thulla_desktop.coach.progress.day import Day, day_record, save_day
from thulla_desktop.coach.puzzles import PuzzleTheme
from thulla_desktop.scenes.learn.today.summary import DayDoneScene
from thulla_desktop.ui.widgets.chart import Chart
from thulla_desktop.wording.puzzles import why_not

TODAY = NOON.date()
YESTERDAY = TODAY - timedelta(1)
LOST_BY_A_SLIP = {"hands": ["KC 4D", "7C 9D", ""], "leader": 0, "moves": ["4D", "9D", "7C", "KC"]}


@pytest.fixture
def game(open_tourist):
    return open_tourist()


def test_one_button_brings_back_each_kind_of_miss_then_new_work_and_then_it_ends(game):
    log, notebook = game.school.log, game.app.store.notebook
    mistake = replace(MIDDLES[0], theme=None)
    for item in (worked_example(Stage.ONE_SUIT).items[0], mistake, ENDINGS[0]):
        log.note_result(item, False, YESTERDAY)
    stock(game, MIDDLES[1])
    enter_school(game)
    game.enter()

    change = reach_choice(game).change
    assert game.activity.puzzle.deal == change.of(mistake.deal) != mistake.deal
    game.key(pygame.K_h)
    await_verdict(game)
    reason = contrast(mistake.view, mistake.answer, mistake.tempting, 0.01)
    assert game.scene.guidance.text == why_not(change.of(reason), game.table.narrator.names)
    game.enter()
    reach_question(game)
    answer(game)
    game.enter()
    game.frame()
    assert reach_choice(game).puzzle.theme is PuzzleTheme.ENDING
    solve(game)
    assert not log.any_due(TODAY)
    game.enter()

    assert reach_choice(game).puzzle == MIDDLES[1]
    escape(game)
    day = day_record(notebook, TODAY)
    assert (day.returned, day.returned_right, day.new, day.days) == (3, 2, 0, 1)
    save_day(notebook, replace(day, seconds=560))
    game.click("today")
    reach_choice(game)
    game.frame(3600)
    solve(game)
    game.enter()
    assert isinstance(game.scene, DayDoneScene)
    assert {"2/3", "1/1"} < set(game.texts())
    game.click("more")
    assert "About 3 minutes left" in game.texts()


def test_a_finished_day_asks_for_nothing_more_however_much_is_due(game):
    game.school.log.note_result(MIDDLES[0], False, YESTERDAY)
    save_day(game.app.store.notebook, Day(TODAY, seconds=600))
    enter_school(game)
    assert "Next: Today’s practice" not in game.texts()
    assert game.scene.widgets["today"].detail.startswith("Done for today")


def test_mistakes_in_deals_from_before_there_was_a_schedule_are_taken_up(game):
    enter(game.app.store, LOST_BY_A_SLIP)
    enter_school(game)
    game.finish_background_work()
    assert game.school.log.any_due(TODAY + timedelta(1))


def test_a_mistake_in_a_deal_with_hints_shows_where_the_points_go_but_gives_no_rating(game):
    enter(game.app.store, LOST_BY_A_SLIP, assisted=True)
    game.app.analyst.rate_history()
    game.finish_background_work()
    enter_school(game, "progress")
    assert not any(isinstance(each, Chart) for each in game.scene.widgets.all)
    game.key(pygame.K_RIGHT)
    assert game.scene.widgets["last_two"].detail.startswith("100%")


def test_progress_charts_both_ratings_and_each_weakness_leads_to_its_practice(game):
    enter(game.app.store, LOST_BY_A_SLIP)
    game.app.analyst.rate_history()
    game.finish_background_work()
    game.school.log.note_attempt(MIDDLES[0], True, TODAY, is_rated=True)
    enter_school(game, "progress")
    assert sum(isinstance(each, Chart) for each in game.scene.widgets.all) == 2
    game.key(pygame.K_RIGHT)
    game.tab_to("last_two")
    game.enter()
    assert reach_choice(game).puzzle.theme is PuzzleTheme.ENDING
    escape(game)
    game.choose("section", "skills")
    game.tab_to("void")
    game.enter()
    assert game.activity.title == "Drill"
