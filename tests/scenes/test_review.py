import subprocess
import sys
from dataclasses import replace

import pygame
import pytest

from tests.coach.test_review import NO_HEARTS, SHOWN, position
from tests.jobs import InProcessJobs
from thulla_desktop.coach.advice import Hint, OnlyCard, TakeAdvice
from thulla_desktop.coach.review import Mistake
from thulla_desktop.players.judgement import Judgement
from thulla_desktop.rules import Card, CardSet, Play, Take, from_record
from thulla_desktop.scenes.table.show_me import ShowMe
from thulla_desktop.session.jobs import Priority
from thulla_desktop.session.session import Round
from thulla_desktop.wording.hints import study_hint_sentence
from tools.driver import table_of

BLUNDER = position(NO_HEARTS, [*SHOWN, "KH", "9H", "AD"], leader=1)
ENDING = position(["KC 4D 5D", "7C 9D 10D", ""], ["4D", "9D", "7C", "KC"])
TAKING = {"rules": {"take_hand": "anyone"}, "hands": ["2C 9D", "3C 4D", "4C 5D", "5C 6D"]}


def open_review(game, deal, seat=0):
    game.app.games.review(Round(deal, None), table_of(deal.seats, (seat,), rules=deal.rules))
    game.frame()
    return game.scene


def finish(game):
    game.wait_until(lambda: not game.scene.analysis.is_working)
    game.frame()
    game.pause()


def text(game):
    game.wait_until(lambda: not game.scene.is_active and game.app.jobs.is_idle)
    game.frame()
    return game.scene.guidance.text


def play(game, card):
    text(game)
    game.pause()
    game.click_at(game.card_point(Card.parse(card)))


@pytest.fixture
def review(game):
    game.app.jobs = InProcessJobs()
    game.app.change_settings(replace(game.app.settings, speed="instant"))
    review = open_review(game, ENDING)
    finish(game)
    return review


def test_a_mistake_is_listed_without_its_answer_and_opens_as_the_cards_lay(game):
    review = open_review(game, BLUNDER)
    assert "Looking at move 1 of 2…" in game.texts()
    finish(game)
    listed = review.widgets["mistake1"]
    assert listed.label == "Mistake · Trick 4 · K♥"
    assert not set(listed.detail) & set("♠♥♦♣")
    game.click("mistake1")
    assert text(game).startswith("Your K♥ was a mistake")
    assert "Bilal has no hearts left" in text(game)
    assert set(game.table.notes) == set(game.activity.deal.playable)
    assert game.table.tableau.face_up == {0}
    assert game.scene.widgets["counter_panel"].knowledge.view == game.activity.deal.view(0)
    game.key(pygame.K_ESCAPE)
    assert game.scene is review
    assert not game.app.canvas.cut_short

    drawn_at = game.app.drawn_at
    game.wait(2)
    assert game.app.drawn_at == drawn_at


def test_any_point_of_the_chart_opens_by_click_or_by_key(game, review):
    for index, verdict in enumerate(review.analysis.verdicts):
        game.pause()
        game.click_at(review.widgets["chart"].cells[index].center)
        assert game.activity.own_view == verdict.decision.view
        game.key(pygame.K_ESCAPE)
    game.key(pygame.K_HOME)
    game.enter()
    assert game.activity.move == 0


def test_the_review_is_on_offer_where_there_is_no_choice_to_show(game):
    game.app.jobs = InProcessJobs()
    review = open_review(game, position(["KC 4D", "7C 9D", ""], ["7C", "KC"], leader=1))
    finish(game)
    review.open_move(2)
    assert "only card" in text(game)
    assert "Try any card." not in " ".join(game.texts())
    game.click("review")
    assert game.scene is review


def test_a_take_is_advised_beside_the_best_card():
    card = Card.parse("4D")
    hint = Hint(card, OnlyCard(), {card: 0.5}, TakeAdvice(1, 0.2, 0.5, True), CardSet([card]))
    said = study_hint_sentence(hint, ["You", "Meher"])
    assert "4♦" in said
    assert said.endswith("Taking Meher’s hand would cut your chance of losing from 50% to 20%.")


def test_another_card_is_tried_played_on_and_left(game, review):
    game.click("mistake1")
    play(game, "KC")
    assert text(game).startswith("The K♣ loses 0% of the time, and no card does better.")
    assert [str(each.card) for each in game.table.tableau.trick] == ["KC"]
    game.click("play on")
    text(game)
    assert set(map(str, game.table.notes)) == {"4D", "5D"}
    while not text(game).startswith("This line gets you away."):
        play(game, str(min(game.activity.deal.playable)))
    game.key(pygame.K_BACKSPACE)
    assert game.activity.deal.turn == 0
    game.click("return")
    assert (game.activity.line, game.activity.deal) == (None, ENDING.start)
    assert text(game).startswith("Your 4♦ was a mistake")
    assert not game.app.store.has_unfinished()


def open_taking(game, leader, moves):
    game.app.jobs = InProcessJobs()
    game.app.change_settings(replace(game.app.settings, speed="instant"))
    review = open_review(game, from_record(TAKING | {"leader": leader, "moves": moves}))
    finish(game)
    return review


def test_a_hand_is_taken_in_a_line_before_anothers_lead_but_not_in_mid_trick(game):
    open_taking(game, 3, ["5C", "2C"])
    game.click("analyse")
    text(game)
    game.key(pygame.K_t)
    assert text(game).startswith("Taking Meher’s hand ")
    assert "%" in text(game)
    assert (game.activity.deal.away, len(game.table.tableau.hands[0])) == ((1,), 4)
    game.click("return")
    assert game.activity.deal.counts == (2, 2, 2, 2)
    game.key(pygame.K_RIGHT)
    text(game)
    assert "take" not in game.scene.widgets


