"""Entering a deal from a real table."""

import json
from contextlib import closing
from dataclasses import replace
from random import Random

import pygame
import pytest

from tests.entries import DAY, as_entry
from tests.jobs import InProcessJobs
from tests.rules.test_unknown_hands import RECORD, played
from tests.storage.games import open_at_noon
from tests.tour.analysis import tap_on_pad
from thulla_desktop.rules import PRESETS, Card, CardSet, numbered_deal, to_record
from thulla_desktop.rules.cards import FULL_PACK, NO_CARDS
from thulla_desktop.rules.fitting import Conflict, Misfit
from thulla_desktop.rules.record import read_partial_record
from thulla_desktop.scenes.review import AnalysisTable, ReviewScene
from thulla_desktop.session.entry import Entry, Problem, StartFault
from thulla_desktop.storage.entries import Entries
from thulla_desktop.wording.entry import fault_sentence
from thulla_desktop.wording.narration import Narrator

HAND = "AS 9S 4S KH 7H 2H QD 8D 3D JC 10C 6C 2C"
TWO_TRICKS = "AS KS QS 2S 2H 9H 5C"


def said(game):
    return " ".join(game.texts())


def entered(game):
    return " ".join(map(str, game.scene.editor.entry.moves))


def tap(game, *keys):
    for key in keys:
        game.tap(key)
    return game.scene


@pytest.fixture
def game(open_tourist):
    """At the play of a fresh deal, with a hand entered."""
    game = open_tourist()
    tap(game, "history", "real", "new", "cards part")
    tap_on_pad(game, HAND)
    game.tap("moves part")
    return game


def test_a_deal_is_tapped_in_and_gets_the_counter_and_a_hint(game):
    tap_on_pad(game, TWO_TRICKS)
    assert "Asha played the highest and picks up 3 cards. What did Asha play?" in said(game)
    tap_on_pad(game, "9D 4D 5D")
    game.tap("analyse")
    game.wait_until(lambda: game.table.notes)
    assert set(map(str, game.table.notes)) == {"QD", "8D", "3D"}
    assert game.scene.widgets["counter_panel"].knowledge.holder(Card.parse("5C")) == 1
    game.tap("hands")
    assert game.table.tableau.face_up == {0}
    store = game.app.store
    assert (store.deal_count(), store.selections(), store.has_unfinished()) == (0, [], False)


def test_cards_can_be_typed_in_any_spelling_and_erased(game):
    game.key(pygame.K_a)
    for text in ("s", " k♠,", "qs2S h2", " x"):
        game.type(text)
    assert entered(game) == "AS KS QS 2S 2H"
    assert '"X" is not a card' in said(game)
    game.key(pygame.K_BACKSPACE, times=2)
    assert entered(game) == "AS KS QS 2S"


def test_an_impossible_card_is_named_and_the_next_tap_replaces_it(game):
    tap_on_pad(game, "AS 9S")
    assert "It is Asha’s card next, but the 9♠ is in your hand." in said(game)
    assert "use Insert if a card was left out" in said(game)
    tap_on_pad(game, "KS")
    assert (entered(game), game.scene.editor.entry.fault) == ("AS KS", None)


def test_analysing_says_first_that_it_will_stop_at_an_impossible_card(game):
    game.tap("typed")
    game.type(f"{TWO_TRICKS} 9H 8H")
    game.key(pygame.K_RETURN)
    game.tap("analyse")
    assert "run out of hearts.\nPut it right, or go on without" in said(game)
    game.tap("mend")
    assert entered(game) == f"{TWO_TRICKS} 9H 8H"
    game.tap("analyse", "without")
    assert [str(play.card) for play in game.table.tableau.trick] == ["9H"]


def test_a_void_is_traced_to_the_card_that_showed_it_and_enter_removes_nothing(game):
    game.tap("typed")
    game.type(f"{TWO_TRICKS} 9H 8H")
    game.key(pygame.K_RETURN, times=2)
    assert "run out of hearts. Replace it, or the 5♣ in trick 2." in said(game)
    assert game.focus == "typed"


