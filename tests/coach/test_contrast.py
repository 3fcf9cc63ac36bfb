"""A reason must hold for the better card and fail for the other."""

import json
from pathlib import Path
from random import Random

import pytest

from tests.coach.contrasts import CONTRASTS
from tests.counting.deals import random_play, random_rules, small_position
from thulla_desktop.cli.command import main
from thulla_desktop.coach.advice import BestChance, Hint
from thulla_desktop.coach.contrast import Contrast, Motif
from thulla_desktop.coach.contrast.comparing import contrast, likely_lines
from thulla_desktop.coach.contrast.ending import Ending
from thulla_desktop.coach.contrast.sampled import PairedPlayouts
from thulla_desktop.coach.hints import hint
from thulla_desktop.coach.review import Decision, verdict_from_json, verdict_to_json
from thulla_desktop.coach.review.judging import judge
from thulla_desktop.players.endgame import solve
from thulla_desktop.players.endgame.solver import solve_deal
from thulla_desktop.rules import Card, CardSet, Play, Suit, from_record, numbered_deal, read_record
from thulla_desktop.rules.deal import events_since
from thulla_desktop.rules.events import Discarded, PickedUp, Played
from thulla_desktop.wording.contrast import contrast_sentence
from thulla_desktop.wording.hints import hint_sentence, marked_equal
from tools.redeal import redeal

POSITIONS = Path(__file__).parents[1] / "data" / "positions"
NAMES = ["You", "Meher", "Bilal", "Simran", "E", "F", "G", "H"]
card = Card.parse


def view_of(name):
    deal = read_record((POSITIONS / f"{name}.json").read_bytes())
    return deal.view(deal.turn)


def position(*hands, moves="", leader=0):
    deal = from_record({"hands": [*hands], "leader": leader, "moves": moves.split()})
    return deal.view(deal.turn)


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("first-trick-about-equal", "All about equal: try the J♠. Keep the 6♠"),
        ("both-cards-duck", "All about equal: try the 5♦. Keep the 2♦: it can go under 2 more"),
        ("take-the-lead", "Play the A♦, not the Q♦. With the A♦ you lead the next trick"),
        ("stuck-on-lead", "It makes no difference: every card is all but sure to lose."),
    ],
)
def test_the_hint_gives_the_real_reason(name, start):
    assert hint_sentence(hint(view_of(name)), NAMES).startswith(start)


def test_a_low_card_is_not_called_worth_keeping_when_its_equal_is_held():
    view = view_of("equal-low-cards")
    why = contrast(view, hint(view).card, card("2S"))
    assert contrast_sentence(why, NAMES).startswith("You need all your low spades")


def test_the_lead_is_a_reason_for_what_comes_of_it_and_the_two_lines_show_that():
    view = view_of("take-the-lead")
    why = hint(view).contrast
    assert contrast_sentence(why, NAMES).endswith("After the Q♦, Simran can soon get away.")
    assert [3 in line.away for line in likely_lines(view, why)] == [False, True]
    verdict = judge(Decision(view, Play(why.versus)))
    assert verdict_from_json(verdict_to_json(verdict), verdict.decision).mistake.contrast == why


def _choices(seed):
    rng = Random(seed)
    start = numbered_deal(seed, rng.randint(3, 8), random_rules(rng))
    played = [deal for deal in random_play(start, rng, take_chance=0.05) if len(deal.playable) > 1]
    return [(deal, *rng.sample(list(deal.playable), 2)) for deal in rng.sample(played, 2)]


def _tricks(events):
    """Each finished trick's plays, and its end."""
    plays = []
    for event in events:
        if isinstance(event, Played):
            plays.append(event)
        elif isinstance(event, PickedUp | Discarded):
            yield plays, event
            plays = []


