"""The reason for one card. The game itself compares two, with `coach.contrast`."""

from thulla_desktop.coach import advice
from thulla_desktop.coach.contrast import Contrast
from thulla_desktop.coach.contrast.comparing import contrast_with_tempting
from thulla_desktop.players.judgement import Judgement
from thulla_desktop.players.search.judge import judge
from thulla_desktop.rules import Card, View


def explain(view: View, card: Card, seed: int = 0) -> advice.Reason:
    """Why a good player might play this card, which must be playable. `seed` has no effect."""
    if len(view.playable) == 1:
        return _forced(view, card)
    judgement = judge(view, 1.0)
    return reason_from(view, card, judgement, contrast_with_tempting(view, card, judgement))


def reason_from(
    view: View, card: Card, judgement: Judgement, compared: Contrast | None
) -> advice.Reason:
    """The same, for a caller that has already made the comparison."""
    assert view.seat is not None
    if len(view.playable) == 1:
        return _forced(view, card)
    if min(judgement.chances.values()) == 1:
        return advice.NoEscape(view.next_seat(view.seat))
    return compared if compared and compared.difference else advice.BestChance()


def _forced(view: View, card: Card) -> advice.Reason:
    if len(view.hand) > 1:
        return advice.OnlyCard() if view.trick else advice.OpeningAce()
    at_once = view.rules.last_card == "escape_at_once" and len(view.seats_in) > 2
    off_suit = view.led_suit not in (None, card.suit)
    if at_once or off_suit or (view.top and card < view.top.card):
        return advice.GetsAway()
    return advice.LastCard()