def test_a_take_that_is_asked_for_in_a_line_is_made_at_the_first_chance(game):
    open_taking(game, 0, ["9D"])
    game.click("analyse")
    play(game, "2C")
    text(game)
    game.click("take")
    assert game.scene.widgets["take"].label == "Will take"
    game.click("play on")
    text(game)
    assert game.activity.deal.moves[4] == Take(0)


def test_the_tally_the_list_and_learning_count_the_same_mistakes(game):
    review = open_taking(game, 0, ["take 0", "2C"])
    take, card = review.analysis.verdicts
    again = [replace(card, chance=0.5, mistake=Mistake(0.4, Card.parse("9D"))) for _ in range(3)]
    review.analysis.verdicts = [*again, replace(take, chance=0.55, mistake=Mistake(0.24))]
    game.pause()
    assert any("Sound choices: 0 of 4" in each for each in game.texts())
    assert review.widgets["mistake1"].detail == "Chance of losing: up from 24% to 55%"
    assert review.widgets["mistake4"].label == "Mistake · Trick 2 · 2♣"
    game.pause()
    game.click("learn")
    assert "is a mistake: your chance of losing goes from 24% to 55%" in text(game)
    assert "Mistake 1 of 4" in game.texts()
    game.pause()
    game.enter()
    assert text(game).startswith("Here you played the 2♣.")


def test_the_keys_reach_the_cards_the_hands_and_the_lines(game, review):
    game.click("mistake1")
    text(game)
    game.key(pygame.K_DOWN)
    game.enter()
    assert game.activity.line.deal.last_move == Play(Card.parse("KC"))
    game.tab_to("hands")
    game.enter()
    assert game.table.tableau.face_up == {0, 1, 2}
    game.key(pygame.K_ESCAPE)
    text(game)
    game.key(pygame.K_h)
    assert isinstance(game.activity, ShowMe)


def test_a_good_move_gets_credit(game):
    game.app.jobs = InProcessJobs()
    review = open_review(game, position(["KC 4D", "7C 9D", ""], ["KC", "7C", "4D", "9D"]))
    finish(game)
    (found, forced) = review.analysis.verdicts
    missed = found.references._replace(casual=Card.parse("4D"))
    review.analysis.verdicts = [replace(found, references=missed), forced]
    review.refresh()
    assert any("Sound choices: 1 of 1" in each for each in game.texts())
    game.click("found1")
    assert text(game).startswith("Well found: your K♣ is easy to miss. ")


def test_learning_hides_the_answer_until_a_card_as_good_as_the_best_is_found(game):
    game.app.jobs = InProcessJobs()
    review = open_review(game, position(["KC 4D 5D", "7C 9D 10D", ""], ["4D", "9D"]))
    finish(game)
    (verdict,) = review.analysis.verdicts
    estimates = dict(verdict.judgement.estimates)
    estimates[Card.parse("5D")] = estimates[Card.parse("KC")]
    review.analysis.verdicts = [replace(verdict, judgement=Judgement(estimates))]
    game.click("learn")
    play(game, "4D")
    assert "try again" in text(game)
    assert not game.table.notes
    assert "K♣" not in " ".join([*game.texts(), game.table.remark])
    play(game, "5D")
    assert text(game).startswith("Right!")
    assert len(game.table.notes) == 3
    game.click("next")
    assert "Better cards found at the first try: 0 of 1" in game.texts()
    game.click("ok")
    assert game.scene is review


def test_a_moment_is_analysed_by_ear(open_spoken):
    game, ear = open_spoken(speed="instant")
    game.app.jobs = InProcessJobs()
    open_review(game, ENDING)
    ear.listen()
    assert "Trick 2, 4 of diamonds, 100%, Mistake" in ear.find("Your chance of losing")
    heard = ear.press(pygame.K_RETURN)
    assert "Your 4 of diamonds was a mistake" in heard
    assert "king of clubs 0%" in heard
    assert "king of clubs" in ear.press(pygame.K_DOWN)
    assert "no card does better" in ear.press(pygame.K_RETURN)


def test_a_deal_without_mistakes_says_so(game):
    review = open_review(game, position(["KC 4D", "7C 9D", ""], ["KC", "7C", "4D", "9D"]))
    finish(game)
    assert [verdict.chance for verdict in review.analysis.verdicts] == [0, 0]
    assert any(text.startswith("Well played") for text in game.texts())


def test_a_seat_that_never_played_has_nothing_to_review(game):
    open_review(game, position(["KC", "7C", ""], ["KC", "7C"]), seat=2)
    finish(game)
    assert "You had no card to play in this deal." in game.texts()


def test_after_leaving_the_work_waits_behind_everything_else(game):
    review = open_review(game, BLUNDER)
    game.key(pygame.K_ESCAPE)
    assert review.analysis._job.priority is Priority.IDLE


def test_a_worker_that_cannot_start_is_owned_up_to(game, monkeypatch):
    monkeypatch.setattr(game.app.jobs, "start_worker", lambda: False)
    open_review(game, BLUNDER)
    finish(game)
    assert "The rest of the deal could not be worked out this time." in game.texts()


def test_the_scenes_do_not_import_numpy():
    scenes = ", ".join(f"thulla_desktop.scenes.{n}" for n in ("learn.hub", "review"))
    check = f"import sys, {scenes}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], capture_output=True).returncode == 0
