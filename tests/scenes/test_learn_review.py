import subprocess
import sys

import pygame

from tests.coach.contrasts import CONTRASTS
from tests.coach.test_review import NO_HEARTS, SHOWN, position
from thulla_desktop.coach.review import Decision, Mistake, Verdict
from thulla_desktop.rules import Card, Play, Take, numbered_deal
from thulla_desktop.rules.cards import ACE_OF_SPADES
from thulla_desktop.scenes.review.moment import Moments
from thulla_desktop.session.jobs import Priority
from thulla_desktop.session.session import Round
from thulla_desktop.session.setup import HUMAN, Seat, TableSetup
from tools.driver import table_of

BLUNDER = position(NO_HEARTS, [*SHOWN, "KH", "9H", "AD"], leader=1)


def open_review(game, deal, seat=0):
    game.app.games.review(Round(deal, None), table_of(deal.seats, humans=(seat,)))
    game.frame()
    return game.scene


def finish(game):
    game.wait_until(lambda: not game.scene.analysis.is_working)
    game.frame()
    game.pause()


def test_a_mistake_is_listed_with_its_warning_and_shown_as_the_cards_lay(game):
    review = open_review(game, BLUNDER)
    assert "Looking at move 1 of 2…" in game.texts()
    finish(game)
    listed = review.widgets["mistake1"]
    assert listed.label.startswith("Trick 4: you played the K♥")
    assert "Bilal has shown no hearts" in listed.detail
    assert "Arrows: with the better move" in game.texts()
    assert any("assumes good play" in text for text in game.texts())

    game.enter()
    assert isinstance(game.activity, Moments)
    hands = game.scene.table.tableau.hands
    assert Card.parse("KH") in hands[0]
    assert {card for hand in hands[1:] for card in hand} == {None}
    game.pause()
    game.enter()
    assert game.scene is review
    game.click("mistake1")
    game.key(pygame.K_ESCAPE)
    assert game.scene is review
    assert not game.app.canvas.cut_short

    drawn_at = game.app.drawn_at
    game.wait(2)
    assert game.app.drawn_at == drawn_at


def test_every_warning_fits_the_smallest_window_with_eight_long_names(game):
    setup = TableSetup((HUMAN, *(Seat(f"Mohammad Waseem {n}") for n in range(7))))
    deal = numbered_deal(1, 8, setup.rules).after(Play(ACE_OF_SPADES))
    view = deal.view(deal.turn)
    card = min(view.playable)
    verdicts = [
        *(
            Verdict(Decision(view, Play(card)), 1, Mistake(0.1, card, why))
            for why in CONTRASTS[::9]
        ),
        Verdict(Decision(view, Take(view.seat)), 1, Mistake(0.1), is_solved=True),
    ]
    game.app.games.review(Round(deal.start, None), setup)
    finish(game)
    review = game.scene
    said = set()
    for verdict in verdicts:
        review.analysis.verdicts = [verdict]
        review.refresh()
        game.frame()
        game.click("mistake1")
        said.add(game.scene.guidance.text)
        game.key(pygame.K_ESCAPE)
    assert len(said) == len(verdicts)
    assert not game.app.canvas.cut_short - {seat.name for seat in setup.seats}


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
