"""Each feat is earned by what it names, and not by a near miss."""

from dataclasses import replace
from datetime import date
from itertools import pairwise

import pytest

from tests.tour.play import short_deal
from thulla_desktop.coach.course import Score, note_test
from thulla_desktop.coach.puzzles import note_solved
from thulla_desktop.coach.review import Luck, Review
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.roster import BEGINNER, lineup
from thulla_desktop.rules import Card, CardSet, HouseRules, Suit, from_record, numbered_deal
from thulla_desktop.rules.events import PickedUp, Played
from thulla_desktop.session import feats
from thulla_desktop.session.feats import Feat
from thulla_desktop.session.journey import JOURNEY, JourneyProgress
from thulla_desktop.session.session import Round, Session
from thulla_desktop.session.setup import Format
from thulla_desktop.session.tally import tally
from thulla_desktop.storage import open_store
from thulla_desktop.wording.feats import feat_words
from tools.driver import table_of

EASY = {Feat.THULLA, Feat.FIRST_AWAY}


@pytest.fixture
def notebook():
    store = open_store(None)
    yield store.notebook
    store.close()


def test_every_feat_has_words():
    assert set(feat_words()) == set(Feat)


@pytest.mark.parametrize(
    ("seats", "done"),
    [(3, set()), (5, {Feat.PARTING_THULLA}), (6, {Feat.PARTING_THULLA, Feat.BIG_THULLA})],
)
def test_a_parting_thulla_counts_from_four_cards_and_is_big_from_six(seats, done):
    assert feats.feats_of_deal(short_deal(seats, loser=1), 0) - EASY == done


@pytest.mark.parametrize(("last_leader", "is_done"), [(3, True), (2, False)])
def test_open_handed_needs_a_thulla_on_each_of_the_others(last_leader, is_done):
    pickups = [PickedUp(seat, CardSet.parse("2H 2C")) for seat in (1, 2, last_leader)]
    thulla = Played(0, Card.parse("2C"), Suit.HEARTS, thulla=True)
    positions = [replace(short_deal(4, 3), last_events=(thulla, each)) for each in pickups]
    for earlier, later in pairwise(range(3)):
        positions[later] = replace(positions[later], previous=positions[earlier])
    assert (Feat.OPEN_HANDED in feats.feats_of_deal(positions[-1], 0)) == is_done


def test_a_first_deal_seldom_brings_any_but_the_easy_feats():
    players, earned = lineup(["casual", "meher", "bilal", "simran"]), 0
    for number in range(30):
        deal = numbered_deal(number, 4, HouseRules())
        while not deal.is_over:
            deal = deal.after(next_move(deal, players, number))
        earned += len(feats.feats_of_deal(deal, 0) - EASY)
    assert earned <= 6


def test_only_the_first_of_eight_is_through_the_crowd_and_the_loser_earns_nothing():
    deal = short_deal(8, loser=7)
    assert [n for n in range(8) if Feat.FIRST_OF_EIGHT in feats.feats_of_deal(deal, n)] == [0]
    assert feats.feats_of_deal(deal, 7) == set()


def test_a_taken_hand_is_the_takers_feat():
    record = {"hands": ["2H", "3H", "AH 4H"], "leader": 0, "rules": {"preset": "punjab"}}
    deal = from_record({**record, "moves": ["take 0", "2H", "AH", "4H", "3H"]})
    assert [Feat.AFTER_A_TAKE in feats.feats_of_deal(deal, n) for n in (0, 1)] == [True, False]


def test_feats_of_whole_deals_agree_with_a_spectators_tally():
    seen = set()
    for number in range(40):
        deal, most, duel = numbered_deal(number, 3, HouseRules()), [0] * 3, None
        while not deal.is_over:
            most = list(map(max, most, map(len, deal.hands)))
            duel = duel or (deal if len(deal.away) == 1 else None)
            deal = deal.after(next_move(deal, [BEGINNER] * 3, number))
        events = deal.view(None).events
        for seat in deal.away:
            done = feats.feats_of_deal(deal, seat)
            own = [each for each in events if getattr(each, "seat", None) == seat]
            thullas = sum(isinstance(each, Played) and each.thulla for each in own)
            rival = len(duel.hands[deal.loser]) if duel else 52
            assert (Feat.TWENTY_CARDS in done) == (most[seat] >= 20)
            assert (Feat.THULLA in done) == (thullas > 0)
            assert (Feat.FIRST_AWAY in done) == (seat == deal.away[0])
            pickups = [len(each.cards) for each in own if isinstance(each, PickedUp)]
            counted = tally(deal, seat)
            assert (counted.thullas, counted.pickups) == (thullas, pickups)
            assert (max(counted.hand_sizes), counted.hand_sizes[-1]) == (most[seat], 0)
            assert (Feat.COMEBACK in done) == bool(duel and len(duel.hands[seat]) >= rival + 5)
            seen |= done
    assert seen >= {Feat.TWENTY_CARDS, Feat.AFTER_A_DRAW}


