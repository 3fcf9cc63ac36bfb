import json
from itertools import islice
from math import exp
from random import Random

import pytest

from benchmarks.puzzles import RULES, gets_away, is_sound, puzzles
from tests.puzzles import MIDDLES, SAMPLES, STORED
from thulla_desktop.coach.contrast import Contrast, Difference, Motif
from thulla_desktop.coach.puzzles import (
    RIVAL,
    SOLVER,
    Flaw,
    Puzzle,
    PuzzleRating,
    PuzzleTheme,
    PuzzleTurn,
    grade_record,
    note_solved,
    puzzles_solved,
    respond,
    tricks_that_matter,
)
from thulla_desktop.coach.puzzles.middles import (
    LEAST_GAP,
    find_middles,
    forgetful_view,
    least_gap,
    run_of,
)
from thulla_desktop.coach.puzzles.puzzle import theme_of
from thulla_desktop.coach.puzzles.rating import difficulty_of
from thulla_desktop.coach.quiz import Facts, tricks_of
from thulla_desktop.coach.rating import LEVEL_MARKS
from thulla_desktop.players.roster import choose_card
from thulla_desktop.players.search.judge import judge
from thulla_desktop.rules import Card, CardSet, HouseRules, Play, from_record
from thulla_desktop.rules.events import Discarded, PickedUp, Played


def first_turn(puzzle):
    return PuzzleTurn(puzzle.deal, puzzle.right)


@pytest.fixture(scope="module")
def easy():
    return list(islice(puzzles("easy"), len(RULES)))


def test_exhaustive_search_confirms_puzzles_under_each_rule(easy):
    assert [puzzle.deal.rules for puzzle in easy] == list(RULES)
    assert all(map(is_sound, [*easy, next(puzzles("medium"))]))


def test_a_hard_puzzle_has_at_least_four_pitfalls():
    turn, pitfalls = first_turn(next(puzzles("hard"))), 0
    while turn:
        pitfalls += turn.winners != turn.deal.playable
        turn = respond(turn.deal, turn.answer).turn
    assert pitfalls >= 4


def test_every_right_card_leads_to_getting_away_and_every_wrong_one_is_punished(easy):
    turns = list(map(first_turn, easy))
    while turns:
        turn = turns.pop()
        for card in turn.deal.playable:
            response = respond(turn.deal, card)
            is_right = gets_away(turn.deal.after(Play(card)))
            assert (card in turn.winners) == is_right == (response.flaw is None)
            if response.turn:
                turns.append(response.turn)
                continue
            assert response.deal.loser == (RIVAL if is_right else SOLVER)
            if not is_right:
                line = response.deal.history()[len(turn.deal.history()) :]
                assert not any(map(gets_away, line))


@pytest.mark.parametrize(
    ("mine", "theirs", "card", "rule", "flaw"),
    [
        ("KC 4D", "7C 9D", "4D", "escape", Flaw.LAST_TRICK),
        ("2C KC AH", "5C 7C 3D", "2C", "escape", Flaw.STRANDED),
        ("2C 5D 9H", "7C 7D", "2C", "escape", Flaw.OUTRUN),
        ("2C 9D", "7C", "2C", "draw_discard", Flaw.GAMBLE),
    ],
)
def test_a_failure_is_named_for_what_happens(mine, theirs, card, rule, flaw):
    deal = from_record({"rules": {"last_two": rule}, "hands": [mine, theirs, ""], "leader": 0})
    response = respond(deal, Card.parse(card))
    assert (response.flaw, response.deal.loser) == (flaw, SOLVER)


def test_a_lost_rival_leaves_the_smallest_share_of_right_cards(easy):
    def shares(deal):
        if deal.turn == RIVAL:
            return [share for card in deal.playable for share in shares(deal.after(Play(card)))]
        return [sum(gets_away(deal.after(Play(c))) for c in deal.playable) / len(deal.playable)]

    for first in map(first_turn, easy):
        turn = respond(first.deal, first.answer).turn
        assert shares(turn.deal) == [min(shares(first.deal.after(Play(first.answer))))]


def test_a_middle_puzzle_has_one_clear_answer_that_takes_memory():
    puzzle = find_middles(HouseRules(), 13)[0]
    view = puzzle.view
    assert len(view.seats_in) > 2
    assert puzzle.right == run_of(view, puzzle.answer)
    assert least_gap(judge(view), puzzle.right) >= LEAST_GAP
    assert least_gap(judge(forgetful_view(puzzle.deal)), puzzle.right) < LEAST_GAP
    assert (
        Puzzle.from_json(json.loads(json.dumps(puzzle.to_json()))).deal.moves == puzzle.deal.moves
    )


