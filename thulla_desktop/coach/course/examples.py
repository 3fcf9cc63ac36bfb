"""A deal for each stage, chosen to show its method. The answers are worked out, not stored."""

from itertools import zip_longest
from typing import NamedTuple

from thulla_desktop.coach.course.stages import Stage
from thulla_desktop.coach.quiz import LEARNER, Exercise, Facts, QuizItem, Skill, questions_about
from thulla_desktop.rules import Card, Suit, from_record
from thulla_desktop.rules.cards import SUITS


class _Example(NamedTuple):
    hands: tuple[str, ...]
    moves: str
    suit: Suit | None
    """The one that is asked about, if there is only one."""
    items: tuple[tuple[int, Skill], ...]
    """After how many moves each question comes."""
    leader: int | None = None
    cards: str = ""
    """The card of each question, where there are several to choose from."""


_EXAMPLES = {
    Stage.ONE_SUIT: _Example(
        (
            "5S 3H 5H 6H 7H QH KH 7D 2C 5C 6C 9C 10C",
            "4S 7S 10S JS AS 9H JH 5D 10D QD AD 4C JC",
            "2S 6S 8S 9S QS KS 2H 8H 10H 4D 6D 8D QC",
            "3S 4H AH 2D 3D 9D JD KD 3C 7C 8C KC AC",
        ),
        "AS KS 3S 5S  9H 8H 4H KH  7D 5D 6D KD  AH QH JH 10H  2D 7H",
        Suit.HEARTS,
        ((8, Skill.COUNT), (18, Skill.COUNT)),
    ),
    Stage.HIGH_AND_LOW: _Example(
        (
            "5S 8S 9S QS 5H 6H JH QH 6D JD 3C 7C 9C",
            "3S JS 2H 9H KH 5D 7D 10D 2C 5C 6C JC AC",
            "4S 6S 10S 4H 10H AH 2D 3D 9D QD KD 10C QC",
            "2S 7S KS AS 3H 7H 8H 4D 8D AD 4C 8C KC",
        ),
        "AS QS JS 6S  2S 8S 3S 10S  KD AD JD 10D  KS 9S KH",
        Suit.SPADES,
        ((15, Skill.HIGHEST), (15, Skill.LOWEST)),
    ),
    Stage.VOIDS: _Example(
        (
            "2S 4S 6S 7S 8S 10S 7H 8H JH 3D 7D 3C 10C",
            "3S 6H 4D 10D JD QD KD AD 2C 6C 8C JC KC",
            "5S 9S JS KS 3H 4H 5H 9H 2D 8D 5C QC AC",
            "QS AS 2H 10H QH KH AH 5D 6D 9D 4C 7C 9C",
        ),
        "AS 10S 3S KS  QS 8S 6H  5D 3D 4D 8D  2D 6D 7D AD  10D JS  JS 9S 8S 7S  2C 5C 4C 10C",
        Suit.SPADES,
        ((11, Skill.VOID), (25, Skill.THULLA)),
    ),
    Stage.PICKUPS: _Example(
        (
            "5S 6S 7S 9S JS 9H 10H QH 6D QD KD JC KC",
            "4S QS 3H 5H JH 3D 9D AD 4C 6C 8C QC AC",
            "2S 8S 8H KH 5D 7D 8D 10D JD 2C 5C 7C 9C",
            "3S 10S KS AS 2H 4H 6H 7H AH 2D 4D 3C 10C",
        ),
        "AS JS QS 8S  2D 6D 3D JD  2S 3S 5S 4S  QD 9D 10D 4D  KD AD 8D KS  KS KH  3H 8H 7H QH",
        Suit.SPADES,
        ((26, Skill.HOLDER), (26, Skill.PICKUP)),
    ),
    Stage.FOUR_SUITS: _Example(
        (
            "6S 5H 9H 10H KH 2D 6D 7D 8D 10D JD 6C 8C",
            "4S 7S 9S QS KS JH 3D 4D QD 2C 4C 10C KC",
            "5S 8S 10S JS 2H 4H 6H 7H AH 5D 9D 5C 7C",
            "2S 3S AS 3H 8H QH KD AD 3C 9C JC QC AC",
        ),
        "AS 6S KS JS  2S 8C  KD JD QD 9D  AD 10D 4D 5D  3H 5H JH AH  5C 3C 6C KC",
        Suit.DIAMONDS,
        ((22, Skill.COUNT),),
    ),
    Stage.LAST_HAND: _Example(
        ("5S 6S 8S 10S 7H 4D JD KD 6C QC", "", "JS KS 9H 10H JH", "2S 3S 4S"),
        "7H 9H 4S  4S 3S 10S  5S JS 2S",
        None,
        ((9, Skill.LAST_HAND),),
        leader=LEARNER,
    ),
    Stage.COUNT_TO_CARD: _Example(
        (
            "2S 4S 5S 7S 9S KS QH 2D 7D 8D 9D 7C JC",
            "10S 3H AH 4D 5D 10D JD KD AD 3C 6C QC KC",
            "JS AS 4H 5H 6H 7H 8H 10H JH 6D 2C 4C 8C",
            "3S 6S 8S QS 2H 9H KH 3D QD 5C 9C 10C AC",
        ),
        "AS QS KS 10S  JS 8S 9S AH  6D 3D 2D AD  3H 4H 2H QH  7C 6C 4C AC  QD 9D JD 8C  9H JC  3S",
        None,
        ((16, Skill.PLAY), (27, Skill.PLAY)),
        cards="7C 2S",
    ),
    Stage.READING: _Example(
        (
            "6S JS AS 2H 4H 5H 8H JD 2C 6C 7C 8C KC",
            "2S 3S 7S 9S QS 6H AH 6D 8D QD KD 9C AC",
            "10S 7H 10H JH 2D 3D 4D 5D 7D AD 3C JC QC",
            "4S 5S 8S KS 3H 9H QH KH 9D 10D 4C 5C 10C",
        ),
        "AS QS 10S KS  JD 8D 7D 10D  6S 3S JH  2H 6H 7H KH",
        None,
        ((8, Skill.READING), (11, Skill.READING), (15, Skill.READING)),
        cards="8D JH 7H",
    ),
}


def worked_example(stage: Stage) -> Exercise:
    example = _EXAMPLES[stage]
    record = {"hands": [*example.hands], "leader": example.leader, "moves": example.moves.split()}
    history = from_record(record).history()
    items = []
    for (moves, skill), card in zip_longest(example.items, map(Card.parse, example.cards.split())):
        facts = Facts(history[moves].view(LEARNER))
        questions = questions_about(facts, skill, card.suit if card else example.suit)
        question = next(each for each in questions if card in (None, each.card))
        items.append(QuizItem(history[moves], question))
    asked = {suit for item in items for suit in item.question.suits}
    whole_pack = stage in (Stage.FOUR_SUITS, Stage.READING)
    return Exercise(tuple(suit for suit in SUITS if whole_pack or suit in asked), tuple(items))
