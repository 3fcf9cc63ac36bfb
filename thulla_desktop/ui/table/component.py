"""The table component. It knows no session, so any scene can use it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from thulla_desktop.rules import Card, CardSet, View
from thulla_desktop.rules.cards import NO_CARDS
from thulla_desktop.rules.events import Event, GotAway
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.sound import Sound
from thulla_desktop.ui.table.choreography import (
    TEMPO,
    Beat,
    Cue,
    beats_for,
    dealing,
    headline,
    turning,
)
from thulla_desktop.ui.table.compact import compact_layout
from thulla_desktop.ui.table.config import TableConfig
from thulla_desktop.ui.table.layout import Pose, TableLayout, table_layout
from thulla_desktop.ui.table.mirror import mirrored, reversed_seating
from thulla_desktop.ui.table.motion import SPREAD, Zone, likely_cards, placed_cards, plate_box
from thulla_desktop.ui.table.painter import CardChoice, Painter
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.ui.table.tableau import Tableau
from thulla_desktop.ui.table.timeline import Timeline
from thulla_desktop.wording.i18n import _, current_language
from thulla_desktop.wording.narration import Narrator
from thulla_desktop.wording.phrases import card_name, with_commas

_GLIDE_SECONDS = 0.35
_LEAST_READING_SECONDS = 0.6
_LONGEST_STILL_EFFECT = 0.8


class Table:
    """Shows a view, animates events on from it, and offers the viewer a choice.

    While a choice is on offer, the scene lists `picker` among its widgets.
    """

    config: TableConfig
    narrator: Narrator
    layout: TableLayout

    def __init__(
        self, view: View, config: TableConfig, area: FRect, play_sound: Callable[[Sound], object]
    ) -> None:
        self.step = view.rules.step
        self._play_sound = play_sound
        self._mirrored: tuple[TableLayout, TableLayout] | None = None
        self._timeline = Timeline(Tableau.of(view, config.bottom_seat, config.order), play_sound)
        self._painter = Painter(self.step)
        self._final = self._last_seen = self._timeline.final
        self.announcement: Cue | None = None
        """The latest headline that no event tells of."""
        self._events: list[Event] = []
        self._offer: CardChoice | None = None
        self._offer_again: Callable[[], None] | None = None
        self._picked: int | None = None
        self._arranged: object = None
        self._drawn: object = None
        self._prepared: tuple[object, Iterator[tuple[Card | None, Pose]]] = None, iter(())
        self.configure(config, area)
        self.jump_to(view)

    def configure(self, config: TableConfig, area: FRect) -> None:
        self.config = config
        self.narrator = Narrator([label.name for label in config.labels], config.you)
        self._timeline.tempo = TEMPO[config.speed]
        self._timeline.least_reading_time = _LEAST_READING_SECONDS * config.pauses_for_reading
        if config.order != self._final.order:
            self._sort()
        room = {"open_hands": config.open_hands, "with_panel": config.with_panel}
        if self._arranged == (
            shape := (area, room, config.compact, config.with_action, config.is_tucked)
        ):
            return
        self._arranged, seats = shape, len(self.tableau.hands)
        if config.compact:
            row = compact_layout(area, seats, with_action=config.with_action, **room)
            self.layout = row if self.step > 0 else reversed_seating(row)  # In the order of play.
        else:
            self.layout = table_layout(area, seats, is_tucked=config.is_tucked, **room)
        self._arrange_picker()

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

    def plate_of(self, seat: int) -> FRect:
        """Where a seat's plate is, counted as widgets are: from the language's starting side."""
        is_reflected = current_language().right_to_left and not self.layout.column
        layout = reversed_seating(self.layout) if is_reflected else self.layout
        return plate_box(self.tableau, layout, seat)

    def jump_to(self, view: View) -> None:
        """Show the view at once."""
        self.glide_to(view, self.narrator.caption(view.events, view.counts))
        self.hurry()

    def glide_to(self, view: View, caption: str | None = None) -> None:
        """Once the animations are over, let any card that is out of place move to the view."""
        self.withdraw()
        self._events = list(view.events)
        self._add(turning(self._final, self.config.bottom_seat))
        self._remember_hands()
        target = Tableau.of(view, self.config.bottom_seat, self.config.order)
        target = target.following(self._last_seen)
        shown = self._timeline.final
        moves = replace(shown, turn=target.turn, dealer=target.dealer) != target
        self._add([Beat(target, _GLIDE_SECONDS if moves else 0, stagger=0.3)], caption)
        self._timeline.advance(0)

    def deal(self, view: View, dealer: int) -> None:
        """Shuffle and deal, ending at the view."""
        self.conceal()
        self._last_seen = self._final  # A new hand does not take its order of suits from the old.
        self.jump_to(view)
        self._add(dealing(self._final, dealer), self.narrator.dealing(dealer))
        self._timeline.advance(0)

    def animate(self, events: Iterable[Event], caption: str | None = None) -> None:
        """Show what happens next. The events must come from a view, filtered for the viewer.

        Each is narrated, unless there is a `caption` for them all.
        """
        self.withdraw()
        for event in events:
            self._events.append(event)
            narration = self.narrator.caption(self._events, list(map(len, self._final.hands)))
            cheer = ""
            if isinstance(event, GotAway) and event.seat in self.config.people:
                cheer = self.narrator.gets_away(event.seat)
            beats = beats_for(event, self._final, self._picked, cheer)
            self._add(beats, narration if caption is None else caption)
        self._picked = None
        self._timeline.advance(0)

    def announce(self, cue: Cue) -> None:
        self.announcement = cue
        self._add([headline(self._final, cue)])
        self._timeline.advance(0)

    def wait(self, seconds: float) -> None:
        """A pause, as short as the speed makes it, that can be hurried like any animation."""
        self._add([Beat(self._final, seconds)])
        self._timeline.advance(0)

    def conceal(self) -> None:
        """Turn every hand face down, as part of whatever is shown next."""
        self._remember_hands()
        self._final = self._final.concealed()

    def hurry(self) -> None:
        self._timeline.finish()

    def offer_cards(
        self,
        view: View,
        play: Callable[[Card], object],
        prompt: str = "",
        first: Card | None = None,
    ) -> None:
        """Let the viewer, whose hand must be at the bottom, play a card."""
        hand = list(filter(None, self._final.hands[self.config.bottom_seat]))
        allowed = [index for index, card in enumerate(hand) if card in view.playable]

        def choose(index: int) -> None:
            assert self._offer
            if self.config.confirms and self._offer.picker.held != index:
                self._offer.picker.held = index
                self._offer.question = self.narrator.confirmation(hand[index])
            else:
                play(hand[index])

        picker = self._make_offer(view, Zone("hand", self.config.bottom_seat), allowed, choose)
        picker.label = prompt or picker.label
        self._offer_again = partial(self.offer_cards, view, play, prompt, first)
        if first is not None:
            picker.point_out(hand.index(first))

    def offer_draw(self, view: View, draw: Callable[[], object]) -> None:
        """Let the player pick a face-down card. Which one is only for show."""

        def pick(index: int) -> None:
            self._picked = index
            draw()

        self._make_offer(view, SPREAD, range(len(self._final.spread)), pick)

    def advise(
        self,
        best: Card | None,
        notes: Mapping[Card, str],
        reason: str,
        equal: CardSet = NO_CARDS,
    ) -> None:
        """Mark a card of the hand on offer, note each one's chance of losing, and say why."""
        if offer := self._offer:
            offer.best, offer.notes, offer.remark, offer.equal = best, notes, reason, equal
            if best:
                offer.picker.point_out(self._final.hands[self.config.bottom_seat].index(best))

    def withdraw(self) -> None:
        """End the offer. Cards that the player had moved set off from where they are."""
        if offer := self._offer:
            offsets = {
                (offer.zone, index): Vector2(by) for index, by in offer.picker.offsets.items()
            }
            self._painter.start_from(self.tableau, offsets)
        self._offer = self._offer_again = None

    def update(self, seconds: float) -> None:
        self._timeline.advance(seconds)
        if self.picker:
            self.picker.update(1 if self.config.fades else seconds)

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
        with canvas.facing(canvas.area, right_to_left=False):
            self._painter.draw(canvas, layout, self._timeline, self._offer, self.config)

    def _remember_hands(self) -> None:
        """A hand that is turned down comes up again with its suits where they lay."""
        for seat in self._final.face_up:
            self._last_seen = self._last_seen.with_hand(seat, self._final.hands[seat])

    def _sort(self) -> None:
        """Put the hands in a new order at once. Any advice stays with its card."""
        self._add([Beat(self._final.sorted(self.config.order), 0)])
        self.hurry()
        if (offer := self._offer) and self._offer_again:
            self._offer_again()
            self.advise(offer.best, offer.notes, offer.remark, offer.equal)

    def _moment(self) -> object:
        offsets = self.picker and [tuple(offset) for offset in self.picker.offsets.values()]
        return self._timeline.moment, offsets, self.config, self.remark

    def _add(self, beats: Iterable[Beat], caption: str | None = None) -> None:
        for beat in beats:
            is_cut = beat.cue and self.config.fades
            seconds = min(beat.seconds, _LONGEST_STILL_EFFECT) if is_cut else beat.seconds
            self._timeline.add(replace(beat, seconds=seconds, caption=caption))
            self._final = beat.tableau

    def _make_offer(
        self, view: View, zone: Zone, allowed: Sequence[int], choose: Callable[[int], object]
    ) -> Picker:
        def refuse() -> None:
            offer.remark, offer.picker.held = self.narrator.objection(view), None
            self._play_sound("refuse")

        def name_card(index: int) -> str:
            card = None if zone == SPREAD else self._final.hands[zone.number][index]
            if card is None:
                place = _("Face-down card {number} of {count}")
                return place.format(number=index + 1, count=len(allowed))
            only = _("your only choice") if len(allowed) == 1 else ""
            new = _("just picked up") if card in self._final.picked_up else ""
            good = _("about as good") if card in offer.equal and card != offer.best else ""
            note = offer.notes.get(card)
            return with_commas(filter(None, [card_name(card), only, new, note, good]))

        prompt = self.narrator.prompt(view)
        offer = self._offer = CardChoice(zone, Picker(prompt, allowed, choose, refuse, name_card))
        self._arrange_picker()
        return offer.picker

    def _arrange_picker(self) -> None:
        if offer := self._offer:
            cards = placed_cards(self._final, self.layout)
            box = self.layout.middle if offer.zone == SPREAD else self.layout.hands[0]
            offer.picker.arrange(box, [card.pose for card in cards if card.zone == offer.zone])
