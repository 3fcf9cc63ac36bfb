from datetime import timedelta

import pygame
import pytest

from tests.pupil import answer, enter_school, escape, finish, reach_question
from thulla_desktop.coach.progress import skill_records
from thulla_desktop.coach.quiz import Facts
from thulla_desktop.players.roster import ROSTER
from thulla_desktop.rules import PRESETS
from thulla_desktop.scenes.learn.hub import LearnScene
from thulla_desktop.scenes.learn.practice import Practice, practice_table
from thulla_desktop.scenes.learn.questions.asking import Option
from thulla_desktop.session.session import Origin
from thulla_desktop.wording.plays import bearing
from thulla_desktop.wording.tables import seat_labels
from tools.driver import table_of


@pytest.mark.parametrize(("seats", "preset"), [(3, "thulla"), (8, "punjab")])
def test_a_whole_deal_is_played_at_the_last_table_and_is_kept_out_of_the_statistics(
    open_game, seats, preset
):
    game = open_game(speed="instant")
    table = table_of(seats, humans=(1, 2), rules=PRESETS[preset])
    game.app.store.save_last_table(table)
    enter_school(game, "practice")
    assert (game.session.deal.seats, game.session.deal.rules) == (seats, table.rules)
    questions = finish(game, right=False)
    assert (
        sum(each.asked for each in skill_records(game.app.store.notebook).values())
        == len(questions)
        > 0
    )
    assert not game.app.store.has_unfinished()
    assert game.app.store.last_table() == table
    (kept,) = game.app.store.past_deals(0, 2)
    assert (kept.origin, game.app.store.selections()) == (Origin.PRACTICE, [])
    game.click("follow_up:0")
    assert game.scene.analysis.deal == kept.round.deal
    escape(game)
    assert isinstance(game.scene, LearnScene)
    escape(game)
    assert game.scene.widgets["profile"].detail == "5 more deals, and you have a rating."


def test_the_learner_keeps_their_neighbours():
    table = table_of(4, humans=(2,))
    table = table.with_controller(3, ROSTER["expert"])
    labels = [(label.name, label.detail) for label in seat_labels(practice_table(table))]
    assert labels == [("You", ""), ("Rashida", "Expert"), ("Meher", "Casual"), ("Simran", "Casual")]
    assert practice_table(table_of(humans=())).humans == (0,)


def test_a_question_shows_the_trick_and_the_hand_but_no_aid(open_game):
    game = open_game(speed="instant", counter="everything")
    enter_school(game, "practice")
    assert "counter_panel" not in game.scene.widgets
    game.key(pygame.K_c)
    reach_question(game)
    scene, deal = game.scene, game.session.deal
    assert "counter_panel" not in scene.widgets
    assert scene.table.tableau.trick == deal.trick
    assert set(scene.table.tableau.hands[0]) == set(deal.hands[0])
    assert scene.table.caption == ""
    top = min(each.box.top for each in scene.widgets.all if isinstance(each, Option))
    assert top > scene.table.layout.hands[0].centery
    for key in (pygame.K_h, pygame.K_l, pygame.K_c, pygame.K_u):
        game.key(key)
    assert (game.scene, game.session.deal) == (scene, deal)
    assert game.app.settings.counter == "everything"

    answer(game)
    question, names = game.activity.question, scene.table.narrator.names
    assert bearing(Facts(deal.view(0)), question, names) in game.texts()
    game.enter()
    game.wait_for_player()
    assert isinstance(game.activity, Practice)
    assert "counter_panel" in game.scene.widgets
    assert game.session.deal is deal


def test_a_skipped_question_counts_for_nothing(open_game):
    game = open_game(speed="instant")
    enter_school(game, "practice")
    reach_question(game)
    escape(game)
    game.wait_for_player()
    assert isinstance(game.activity, Practice)
    assert not any(each.asked for each in skill_records(game.app.store.notebook).values())


def test_a_question_missed_in_mid_trick_comes_back(open_game):
    game = open_game(speed="instant")
    enter_school(game, "practice")
    while (question := reach_question(game)) is None or not game.session.deal.trick:
        escape(game) if question else game.enter()
    answer(game, right=False)
    game.app.navigator.pop_to_root()
    tomorrow = game.app.today() + timedelta(1)
    game.app.today = lambda: tomorrow
    enter_school(game, "today")
    assert reach_question(game).skill is question.skill
    assert game.activity.item.deal.trick
    answer(game)
    assert not game.school.log.any_due(tomorrow)
