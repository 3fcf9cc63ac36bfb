"""Taking a hand: the button that asks for the chance, and the question when it comes."""

from collections.abc import Generator
from typing import Any

from thulla_desktop.rules import Deal
from thulla_desktop.scenes.shell.dialogs import confirm
from thulla_desktop.scenes.table import NEXT_FRAME, Step, TableScene
from thulla_desktop.session.director import Director
from thulla_desktop.ui.drawing.avatars import draw_avatar
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import card_count


class _TakeButton(Button):
    """It has a colour of its own, so as not to look like a plate."""

    owner: tuple[int, str] | None = None
    """The seat and name for a badge. Without them the button points up at the owner's plate."""

    def draw(self, canvas: Canvas) -> None:
        box, colour = self.box, canvas.theme.gold if self.primary else canvas.theme.known
        if not self.owner:
            canvas.arrow((box.centerx, box.top - 4), 11, (0, -1), colour)
        super().draw(canvas)
        canvas.box(box, colour, line=1.5)
        if self.owner:
            badge = (box.right - 13, box.top + 7)
            canvas.disc(badge, 14.5, colour)
            draw_avatar(canvas, badge, 13, *self.owner)


def take_button(scene: TableScene, director: Director, seat: int, shown: Deal) -> Button:
    """It lies under the seat whose hand it names or, if there is no room, beside the caption."""
    table, giver, is_armed = scene.table, shown.next_seat(seat), seat in director.armed

    def arm() -> None:
        director.armed ^= {seat}
        if table.picker and seat in director.session.deal.takers:
            scene.reply(None)
        scene.refresh()

    label, detail = _("Take"), _("{name}’s hand").format(name=table.narrator.names[giver])
    if is_armed:
        needs_the_lead = shown.rules.take_hand == "leader"
        label = _("Will take")
        detail = _("before you lead") if needs_the_lead else _("before the next lead")
    below = table.layout.below(table.plate_of(giver))
    button = _TakeButton("take", label, arm, primary=is_armed, detail=detail)
    button.owner = None if below else (giver, table.narrator.full_names[giver])
    return button.at((below or table.layout.action).inflate(0, 4))


def ask_before_taking(
    scene: TableScene, director: Director, seat: int
) -> Generator[Step, Any, bool]:
    """Return whether the person still wants the hand, now that its owner and size are known."""
    deal, narrator = director.session.deal, scene.table.narrator
    giver = deal.next_seat(seat)
    title = narrator.about(
        seat,
        _("Take {other}’s hand?"),
        _("{name}, take {other}’s hand?"),
        other=narrator.names[giver],
    )
    text = _("{name} gets away, and you hold {cards} in all.").format(
        name=narrator.names[giver], cards=card_count(deal.counts[seat] + deal.counts[giver])
    )
    director.armed.discard(seat)
    confirm(scene.shell, title, text, _("Take"), lambda: director.armed.add(seat))
    scene.navigator.top.guard()
    yield NEXT_FRAME
    return seat in director.armed
