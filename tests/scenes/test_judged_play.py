"""What the judge's background work puts on the screens."""

from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from tests.jobs import InProcessJobs
from tests.storage.games import enter, finish_deal
from thulla_desktop.coach import advice
from thulla_desktop.coach.contrast import Contrast
from thulla_desktop.coach.rating import LEVEL_MARKS, Rating
from thulla_desktop.coach.review import DealSummary, Luck
from thulla_desktop.rules import Card, CardSet, from_record, read_record
from thulla_desktop.scenes.learn.progress import ProgressScene
from thulla_desktop.scenes.results.page import ResultsScene
from thulla_desktop.session.analyst import TableAnalyst
from thulla_desktop.session.session import Origin, Round, Session
from thulla_desktop.session.setup import first_table
from thulla_desktop.wording.hints import hint_sentence
from thulla_desktop.wording.rating import luck_words, rating_sentence
from tools.driver import table_of

SAFE = ["2C 3C 4C", "9C 10C JC QC", ""]
BLUNDER = {"hands": ["KC 4D", "7C 9D", ""], "leader": 0, "moves": ["4D", "9D", "7C", "KC"]}
STUCK = Path(__file__).parents[1] / "data/positions/stuck-on-lead.json"


def judge_in_background(game):
    game.app.jobs = InProcessJobs()
    game.app.jobs.in_background = True


def settle(game):
    game.wait_for_player()
    game.wait_until(lambda: game.app.jobs.is_idle)
    game.frame()


def test_with_the_real_worker_the_hint_the_result_and_the_review_wait_for_nothing(open_game):
    game = open_game(speed="instant")
    game.app.jobs.in_background = True
    game.start_at(BLUNDER["hands"])
    settle(game)
    game.key(pygame.K_h)
    assert "K♣" in game.table.remark
    game.enter()
    settle(game)
    game.enter()
    settle(game)
    assert any(text.startswith("Accuracy: 100 out of 100") for text in game.texts())
    assert "You were dealt good cards" in game.texts()
    game.click("review")
    assert any(text.startswith("Accuracy: 100 out of 100") for text in game.texts())
    assert game.app.jobs.is_idle
    drawn_at = game.app.drawn_at
    game.wait(2)
    assert (game.app.drawn_at, game.scene.is_active) == (drawn_at, False)


def test_a_settled_deal_can_be_played_out_and_the_voice_says_so(open_spoken):
    game, ear = open_spoken(speed="instant")
    judge_in_background(game)
    game.start_at(SAFE)
    ear.until("Play it out.*You look safe")
    game.pause()
    game.tab_to("play out")
    game.enter()
    ear.until("Meher lost this deal")
    assert isinstance(game.scene, ResultsScene)
    assert (game.session.deal.loser, game.session.round.assisted) == (1, False)
    assert game.app.store.past_deals(0, 1)[0].round.own_play.moves == []


def test_the_offer_to_play_it_out_stays_to_the_end_and_claims_only_what_was_checked(open_game):
    game = open_game(speed="fast")
    judge_in_background(game)
    game.start_at(SAFE)
    settle(game)
    box = game.scene.widgets["play out"].box
    game.enter()
    while not game.table.picker:
        offers = (each for each in game.scene.widgets.all if each.key == "play out")
        assert [(each.box, each.enabled) for each in offers] == [(box, False)]
        game.frame(0.3)
        game.app.jobs.poll(0)
    settle(game)
    offer = game.scene.widgets["play out"]
    assert (offer.box, offer.enabled, offer.detail) == (box, True, "")
    game.click("play out")
    game.wait_for_player()
    assert game.session.deal.loser == 1


def test_the_offer_promises_no_more_than_good_play_and_takes_the_caption_once(
    open_game, monkeypatch
):
    game = open_game(speed="instant")
    judge_in_background(game)
    game.start_at(SAFE)
    settle(game)
    assert game.table.remark.startswith("You look safe, if you go on playing well.")
    monkeypatch.setattr(TableAnalyst, "settled", "needs_a_slip")
    game.enter()
    settle(game)
    assert game.scene.widgets["play out"].detail == "Lost, unless they slip"
    assert not game.table.remark


@pytest.mark.parametrize(
    ("hands", "humans"), [(["KC 4D 5D", "7C 9D 8D", ""], (0,)), (SAFE, (0, 1))]
)
def test_an_open_deal_or_a_shared_screen_gets_no_offer(open_game, hands, humans):
    game = open_game(speed="instant")
    judge_in_background(game)
    game.start_at(hands, humans=humans)
    settle(game)
    if game.scene.guidance:
        game.enter()
        settle(game)
    assert game.table.picker
    assert "play out" not in game.scene.widgets


def test_a_deal_stuck_on_lead_can_be_played_out_against_weak_rivals_and_take_stays(open_game):
    game, deal = open_game(speed="instant"), read_record(STUCK.read_bytes())
    judge_in_background(game)
    setup = table_of(8, humans=(deal.turn,), rules=deal.rules, deals=1)
    game.app.games.open(Session("stuck", setup, [Round(deal, None)], 1))
    settle(game)
    assert game.table.remark.startswith("Only a slip by the others can save you.")
    assert not game.scene.widgets["take"].box.colliderect(game.scene.widgets["play out"].box)
    game.click("play out")
    game.wait_for_player()
    assert game.session.deal.is_over


