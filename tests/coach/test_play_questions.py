"""Questions on what to play, and on what another player's choice suggests."""

from random import Random

import pytest

from benchmarks.inferences import outcomes
from benchmarks.questions import trusting
from tests.coach.test_quiz import answers, facts_at
from thulla_desktop.coach.course import PRACTICE, SEATS, Stage, worked_example
from thulla_desktop.coach.quiz import LEARNER, Facts, Skill, proving_tricks, questions_about
from thulla_desktop.coach.quiz.choosing import CLEAR_GAP, choose_play, margin
from thulla_desktop.coach.quiz.forecasts import Ground, forecast
from thulla_desktop.coach.quiz.inferences import HOW_OFTEN_RIGHT, Tell, inferences
from thulla_desktop.players.judgement import Estimate, Judgement
from thulla_desktop.players.search.judge import judge
from thulla_desktop.rules import Card, CardSet, HouseRules, Suit
from thulla_desktop.session.tasks import FindExercise
from thulla_desktop.wording.plays import bearing, forecast_sentence

NAMES = ["You", "Meher", "Bilal", "Simran"]
MEHER_HOLDS_THE_QUEEN = (["7H 2H 9H AH AS 4D", "QH 2S 3D 8H", "8C 3S 5D 6D"], "7H,QH,8C,2S,3S,AS")


@pytest.mark.parametrize(
    ("position", "card", "ground", "sentence"),
    [
        (MEHER_HOLDS_THE_QUEEN, "2H", Ground.LOWEST, "Meher holds the 7♥, so must beat it"),
        (MEHER_HOLDS_THE_QUEEN, "AH", Ground.VOID_LATER, "Bilal has no hearts and nobody in"),
        (
            (["AH 2H 9D", "3H 4H 2D", "5H 3D 4D", "6H 7H 5D"], "AH,3H,5H,6H"),
            "9D",
            None,
            "",
        ),
        (
            (["AH KH 9D", "3H 4H 2D", "5H 3D 4D", "6H 7H 5D"], "AH,3H,5H,6H"),
            "KH",
            Ground.SHORT,
            "Too few hearts are out",
        ),
        ((["4H 2H 9D", "8C 2D", "5H 3D"], "4H,8C"), "2H", Ground.VOID_NEXT, "Meher is next"),
    ],
)
def test_a_forecast_names_the_fact_that_decides_it(position, card, ground, sentence):
    facts, card = facts_at(*position), Card.parse(card)
    assert getattr(forecast(facts, card), "ground", None) is ground
    assert not ground or sentence in forecast_sentence(facts, card, NAMES)


def test_a_card_that_may_or_may_not_be_beaten_is_not_on_offer():
    (question,) = questions_about(facts_at(*MEHER_HOLDS_THE_QUEEN), Skill.PLAY, Suit.HEARTS)
    assert CardSet(question.options) == CardSet.parse("2H AH")


def test_a_safe_play_is_asked_only_if_the_judge_finds_it_clearly_right():
    facts = facts_at(*MEHER_HOLDS_THE_QUEEN)

    def asked(**chances):
        ranked = sorted(chances.items(), key=lambda pair: pair[1])
        estimates = {Card.parse(card): Estimate(chance, 0) for card, chance in ranked}
        judgement = Judgement({**estimates, **trusting(facts.view).estimates, **estimates})
        return choose_play(facts, {}, Random(0), lambda view: judgement)

    assert asked(H2=0.2, HA=0.3, H9=0.25).card == Card.parse("2H")
    assert not asked(H2=0.2, HA=0.24, H9=0.25)
    assert not asked(H2=0.3, HA=0.2, H9=0.25)
    assert not asked(H2=0.2, HA=0.3, H9=0.1)


def test_the_judge_agrees_with_the_worked_example():
    for deal, question in worked_example(Stage.COUNT_TO_CARD).items:
        assert margin(question, judge(deal.view(LEARNER))) >= CLEAR_GAP


def test_with_no_worker_a_question_that_needs_no_judge_stands_in():
    task = FindExercise(PRACTICE[Stage.COUNT_TO_CARD][0], HouseRules(), SEATS, (), seed=1)
    assert [item.question.skill for item in task.fallback().items] == [Skill.PICKUP]


def test_a_reading_offers_cards_that_the_count_cannot_tell_apart():
    items = worked_example(Stage.READING).items
    for (deal, question), trick in zip(items, (2, 3, 4), strict=True):
        facts = Facts(deal.view(LEARNER))
        assert len({facts.knowledge.odds()[card] for card in question.options}) == 1
        assert proving_tricks(facts, question, frozenset()) == [trick]
    assert [str(min(item.question.answer)) for item in items] == ["9D", "KH", "3H"]


def test_a_reading_is_marked_on_the_inference_though_the_card_is_really_there():
    hands = ["QH 2S 3S", "5H 9H 4S 2D", "2H AH 5S 3D", "3H KH 4H 6S"]
    assert answers(facts_at(hands, "QH,5H,2H,3H"), Skill.READING, Suit.HEARTS)[
        Card.parse("5H")
    ] == {Card.parse("9H")}


def test_a_take_wipes_out_what_a_players_choices_suggested():
    hands = ["QH 2S 3S", "5H 9H 4S", "2H AH 5S", "3H KH 6S"]
    view = facts_at(hands, "QH,5H,2H,3H,take 1", take_hand="anyone").view
    assert [(each.seat, each.tell) for each in inferences(view)] == [(3, Tell.PLAYED_LAST)]


def test_each_reading_holds_for_the_players_of_the_course_and_not_for_random_ones():
    casual = [each for number in range(12) for each in outcomes("casual", number)]
    assert set(casual) == {(tell, True) for tell in HOW_OFTEN_RIGHT}
    assert not all(was_true for _tell, was_true in outcomes("random", 0))


@pytest.mark.parametrize(
    ("skill", "suit", "sentence"),
    [
        (Skill.COUNT, Suit.HEARTS, "Bilal plays after you with no hearts, so the highest card"),
        (Skill.HIGHEST, Suit.HEARTS, "Nothing out beats your A♥, so it would pick up"),
        (Skill.LOWEST, Suit.HEARTS, "Your 2♥ is lower still"),
        (Skill.HOLDER, Suit.HEARTS, "So Meher can follow hearts"),
        (Skill.PICKUP, Suit.HEARTS, "So that card is a sure way to pass the lead on."),
        (Skill.THULLA, Suit.HEARTS, "So the highest card picks up"),
    ],
)
def test_an_answer_says_how_it_bears_on_the_play(skill, suit, sentence):
    facts = facts_at(*MEHER_HOLDS_THE_QUEEN)
    assert bearing(facts, questions_about(facts, skill, suit)[0], NAMES).startswith(sentence)
