"""Entering a real deal, the review, and the analysis table."""

from dataclasses import replace
from unittest.mock import patch

import pygame

from tests.coach.contrasts import CONTRASTS
from tests.tour.samples import in_place_of, in_the_panel, samples
from tests.tour.sentences import SETUP
from thulla_desktop.coach.review import Decision, Mistake, Verdict, mistakes
from thulla_desktop.coach.review.grades import Grade
from thulla_desktop.rules import Card, Take, numbered_deal
from thulla_desktop.scenes.entry import cards_form, deals, moves_form
from thulla_desktop.scenes.review import page
from thulla_desktop.session.session import Round
from thulla_desktop.wording import entry
from thulla_desktop.wording import review as review_words
from thulla_desktop.wording.contrast import contrast_sentence
from thulla_desktop.wording.hints import study_hint_sentence

HAND = "9S 4H KH 5C"
STILL_OUT = "AS KS QH AH QD KD KC AC 2D 3D 4D 5D 6D 7D"


def tap_on_pad(game, cards):
    for card in cards.split():
        game.click_at(game.scene.widgets["pad"].cells[Card.parse(card)].center)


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
    editor.change(replace(editor.entry, sizes=(2,) * 7 + (0,)))
    yield "+a seat that got away"
    editor.change(replace(editor.entry, sizes=(2,) * 8))
    game.tap("void2H")
    yield "enter a position"
    game.tap("cards part")
    yield "+enter the cards that you held"
    game.tap("mark gone")
    game.fill_in("typed", STILL_OUT)
    yield "+enter what is gone"
    yield from in_place_of(game, cards_form, "gone_advice")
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
    tap_on_pad(game, "4H AC")
    yield "enter the play"
    yield from in_place_of(game, moves_form, "question")
    with patch.object(moves_form, "MOST_MOVES", 3):
        game.scene.refresh()
        yield "+too many moves"
    game.fill_in("typed", "ZZ")
    yield "+not a card"
    game.tap("typed")
    game.key(pygame.K_a, pygame.KMOD_CTRL)
    game.key(pygame.K_BACKSPACE)
    tap_on_pad(game, "QH")
    yield "an impossible card"
    yield from in_place_of(game, moves_form, "likely_mend")
    with patch.object(moves_form, "likely_mend", return_value=""):
        faults = entry.fault_sentence, entry._conflict_sentences, entry._start_sentence
        yield from in_place_of(game, moves_form, "fault_sentence", *faults)
    game.tap("analyse")
    yield "+analysing up to an impossible card"
    game.tap("mend", "insert")
    yield "+inserting a card"
    game.tap("insert", "remove", "remove", "remove", "remove", "analyse")
    game.wait_until(lambda: game.table.notes)
    yield "a hint for an entered deal"
    game.tap("hands")
    yield "+only known hands"
    game.tap("more")
    yield "more for a deal"
    game.go_back(3)
    yield "real deals"
    yield from in_place_of(game, deals, "entry_state")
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
    reason = contrast_sentence(longest, names)
    summaries = samples(review_words.grade_sentence, review_words.tried_sentence)
    yield from in_the_panel(game, (f"{each} {reason}" for each in summaries))
    others = (
        game.activity._sentences,
        review_words.take_sentence,
        study_hint_sentence,
        contrast_sentence,
        review_words.why,
    )
    yield from in_the_panel(game, samples(*others))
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
    first, *later = mistakes(analysis.verdicts)
    for card in (first.decision.move.card, first.judgement.best):
        game.tap_card(card)
        _settled(game)
        yield "+a mistake tried again"
    game.tap("next", "reveal")
    _settled(game)
    yield "+the answer shown"
    game.tap("next", *["skip"] * (len(later) - 1))
    yield "+mistakes put right"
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
    found = [Grade.FOUND if each.mistake else Grade.BEST for each in real]
    with patch.object(page, "grades", return_value=found):
        review.refresh()
        yield "+review with finds"
    with patch.multiple(type(analysis), is_cut_short=True, count=0):
        review.refresh()
        yield "+review of no move"
    game.go_back()