def _shows(difference, you, line):
    """Whether the referee's events have the thing that is claimed. None if it is not checked."""
    (_plays, end), *later = _tricks(events_since(line.start, line))
    seat = you if difference.seat is None or difference.motif is Motif.PICKUP else difference.seat
    later = [(plays, end) for plays, end in later if plays[0].led == difference.suit]
    match difference.motif:
        case Motif.PICKUP | Motif.RIVAL_PICKUP:
            return isinstance(end, PickedUp) and end.seat == seat
        case Motif.SHEDS_DANGER | Motif.KEEPS_GUARD | Motif.EXPOSES_SUIT:
            return any(isinstance(end, PickedUp) and end.seat == you for _, end in later)
        case Motif.EMPTIES_SUIT | Motif.FILLS_VOID:
            return any(plays[-1].thulla and plays[-1].seat == seat for plays, _ in later)
    return None


def test_the_two_lines_are_legal_and_only_one_of_them_shows_the_event():
    checked = set()
    for deal, better, worse in (each for seed in range(8) for each in _choices(seed)):
        playouts = PairedPlayouts(deal.view(deal.turn), better, worse, Random(0), 24)
        playouts.look_ahead(5)
        for candidate in playouts.candidates():
            if (candidate.advantage > 0).any():
                lines = playouts.typical_lines(candidate)
                assert [line.moves[0] for line in lines] == [Play(better), Play(worse)]
                shown = [_shows(candidate.difference, deal.turn, line) for line in lines]
                if shown[0] is not None:
                    assert shown[0] != shown[1], candidate.difference
                    checked.add(candidate.difference.motif)
    assert len(checked) >= 5


def test_reasons_and_lines_do_not_depend_on_hidden_cards():
    for deal, better, worse in _choices(9):
        views = [each.view(deal.turn) for each in (deal, redeal(deal, deal.turn, Random(1)))]
        found = [contrast(view, better, worse, 0.05) for view in views]
        assert found[0] == found[1]
        assert likely_lines(views[0], found[0], 0.05) == likely_lines(views[1], found[1], 0.05)


def _forced_wins(leader, follower, suit):
    """How many tricks of the suit the leader can make the follower win."""
    spare, wins = sorted(follower.of_suit(suit)), 0
    for lead in sorted(leader.of_suit(suit))[: len(spare)]:
        ducks = [each for each in spare if each < lead]
        spare.remove(ducks[0] if ducks else spare[-1])
        wins += not ducks
    return wins


def _measure(difference, end):
    """More is better for seat 0."""
    mine, theirs, suit = *end.hands[:2], difference.suit
    if difference.motif in (Motif.STRANDS, Motif.STUCK):
        seat = int(difference.motif is Motif.STRANDS)
        hands = (mine, theirs)[:: -1 if seat else 1]
        is_stuck = end.turn == seat and not any(_forced_wins(*hands, each) for each in Suit)
        is_stuck = is_stuck and not end.draw
        is_stuck = is_stuck and all(o.proven_loss for o in solve_deal(end, 10_000).values())
        return is_stuck if seat else not is_stuck
    return {
        Motif.HOLDS_RIVAL: lambda: 1 in end.seats_in,
        Motif.WINS_LEAD: lambda: end.turn == 0,
        Motif.PASSES_LEAD: lambda: end.turn != 0,
        Motif.PICKUP: lambda: not isinstance(end.last_events[1], PickedUp),
        Motif.WAY_OUT: lambda: _forced_wins(mine, theirs, suit),
        Motif.RIVAL_WAY_OUT: lambda: -_forced_wins(theirs, mine, suit),
        Motif.EMPTIES_SUIT: lambda: not mine.of_suit(suit) and bool(theirs.of_suit(suit)),
        Motif.FILLS_VOID: lambda: bool(theirs.of_suit(suit)),
    }[difference.motif]()


def test_with_two_in_a_claim_holds_after_every_reply_and_fails_for_the_other_card():
    found = set()
    for seed in range(150):
        rng = Random(seed)
        deal = small_position(rng, random_rules(rng), [rng.randint(1, 7), rng.randint(1, 7), 0], 5)
        if deal.turn == 1:
            deal = deal.after(Play(rng.choice(list(deal.playable))))
        chances = {each: o.loss_chance for each, o in solve(deal.view(0)).items()}
        better, worse = min(chances, key=chances.get), max(chances, key=chances.get)
        ending = Ending(deal.view(0), better, worse)
        if (gap := chances[worse] - chances[better]) and (difference := ending.reason(gap)):
            refuted = _measure(difference, ending.refuted)
            assert all(_measure(difference, end) > refuted for end in ending.ends), seed
            found.add(difference.motif)
    assert len(found) >= 6


