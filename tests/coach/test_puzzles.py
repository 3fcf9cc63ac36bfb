from itertools import islice

import pytest

from benchmarks.puzzles import RULES, gets_away, is_sound, puzzles
from thulla_desktop.coach.puzzles import (
    GRADES,
    RIVAL,
    SOLVER,
    Flaw,
    grade_record,
    note_solved,
    puzzles_solved,
    respond,
    suggested_grade,
)
from thulla_desktop.rules import Card, Play, from_record


@pytest.fixture(scope="module")
def easy():
    return list(islice(puzzles("easy"), len(RULES)))


def test_exhaustive_search_confirms_puzzles_under_each_rule(easy):
    assert [puzzle.first.deal.rules for puzzle in easy] == list(RULES)
    assert all(map(is_sound, [*easy, next(puzzles("medium"))]))


def test_a_hard_puzzle_has_at_least_four_pitfalls():
    turn, pitfalls = next(puzzles("hard")).first, 0
    while turn:
        pitfalls += turn.winners != turn.deal.playable
        turn = respond(turn.deal, turn.answer).turn
    assert pitfalls >= 4


def test_every_right_card_leads_to_getting_away_and_every_wrong_one_is_punished(easy):
    turns = [puzzle.first for puzzle in easy]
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

    for first in (puzzle.first for puzzle in easy):
        turn = respond(first.deal, first.answer).turn
        assert shares(turn.deal) == [min(shares(first.deal.after(Play(first.answer))))]


def test_solving_at_the_first_try_moves_the_suggestion_up(game):
    notebook = game.app.store.notebook
    for grade, following in zip(GRADES, (*GRADES[1:], GRADES[-1]), strict=True):
        for first_try in (False, *[True] * 5):
            assert suggested_grade(notebook) == grade
            note_solved(notebook, grade, first_try=first_try)
        assert suggested_grade(notebook) == following
        assert grade_record(notebook, grade) == (6, 5)
    assert puzzles_solved(notebook) == 18


@pytest.mark.parametrize("damage", [None, 7, [], {"solved": "3"}, {"solved": -1, "first_try": 9}])
def test_damaged_notes_are_harmless(game, damage):
    notebook = game.app.store.notebook
    notebook.write("puzzles", {"easy": damage, "fiendish": {"solved": 2}})
    note_solved(notebook, "easy", first_try=False)
    assert (puzzles_solved(notebook), suggested_grade(notebook)) == (1, "easy")
    assert notebook.read("puzzles")["fiendish"] == {"solved": 2}
