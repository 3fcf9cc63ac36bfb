"""Whole deals and sessions, through the scenes."""

from itertools import groupby
from random import Random

import pygame
import pytest

from thulla_desktop.rules import PRESETS, Card, HouseRules
from thulla_desktop.rules.house import OPTIONS
from thulla_desktop.scenes.menu.home import MenuScene
from thulla_desktop.scenes.play import Game
from thulla_desktop.scenes.results.page import ResultsScene
from thulla_desktop.session.session import Origin
from thulla_desktop.session.tasks import ChooseCard
from thulla_desktop.ui.drawing.sprites import CardSprites
from thulla_desktop.ui.table.tableau import Tableau
from tools.driver import table_of

FOUR = ["4H 9S 2C", "QH 2D 3S", "8C 3D 4S", "5H 6H 5S"]


def play_by_mouse(game, rng):
    while game.wait_for_player() or not isinstance(game.scene, ResultsScene):
        if picker := game.table.picker:
            shown, seat = game.table.tableau, game.table.config.bottom_seat
            assert shown == Tableau.of(game.playing.view, seat).following(shown)
            game.click_at(game.index_point(rng.choice(picker.allowed)))
        else:
            game.click(game.focus)


def test_enter_alone_carries_a_session_from_the_menu_to_its_winner(open_game):
    game = open_game(speed="instant")
    game.enter()
    session, dealers = game.session, []
    for _ in range(5):
        dealers.append(session.dealer)
        game.play_to_result()
        game.enter()
    texts = game.texts()
    game.pause()
    game.enter()
    assert isinstance(game.scene, MenuScene)
    assert [(dealer - dealers[0]) % 4 for dealer in dealers] == [0, 1, 2, 3, 0]
    assert sum(standing.lost for standing in session.standings()) == 5
    assert any("the session!" in text or "share the win!" in text for text in texts)
    assert game.app.store.deal_count() == 5


@pytest.mark.parametrize("seed", range(6))
def test_a_deal_by_mouse_under_any_rules(open_game, seed):
    rng = Random(seed)
    rules = HouseRules(*map(rng.choice, OPTIONS.values()))
    game = open_game(
        speed="fast" if seed == 0 else "instant", counter=["off", "voids", "everything"][seed % 3]
    )
    game.start(table_of(3 + seed, rules=rules), seed)
    play_by_mouse(game, rng)
    assert sum(text.endswith(": 1 deal lost") for text in game.texts()) == 1
    assert game.app.canvas.cut_short == set()


@pytest.mark.parametrize(
    ("hands", "preset"),
    [
        (["9H 2S", "4C", ""], "getaway"),
        (["9H", "4H 2C", ""], "thulla"),
        (["5H", "KH", "9H"], "getaway"),
    ],
    ids=["a pickup", "a draw", "all hands empty"],
)
def test_the_result_appears_when_the_deal_ends_in(game, hands, preset):
    game.start_at(hands, preset=preset)
    game.play_to_result()
    assert game.session.deal.is_over


@pytest.mark.parametrize("choice", ["skip", "watch"])
def test_once_away_the_player_may_watch_or_skip(game, choice):
    game.start_at(["2H", "9H 3S 7D 8C 9C", "5H 4S 8D 2C JC"], moves=["2H", "9H", "5H"])
    game.wait_for_player()
    game.click(choice)
    game.wait(0.5)
    assert isinstance(game.scene, ResultsScene) == (choice == "skip")
    game.wait_until(lambda: isinstance(game.scene, ResultsScene))


@pytest.mark.parametrize(
    ("hands", "rules", "words"),
    [
        (["KH", "9H 3S", "5H 4S"], {}, "you draw one from the pile"),
        (["KH", "9H 3S", "5C 4S"], {}, "Not away yet!"),
        (["KH", "9H 3S", "5H 4S"], {"preset": "thulla"}, "Last card down, and away"),
        (["KH", "9H 3S", "5H 4S"], {"last_card": "escape"}, "your last card, and you are away"),
        (["KH", "9H 3S", ""], {"last_two": "escape"}, "With two left, a winning last card"),
        (["4H 2S", "9H 3S", "5H 4S"], {"direction": "anticlockwise"}, "We play anticlockwise"),
    ],
)
def test_a_house_rule_explains_itself_once(open_game, hands, rules, words):
    game = open_game(speed="instant")
    for first_time in (True, False):
        game.start_at(hands, **rules)
        game.wait_for_player()
        game.enter()
        game.wait_for_player()
        assert any(words in text for text in game.texts()) == first_time
        if "rule note" in game.scene.widgets:
            game.click("rule note")


def record_faces(monkeypatch):
    faces, resting = set(), CardSprites.resting

    def recording(self, face, *more):
        faces.add(face)
        return resting(self, face, *more)

    monkeypatch.setattr(CardSprites, "resting", recording)
    return faces


