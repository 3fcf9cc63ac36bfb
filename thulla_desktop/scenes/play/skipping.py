"""Spares people the rest of a deal, once they have got away or their result is all but settled."""

from collections.abc import Callable, Iterator

from pygame import FRect

from thulla_desktop.scenes.shell.parts import paint_gold_rim
from thulla_desktop.scenes.table import NEXT_FRAME, Script, TableScene, Wait
from thulla_desktop.session.analyst import TableAnalyst
from thulla_desktop.session.director import Director, HumanTurn
from thulla_desktop.session.tasks import Settled
from thulla_desktop.ui.table.layout import TableLayout
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.ui.widgets import GAP, Button, Picture, Widget
from thulla_desktop.wording.i18n import _

_MOVES_A_FRAME = 8
_WAIT_FOR_A_MOVE = 0.002
_BUTTON_SIZE = (196, 44)


class Skipping:
    """`skip` starts the script that goes through `rush` to the result."""

    def __init__(
        self,
        scene: TableScene,
        director: Director,
        analyst: TableAnalyst,
        skip: Callable[[], object],
    ) -> None:
        self._scene, self._director, self._analyst, self._skip = scene, director, analyst, skip
        self._session = director.session
        self.reset()

    def reset(self) -> None:
        self.is_rushing = self._is_asking = self._has_asked = self._has_explained = False
        self.is_offered = False
        """Once "Play it out" has been offered, it stays for the rest of the deal."""
        self._settled: Settled | None = None
        """As of the latest turn to have been checked."""
        self._checked: Picker | None = None

    @property
    def may_skip(self) -> bool:
        is_waiting = self._is_asking or self._has_asked
        return is_waiting and not self.is_rushing and not self._session.deal.is_over

    @property
    def status(self) -> str:
        if self.is_rushing:
            return _("Playing out the rest…")
        return _("The computer players still have to finish the deal.") if self._is_asking else ""

    def ask_once_away(self) -> Script:
        session = self._session
        if session.setup.humans and not session.humans_in and not self._has_asked:
            self._is_asking = True
            self._scene.guard(0.35)
            yield Wait()
            self._is_asking, self._has_asked = False, True

    def rush(self) -> Script:
        """Make every move that is left, and show none."""
        director = self._director
        self.is_rushing, self._is_asking, self._has_asked = True, False, True
        director.forget()
        while not self._session.deal.is_over:
            yield NEXT_FRAME
            for _move in range(_MOVES_A_FRAME):
                step = director.next_step(effort=0, wait=_WAIT_FOR_A_MOVE)
                if step is not None and not isinstance(step, HumanTurn):
                    director.make(step)
        self.is_rushing = False

    def update(self) -> None:
        """The offer explains itself once, and after that leaves the caption to the play."""
        table, analyst = self._scene.table, self._analyst
        if table.picker is None or analyst.is_checking_settled:
            return
        if (settled := analyst.settled) == self._settled and table.picker is self._checked:
            return
        self._settled, self._checked = settled, table.picker
        self.is_offered |= settled is not None
        if settled and not self._has_explained and not table.remark:
            self._has_explained = True
            offer = _("“Play it out” plays your cards for you, and the result counts.")
            table.advise(None, {}, f"{_outlook(settled)[1]} {offer}")
        if self.is_offered:
            self._scene.refresh()

    def widgets(self, take: FRect | None) -> Iterator[Widget]:
        """They keep clear of the Take button."""
        scene, layout = self._scene, self._scene.table.layout
        if self.may_skip:
            before, after = _beside_the_portrait(layout)
            yield Button("skip", _("Skip to the result"), self._skip, primary=True).at(after)
            if self._is_asking:
                yield scene.controller.reply_button("watch", _("Watch the rest")).at(before)
        elif self.is_offered and self._session.humans_in and not self.is_rushing:
            yield from self._offer(take)

    def _offer(self, take: FRect | None) -> Iterator[Widget]:
        table, deal = self._scene.table, self._session.deal
        may_press = table.picker is not None and not deal.draw
        box = _clear_of(take, table.layout, is_cloth_free=may_press and not deal.trick)
        if box is None or deal.is_over:
            return
        detail = _outlook(self._settled)[0] if self._settled else ""
        offer = Button(
            "play out", _("Play it out"), self._play_out, detail=detail, enabled=may_press
        )
        yield offer.at(box)
        if self._settled and may_press and table.picker is self._checked:
            # The rim catches the eye and the voice, though the cards keep the focus.
            yield Picture(str(offer.describe()), paint_gold_rim).at(offer.box)

    def _play_out(self) -> None:
        self._session.play_out()
        self._skip()


def _outlook(settled: Settled) -> tuple[str, str]:
    """For the button, and as a sentence."""
    return {
        "away": (_("You look safe"), _("You look safe, if you go on playing well.")),
        "lost": (_("It looks lost"), _("It looks lost, whatever you play.")),
        "needs_a_slip": (_("Lost, unless they slip"), _("Only a slip by the others can save you.")),
    }[settled]


def _clear_of(take: FRect | None, layout: TableLayout, *, is_cloth_free: bool) -> FRect | None:
    box = layout.action.inflate(0, 6)
    if not (take and take.colliderect(box)):
        return box
    if layout.column:  # The only other room is where the player's card will lie.
        box = box.move_to(center=layout.spots[0].centre)
        return box.move(max(0, layout.middle.left - box.left), 0) if is_cloth_free else None
    return box.move_to(centerx=2 * layout.caption.centerx - box.centerx)


def _beside_the_portrait(layout: TableLayout) -> tuple[FRect, FRect]:
    """With no cards left, the plate has the foot of the table to itself."""
    plate = FRect(layout.hands[0].center, (0, 0)) if layout.column else layout.plate(0, 0)
    button = FRect((0, 0), _BUTTON_SIZE).move_to(centery=plate.centery)
    return button.move_to(right=plate.left - 2 * GAP), button.move_to(left=plate.right + 2 * GAP)
