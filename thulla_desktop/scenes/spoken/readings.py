"""The hand, the trick and the counts, read from the tableau, which holds no hidden card."""

from collections.abc import Iterator

from thulla_desktop.rules.position import highest_play
from thulla_desktop.ui.table import Table
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import (
    SUIT_ORDER,
    card_count,
    ordinal,
    suit_name,
    with_and,
)
from thulla_desktop.wording.readings import holding, named, open_hand, plays


def read_hands(table: Table) -> Iterator[str]:
    """The viewer's, and then any other that lies face up."""
    tableau = table.tableau
    if not tableau.face_up:
        yield _("No hand is showing.")
    for seat in sorted(tableau.face_up, key=tableau.place_of):
        cards = [card for card in tableau.hands[seat] if card is not None]
        yield open_hand(table.narrator, seat, cards)


def read_trick(table: Table) -> Iterator[str]:
    tableau, narrator = table.tableau, table.narrator
    if not tableau.trick:
        yield _("No card has been led.")
        return
    yield _("The suit led is {suit}.").format(suit=suit_name(tableau.trick[0].led))
    yield plays(narrator, tableau.trick)
    if len(tableau.trick) > 1 and (top := highest_play(tableau.trick, tableau.away)):
        yield narrator.about(
            top.seat, _("Your card is the highest."), _("{name}’s card is the highest.")
        )


def read_counts(table: Table) -> Iterator[str]:
    """In the order of play, from the seat at the bottom."""
    tableau, narrator = table.tableau, table.narrator
    seats = len(tableau.hands)
    for seat in ((tableau.bottom_seat + table.step * place) % seats for place in range(seats)):
        if seat in tableau.away:
            place = ordinal(tableau.away.index(seat) + 1)
            yield narrator.about(
                seat, _("You got away {place}."), _("{name} got away {place}."), place=place
            )
            continue
        yield holding(narrator, seat, tableau.count(seat))
        if voids := [suit_name(suit) for suit in SUIT_ORDER if suit in table.voids.get(seat, ())]:
            yield _("{name} has no {suit}.").format(name=narrator.names[seat], suit=with_and(voids))
    yield named(_("Discard pile"), card_count(tableau.discard_count))
