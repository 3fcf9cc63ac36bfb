"""The table scene, and the controller that tells it what to do.

A controller's `script` is a generator of steps, so an activity reads from top to bottom. The scene
carries out one step after another, and sends back what the player chose.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from thulla_desktop.rules.events import Played
from thulla_desktop.scenes.shell.page import below_the_bar, top_bar
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.table.guidance import BelowTable, Guidance, OverHand, Placement, Room
from thulla_desktop.scenes.table.steps import Lay, Offer, Say, Script, Show, Step, Wait
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.platform.inputs import Action, Input, Key, Press, Release
from thulla_desktop.ui.table import Table, TableConfig
from thulla_desktop.ui.table.picker import Felt, Picker
from thulla_desktop.ui.widgets import Button, Widget
from thulla_desktop.wording.phrases import HandOrder

_GUARD_SECONDS = 0.35
_PAUSE_BEFORE_A_CARD = 0.45
_NARROWEST_DETAIL = 170


class Bar(NamedTuple):
    """What the top bar holds."""

    title: str
    detail: str | Widget
    buttons: Sequence[Button]
    may_hide_title: bool = False
    """Whether the title is only spoken when large buttons leave the detail no room."""
    notice: Callable[[FRect], Iterable[Widget]] | None = None
    """Fills the place of the title and the detail, which are then only spoken."""


class TableController:
    """An activity at the table. Push its `scene` to start it."""

    placement: Placement = OverHand()
    """Where the guidance panel goes."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.navigator = shell.navigator
        self.scene = TableScene(shell, self)

    @property
    def table(self) -> Table:
        return self.scene.table

    def script(self) -> Script:
        """It starts with a `Lay`. `scene.run` puts another script in its place."""
        raise NotImplementedError

    def config(self) -> TableConfig:
        """The scene adds what the player's settings decide."""
        raise NotImplementedError

    def bar(self) -> Bar:
        raise NotImplementedError

    def speed(self) -> str:
        return self.shell.settings.speed

    def widgets(self) -> Iterable[Widget]:
        """Whatever else lies round the table."""
        return ()

    def overlays(self) -> Iterable[Widget]:
        """Whatever may lie over the border of the top bar."""
        return ()

    def focus(self) -> str | None:
        """Where the focus rests while the guidance has no buttons. By default, on the cards."""
        return None

    def notices(self) -> list[str]:
        """What the voice tells of if a key changes it, though it does not have the focus."""
        return [self.table.config.status]

    def handle(self, event: Input) -> bool:
        """Take input before any widget does. Return whether it was used."""
        return False

    def update(self) -> None:
        """Called once a frame."""

    def back(self) -> None:
        self.navigator.pop()

    def on_language(self) -> None:
        pass

    def on_close(self) -> None:
        pass

    def ask(self, guidance: Guidance) -> Generator[Step, Any, str]:
        """Show the guidance, and return the key of the reply button that is pressed."""
        yield Say(guidance)
        key: str = yield Wait()
        return key

    def reply_button(
        self, key: str, label: str, *, primary: bool = False, enabled: bool = True
    ) -> Button:
        """A button that ends the script's `Wait` or `Offer`, and sends back its key."""
        return Button(key, label, partial(self.scene.reply, key), primary=primary, enabled=enabled)