def test_a_shared_screen_shows_a_hand_only_between_its_curtain_and_its_play(open_game, monkeypatch):
    game = open_game(speed="instant", counter="everything")
    faces = record_faces(monkeypatch)
    game.start(table_of(4, humans=(0, 1, 3), rules=PRESETS["punjab"]), 5)
    rng, looker, curtains = Random(1), None, 0
    while isinstance(game.activity, Game):
        faces.clear()
        game.app.navigator.redraw()
        game.frame(0.4)
        if isinstance(game.scene, ResultsScene):
            break  # It shows the loser's cards.
        deal = game.session.deal
        public = {getattr(event, "card", None) for event in deal.view(None).events} | {None}
        assert faces - public <= set(() if looker is None else deal.hands[looker])
        if looker is None and "counter_panel" in game.scene.widgets:
            assert game.scene.widgets["counter_panel"].knowledge.view.seat is None
        if game.focus == "reveal":
            looker, curtains = deal.turn, curtains + 1
            game.click("reveal")
        elif game.focus == "cards" and game.table.picker:
            if rng.random() < 0.1 and "undo" in game.scene.widgets:
                looker = None
                game.key(pygame.K_u)
            else:
                session = game.session
                game.key(pygame.K_RIGHT, times=rng.randrange(3))
                game.enter()
                looker = looker if session.humans_in == (looker,) else None
        elif game.focus != "cards" and isinstance(game.activity, Game):
            game.click(game.focus)
    assert curtains > 30


def lift_the_curtain(game):
    game.wait_for_player()
    game.click("reveal")
    game.wait_for_player()


def test_the_last_person_still_in_needs_no_more_curtains_until_an_undo(open_game):
    game = open_game(speed="instant")
    game.start_at(["KD 2H 3H 4H", "3D", "4D 7H 8H 9H"], humans=(0, 1))
    for played in ("KD", "3D", "2H"):
        lift_the_curtain(game)
        game.click_at(game.card_point(Card.parse(played)))
    game.wait_for_player()
    assert (game.focus, game.playing.viewer) == ("cards", 0)
    assert game.table.tableau.hands[0] == (Card.parse("3H"), Card.parse("4H"))
    game.key(pygame.K_u, times=2)
    game.wait_for_player()
    assert (game.focus, game.playing.viewer, game.session.deal.turn) == ("reveal", None, 1)


def test_a_hand_keeps_its_order_of_suits_across_the_curtain(open_game):
    game = open_game(speed="instant")
    game.start_at(["2S 9H KD", "3D 5C", "4D 7C"], humans=(0, 1))
    for played in ("KD", "3D"):
        lift_the_curtain(game)
        game.click_at(game.card_point(Card.parse(played)))
    lift_the_curtain(game)
    # Sorted afresh, the spade would come first.
    assert game.table.tableau.hands[0] == (Card.parse("9H"), Card.parse("2S"))


def test_a_double_click_does_not_lift_the_next_curtain(open_game):
    game = open_game(speed="instant")
    game.start_at(FOUR, humans=(0, 1))
    game.wait_for_player()
    game.enter()
    game.wait_for_player()
    point = game.card_point(min(game.session.deal.playable, key=lambda card: -card))
    for _ in range(6):
        game.click_at(point)
        game.frame(0.2)
    assert (game.focus, game.playing.viewer) == ("reveal", None)


def test_a_held_enter_does_not_lift_the_next_curtain(open_game):
    game = open_game(speed="instant")
    game.start_at(FOUR, humans=(0, 1))
    game.wait_for_player()
    game.enter()
    game.wait_for_player()
    for _ in range(30):
        game.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        game.frame(0.1)
    assert (len(game.session.deal.moves), game.focus, game.playing.viewer) == (1, "reveal", None)
    game.post(pygame.KEYUP, key=pygame.K_RETURN, mod=0)
    game.enter()
    assert game.playing.viewer == 1


def test_a_resize_at_every_frame_of_a_pickup_leaves_the_cards_where_they_belong(game):
    game.start_at(["KH 9S", "QH 2D", "8C 3D"], leader=0, moves=["KH"])
    game.wait_until(lambda: game.table.tableau.trick and game.table.tableau.trick[-1].thulla)
    game.wait(1.3)
    frames = 0
    while not game.table.picker:
        frames += 1
        game.resize((800 + frames % 7 * 20, 600 + frames % 3 * 30))
    assert frames > 30
    shown = game.table.tableau
    assert shown == Tableau.of(game.session.deal.view(0), 0).following(shown)
    assert len(game.table.picker.poses) == 4