def test_statistics_tell_of_one_deal_and_how_far_the_rating_is(game):
    judge_in_background(game)
    lost = {"hands": ["KH 2C", "2H 3S", "3H 4S", "4C 5S"], "leader": 0}
    deal = from_record({**lost, "moves": ["KH", "2H", "3H", "4C"]})
    session = finish_deal(game.app.games.session_from(first_table(), Round(deal, 1), Origin.DEALT))
    game.click("statistics")
    settle(game)
    assert game.texts()[2].endswith("4 more deals, and you have a rating.")
    ahead = session.round.order.index(0) < session.round.order.index(1)
    assert {
        "Your biggest pickup was 4 cards",
        f"Who got away sooner: you {ahead:d}, Meher {1 - ahead}.",
    } <= set(game.texts())
    assert any(text.startswith("Accuracy: ") for text in game.texts())


def test_the_legend_of_a_small_hands_chances_keeps_off_the_plate(open_game, monkeypatch):
    game, boxes = open_game(speed="instant"), {}
    game.start_at(["2C 9D", "3C 4C 5D", "6C 7D 8D"])
    game.wait_for_player()
    monkeypatch.setattr(
        type(game.app.canvas), "text", lambda self, text, box, *_, **__: boxes.update({text: box})
    )
    game.table.advise(None, dict.fromkeys(game.session.deal.playable, "12%"), "Any will do.")
    game.frame()
    legend = boxes["Chance of losing (%). Gold is best."]
    plate = game.table.layout.plate(0, 2)
    assert legend.top < plate.bottom
    assert not legend.colliderect(plate)


def test_statistics_add_up_the_luck_of_the_cards(game, monkeypatch):
    luck = [Luck(chance, 0.01, 0.25) for chance in (0.1, 0.25, 0.25, 0.4, 0.5)]
    summaries = [DealSummary(9, 40, each, 0.5, 0.1, 0.6, {}, {}) for each in luck]
    monkeypatch.setattr(type(game.app.store.reviews), "summaries", lambda self, aid: summaries)
    game.click("statistics")
    assert {"Good cards: 1 deal", "Poor cards: 2 deals"} <= set(game.texts())
    assert any("would lose about 30% of deals. Par is 25%." in each for each in game.texts())


def test_statistics_rate_the_history_and_say_where_the_points_go(game):
    judge_in_background(game)
    enter(game.app.store, BLUNDER)
    game.click("statistics")
    settle(game)
    assert "only a first guess" in game.texts()[2]
    game.click("rating")
    assert any(all(level.title() in text for level in LEVEL_MARKS) for text in game.texts())
    assert game.texts()[game.texts().index("Rating with counter") + 1] == "No rating yet"
    game.click("points")
    assert isinstance(game.scene, ProgressScene)
    assert any(text.startswith("With two left") for text in game.texts())


@pytest.mark.parametrize(
    ("equal", "start"),
    [
        ("2D", "Play the 2♦, not the 6♦. "),
        ("2D 3D", "Play the 2♦ (about equal to 3♦), not the 6♦. "),
        ("2D 3D 4D 5D", "Play the 2♦ (one of several as good)"),
        ("2D 3D 4D 5D 6D", "All about equal"),
    ],
)
def test_a_hint_says_when_cards_are_about_equal(equal, start):
    chances = dict.fromkeys(CardSet.parse("2D 3D 4D 5D 6D"), 0.3)
    hint = advice.Hint(Card.parse("2D"), advice.BestChance(), chances, None, CardSet.parse(equal))
    hint = replace(hint, contrast=Contrast(hint.card, Card.parse("6D"), None, "6D" in equal))
    assert hint_sentence(hint, "ABCD").startswith(start)


def test_no_words_claim_more_than_the_noise_allows():
    beginner, casual, *_, expert = LEVEL_MARKS.values()
    assert "too early" in rating_sentence(Rating(casual, 2000, 1))
    assert "too early" in rating_sentence(Rating(casual, 10, 4))
    skilled, strong = LEVEL_MARKS["skilled"], LEVEL_MARKS["strong"]
    just_below_both = Rating(skilled - 1, strong - skilled + 1, 99)
    assert "between Skilled and Strong" in rating_sentence(just_below_both)
    assert "as well as Casual" in rating_sentence(Rating(casual + 5, 10, 99))
    assert "between Beginner and Casual" in rating_sentence(Rating(casual - 20, 10, 99))
    assert "reach is Beginner" in rating_sentence(Rating(beginner - 20, 10, 99))
    assert "better than Expert" in rating_sentence(Rating(expert + 20, 10, 99))
    assert "ordinary" in luck_words(Luck(0.3, error=0.03, par=0.25))
    assert "poor" in luck_words(Luck(0.3, error=0.02, par=0.25))
