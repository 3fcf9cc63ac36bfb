"""A program written against the first release, which every later one must still run."""

from random import Random

from thulla_desktop.coach.advice import Hint, Strands
from thulla_desktop.coach.hints import hint
from thulla_desktop.coach.reasons import explain
from thulla_desktop.counting import Knowledge
from thulla_desktop.players.endgame import solve
from thulla_desktop.rules import Card, CardSet, Suit, from_record

ENDING = from_record({"hands": ["2H 9S", "5H 3C", ""], "leader": 0}).view(0)
TWO, NINE = Card.parse("2H"), Card.parse("9S")


def test_the_tracker():
    record = {"hands": ["4H 9S", "QH 2D", "8C 3D"], "leader": 0, "moves": ["4H", "QH", "8C"]}
    knowledge, queen = Knowledge.of(from_record(record).view(0)), Card.parse("QH")
    assert (len(knowledge.discard), len(knowledge.out)) == (46, 5)
    assert (knowledge.holder(queen), knowledge.card_evidence(queen).trick) == (1, 2)
    assert (knowledge.unseen, list(knowledge.unseen_counts)) == (CardSet.parse("2D 3D"), [0, 1, 1])
    assert queen in knowledge.known[1] & knowledge.possible[1] & knowledge.sample(Random(0))[1]
    assert Suit.HEARTS in knowledge.voids[2] & knowledge.public.voids[2]
    assert knowledge.void_evidence(2, Suit.HEARTS).trick == 2
    assert (knowledge.odds()[queen][1], knowledge.void_chance(2, Suit.HEARTS)) == (1, 1)


def test_the_solver():
    outcomes = solve(view=ENDING, nodes=1000)
    assert (outcomes[TWO].proven_win, outcomes[TWO].loss_chance) == (True, 0)
    assert (outcomes[NINE].proven_loss, outcomes[NINE].exact) == (True, True)


def test_a_hint_and_its_reason():
    found = hint(view=ENDING, seed=0, effort=1.0)
    assert (found.card, found.chances, found.take) == (TWO, {TWO: 0, NINE: 1}, None)
    assert (TWO in found.proven, found.is_proven) == (True, True)
    assert found.reason == explain(view=ENDING, card=TWO, seed=0) == Strands(seat=1)
    assert Hint(found.card, found.reason, found.chances, found.take).is_proven