def test_a_card_left_out_is_put_in_and_all_that_followed_it_is_kept(game):
    game.tap("typed")
    game.type("AS KS 2S 2H 9H 5C")
    assert game.scene.editor.entry.faulty_move == 3
    game.pause()
    game.click_at(game.scene.widgets["moves"].cells[2].center)
    game.tap("insert")
    tap_on_pad(game, "QS")
    assert (entered(game), game.scene.editor.entry.fault) == (TWO_TRICKS, None)
    game.tap("undo")
    assert entered(game) == "AS KS 2S 2H 9H 5C"


def test_a_wrong_hand_is_mended_after_leaving_and_coming_back(game):
    game.tap("typed")
    game.type(TWO_TRICKS.replace("2H", "3H"))
    assert "the 3♥ is not in your hand" in said(game)
    game.go_back()
    assert "Needs correcting" in game.scene.widgets["row0"].detail
    tap(game, "row0", "cards part")
    tap_on_pad(game, "2H 3H")
    game.tap("moves part")
    assert len(game.scene.editor.entry.deal.moves) == 7


def test_it_is_exported_with_unknown_hands_and_opens_as_a_file(game, tmp_path):
    tap_on_pad(game, TWO_TRICKS)
    deal = game.scene.editor.entry.deal
    game.app.store.notebook.write("deal files", {"folder": str(tmp_path)})
    tap(game, "back", "export0", "export")
    path = tmp_path / "thulla-deal.json"
    record = json.loads(path.read_text())
    assert (record["version"], record["hands"][1:]) == (2, [13, 13, 13])
    assert read_partial_record(path.read_bytes()).view(0) == deal.view(0)
    game.post(pygame.DROPFILE, file=str(path))
    game.frame()
    assert isinstance(game.activity, AnalysisTable)
    assert game.table.tableau.face_up == {0}
    game.tap("more")
    assert "play_on" not in game.scene.widgets


def test_a_file_with_no_seat_to_look_from_is_refused(game, tmp_path):
    (path := tmp_path / "deal.json").write_text(json.dumps(RECORD | {"moves": ["take 0"]}))
    game.post(pygame.DROPFILE, file=str(path))
    game.frame()
    assert "the cards that seat 0 took are not known" in said(game)


def test_whole_deals_survive_a_restart_as_the_player_saw_them(tmp_path):
    rules = [*PRESETS.values(), PRESETS["punjab"].with_option("direction", "anticlockwise")]
    deals = [played(numbered_deal(n, 3 + n % 6, rules[n % 4]), Random(n)) for n in range(8)]
    with closing(open_at_noon(tmp_path)) as store:
        for number, deal in enumerate(deals):
            Entries(store.notebook).save(as_entry(deal, number))
    with closing(open_at_noon(tmp_path)) as store:
        kept = Entries(store.notebook).page(0, 99)[::-1]
    assert [entry.deal.view(0) for entry in kept] == [deal.view(0) for deal in deals]


def test_a_finished_entry_is_reviewed_and_shows_every_hand(game):
    deal = played(numbered_deal(4, 8, PRESETS["getaway"]), Random(1), most=999)
    game.app.jobs = InProcessJobs()
    game.scene.editor.change(as_entry(deal, 4))
    assert isinstance(tap(game, "analyse"), ReviewScene)
    tap(game, "analyse", "hands")
    slips = game.table.layout.hands[1:]
    assert all(plate.inflate(-1, -1).collidelist(slips) < 0 for plate in game.table.layout.plates)
    assert list(map(CardSet, game.table.tableau.hands)) == list(deal.start.hands)


def test_a_remembered_position_is_the_record_of_the_sample():
    voids = (frozenset(), frozenset(), frozenset([Card.parse("2H").suit]), *[frozenset()] * 5)
    rules = PRESETS["getaway"].with_option("take_hand", "leader")
    entry = Entry("", DAY, rules, is_position=True, sizes=(0, 3, 2, 3, 5, 5, 5, 5), voids=voids)
    entry = entry.with_marked(0, CardSet.parse(RECORD["hands"][0]))
    assert entry.fault == StartFault(Problem.GONE_COUNT, 0, 0, 40)
    entry = entry.with_marked(None, CardSet.parse(RECORD["discard"]))
    assert to_record(entry.with_marked(3, CardSet.parse("QD")).deal) == RECORD | {"moves": []}


