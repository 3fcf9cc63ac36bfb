from collections import Counter, defaultdict
from dataclasses import replace
from itertools import chain, pairwise
from random import Random

import pytest

from benchmarks.questions import EVEN_NEEDS, check_learner, exercise_items, is_sound, practice_items
from thulla_desktop.coach.course import Stage, worked_example
from thulla_desktop.coach.quiz import (
    DISCARD_PILE,
    LEARNER,
    Examiner,
    ExercisePlan,
    Facts,
    Lead,
    QuizItem,
    Skill,
    proving_tricks,
    questions_about,
    search_exercise,
    tricks_of,
)
from thulla_desktop.rules import PRESETS, Card, Suit, from_record
from thulla_desktop.rules.events import Discarded, Drew


def facts_at(hands, moves, leader=0, **rules):
    deal = from_record(
        {"rules": rules, "hands": hands, "leader": leader, "moves": moves.split(",")}
    )
    return Facts(deal.view(LEARNER))


def answers(facts, skill, suit):
    return {each.card: set(each.answer) for each in questions_about(facts, skill, suit)}


@pytest.fixture(scope="module")
def items():
    """A learner's questions from both sources, in the order of asking."""
    rng, recent, found = Random(3), defaultdict(list), []
    for number in range(36):
        rules = list(PRESETS.values())[number % 3]
        source = (practice_items, exercise_items)[number % 2]
        for item in source(rules, 3 + number // 6, recent, rng):
            recent[item.question.skill].append(item.question.answer_key)
            found.append(item)
    return found


def test_answers_are_true_and_survive_dealing_the_unseen_cards_again():
    checked = list(chain.from_iterable(check_learner(n, questions=12) for n in range(0, 24, 3)))
    assert {each.skill for each in checked} == set(Skill)
    assert all(each.sound and each.has_proof for each in checked)


def test_the_check_refuses_every_wrong_answer():
    for stage in Stage:
        for deal, question in worked_example(stage).items:
            assert is_sound(QuizItem(deal, question), Random(1))
            other = next(option for option in question.options if option not in question.answer)
            assert not is_sound(
                QuizItem(deal, replace(question, answer=frozenset({other}))), Random(1)
            )


def test_no_answer_comes_more_than_twice_in_four_running(items):
    for skill in Skill:
        keys = [item.question.answer_key for item in items if item.question.skill is skill]
        assert keys
        assert all(keys[n : n + 4].count(key) <= 2 for n, key in enumerate(keys))


def test_every_answer_is_among_the_options(items):
    assert all(item.question.answer <= set(item.question.options) for item in items)


def test_the_tricks_that_prove_a_count_add_up_to_it(items):
    counts = [item for item in items if item.question.skill is Skill.COUNT]
    assert len(counts) > 10
    for deal, question in counts:
        view, gone = deal.view(LEARNER), 0
        numbers = proving_tricks(Facts(view), question, frozenset())
        for event in (e for t in tricks_of(deal) if t.number in numbers for e in t.events):
            if isinstance(event, Discarded):
                gone += len(event.cards.of_suit(question.suit))
            elif isinstance(event, Drew) and event.source is None:
                gone -= event.card.suit == question.suit
        in_sight = [*view.hand, *(play.card for play in view.trick)]
        assert {13 - gone - sum(c.suit == question.suit for c in in_sight)} == question.answer


def test_a_void_that_came_back_is_proved_by_its_whole_story():
    deal, question = worked_example(Stage.VOIDS).items[-1]
    assert proving_tricks(Facts(deal.view(LEARNER)), question, frozenset()) == [2, 5, 6]


def test_a_picked_up_card_is_followed_through_a_take_and_to_the_discard_pile():
    hands = ["4H 2S 3S 9D", "5H 4S 5S 2D", "QH 6S 7S 3D", "8C 8S 9S 4D"]
    taken = facts_at(hands, "4H,5H,QH,8C,take 1", take_hand="anyone")
    assert answers(taken, Skill.HOLDER, Suit.CLUBS) == {Card.parse("8C"): {1}}
    (question,) = questions_about(taken, Skill.HOLDER, Suit.CLUBS)
    assert proving_tricks(taken, question, frozenset()) == [2, 3]

    gone = facts_at(["4H 2C 9D", "QH 3C 2D", "8C 9C 3D"], "4H,QH,8C,8C,9C,2C")
    assert answers(gone, Skill.HOLDER, Suit.CLUBS) == {Card.parse("8C"): {DISCARD_PILE}}


def test_too_few_cards_to_go_round_make_a_thulla_certain_with_no_void_shown():
    facts = facts_at(["AH 2H 9D", "3H 4H 2D", "5H 3D 4D", "6H 7H 5D"], "AH,3H,5H,6H")
    assert answers(facts, Skill.THULLA, Suit.HEARTS) == {None: {Lead.THULLA}}
    assert answers(facts, Skill.PICKUP, Suit.HEARTS) == {}


def test_who_picks_up_is_asked_only_for_leads_that_settle_it():
    hands = ["7H 2H 9H AH AS", "QH 2S 3D", "8C 3S 4D"]
    facts = facts_at(hands, "7H,QH,8C,2S,3S,AS")
    assert answers(facts, Skill.PICKUP, Suit.HEARTS) == {
        Card.parse("2H"): {1},
        Card.parse("AH"): {LEARNER},
    }


def test_the_examiner_asks_about_suits_that_bear_on_the_play(items):
    rng, asked = Random(1), 0
    for deal in (each for item in items[::8] for each in item.deal.history()):
        view = deal.view(LEARNER)
        if question := Examiner(rng).question_at_turn(view, EVEN_NEEDS, {}):
            asked += 1
            assert len(view.playable) > 1
            assert question.suit is None or view.hand.of_suit(question.suit)
            if question.suit is not None:
                assert view.playable.of_suit(question.suit)
    assert asked > 20


def test_a_practice_deal_varies_its_questions():
    rng, asked = Random(1), 0
    for seats in (4, 4, 4, 5, 6, 3) * 2:
        questions = [item.question for item in practice_items(PRESETS["getaway"], seats, {}, rng)]
        asked += len(questions)
        assert all(a.suit != b.suit and a.skill != b.skill for a, b in pairwise(questions))
        assert max(Counter(each.suit for each in questions).values(), default=0) <= 2
    assert asked > 30


def test_only_players_of_habit_are_read_at_the_practice_table():
    facts = facts_at(["QH 7H 3S", "5H 9H 4S 2D", "2H AH 5S 3D", "3H KH 4H 6S"], "QH,5H,2H,3H")
    view, needs = replace(facts.view, trick_number=4), {Skill.READING: 1}
    asked = Examiner(Random(1), readable=[1]).question_at_turn(view, needs, {})
    assert asked.card == Card.parse("5H")
    assert Examiner(Random(1), readable=[]).question_at_turn(view, needs, {}) is None


def test_the_examiner_favours_weak_skills(items):
    views = [item.deal.view(LEARNER) for item in items]

    def times_asked(need):
        rng, needs = Random(1), EVEN_NEEDS | {Skill.COUNT: need}
        asked = (Examiner(rng).question_at_turn(view, needs, {}) for view in views)
        return sum(each is not None and each.skill is Skill.COUNT for each in asked)

    assert times_asked(5) > 1.5 * times_asked(1) > 0


def test_a_exercise_shows_every_event_once_and_asks_only_about_its_suits():
    plan = ExercisePlan((Skill.COUNT, Skill.VOID, Skill.HOLDER), 2, range(3, 12))
    exercise = next(filter(None, search_exercise(plan, PRESETS["punjab"], 5, {}, Random(2))))
    shown = []
    for step in exercise.script():
        if isinstance(step, QuizItem):
            assert tuple(shown) == step.deal.view(LEARNER).events
            assert step.question.suit in exercise.suits
        else:
            shown += step.events
    assert {item.question.skill for item in exercise.items} == set(plan.skills)
