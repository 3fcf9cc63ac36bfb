"""What the counting activities share: a table whose tricks are played and left lying."""

from collections.abc import Sequence

from thulla_desktop.coach.quiz import LEARNER, WatchedTrick
from thulla_desktop.players.roster import CASUAL
from thulla_desktop.rules import View
from thulla_desktop.rules.events import TrickEnd
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.table import (
    BelowTable,
    Guidance,
    Lay,
    Say,
    Script,
    Show,
    TableController,
    Wait,
)
from thulla_desktop.session.setup import Identity
from thulla_desktop.ui.platform.inputs import Action, Input, Key, Press, Typed
from thulla_desktop.ui.table import TableConfig
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.cast import house_name
from thulla_desktop.wording.commentary import thrown_off_suit
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.phrases import SeatLabel
from thulla_desktop.wording.tables import controller_name, player_name

_RHYTHM_SECONDS = 1.5


def house_labels(shell: Shell, seats: int) -> list[SeatLabel]:
    you = player_name(Identity(portrait=shell.settings.portrait))
    level = controller_name(CASUAL)
    return [
        SeatLabel(you) if seat == LEARNER else SeatLabel(house_name(seat), level)
        for seat in range(seats)
    ]


class TrickPlayer(TableController):
    placement = BelowTable()
    seconds_a_trick = 2.4
    by_hand = False
    """Whether a trick that is being watched lies until the player asks for the next."""

    def __init__(self, shell: Shell, labels: Sequence[SeatLabel]) -> None:
        super().__init__(shell)
        self.labels = labels
        self.lying: WatchedTrick | None = None
        self._resting_at: View | None = None
        """What the table shows, while no trick lies on it."""
        self._stepping_at: float | None = None
        """The latest Enter of a run that began among the tricks. None once it is broken."""

    def config(self) -> TableConfig:
        status = thrown_off_suit(self.table.tableau.trick) if self.scene.is_laid else ""
        return TableConfig(self.labels, status=status, pauses_for_reading=False)

    def watching_speed(self) -> str:
        return "instant" if self.shell.settings.speed == "instant" else "fast"

    def lay(self, view: View) -> Script:
        self.lying, self._resting_at = None, view
        yield Lay(view)
        yield Show(view, caption="")  # What the last trick showed would give answers away.

    def play(self, trick: WatchedTrick) -> Script:
        """Play the trick's cards, and leave them lying."""
        yield from self.go_to(trick.before)
        self.lying, self._resting_at = trick, None
        yield Show(events=trick.events[: _end_of_play(trick)])

    def watch(self, trick: WatchedTrick) -> Script:
        """Play the trick, and let it lie for as long as the pace allows."""
        yield from self.play(trick)
        yield from self._linger()

    def skip_to(self, view: View) -> Script:
        """As `go_to`, but it stops to say so if tricks are left out."""
        if self.lying and (skipped := view.trick_number - self.lying.after.trick_number):
            yield from self.go_to(self.lying.after)
            title = ngettext("{count} trick skipped", "{count} tricks skipped", skipped)
            text = _("There was nothing more to remember. Look at your hand again.")
            yield self.say_while_watching(title.format(count=skipped), text)
            yield from self.go_to(view)
            yield from self._linger()
        yield from self.go_to(view)

    def _linger(self) -> Script:
        while (yield Wait(None if self.by_hand else self.seconds_a_trick)) == "hold":
            pass

    def say_while_watching(self, title: str, text: str) -> Say:
        """With the buttons that step through the tricks, or pause them."""

        def step() -> None:
            if self.table.is_busy:
                self.scene.hurry()
            else:
                self.scene.reply("step")

        def hold() -> None:
            self.by_hand = not self.by_hand
            self.scene.say(self.say_while_watching(title, text).guidance)
            self.scene.reply("hold")

        buttons = [
            Button("step", _("Next trick"), step, primary=self.by_hand, repeatable=True),
            Button("hold", _("Let it run") if self.by_hand else _("Pause"), hold),
        ]
        return Say(Guidance(text, title, buttons, is_guarded=False))

    def stop_stepping(self) -> None:
        """The tricks are over, so the Enter that stepped through them must give no answer."""
        self._stepping_at = self.navigator.now

    def handle(self, event: Input) -> bool:
        earlier, now = self._stepping_at, self.navigator.now
        if earlier is None or not isinstance(event, Key | Typed | Press):
            return False
        is_enter = event in (Key(Action.CONFIRM), Key(Action.CONFIRM, types_text=True), Typed(" "))
        self._stepping_at = now if is_enter and now - earlier < _RHYTHM_SECONDS else None
        return self._stepping_at is not None

    def go_to(self, view: View) -> Script:
        """Finish the trick that is lying, if that leads to the view. Otherwise jump there."""
        if view == self._resting_at:
            return
        trick, self.lying, self._resting_at = self.lying, None, view
        if trick and trick.after == view:
            yield Show(view, trick.events[_end_of_play(trick) :])
        else:
            yield Show(view, at_once=True)
            yield Show(view, caption="")


def _end_of_play(trick: WatchedTrick) -> int:
    ends = (n for n, event in enumerate(trick.events) if isinstance(event, TrickEnd))
    return next(ends, len(trick.events))
