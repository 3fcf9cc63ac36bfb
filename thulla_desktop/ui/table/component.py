"""The table component. It knows no session, so any scene can use it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from pygame import FRect, Vector2

from thulla_desktop.rules import Card, Suit, View
from thulla_desktop.rules.events import Event
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.sound import Sound
from thulla_desktop.ui.table.choreography import TEMPO, Beat, beats_for, dealing, turning
from thulla_desktop.ui.table.layout import Pose, TableLayout, table_layout
from thulla_desktop.ui.table.mirror import mirrored, reversed_seating
from thulla_desktop.ui.table.motion import SPREAD, Zone, likely_cards, placed_cards
from thulla_desktop.ui.table.painter import Offer, Painter
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.ui.table.tableau import Tableau
from thulla_desktop.ui.table.timeline import Timeline
from thulla_desktop.wording.narration import Narrator
from thulla_desktop.wording.phrases import SeatLabel

_GLIDE_SECONDS = 0.35
_LEAST_READING_SECONDS = 0.6


class Table:
    """Shows a view, animates events on from it, and offers the viewer a choice.

    While a choice is on offer, the scene lists `picker` among its widgets.
    """

    def __init__(
        self,
        area: FRect,
        view: View,
        labels: Sequence[SeatLabel],
        *,
        you: int | None,
        bottom_seat: int,
        play_sound: Callable[[Sound], object],
    ) -> None:
        self.narrator = Narrator([label.name for label in labels], you)
        self.bottom_seat = bottom_seat
        self.status = ""
        """A second line under the caption, for when nothing is on offer."""
        self.voids: Mapping[int, Collection[Suit]] = {}
        """The suits to mark on each seat's plate as ones that it has none of."""
        self.with_panel = False
        """Whether the next `arrange` leaves room for a side panel."""
        self.fades = False
        """Whether cards fade from place to place, instead of moving."""
        self.confirms = False
        """Whether a card must be chosen twice to be played."""
        self._play_sound = play_sound
        self._mirrored: tuple[TableLayout, TableLayout] | None = None
        self._open_hands = None not in view.hands
        self.layout = table_layout(area, view.seats, open_hands=self._open_hands)
        self._timeline = Timeline(Tableau.of(view, bottom_seat), play_sound)
        self.step = view.rules.step
        self._painter = Painter(labels, self.step)
        self._final = self._timeline.final
        self._events: list[Event] = []
        self._offer: Offer | None = None
        self._picked: int | None = None
        self._drawn: object = None
        self._prepared: tuple[object, Iterator[tuple[Card | None, Pose]]] = None, iter(())
        self.jump_to(view)

    @property
    def tableau(self) -> Tableau:
        """What is on the screen, not counting cards in flight."""
        return self._timeline.shown

    @property
    def caption(self) -> str:
        return self._timeline.caption

    @property
    def events(self) -> Sequence[Event]:
        """All that has been shown, or is being shown."""
        return tuple(self._events)

    @property
    def picker(self) -> Picker | None:
        return self._offer.picker if self._offer else None

    @property
    def remark(self) -> str:
        """What has been said about the choice on offer: an objection or advice."""
        return self._offer.words if self._offer else ""

    @property
    def notes(self) -> Mapping[Card, str]:
        return self._offer.notes if self._offer else {}

    @property
    def is_busy(self) -> bool:
        return self._timeline.beat is not None

    @property
    def is_moving(self) -> bool:
        return self.is_busy or bool(self.picker and self.picker.is_moving)

    @property
    def needs_drawing(self) -> bool:
        return self._drawn != self._moment()

    def relabel(self, labels: Sequence[SeatLabel], view: View) -> None:
        """Start afresh from the view, with the seats under other names."""
        self.narrator = Narrator([label.name for label in labels], self.narrator.you)
        self._painter = Painter(labels, self.step)
        self.jump_to(view)

    def set_speed(self, speed: str, *, pause_for_reading: bool = True) -> None:
        self._timeline.tempo = TEMPO[speed]
        self._timeline.least_reading_time = _LEAST_READING_SECONDS if pause_for_reading else 0

    def arrange(self, area: FRect, lay_out: Callable[..., TableLayout] = table_layout) -> None:
        self.layout = lay_out(
            area, len(self.tableau.hands), open_hands=self._open_hands, with_panel=self.with_panel
        )
        if self.layout.column and self.step < 0:  # A row reads in the order of play.
            self.layout = reversed_seating(self.layout)
        self._arrange_picker()

    def jump_to(self, view: View) -> None:
        """Show the view at once."""
        self.glide_to(view, self.narrator.caption(view.events, view.counts))
        self.hurry()

    def glide_to(self, view: View, caption: str | None = None) -> None:
        """Once the animations are over, let any card that is out of place move to the view."""
        self.withdraw()
        self._events = list(view.events)
        self._add(turning(self._final, self.bottom_seat))
        target, shown = Tableau.of(view, self.bottom_seat), self._timeline.final
        moves = replace(shown, turn=target.turn, dealer=target.dealer) != target
        self._add([Beat(target, _GLIDE_SECONDS if moves else 0, stagger=0.3)], caption)
        self._timeline.advance(0)

    def deal(self, view: View, dealer: int) -> None:
        """Shuffle and deal, ending at the view."""
        self.jump_to(view)
        self._add(dealing(self._final, dealer), self.narrator.dealing(dealer))
        self._timeline.advance(0)

    def animate(self, events: Iterable[Event]) -> None:
        """Show what happens next. The events must come from a view, filtered for the viewer."""
        self.withdraw()
        for event in events:
            self._events.append(event)
            caption = self.narrator.caption(self._events, [len(hand) for hand in self._final.hands])
            self._add(beats_for(event, self._final, self._picked), caption)
        self._picked = None
        self._timeline.advance(0)

    def wait(self, seconds: float) -> None:
        """A pause, as short as the speed makes it, that can be hurried like any animation."""
        self._add([Beat(self._final, seconds)])
        self._timeline.advance(0)

    def conceal(self) -> None:
        """Turn every hand face down, as part of whatever is shown next."""
        self._final = self._final.concealed()

    def hurry(self) -> None:
        self._timeline.finish()

    def offer_cards(self, view: View, play: Callable[[Card], object]) -> None:
        """Let the viewer, whose hand must be at the bottom, play a card."""
        hand = list(filter(None, self._final.hands[self.bottom_seat]))
        allowed = [index for index, card in enumerate(hand) if card in view.playable]

        def choose(index: int) -> None:
            assert self._offer
            if self.confirms and self._offer.picker.held != index:
                self._offer.picker.held = index
                self._offer.question = self.narrator.confirmation(hand[index])
            else:
                play(hand[index])

        self._make_offer(view, Zone("hand", self.bottom_seat), allowed, choose)

    def offer_draw(self, view: View, draw: Callable[[], object]) -> None:
        """Let the player pick a face-down card. Which one is only for show."""

        def pick(index: int) -> None:
            self._picked = index
            draw()

        self._make_offer(view, SPREAD, range(len(self._final.spread)), pick)

    def advise(
        self, best: Card | None, notes: Mapping[Card, str], reason: str, legend: str = ""
    ) -> None:
        """Mark a card of the hand on offer, put a short note on each, and say why."""
        if offer := self._offer:
            offer.best, offer.notes, offer.remark, offer.legend = best, notes, reason, legend
            if best:
                offer.picker.held = None
                offer.picker.index = self._final.hands[self.bottom_seat].index(best)

    def withdraw(self) -> None:
        """End the offer. Cards that the player had moved set off from where they are."""
        if offer := self._offer:
            offsets = {
                (offer.zone, index): Vector2(by) for index, by in offer.picker.offsets.items()
            }
            self._painter.start_from(self.tableau, offsets)
        self._offer = None

    def update(self, seconds: float) -> None:
        self._timeline.advance(seconds)
        if self.picker:
            self.picker.update(1 if self.fades else seconds)

    def prepare(self, canvas: Canvas) -> None:
        """Use a still frame to make the picture of one card that will soon be wanted."""
        if self._prepared[0] != (key := (self._final, self.layout, canvas.scale)):
            self._prepared = key, likely_cards(self._final, self.layout)
        for face, pose in self._prepared[1]:
            if canvas.cards.prepare(face, canvas.pixels(pose.width), pose.angle):
                return

    def draw(self, canvas: Canvas) -> None:
        self._drawn = self._moment()
        layout = self.layout
        if canvas.right_to_left:
            if self._mirrored is None or self._mirrored[0] is not layout:
                self._mirrored = layout, mirrored(layout, canvas.area.width)
            layout = self._mirrored[1]
        self._painter.fades = self.fades
        with canvas.facing(canvas.area, right_to_left=False):
            self._painter.draw(canvas, layout, self._timeline, self._offer, self.status, self.voids)

    def _moment(self) -> object:
        offsets = self.picker and [tuple(offset) for offset in self.picker.offsets.values()]
        return self._timeline.moment, offsets, self.status, self.remark

    def _add(self, beats: Iterable[Beat], caption: str | None = None) -> None:
        for beat in beats:
            self._timeline.add(replace(beat, caption=caption))
            self._final = beat.tableau

    def _make_offer(
        self, view: View, zone: Zone, allowed: Sequence[int], choose: Callable[[int], object]
    ) -> None:
        def refuse() -> None:
            offer.remark, offer.picker.held = self.narrator.objection(view), None
            self._play_sound("refuse")

        prompt = self.narrator.prompt(view)
        offer = self._offer = Offer(zone, Picker(prompt, allowed, choose, refuse))
        self._arrange_picker()

    def _arrange_picker(self) -> None:
        if offer := self._offer:
            cards = placed_cards(self._final, self.layout)
            box = self.layout.middle if offer.zone == SPREAD else self.layout.hands[0]
            offer.picker.arrange(box, [card.pose for card in cards if card.zone == offer.zone])
