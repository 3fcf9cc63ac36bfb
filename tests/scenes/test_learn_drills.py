from datetime import date

import pygame

from tests.pupil import answer, enter_school, escape, finish, reach_question
from thulla_desktop.coach.drills import DrillRecord, Pacing, drill_record, save_drill_record
from thulla_desktop.coach.quiz import LEARNER, Facts, QuizItem, Skill, questions_about
from thulla_desktop.rules import PRESETS, Suit, from_record
from tools.driver import table_of


def start_rolling(game):
    game.wait_until(lambda: "start" in game.scene.widgets)
    game.enter()
    game.wait(1.5)


def test_a_perfect_drill_raises_the_level_and_sets_records(open_game):
    game = open_game(speed="instant")
    enter_school(game, "drills", "start")
    finish(game)
    record = drill_record(game.app.store.notebook)
    assert (record.level, record.suits, record.best_streak) == (4, 2, 6)
    assert "Your highest level yet: 4! Your longest streak yet: 6!" in game.texts()
    escape(game)
    assert "Level 4 of 12" in game.texts()


def test_the_top_level_keeps_to_four_seats_and_misses_bring_it_down(open_game):
    game = open_game(speed="instant")
    game.app.store.save_last_table(table_of(8, rules=PRESETS["punjab"]))
    save_drill_record(game.app.store.notebook, DrillRecord(12, 12, streak=4))
    enter_school(game, "drills", "start")
    reach_question(game)
    assert len(game.scene.table.tableau.hands) == 4
    finish(game, right=False)
    record = drill_record(game.app.store.notebook)
    assert (record.level, record.best_level, record.streak, record.best_streak) == (9, 12, 0, 4)


def test_by_hand_each_trick_waits_and_nothing_is_redrawn(game):
    enter_school(game, "drills")
    game.tab_to("pacing")
    game.key(pygame.K_LEFT)
    assert drill_record(game.app.store.notebook).pacing is Pacing.BY_HAND
    game.click("start")
    start_rolling(game)
    drawn_at = game.app.drawn_at
    game.wait(20)
    assert (game.scene.table.tableau.trick_number, game.app.drawn_at) == (1, drawn_at)
    assert len(game.scene.table.tableau.trick) == 4
    game.enter()
    game.wait(5)
    assert game.scene.table.tableau.trick_number == 2


def test_a_running_drill_can_be_paused_and_a_question_waits_for_ever(game):
    enter_school(game, "drills", "start")
    start_rolling(game)
    game.click("hold")
    game.wait(20)
    assert game.scene.table.tableau.trick_number == 1
    game.click("hold")
    reach_question(game)
    game.frame(3600)
    answer(game)


def test_a_card_thrown_in_a_safe_first_trick_is_pointed_out(game):
    hands = [
        "AS 9S 4S 2S 3H 8H KH 5C 10C QC 2D 7D JD",
        "4H 6H 10H AH 3C 6C 9C KC AC 3D 6D 10D KD",
        "KS JS 7S 5S 3S 2H 9H QH 2C 8C 4D 9D AD",
        "QS 10S 8S 6S 5H 7H JH 4C 7C JC 5D 8D QD",
    ]
    deal = from_record({"hands": hands, "moves": ["AS", "AC", "KS", "QS", "KH", "AH", "QH", "JH"]})
    question = questions_about(Facts(deal.view(LEARNER)), Skill.COUNT, Suit.SPADES)[0]
    game.school.log.note_result(QuizItem(deal, question), False, date(2026, 1, 1))
    enter_school(game, "today")
    start_rolling(game)
    assert game.scene.table.config.status == "Off suit, but discarded too: A♥"
    assert any("unless a card is later drawn" in text for text in game.texts())
    assert not game.app.canvas.cut_short
    game.wait_until(lambda: game.scene.table.tableau.trick_number == 2)
    assert not game.scene.table.config.status
