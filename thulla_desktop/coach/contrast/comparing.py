"""Compares two cards of one view. The same view and cards always get the same answer."""

from thulla_desktop.coach.contrast.ending import Ending
from thulla_desktop.coach.contrast.facts import Contrast, keeping_low
from thulla_desktop.coach.contrast.sampled import DEALS, PairedPlayouts
from thulla_desktop.players.base import decision_rng
from thulla_desktop.players.judgement import Judgement
from thulla_desktop.players.roster import choose_card
from thulla_desktop.players.search.halving import MIN_DEALS
from thulla_desktop.players.search.judge import judge
from thulla_desktop.rules import Card, Deal, View

_SEED = 1
"""Not the judge's, so that a reason is found on other deals than those that chose the card."""
_TEMPTED = ("casual", "beginner", "strong")


def contrast_with_tempting(
    view: View, card: Card, judgement: Judgement, effort: float = 1.0
) -> Contrast | None:
    """With a worse card that a weaker player would choose or, if none is worse, the suit's lowest.

    None if that is the card itself, or a better one.
    """
    equal, chances = judgement.equal, judgement.chances
    worse = [
        other
        for other in judgement.estimates
        if other != card and other not in equal and chances[other] >= chances[card]
    ]
    if worse:
        chosen = (choose_card(view, level, 0) for level in _TEMPTED)
        versus = next((each for each in chosen if each in worse), worse[0])
    else:
        versus = min(view.playable.of_suit(card.suit))
        if versus == card or card not in equal:
            return None
    return contrast(view, card, versus, effort, judgement)


def contrast(
    view: View, card: Card, versus: Card, effort: float = 1.0, judgement: Judgement | None = None
) -> Contrast:
    """Why `card`, which should be the better, and not `versus`."""
    judgement = judgement or judge(view, effort)
    if card in judgement.equal and versus in judgement.equal:
        return Contrast(card, versus, keeping_low(view, card, versus), is_equal=True)
    difference, low = None, keeping_low(view, card, versus)
    if _is_solved(view, judgement, card, versus):
        gap = judgement.cost(versus) - judgement.cost(card)
        difference = Ending(view, card, versus).reason(gap)
    if difference is None and low and _cannot_take_the_trick(view, card):
        difference = low
    if difference is None and (reason := _playouts(view, card, versus, effort).reason()):
        difference = reason.difference
    return Contrast(card, versus, difference or low)


def likely_lines(view: View, compared: Contrast, effort: float = 1.0) -> list[Deal]:
    """A line for the better card and one for the other. Each starts from a supposed deal."""
    card, versus, difference = compared.card, compared.versus, compared.difference
    is_sampled = difference is not None and difference.rates is not None
    if not is_sampled and _is_solved(view, judge(view, effort), card, versus):
        return Ending(view, card, versus).lines()
    playouts = _playouts(view, card, versus, effort)
    return playouts.typical_lines(playouts.reason() if is_sampled else None)


def _is_solved(view: View, judgement: Judgement, *cards: Card) -> bool:
    """The solver's figures have no error from sampling, or a small one for the draws."""
    return len(view.seats_in) == 2 and any(judgement.estimates[card].solved for card in cards)


def _playouts(view: View, card: Card, versus: Card, effort: float) -> PairedPlayouts:
    deals = max(int(DEALS * effort), MIN_DEALS)
    return PairedPlayouts(view, card, versus, decision_rng(view, _SEED), deals)


def _cannot_take_the_trick(view: View, card: Card) -> bool:
    """Then a lower card of its suit cannot either, and the two differ only in which is kept."""
    top = view.top
    return top is not None and (card.suit != top.led or card < top.card)
