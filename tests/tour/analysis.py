"""Entering a real deal, the review, and the analysis table."""

from dataclasses import replace

from tests.coach.contrasts import CONTRASTS
from tests.tour.sentences import SETUP
from thulla_desktop.coach.review import Decision, Mistake, Verdict
from thulla_desktop.rules import Card, Take, numbered_deal
from thulla_desktop.rules.fitting import Conflict, Misfit
from thulla_desktop.session.session import Round
from thulla_desktop.wording.contrast import contrast_sentence

HAND = "9S 4H KH 5C"
STILL_OUT = "AS KS QH AH QD KD KC AC 2D 3D 4D 5D 6D 7D"
_LONGEST = (Conflict.NO_ROOM, Conflict.NOT_VOID, Conflict.NOT_HELD)


def tap_on_pad(game, cards):
    for card in cards.split():
        game.click_at(game.scene.widgets["pad"].cells[Card.parse(card)].center)


def type_cards(game, cards):
    game.tap("typed")
    game.type(cards)


def entering(game):
    game.tap("learn", "real")
    yield "no real deals"
    game.tap("new")
    game.choose("seats", 8)
    yield "enter the table"
    game.tap("cards part")
    tap_on_pad(game, HAND)
    yield "enter your cards"
    game.tap("table part")
    game.choose("start", True)
    game.tap("rules")
    game.choose("preset", "punjab")
    game.go_back()
    editor = game.scene.editor
    editor.change(replace(editor.entry, sizes=(2,) * 8))
    game.tap("void2H")
    yield "enter a position"
    game.tap("cards part")
    game.tap("mark gone")
    type_cards(game, STILL_OUT)
    yield "+enter what is gone"
    game.tap("swap")
    game.choose("marking", "known")
    tap_on_pad(game, "AH")
    yield "enter known cards"
    game.tap("moves part", "take")
    yield "+who took"
    game.tap("seat0")
    tap_on_pad(game, "KC")
    yield "enter a taken hand"
    game.tap("done")
    tap_on_pad(game, "4H AC QH")
    yield "enter the play"
    tap_on_pad(game, "AC")
    yield "an impossible card"
    deal = editor.entry.deal
    for conflict in _LONGEST:
        vars(editor.entry)["_checked"] = deal, Misfit(conflict, 1, Card.parse("10D"))
        game.scene.refresh()
        yield "+an impossible card"
    game.tap("remove", "remove", "remove", "remove", "analyse")
    game.wait_until(lambda: game.table.notes)
    yield "a hint for an entered deal"
    game.tap("hands")
    yield "+only known hands"
    game.tap("more")
    yield "more for a deal"
    game.go_back(3)
    yield "real deals"
    game.tap("delete0")
    yield "+delete a real deal"
    game.tap("confirm")
    game.go_back(2)


def _settled(game):
    game.wait_until(lambda: game.table.picker and game.app.jobs.is_idle)
    game.frame()


def reviewing(game):
    game.finish_background_work()
    deal = numbered_deal(1, 4, SETUP.rules)
    while not deal.is_over:
        deal = deal.after(deal.legal_moves()[0])
    game.app.games.review(Round(deal, 1), SETUP)
    review, analysis = game.scene, game.scene.analysis
    yield "+review at work"
    game.wait_until(lambda: not analysis.is_working)
    game.frame()
    names = ["Harmanpreet"] * deal.seats
    longest = max(CONTRASTS, key=lambda each: len(contrast_sentence(each, names)))
    real = list(analysis.verdicts)
    analysis.verdicts = [
        replace(each, mistake=replace(each.mistake, contrast=longest)) if each.mistake else each
        for each in real
    ]
    review.refresh()
    yield "review"
    game.tap("mistake1")
    _settled(game)
    yield "a mistake on the analysis table"
    game.tap("counter")
    yield "+the counter changed"
    game.tap("counter", "hands")
    yield "analysis with all hands"
    game.tap("hands")
    _settled(game)
    game.tap_card()
    game.wait_until(lambda: game.app.jobs.is_idle)
    yield "another card tried"
    game.tap("play on")
    game.wait_until(lambda: not game.scene.is_active and game.app.jobs.is_idle)
    yield "a line played on"
    game.tap("return", "back", "learn")
    yield "learn from your mistakes"
    game.tap("reveal")
    _settled(game)
    yield "+the answer shown"
    game.go_back()
    take = Verdict(Decision(real[1].decision.view, Take(0)), 1, Mistake(0.1), is_solved=True)
    sound = [replace(each, mistake=None) for each in real]
    for name, verdicts, analysis.failed in (
        ("that failed", [take, *sound[2:9]], True),
        ("without mistakes", sound, False),
    ):
        analysis.verdicts = verdicts
        review.refresh()
        yield f"+review {name}"
    game.go_back()