class TableScene(Scene):
    table: Table

    def __init__(self, shell: Shell, controller: TableController) -> None:
        super().__init__(shell.navigator)
        self.shell = shell
        self.controller = controller
        self.guidance: Guidance | None = None
        self._script: Script | None = None
        self._step: Step | None = None
        """The step that the script has stopped at."""
        self._has_begun = False
        """Whether the table has come to rest for that step."""
        self._waited = 0.0
        self._hand_size = 0
        self._built_for: object = None
        self._hurried_at = -_GUARD_SECONDS

    @property
    def is_laid(self) -> bool:
        return hasattr(self, "table")

    @property
    def is_waiting(self) -> bool:
        """Whether nothing more will happen until the player acts."""
        step = self._step
        return step is None or (self._has_begun and (isinstance(step, Offer) or step == Wait()))

    @property
    def is_active(self) -> bool:
        return self.table.is_moving or not self.is_waiting

    def run(self, script: Script) -> None:
        """Cut short whatever is going on, and follow this script instead."""
        if self.is_laid:
            self.table.hurry()
            self.table.withdraw()
        self._script, self.guidance = script, None
        self._go_on(self._next_step(None))

    def reply(self, value: object) -> None:
        """End the step that is waiting, if one is."""
        if self._step is not None and self._has_begun:
            self._go_on(self._next_step(value))

    def say(self, guidance: Guidance | None) -> None:
        """Change the guidance at once, in the middle of a step."""
        self.guidance = guidance
        self.refresh()

    def hurry(self) -> None:
        self._hurried_at = self.navigator.now
        self.table.hurry()

    def update(self, seconds: float) -> None:
        table = self.table
        self._show_card_focus()
        table.update(seconds)
        self.controller.update()
        if not (self._has_begun or table.is_busy) and self._step is not None:
            self._go_on(self._step)
        elif self._has_begun and isinstance(step := self._step, Wait):
            self._waited += seconds
            is_over = step.seconds is not None and self._waited >= step.seconds
            if is_over or (step.until and step.until()):
                self.reply(None)
        if self._built_for is not self.table.tableau:
            self.refresh()
        if table.needs_drawing:
            self.navigator.redraw()
        elif table.is_busy:
            table.prepare(self.shell.canvas)

    def _next_step(self, reply: object) -> Step | None:
        assert self._script
        self._step = None
        try:
            return self._script.send(reply)
        except StopIteration:
            return None

    def _go_on(self, step: Step | None) -> None:
        """Carry out steps, from this one up to the first that has to wait."""
        while step is not None:
            if isinstance(step, Lay):
                self._hand_size = step.view.counts[0]
                self.table = Table(step.view, *self._set_up(), self.shell.speaker.play)
            elif isinstance(step, Show):
                self._show(step)
            elif self.table.is_busy or not isinstance(step, Say):
                break
            else:
                self._say(step.guidance)
            step = self._next_step(None)
        self._step, self._has_begun, self._waited = step, not self.table.is_busy, 0.0
        if self._has_begun and isinstance(step, Offer):
            self._offer(step)
        self.refresh()

    def _show(self, step: Show) -> None:
        table = self.table
        table.configure(*self._set_up())
        for event in step.events:
            if step.paced and isinstance(event, Played) and event.seat != table.config.bottom_seat:
                table.wait(_PAUSE_BEFORE_A_CARD)
            table.animate([event], step.caption)
        if step.headline:
            table.announce(step.headline)
        if step.view and step.dealer is not None:
            table.deal(step.view, step.dealer)
        elif step.view and step.at_once:
            table.jump_to(step.view)
        elif step.view:
            table.glide_to(step.view, step.caption)
        if step.pause:
            table.wait(step.pause)

    def _say(self, guidance: Guidance | None) -> None:
        self.guidance = guidance
        if guidance and guidance.buttons and guidance.is_guarded:
            self.guard(_GUARD_SECONDS)

    def _offer(self, step: Offer) -> None:
        if step.view.draw:
            self.table.offer_draw(step.view, partial(self.reply, None))
        else:
            self.table.offer_cards(step.view, self.reply, step.prompt, step.first)
        self._show_card_focus()
        if advice := step.advice:
            self.table.advise(advice.card, advice.notes, advice.sentence, advice.equal)
        if self.navigator.now - self._hurried_at < _GUARD_SECONDS:
            self.guard(_GUARD_SECONDS)

    def _show_card_focus(self) -> None:
        picker = self.table.picker
        if picker and picker.shows_focus != self.navigator.by_keys:
            picker.shows_focus = self.navigator.by_keys
            self.navigator.redraw()

    @property
    def _room(self) -> Room:
        return Room(self.shell.canvas, below_the_bar(self.area), self.shell.settings.is_enlarged)

    def _set_up(self) -> tuple[TableConfig, FRect]:
        settings, controller = self.shell.settings, self.controller
        wanted = controller.config()
        config = replace(
            wanted,
            speed=controller.speed(),
            is_tucked=isinstance(controller.placement, BelowTable),
            compact=settings.is_enlarged or wanted.compact,
            order=HandOrder(settings.sort_by_rank, settings.high_cards_first),
            fades=settings.reduced_motion,
            confirms=settings.confirm_play,
        )
        return config, controller.placement.table_area(self._room, self._hand_size)

    def build(self) -> Iterator[Widget]:
        guidance, table = self.guidance, self.table
        config, area = self._set_up()
        table.configure(config, area)
        if not (guidance and guidance.focus_key):
            yield table.picker or Felt(self.hurry).at(area)
        if guidance:
            yield from self.controller.placement.widgets(guidance, self._room, table.layout)
        yield from self.controller.widgets()
        yield from self._bar(self.controller.bar())
        yield from self.controller.overlays()

    def _bar(self, bar: Bar) -> Iterator[Widget]:
        canvas, detail = self.shell.canvas, bar.detail if isinstance(bar.detail, str) else ""
        *widgets, last = top_bar(canvas, bar.title, detail, bar.buttons)
        if bar.notice:
            *widgets, last = top_bar(canvas, "", "", bar.buttons)
            widgets[-1].label, last.label = bar.title, detail
            widgets += bar.notice(last.box.union(last.box.move_to(left=6)).inflate(0, -4))
        elif (
            bar.may_hide_title and self.table.config.compact and last.box.width < _NARROWEST_DETAIL
        ):
            *widgets, last = top_bar(canvas, "", detail, bar.buttons)
            widgets[-1].label = bar.title
            last.box.union_ip(last.box.move_to(left=12))
        yield from widgets
        yield last if isinstance(bar.detail, str) else bar.detail.at(last.box.inflate(0, -16))

    def refresh(self) -> None:
        earlier, first = self.default_focus, self.guidance and self.guidance.focus_key
        self.default_focus = first or self.controller.focus() or Picker.KEY
        self._built_for = self.table.tableau
        super().refresh()
        if self.default_focus != earlier:
            self._rest_focus()

    def _rest_focus(self) -> None:
        if self.default_focus and self.default_focus in self.widgets:
            self.widgets.focus(self.default_focus)

    def handle(self, event: Input) -> bool:
        used = self.controller.handle(event) or super().handle(event)
        if isinstance(event, Press) and not used:
            self.hurry()
        # A finger cannot hover, so what it has touched to read keeps the focus.
        is_reading = not isinstance(self.widgets.focused, Button | Picker)
        if (isinstance(event, Release) and not (event.by_finger and is_reading)) or (
            isinstance(event, Key) and event.action is Action.CONFIRM
        ):
            self._rest_focus()
        return used

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        self.widgets.draw(canvas)

    def on_show(self) -> None:
        self.widgets.focus_key = None
        if self._script is None:
            self.run(self.controller.script())

    def back(self) -> None:
        self.controller.back()

    def on_language(self) -> None:
        self.controller.on_language()

    def on_close(self) -> None:
        self.controller.on_close()
