from dataclasses import replace
from itertools import product

import pygame
import pytest

from thulla_desktop.coach.lessons import LESSONS, finished_lessons, lessons_done, mark_finished
from thulla_desktop.rules import PRESETS, Card, CardSet, Draw, HouseRules, Play
from thulla_desktop.rules.events import Drew, Exit, GotAway, PickedUp
from thulla_desktop.rules.house import OPTIONS
from thulla_desktop.scenes.house_rules.page import HouseRulesScene
from thulla_desktop.scenes.learn.lessons import LessonsScene, start_lessons
from thulla_desktop.scenes.learn.lessons.finished import LessonsFinishedScene
from thulla_desktop.scenes.play import Game
from thulla_desktop.ui.art import INDEX_HEIGHT, INDEX_WIDTH
from thulla_desktop.wording.lessons.script import (
    YOU,
    AskCard,
    AskDraw,
    AskWho,
    Explain,
    NewCards,
    Watch,
    cast,
)
from thulla_desktop.wording.lessons.syllabus import syllabus_entry


def open_lesson(game, key, rules=PRESETS["getaway"]):
    game.app.store.save_last_table(replace(game.app.store.last_table(), rules=rules))
    game.app.navigator.push(LessonsScene(game.app, game.school))
    game.tab_to(key)
    game.enter()
    return game.activity


def settle(game):
    """Hurries the table with Enter until the lesson needs an answer."""
    scene = game.scene
    game.pause()
    while not scene.is_waiting:
        game.enter() if scene.table.is_busy else game.frame()
    game.pause()


def play(game, card, mouse):
    table = game.scene.table
    index = table.tableau.hands[YOU].index(card)
    if mouse:
        game.click_at(table.picker.poses[index].point(INDEX_WIDTH / 2, INDEX_HEIGHT / 2))
        return
    while table.picker.index != index:
        game.key(pygame.K_RIGHT)
    game.enter()


def press(game, key, mouse):
    if mouse:
        game.click(key)
    else:
        game.tab_to(key)
        game.enter()


def try_each_slip(game, mouse):
    scene = game.activity
    step, before = scene.part, scene.table.tableau
    for slip, card in {step.slip(card): card for card in scene.deal.playable}.items():
        if slip:
            play(game, card, mouse)
            settle(game)
            assert slip.text in game.texts()
            assert (scene.table.tableau != before) == bool(slip.sequel)
            press(game, "again", mouse)
            settle(game)
            assert scene.table.tableau == before
            assert step.text in game.texts()


def complete(game, mouse=False, slips=False):
    """Plays the lesson through, and gives the events of each of its deals."""
    scene, deals = game.activity, {}
    while game.activity is scene:
        settle(game)
        step = scene.part
        deals[scene.deal.start] = scene.table.events
        words = next(widget for widget in game.scene.widgets.all if widget.label == step.text)
        assert words.box.bottom <= min(box.top for box in scene.table.layout.hands)
        match step:
            case AskCard():
                picker = scene.table.picker
                assert not (step.slips and picker.label == "Your lead: play any card.")
                if step.prompt:
                    assert picker.label == step.prompt
                    assert not step.slip(scene.table.tableau.hands[YOU][picker.index])
                if slips:
                    try_each_slip(game, mouse)
                play(game, max(CardSet.parse(step.right) & scene.deal.playable), mouse)
            case AskWho():
                assert cast()[step.answer] not in scene.table.caption
                if slips:
                    press(game, "who0", mouse)
                    assert step.correction in game.texts()
                    game.pause()
                press(game, f"who{step.answer}", mouse)
            case AskDraw() if mouse:
                game.click_at(scene.table.picker.poses[-1].centre)
            case Explain() if mouse:
                game.click("next")
            case _:
                game.enter()
    assert scene.key in finished_lessons(game.app.store.notebook)
    assert not game.app.canvas.cut_short
    return list(deals.values())


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


@pytest.mark.parametrize(
    ("rules", "mouse"),
    [(PRESETS["getaway"], False), (replace(PRESETS["thulla"], direction="anticlockwise"), True)],
)
def test_the_lessons_run_on_from_the_first_to_a_game(game, rules, mouse):
    open_lesson(game, LESSONS[0], rules)
    for key in LESSONS:
        assert game.activity.key == key
        complete(game, mouse, slips=not mouse)
    assert lessons_done(game.app.store.notebook) == (9, 9)
    assert isinstance(game.scene, LessonsFinishedScene)
    game.pause()
    game.enter()
    assert isinstance(game.activity, Game)
    assert game.session.setup.rules == rules


