"""What the voice reads of a screen and of a table, whose tableau holds no hidden card."""

import re
from collections.abc import Iterator

from thulla_desktop.rules.position import highest_play
from thulla_desktop.scenes.table import TableScene
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.platform.inputs import Action
from thulla_desktop.ui.table import Table
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.ui.widgets import Title
from thulla_desktop.ui.widgets.card_grid import CardGrid
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import (
    SUIT_ORDER,
    card_count,
    card_name,
    in_hand_order,
    ordinal,
    suit_name,
    with_and,
    with_commas,
)
from thulla_desktop.wording.readings import holding, named, open_hand, plays, still_out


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
        if voids := [
            suit_name(suit) for suit in SUIT_ORDER if suit in table.config.voids.get(seat, ())
        ]:
            yield _("{name} has no {suit}.").format(name=narrator.names[seat], suit=with_and(voids))
    yield named(_("Discard pile"), card_count(tableau.discard_count))
    if (dealer := table.config.dealer) is not None:
        yield narrator.dealing(dealer)


def read_advice(table: Table) -> Iterator[str]:
    yield table.remark
    if notes := table.notes:
        chances = with_commas(f"{card_name(card)} {notes[card]}" for card in in_hand_order(notes))
        yield named(_("Your chance of losing with each card"), chances)


def read_table(action: Action, scene: Scene) -> Iterator[str]:
    if not isinstance(scene, TableScene):
        yield _("This key works at the table.")
    elif action is Action.READ_HAND:
        yield from read_hands(scene.table)
    elif action is Action.READ_TRICK:
        yield from read_trick(scene.table)
    else:
        yield from read_counts(scene.table)
        grids = (each for each in scene.widgets.all if isinstance(each, CardGrid))
        yield from (still_out(grid.cards_out) for grid in grids if grid.cards_out)


def screen_text(scene: Scene) -> list[str]:
    """The title first. A line such as "No. 7 · Trick 3" is split, so that one part can be news."""
    widgets = sorted(scene.widgets.all, key=lambda widget: not isinstance(widget, Title))
    of_controls = {widget.label for widget in widgets if widget.takes_focus}
    labels = [str(widget.describe()) for widget in widgets if not widget.takes_focus]
    title, *rest = [label for label in labels if label] or [""]
    texts = [title, *(label for label in rest if label not in of_controls)]
    return [part for text in texts for part in re.split(r" · |\n", text) if part]


def read_screen(scene: Scene) -> Iterator[str]:
    widgets = scene.widgets
    yield from screen_text(scene)
    if isinstance(scene, TableScene):
        table = scene.table
        yield table.picker.label if table.picker else table.config.status
        yield from read_advice(table)
    if widgets.focused:
        yield str(widgets.focused.describe())
    controls = (each for each in widgets.all if each.key in widgets and each.key != Picker.KEY)
    if others := [each.describe().label for each in controls if not each.focused]:
        yield named(_("Other controls"), with_commas(others))
