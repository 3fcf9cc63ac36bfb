"""Version 2 of the deal record."""

import io
import json
import re
from collections import Counter
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from thulla_desktop.cli import main
from thulla_desktop.counting import Knowledge
from thulla_desktop.rules import (
    PRESETS,
    Card,
    CardSet,
    Deal,
    Draw,
    IllegalMoveError,
    MalformedError,
    Play,
    Suit,
    Take,
    ThullaError,
    from_record,
    numbered_deal,
    to_record,
)
from thulla_desktop.rules.cards import DECK
from thulla_desktop.rules.events import Drew, GotAway, Took
from thulla_desktop.rules.fitting import certain_seats, one_that_fits
from thulla_desktop.rules.record import from_partial_record

RECORD = json.loads((Path(__file__).parents[1] / "data" / "deal-version-2.json").read_text())
RULES = [
    *PRESETS.values(),
    PRESETS["thulla"].with_option("take_hand", "anyone").with_option("last_card", "draw_hand"),
    PRESETS["punjab"].with_option("direction", "anticlockwise").with_option("last_card", "escape"),
]


def played(deal, rng, most=130):
    while not deal.is_over and (most := most - 1):
        moves = deal.legal_moves()
        cards = [move for move in moves if not isinstance(move, Take)]
        deal = deal.after(rng.choice(moves if rng.random() < 0.15 else cards))
    return deal


def as_seen_by(deal, seat):
    """What that seat could write down."""
    record, start = to_record(deal), deal.start
    hands = [str(hand) if n == seat else len(hand) for n, hand in enumerate(start.hands)]
    for number, (before, move) in enumerate(zip(deal.history(), deal.moves, strict=False)):
        if move == Take(seat):
            record["moves"][number] += f" {before.hands[before.next_seat(seat)]}"
    opener = {"opener": start.turn} if start.trick_number == 1 else {}
    return record | {"version": 2, "hands": hands, "discard": str(start.discard)} | opener


@pytest.fixture(scope="module")
def deals():
    """Pairs of a whole deal and one of its seats."""
    rng = Random(1)
    starts = (numbered_deal(n, 3 + n % 6, RULES[n % len(RULES)]) for n in range(30))
    return [(played(start, rng), rng.randrange(start.seats)) for start in starts]


@pytest.fixture
def ask(monkeypatch, capsys):
    def run(command, records, *flags):
        lines = "\n".join(map(json.dumps, records)).encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines)))
        assert main([command, "-", "--json", *map(str, flags)]) == 0
        return list(map(json.loads, capsys.readouterr().out.splitlines()))

    return run


def test_a_seat_sees_exactly_what_it_would_if_every_hand_were_given(deals):
    rng, met = Random(2), Counter()
    for deal, seat in deals:
        for position in (deal, rng.choice(deal.history())):
            partial = from_partial_record(as_seen_by(position, seat))
            assert partial.view(seat) == position.view(seat)
            assert from_partial_record(to_record(partial)).view(seat) == position.view(seat)
            for other in certain_seats(partial):
                assert partial.start.hands[other] == deal.start.hands[other]
            guess = one_that_fits(partial)
            assert from_record(to_record(guess)).view(seat) == position.view(seat)
        for event in deal.view(seat).events:
            met["escape"] += isinstance(event, GotAway)
            if isinstance(event, Drew):
                met["pile" if event.source is None else "hand"] += 1
            elif isinstance(event, Took):
                met["own take" if event.seat == seat else "other take"] += 1
    assert len(+met) == 5, met


def test_the_commands_answer_as_if_every_hand_were_given(deals, ask):
    for deal, seat in deals[:8]:
        turns = [each for each in deal.history() if each.turn == seat and not each.draw][::6]
        whole, partial = list(map(to_record, turns)), [as_seen_by(each, seat) for each in turns]
        for command in (("count", "--seat", seat), ("advise", "--level", "skilled")):
            answers = ask(command[0], whole, *command[1:])
            assert ask(command[0], partial, *command[1:]) == answers
            assert not any("error" in answer for answer in answers)
    deal, seat = deals[2]
    early = [each for each in deal.history() if each.turn == seat][1]
    for command in ("hint", "review"):
        flags = ("--seat", seat) if command == "review" else ()
        whole, partial = ask(command, [to_record(early), as_seen_by(early, seat)], *flags)
        assert whole == partial
        assert "error" not in whole


def test_a_draw_is_advised_only_from_cards_that_are_known(deals, ask):
    draws = [each for deal, _ in deals for each in deal.history() if each.draw]
    whole = ask("advise", map(to_record, draws))
    partial = ask("advise", (as_seen_by(each, each.turn) for each in draws))
    for deal, expected, answer in zip(draws, whole, partial, strict=True):
        assert answer == expected or (deal.draw.source is not None and len(deal.seats_in) > 2)
    assert not all("error" in answer for answer in partial)
    position = {"hands": ["AH", "2H 2C", "3H 3C"], "leader": 0, "moves": ["AH", "2H", "3H"]}
    blind = as_seen_by(from_record(position | {"rules": {"last_card": "draw_hand"}}), 0)
    assert "hand of seat 1, which is not known" in ask("advise", [blind])[0]["error"]


@pytest.mark.parametrize(
    "command", [["replay"], ["advise"], ["hint"], ["count", "--seat", 3], ["review", "--seat", 3]]
)
def test_the_others_refuse_by_name(ask, command):
    (answer,) = ask(command[0], [RECORD], *command[1:])
    assert re.search(r"seats? (1, 2, )?3 (is|are) not known", answer["error"])


