"""What the learner can know of the pack, as a card grid."""

from collections.abc import Mapping, Sequence

from thulla_desktop.coach.quiz import Facts
from thulla_desktop.rules import Card, Suit
from thulla_desktop.rules.cards import FULL_PACK
from thulla_desktop.ui.widgets import TIGHT, Node, Ornament, Row, centred
from thulla_desktop.ui.widgets.card_grid import CardGrid, CardState, paint_tile
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.readings import still_out


def card_states(facts: Facts) -> dict[Card, CardState]:
    states = dict.fromkeys(FULL_PACK, CardState.ON_TABLE)
    states |= dict.fromkeys(facts.out, CardState.OUT)
    states |= dict.fromkeys(facts.view.discard, CardState.GONE)
    return states | dict.fromkeys(facts.view.hand, CardState.YOURS)


def pack_grid(facts: Facts, marks: Mapping[Card, CardState] = {}) -> Node:
    return CardGrid(still_out(facts.out), {**card_states(facts), **marks}).sized(grow=1)


def suit_grid(facts: Facts, suit: Suit, names: Sequence[str]) -> Node:
    """Where each card of one suit is, beside a key to the colours."""
    states = {card: state for card, state in card_states(facts).items() if card.suit == suit}
    holders = {card: seat for seat in facts.others for card in facts.seen_with(seat, suit)}
    grid = CardGrid(still_out(facts.out.of_suit(suit)), states, holders, names)
    keys = {CardState.OUT: _("out"), CardState.YOURS: _("yours"), CardState.GONE: _("gone")}
    legend = Row(*(_sample(name, state) for state, name in keys.items()), gap=TIGHT)
    return Row(grid.sized(grow=11), centred(legend.sized(height=22)).sized(grow=4))


def _sample(name: str, state: CardState) -> Node:
    return Ornament(lambda canvas, box: paint_tile(canvas, box, name, state))
