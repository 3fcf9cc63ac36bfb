"""Every screen with a table in it, at the large sizes."""

from dataclasses import replace
from itertools import combinations

import pytest

from tests.coach.contrasts import CONTRASTS
from tests.pupil import answer
from tests.scenes.test_learn_lessons import open_lesson, settle
from tests.scenes.test_learn_puzzles import open_puzzle, try_card
from tests.scenes.test_library_replay import replay
from tests.scenes.test_review import BLUNDER, finish, open_review
from thulla_desktop.coach.advice import BestChance, Hint
from thulla_desktop.coach.course import Stage, worked_example
from thulla_desktop.coach.lessons import LESSONS
from thulla_desktop.rules import PRESETS
from thulla_desktop.rules.cards import FULL_PACK
from thulla_desktop.scenes.learn.course import StageScene
from thulla_desktop.scenes.learn.drills.quizzes import Drill
from thulla_desktop.scenes.learn.questions.asking import Asking
from thulla_desktop.scenes.learn.questions.tricks import house_labels
from thulla_desktop.ui.table.layout import hand_poses
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.contrast import contrast_sentence
from thulla_desktop.wording.hints import hint_sentence
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import percent
from tools.driver import table_of

SMALLEST_WINDOW = (1080, 698)


def enlarge(game, size=150):
    game.app.change_settings(replace(game.app.settings, size=size))
    game.frame()


def advise(game):
    """As a hint does, with one of its longest sentences."""
    playable, names = game.session.deal.playable, game.table.narrator.names
    longest = max(CONTRASTS, key=lambda each: len(contrast_sentence(each, names)))
    chances = dict.fromkeys([*playable, longest.versus], 0.25)
    hint = Hint(min(playable), BestChance(), chances, None, contrast=longest)
    notes = {card: percent(chance) for card, chance in hint.chances.items()}
    game.table.advise(hint.card, notes, hint_sentence(hint, names))


def playing(game):
    for seats, counter in ((4, "off"), (8, "everything")):
        game.app.change_settings(replace(game.app.settings, counter=counter))
        game.start(table_of(seats, rules=PRESETS["getaway"]), number=5)
        for _move in range(3):
            game.wait_for_player()
            if game.scene.guidance or game.focus == "skip":
                yield "tray"
            game.enter()
        game.wait_for_player()
        game.click("undo")
        game.wait_for_player()
        yield "turn"
        advise(game)
        yield "hint"
        if "take" in game.scene.widgets:
            game.click("take")
    game.start(table_of(5, humans=(0, 1)))
    game.wait_for_player()
    yield "curtain"


def replaying(game):
    for seats in (4, 8):
        positions = replay(game, table_of(seats, deals=1))
        for _move in range(seats * 2 - 1):
            game.click("next")
        yield "replay"
        game.click("scrubber")
        game.wait(1)
        assert 0 < game.activity.move < len(positions)
        yield "later"
        game.app.navigator.pop_to_root()


def learning(game):
    for key in LESSONS[1::3]:
        open_lesson(game, key)
        settle(game)
        yield "lesson"
    scene = open_puzzle(game)
    yield "puzzle"
    try_card(game, min(scene.turn.deal.playable - scene.turn.winners))
    yield "failed puzzle"
    open_review(game, BLUNDER)
    finish(game)
    game.enter()
    game.wait(1)
    yield "moment"


def answering(game):
    navigator = game.app.navigator
    for taught in Stage:
        item, leave = worked_example(taught).items[-1], Button("leave", _("Leave"), navigator.pop)
        game.open(
            Asking(
                game.app, game.school, _("Drill"), item, house_labels(game.app, 4), [].append, leave
            )
        )
        yield "question"
        answer(game, right=False)
        yield "verdict"
        game.click("why")
        game.wait(1)
        yield "proof"
        navigator.pop()
    game.open(Drill(game.app, game.school))
    game.wait_until(lambda: "start" in game.scene.widgets)
    yield "briefing"
    game.click("start")
    game.wait(1)
    yield "drill"


def reading(game):
    for taught in Stage:
        game.app.navigator.push(StageScene(game.app, game.school, taught))
        yield "method"


@pytest.mark.parametrize("screens", [playing, replaying, learning, answering, reading])
@pytest.mark.parametrize("language", ["ur", "ur_Latn"])
def test_no_text_is_cut_short_and_no_control_is_out_of_reach(open_game, language, screens):
    game = open_game(size=SMALLEST_WINDOW, speed="instant", language=language)
    enlarge(game)
    for screen in screens(game):
        game.frame()
        assert not game.app.canvas.cut_short, screen
        boxes = [w.box for w in game.scene.widgets.all if w.takes_focus and w.key != Picker.KEY]
        assert all(game.scene.area.contains(box) for box in boxes), screen
        assert not any(a.inflate(-1, -1).colliderect(b) for a, b in combinations(boxes, 2)), screen


@pytest.mark.parametrize("window", [(1280, 800), (1920, 1080)])
@pytest.mark.parametrize("seats", [4, 8])
def test_the_cards_grow_with_the_size(open_game, window, seats):
    game = open_game(size=window, speed="instant")
    game.start(table_of(seats))

    def widths(size):
        enlarge(game, size)
        layout, scale = game.table.layout, game.app.canvas.scale
        return hand_poses(layout.hands[0], 52 // seats)[0].width * scale, layout.spots[
            0
        ].width * scale

    hand, trick = widths(100)
    for size in (125, 150):
        larger_hand, larger_trick = widths(size)
        assert larger_hand / hand == pytest.approx(size / 100, rel=0.05)
        assert larger_trick / trick > 1.1


@pytest.mark.parametrize("language", ["en", "ur"])
@pytest.mark.parametrize("count", [1, 13, 35, 45])
def test_a_click_on_any_index_chooses_that_card(open_game, language, count):
    game = open_game(
        size=SMALLEST_WINDOW, language=language, counter="everything", confirm_play=True
    )
    enlarge(game)
    pack = [str(card) for card in FULL_PACK]
    game.start_at([" ".join(pack[:count]), *pack[-7:]])
    game.wait_for_player()
    for index in range(count):
        game.pause()
        game.click_at(game.index_point(index))
        assert game.table.picker.held == index