def _longest_fit(start, moves):
    """By trying every way to share out the hidden cards."""
    hidden, longest = CardSet(card for hand in start.hands[1:] for card in hand), 0
    for one in map(CardSet, combinations(hidden, 2)):
        for two in map(CardSet, combinations(hidden - one, 2)):
            deal = Deal.begin(start.rules, [start.hands[0], one, two, hidden - one - two], 0)
            for move in moves:
                if not deal.is_legal(move):
                    break
                deal = deal.after(move)
            longest = max(longest, len(deal.moves))
    return longest


def test_the_move_at_fault_is_the_first_that_no_deal_can_have():
    rng, causes = Random(3), set()
    for number in range(90):
        cards = rng.sample([card for card in DECK if card.rank < 4 and card.suit], 9)
        hands = [CardSet(cards[6:]), *(CardSet(cards[n : n + 2]) for n in (0, 2, 4))]
        deal = played(Deal.begin(RULES[number % len(RULES)], hands, 0), rng, 14)
        moves = deal.moves
        at = rng.choice([n for n, each in enumerate(deal.history()[:-1]) if each.turn])
        moves[at] = (Draw if isinstance(moves[at], Draw) else Play)(rng.choice(cards))
        record = as_seen_by(deal.start, 0) | {"moves": list(map(str, moves))}
        try:
            fitting = len(from_partial_record(record).moves)
        except IllegalMoveError as error:
            fitting = int(re.match(r"move (\d+)", str(error))[1]) - 1
            causes.add(getattr(error, "misfit", [None])[0])
        assert fitting == _longest_fit(deal.start, moves), record
    assert len(causes) > 5


def test_the_sample_reads_and_writes_back_with_what_was_remembered():
    deal = from_partial_record(RECORD)
    assert to_record(deal) == RECORD
    at_start = Knowledge.of(deal.start.view(0))
    assert Suit.HEARTS in at_start.voids[2]
    assert at_start.holder(Card.parse("QD")) == 3
    assert at_start.odds()[Card.parse("AH")] == pytest.approx((0, 0.6, 0, 0.4))
    assert deal.open_view().hands[1:] == (None, None, None)


def test_a_take_without_its_cards_is_answered_only_if_the_moves_show_them():
    unlisted = RECORD | {"moves": ["take 0", "5C", "AC"]}
    with pytest.raises(MalformedError, match="move 1: the cards that seat 0 took are not known"):
        from_partial_record(unlisted).view(0)
    shown = unlisted | {"known": ["", "KS AH KC", "", "QD"]}
    assert from_partial_record(shown).view(0).hand == from_partial_record(RECORD).view(0).hand


def test_the_moves_may_show_who_opened():
    deal = played(numbered_deal(5, 4, PRESETS["getaway"]), Random(0), 6)
    seat = (deal.start.turn + 2) % 4
    record = as_seen_by(deal, seat) | {"opener": None}
    assert from_partial_record(record).view(seat) == deal.view(seat)
    with pytest.raises(MalformedError, match='"opener"'):
        from_partial_record(record | {"moves": ["AS"]})


def test_an_opener_under_whom_a_draw_falls_wrongly_is_ruled_out_and_not_an_error():
    draws = 0
    for number in range(40):
        deal = played(numbered_deal(number, 7, PRESETS["getaway"]), Random(number))
        record = to_record(deal) | {"version": 2, "hands": list(deal.start.counts)}
        with suppress(MalformedError):  # Several seats may fit.
            assert from_partial_record(record).view(None) == deal.view(None)
            draws += any(isinstance(move, Draw) for move in deal.moves)
    assert draws >= 5


def test_a_record_that_needs_nothing_of_version_2_is_written_as_version_1():
    plain = {"hands": ["4H 9S", "QH 2D", "8C 3D"], "leader": 0, "moves": ["4H"]}
    assert to_record(from_record(plain | {"version": 2})) == to_record(from_record(plain))
    assert to_record(from_record(plain | {"voids": "some other program's key"}))["version"] == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 1}, 'needs "version": 2'),
        ({"hands": ["9S 4H KH 5C", 3, 2, 4]}, 'hold 13 cards and "discard" has 40'),
        ({"hands": ["9S 4H KH 5C", 3, 2, -3]}, "cannot hold -3 cards"),
        ({"hands": ["2S 4H KH 5C", 3, 2, 3]}, "2S cannot be both discarded and held"),
        ({"known": ["", "", "AS KS KD", ""]}, "seat 2 holds 2 cards, but 3 are named"),
        ({"known": ["", "9S", "", ""]}, "more than one hand holds 9S"),
        ({"voids": ["H", "", "", ""]}, "holds 4H, so it is not void"),
        ({"voids": ["", "H", "H", "H"]}, "no deal fits the voids"),
        ({"voids": ["", "X", "", ""]}, '"X" is not a suit'),
        ({"voids": ["H"]}, "a string for each of the 4 seats"),
        ({"opener": 1}, "never both"),
        ({"moves": ["take 0 KS"]}, "move 1 .* holds 3 cards"),
        ({"moves": ["4H", "QH", "AH"]}, "move 3 .* has no hearts"),
    ],
)
def test_a_bad_record_is_refused_by_name(change, cause):
    with pytest.raises(ThullaError, match=cause):
        from_partial_record(RECORD | change)


@pytest.mark.parametrize(
    "content",
    [b"# Notes\n", b"[project]\n", b"\x89PNG" + b"[" * 99, b'{"name": 1}', b"[1]", b"[[1]]"],
)
def test_a_file_of_something_else_is_called_that(tmp_path, capsys, content):
    (path := tmp_path / "file").write_bytes(content)
    assert main(["review", str(path), "--seat", "0"]) == 2
    assert "this is not a deal record" in capsys.readouterr().err