def test_a_position_leads_on_to_the_cards_gone_and_works_out_those_that_it_can(game):
    hearts_and_clubs = frozenset(Card.parse(each).suit for each in ("2H", "2C"))
    entry = Entry("", DAY, seats=3, is_position=True, sizes=(0, 2, *[0] * 6))
    game.tap("cards part")
    game.scene.editor.change(replace(entry, voids=(hearts_and_clubs,) * 8))
    tap_on_pad(game, "KH 4D")
    assert "moves part" not in game.scene.widgets
    game.tap("mark gone")
    assert "Mark 23 more as gone. Or mark only the 2 still out" in said(game)
    assert "The chances depend on exactly which cards were left" in said(game)
    tap_on_pad(game, "9D 7S")
    assert "If these are the cards that were still out, swap." in said(game)
    tap(game, "swap", "moves part")
    assert game.scene.editor.entry.deal.hands[1] == CardSet.parse("9D 7S")


def test_nothing_need_be_marked_as_gone_once_the_other_hands_are_known():
    entry = Entry("", DAY, seats=3, is_position=True, sizes=(0, 2, 1, *[5] * 5))
    for seat, cards in enumerate(["KH 4D", "9D 7S", "2C"]):
        entry = entry.with_marked(seat, CardSet.parse(cards))
    assert (entry.fault, len(entry.deal.discard)) == (None, 47)


def store_raw(game, notes):
    game.app.store.notebook.write("entered deals", {"keys": {"raw": True}})
    game.app.store.notebook.write("entered deal raw", notes)


def test_an_entry_is_deleted_only_after_asking(game):
    tap(game, "back", "delete0", "cancel")
    assert len(Entries(game.app.store.notebook)) == 1
    tap(game, "delete0", "confirm")
    assert "What should I have played last night?" in game.texts()


@pytest.mark.parametrize(
    "damage", [{}, {"rules": 7, "day": 1}, {"seats": 99, "held": [1], "moves": ["x", "AS"]}]
)
def test_a_damaged_entry_opens_with_blanks(game, damage):
    store_raw(game, damage)
    assert tap(game, "back", "row0").editor.entry.held[0] == NO_CARDS


@pytest.mark.parametrize(
    ("move", "cause"),
    [("take 7", "could not be taken"), ("take 0", "Mark them all"), ("draw 3S", "discard pile")],
)
def test_a_stored_move_that_no_longer_fits_is_named(game, move, cause):
    stored = {"seats": 3, "position": True, "rules": {"preset": "punjab"}, "sizes": [0, 1, 1]}
    stored |= {"held": ["AS"], "gone": str(FULL_PACK - CardSet.parse("AS KS QS")), "moves": [move]}
    store_raw(game, stored)
    tap(game, "back", "row0")
    assert cause in said(game)
    game.tap("table part")
    assert "undo" not in game.scene.widgets


def test_every_fault_has_a_sentence_of_its_own():
    narrator = Narrator("ABCD", 0)
    faults = [*(Misfit(each, 1, holder=2) for each in Conflict), *map(StartFault, Problem)]
    assert len({fault_sentence(fault, narrator) for fault in faults}) == len(faults)


def test_a_hand_and_a_card_are_entered_by_ear(open_spoken):
    game, ear = open_spoken()
    game.app.go_to("history")
    ear.listen()
    for button in ("Real deals", "Enter a deal", "Your cards"):
        if not str(game.scene.widgets.focused.describe()).startswith(button):
            ear.find(button)
        heard = ear.press(pygame.K_RETURN)
    assert "The pack, grid, ace of spades" in heard
    assert "ace of spades, yours" in ear.press(pygame.K_RETURN)
    ear.find("Type cards")
    game.type(HAND)
    assert "That all fits" in ear.listen()
    assert "What did you play?" in ear.choose("The play")
    assert "You lead the ace of spades. What did Asha play?" in ear.press(pygame.K_RETURN)