def test_quitting_in_mid_animation_keeps_the_move(game):
    game.start_at(FOUR)
    game.wait_for_player()
    game.enter()
    game.post(pygame.QUIT)
    game.frame()
    assert not game.app.running
    assert len(game.app.store.latest_unfinished().deal.moves) == 1


def test_a_frame_of_five_seconds_skips_nothing(game, monkeypatch):
    captions, tricks, sounds = [], [], []
    monkeypatch.setattr(game.app.speaker, "play", sounds.append)
    game.start_at(FOUR, moves=["4H"])
    while len(game.session.deal.moves) < 4:
        game.frame(5)
        captions.append(game.table.caption)
        tricks.append(" ".join(str(play.card) for play in game.table.tableau.trick))
    thulla = game.session.deal.moves[2]
    assert [caption for caption, _ in groupby(captions)][:-1] == [
        "Meher plays the Q♥.",
        "Bilal has no hearts.",
        "Bilal has no hearts. Meher played the highest and picks up 3 cards.",
    ]
    assert [trick for trick, _ in groupby(tricks)] == ["4H", "4H QH", f"4H QH {thulla}", ""]
    assert sounds == ["play", "play", "thulla", "pickup", "play"]


def test_nothing_is_redrawn_while_nothing_moves(game):
    game.start_at(FOUR)
    game.wait_for_player()
    game.wait(1)
    drawn_at = game.app.drawn_at
    game.wait(5)
    assert game.app.drawn_at == drawn_at
    assert not game.scene.is_active


def test_undo_while_a_computer_player_thinks_drops_its_answer(open_game, monkeypatch):
    game = open_game(speed="instant")
    jobs, ask = [], game.app.jobs.submit

    def noting(task, *rest):
        jobs.append(ask(task, *rest))
        return jobs[-1]

    monkeypatch.setattr(game.app.jobs, "submit", noting)
    game.start_at(["4H 9S 2C", "QH 2H 7H", "8H 3D 4S", "5H 6H 5S"], level="expert")
    game.wait_for_player()
    game.key(pygame.K_RIGHT)
    with monkeypatch.context() as slow_worker:
        slow_worker.setattr(game.app.jobs, "poll", lambda wait=0: None)
        game.enter()
        game.wait(1)
        (job,) = (each for each in jobs if isinstance(each.task, ChooseCard))
        assert (game.table.config.status, job.done) == ("Meher is thinking…", False)
        game.key(pygame.K_u)
    game.wait_for_player()
    game.wait(2)
    assert (job.cancelled, job.done) == (True, False)
    assert game.session.deal.moves == []
    game.key(pygame.K_r)
    game.wait_until(lambda: len(game.session.deal.moves) > 1)


def test_undo_on_the_results_screen_takes_the_result_back(open_game):
    game = open_game(speed="instant")
    game.start()
    game.play_to_result()
    assert game.app.store.deal_count() == 1
    game.click("undo")
    assert game.app.store.deal_count() == 0
    assert game.table.tableau.loser is None or game.table.is_busy
    game.play_to_result()
    assert game.app.store.past_deals(0, 5)[0].round.assisted


def test_a_deal_can_be_started_again_or_played_again(open_game):
    game = open_game(speed="instant")
    game.start()
    for _ in range(3):
        game.wait_for_player()
        game.enter()
    game.key(pygame.K_ESCAPE)
    game.click("restart")
    game.wait_for_player()
    assert game.session.deal.trick_number == 1
    game.play_to_result()
    first, results = game.session, game.scene
    game.click("replay")
    assert (game.session.origin, game.session.deal.start) == (Origin.REPLAYED, first.deal.start)
    game.play_to_result()
    game.enter()
    assert game.scene is results


@pytest.mark.parametrize(
    ("hands", "moves", "caption"),
    [
        (
            ["KH", "5H 3S", "2C 4S"],
            ["KH", "5H", "2C"],
            "The K♥ is away. Meher is the highest still in, and picks up 3 cards.",
        ),
        (
            ["9H", "4H", ""],
            ["9H", "4H"],
            "No cards are left, so the highest last card loses. You lose the deal.",
        ),
    ],
)
def test_a_surprising_outcome_is_put_in_true_words(game, hands, moves, caption):
    game.start_at(hands, moves=moves, preset="thulla")
    assert game.table.caption == caption


def test_a_knockout_chosen_at_set_up_goes_on_at_a_smaller_table(open_game):
    game = open_game(speed="instant")
    game.click("new")
    game.tab_to("format")
    game.key(pygame.K_LEFT)
    game.click("start")
    game.play_to_result()
    assert any("the table" in text for text in game.texts())
    game.click("next")
    game.wait_until(lambda: len(game.table.tableau.hands) == 3)
    assert "Knockout final" in game.playing.progress_line()