def test_an_ending_is_shown_until_the_other_seat_is_stuck():
    view = position("2H AS", "5H 3D 4D", "")
    why = hint(view).contrast
    assert contrast_sentence(why, NAMES).startswith("After the 2♥, Meher is stuck on lead")
    won, lost = likely_lines(view, why)
    assert (won.loser, lost.turn, lost.counts[0]) == (1, 0, 4)


def test_a_thulla_that_frees_a_stuck_seat_is_told_how():
    view = position("7S 10S 3H 4H 6H 7H 8H 10H", "6C 7D 9D", "", moves="6C", leader=1)
    assert contrast_sentence(contrast(view, card("10H"), card("7S")), NAMES) == (
        "After the 10♥, Meher is stuck on lead. The 7♠ lets Meher put you on lead in spades."
    )


def test_a_lead_that_comes_back_is_not_for_the_sake_of_leading_it_again():
    hands = "2S 3S 4S 5S 6S 2H", "AH KH QH JH 10H", "7S 8S 9S 3H 4H"
    view = position(*hands, moves="2S AH")
    playouts = PairedPlayouts(view, card("3S"), card("2H"), Random(0), 24)
    playouts.look_ahead(1)
    found = (each.difference for each in playouts.candidates())
    assert [each.suit for each in found if each.motif is Motif.TAKES_PILE] == [None]


def test_cards_that_cannot_be_told_apart_are_called_equal():
    view = position("JH JD", "2H 3H 2D 3D", "QH KH QD KD", "9H 8H 9D 8D")
    why = contrast(view, card("JH"), card("JD"), 0.2)
    assert why == Contrast(card("JH"), card("JD"), None, is_equal=True)
    assert contrast_sentence(why, NAMES) == "The J♥ and the J♦ are about equal."


def test_every_motif_has_a_sentence_and_a_typed_name_stays_text():
    assert {each.difference.motif for each in CONTRASTS if each.difference} == set(Motif)
    sentences = [contrast_sentence(each, ["You", "{0} %s", "{0} %s"]) for each in CONTRASTS]
    assert all(each.endswith(".") and "{" not in each.replace("{0} %s", "") for each in sentences)
    assert any("(85% of the time; 25% if you play the 10♦)" in each for each in sentences)


def test_the_hint_command(capsys):
    assert main(["hint", str(POSITIONS / "take-the-lead.json"), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["best"], answer["equal"], answer["versus"]) == ("AD", ["AD"], "QD")
    assert set(answer["chances"]) == {"AD", "QD", "JD", "10D"}
    assert answer["why"].startswith("Play the A♦, not the Q♦.")


@pytest.mark.parametrize(
    ("hands", "moves", "cause"),
    [(["AH", "2H 3C", ""], "AH 2H", "has to draw"), (["2H", "AH 3C", ""], "2H AH", "is over")],
)
def test_the_hint_command_says_why_it_has_none(tmp_path, capsys, hands, moves, cause):
    path = tmp_path / "deal.json"
    path.write_text(json.dumps({"hands": hands, "leader": 0, "moves": moves.split()}))
    assert main(["hint", str(path)]) == 2
    assert cause in capsys.readouterr().err


def test_cards_far_apart_are_not_called_equal_though_the_judge_cannot_tell_them_apart():
    chances = {card("2D"): 0.32, card("5D"): 0.34, card("9D"): 0.41}
    noisy = Hint(card("2D"), BestChance(), chances, None, CardSet(chances))
    assert marked_equal(chances, noisy.equal) == CardSet.parse("2D 5D")
    assert hint_sentence(noisy, NAMES) == "No card is clearly better than another: try the 2♦."