@pytest.mark.parametrize("value", OPTIONS["first_trick"])
def test_the_first_trick_follows_the_house_rule(game, value):
    open_lesson(game, "first_trick", HouseRules(first_trick=value))
    for events in complete(game):
        assert bool(of_kind(PickedUp, events)) == (value == "open")


@pytest.mark.parametrize("value", OPTIONS["last_card"])
def test_the_last_card_follows_the_house_rule(game, value):
    open_lesson(game, "last_card", HouseRules(last_card=value))
    low, winning, cut = complete(game)
    assert [away.seat for away in of_kind(GotAway, low + winning)] == [YOU, YOU]
    sources = {"draw_discard": [None], "draw_hand": [1]}.get(value, [])
    assert [drew.source for drew in of_kind(Drew, winning)] == sources
    assert (of_kind(PickedUp, cut)[0].seat == YOU) == (value != "escape_at_once")


@pytest.mark.parametrize(("value", "sudden"), list(product(OPTIONS["last_two"], (False, True))))
def test_the_final_two_follows_the_house_rules(game, value, sudden):
    open_lesson(game, "final_two", HouseRules(last_two=value, sudden_death=sudden))
    _, ending = complete(game)
    after_draw = Exit.SUDDEN_DEATH if sudden else Exit.OUT_OF_CARDS
    how = Exit.ESCAPED if value == "escape" else after_draw
    assert of_kind(GotAway, ending) == [GotAway(YOU, how)]
    sources = {"draw_discard": [None], "draw_hand": [YOU]}.get(value, [])
    assert [drew.source for drew in of_kind(Drew, ending)] == sources


def test_the_right_arrow_reaches_every_name_before_it_leaves_the_answers(game):
    open_lesson(game, "voids")
    settle(game)
    game.enter()
    settle(game)
    for player in (1, 2, 3):
        game.key(pygame.K_RIGHT)
        assert game.focus == f"who{player}"


def test_the_queen_takes_all_three(game):
    open_lesson(game, "thulla")
    (events,) = complete(game)
    assert events[3] == PickedUp(1, CardSet.parse("4H QH 8C"))


def test_every_choice_in_every_script_is_legal_and_answered_under_all_rules():
    for values, key in product(product(*OPTIONS.values()), LESSONS):
        rules = HouseRules(*values)
        if rules.take_hand == "leader":
            continue
        deals = []
        for step in syllabus_entry(key).parts(rules):
            match step:
                case NewCards():
                    deals = [step.deal(rules)]
                case Watch():
                    deals = [step.after(deal) for deal in deals]
                case AskDraw():
                    deals = [deal.after(Draw(Card.parse(step.card))) for deal in deals]
                case AskCard():
                    assert all(deal.turn == YOU for deal in deals)
                    tries = [(d.after(Play(c)), step.slip(c)) for d in deals for c in d.playable]
                    deals = [deal for deal, slip in tries if slip is None]
                    assert deals
                    for deal, slip in tries:
                        assert not (slip and slip.sequel and slip.sequel.after(deal).trick)
        assert isinstance(step, Explain)


def test_after_two_slips_the_right_card_is_raised(game):
    scene = open_lesson(game, "keep_low")
    for _ in range(2):
        settle(game)
        play(game, Card.parse("2C"), mouse=True)
        settle(game)
        game.enter()
    settle(game)
    game.enter()
    assert scene.deal.moves[3] == Play(Card.parse("JC"))


def test_skipping_marks_nothing_and_starting_finds_the_first_unfinished(game):
    menu = game.scene
    mark_finished(game.app.store.notebook, LESSONS[0])
    start_lessons(game.app, game.school)
    for key in LESSONS[1:]:
        assert game.activity.key == key
        game.click("skip")
    assert isinstance(game.scene, LessonsFinishedScene)
    assert lessons_done(game.app.store.notebook) == (1, 9)
    game.key(pygame.K_ESCAPE)
    assert game.scene is menu


def test_the_list_shows_what_is_done_and_the_rules_in_force(game):
    mark_finished(game.app.store.notebook, "thulla")
    game.app.navigator.push(LessonsScene(game.app, game.school))
    assert [key for key in LESSONS if "Finished" in game.scene.widgets[key].detail] == ["thulla"]
    game.click("rules")
    assert isinstance(game.scene, HouseRulesScene)
    assert not game.app.canvas.cut_short


def test_nothing_is_drawn_while_the_learner_reads(game):
    open_lesson(game, "follow_suit")
    settle(game)
    drawn_at = game.app.drawn_at
    game.wait(2)
    assert game.app.drawn_at == drawn_at