def test_every_kind_of_reason_has_a_theme():
    two = Card.parse("2C")
    themes = {theme_of(Contrast(two, two, Difference(motif))) for motif in Motif}
    assert themes == set(PuzzleTheme) - {PuzzleTheme.ENDING, PuzzleTheme.KNOWN_CARDS}
    assert (
        theme_of(Contrast(two, two, Difference(Motif.PICKUP, known=two))) is PuzzleTheme.KNOWN_CARDS
    )


@pytest.mark.parametrize("puzzle", MIDDLES, ids=lambda puzzle: puzzle.theme)
def test_the_tricks_that_matter_show_every_known_card_and_void_of_the_suits_held(puzzle):
    view, numbers = puzzle.view, [*tricks_that_matter(puzzle.view), puzzle.deal.trick_number]
    shown = [e for trick in tricks_of(puzzle.deal) if trick.number in numbers for e in trick.events]
    places, voids = {}, set()
    for event in shown:
        match event:
            case Played(seat, card, led):
                places[card] = "table"
                voids |= {(seat, led)} if card.suit != led else set()
            case PickedUp(seat, cards):
                places |= dict.fromkeys(cards, seat)
            case Discarded(cards):
                places |= dict.fromkeys(cards, "gone")
    facts = Facts(view)
    for suit in {card.suit for card in view.hand}:
        assert {places.get(card) for card in view.discard.of_suit(suit)} <= {"gone"}
        for seat in facts.others:
            seen = {card for card in facts.out.of_suit(suit) if places.get(card) == seat}
            assert seen == set(facts.seen_with(seat, suit))
        assert {(seat, suit) for seat in facts.voids(suit)} <= voids


def test_a_puzzle_is_harder_the_fewer_levels_find_it_and_the_longer_it_is():
    view = from_record(
        {"hands": ["2C 9C KC", "3C", "4C", "10C"], "leader": 3, "moves": ["10C"]}
    ).view(0)
    found, missed = CardSet([choose_card(view, "casual", 0)]), CardSet.parse("2C")
    easy, long, hard = (
        difficulty_of(turns, ["casual"])
        for turns in ([(view, found)], [(view, found)] * 3, [(view, missed)])
    )
    assert easy < LEVEL_MARKS["casual"] < hard
    assert easy < long < hard


def test_the_rating_finds_a_players_level_and_narrows():
    rng, rating = Random(1), PuzzleRating()
    assert rating.is_first_guess
    for _ in range(150):
        difficulty = rng.randrange(1200, 1800)
        rating = rating.after(difficulty, rng.random() < 1 / (1 + exp((difficulty - 1550) / 300)))
    assert abs(rating.value - 1550) < rating.margin < 200


def test_grades_that_were_mastered_before_there_was_a_rating_raise_its_start(game):
    notebook = game.app.store.notebook
    assert game.school.log.rating().value == 1100
    for first_try in (False, *[True] * 5):
        note_solved(notebook, "medium", first_try=first_try)
    assert (grade_record(notebook, "medium"), puzzles_solved(notebook)) == ((6, 5), 6)
    assert game.school.log.rating().value == 1400


@pytest.mark.parametrize("key", STORED[0])
@pytest.mark.parametrize("damage", [None, 7, [], {"x": 1}, "2C", "ending", float("nan")])
def test_a_damaged_puzzle_is_refused_or_can_be_played(key, damage):
    puzzle = Puzzle.from_json(STORED[0] | {key: damage})
    assert puzzle is None or (puzzle.right, puzzle.deal) == (SAMPLES[0].right, SAMPLES[0].deal)


@pytest.mark.parametrize("damage", [None, 7, [], {"solved": "3"}, {"solved": -1, "first_try": 9}])
def test_damaged_notes_are_harmless(game, damage):
    notebook = game.app.store.notebook
    notebook.write("puzzles", {"easy": damage, "fiendish": {"solved": 2}})
    note_solved(notebook, "easy", first_try=False)
    assert puzzles_solved(notebook) == 1
    assert notebook.read("puzzles")["fiendish"] == {"solved": 2}