@pytest.mark.parametrize(
    ("level", "losers", "assisted", "done"),
    [
        ("expert", [3], False, {Feat.FIRST_AMONG_EXPERTS}),
        ("expert", [2], False, set()),
        ("strong", [0, 3], False, {Feat.LAST_TO_FIRST}),
        ("strong", [3, 3], False, set()),
        ("strong", [3, 3, 3], False, {Feat.THREE_FIRSTS, Feat.NO_PICKUP}),
        ("strong", [3, 1, 2], False, {Feat.NO_PICKUP}),
        ("strong", [0, 1, 2], False, set()),
        ("strong", [3, 3, 3], True, set()),
    ],
)
def test_feats_of_a_session(level, losers, assisted, done):
    """Seat 0 is first away when seat 3 loses."""
    rounds = [Round(short_deal(4, loser), 1) for loser in losers]
    rounds[0] = replace(rounds[0], assisted=assisted)
    assert feats.feats_of_session(Session("key", table_of(level=level), rounds, 1), 0) == done


@pytest.mark.parametrize(("seats", "done"), [(5, set()), (6, {Feat.KNOCKOUT})])
def test_a_knockout_counts_from_six_players(seats, done):
    rounds = [Round(short_deal(left, left - 1), 1) for left in range(seats, 2, -1)]
    session = Session("key", table_of(seats, format=Format.KNOCKOUT), rounds, 1)
    assert feats.feats_of_session(session, 0) == done


def test_feats_of_a_review():
    plain = replace(Review((), Luck(0.3, 0.04, 0.25)).summary(), choices=19, accuracy=100)
    fine = replace(plain, choices=20, accuracy=95, luck=Luck(0.4, 0.02, 0.25))
    assert feats.feats_of_review(plain, is_first=True) == set()
    assert feats.feats_of_review(fine, is_first=False) == {Feat.ACCURATE}
    assert feats.feats_of_review(fine, is_first=True) == {Feat.ACCURATE, Feat.POOR_CARDS}


def test_the_schools_feats_come_from_its_records_and_are_announced_once(notebook):
    note_solved(notebook, "hard", first_try=False)
    note_test(notebook, Score(date(2026, 3, 14), 12, 11))
    assert feats.feats_done(notebook) == set()
    note_solved(notebook, "hard", first_try=True)
    note_test(notebook, Score(date(2026, 3, 14), 12, 12))
    assert feats.note_feats(notebook, []) == [Feat.HARD_PUZZLE, Feat.FULL_MARKS]
    assert feats.note_feats(notebook, [Feat.FULL_MARKS]) == []


@pytest.mark.parametrize("junk", [None, 3, "done", [[]], {"mela": {"stars": 7}}, {"done": []}])
def test_damaged_notes_read_as_none(notebook, junk):
    for topic in ("feats", "journey"):
        notebook.write(topic, junk if isinstance(junk, dict) else {"done": junk, "mela": junk})
    assert feats.feats_done(notebook) == set()


def test_stars_and_feats_are_read_as_version_1_stored_them(notebook):
    stars = ["accuracy", "no_loss", "pass"]
    notebook.write("journey", {"courtyard": {"attempt": "a1", "stars": stars}, "version": 1})
    notebook.write("feats", {"done": {"twenty_cards": True, "from_later": True}, "version": 1})
    progress = JourneyProgress(notebook)
    assert (progress.star_count, progress.furthest.key) == (3, "rooftop")
    assert progress.attempt(JOURNEY[0]) == "a1"
    assert feats.note_feats(notebook, [Feat.TWENTY_CARDS, Feat.COMEBACK]) == [Feat.COMEBACK]
    assert notebook.read("feats")["done"].keys() == {"twenty_cards", "from_later", "comeback"}
