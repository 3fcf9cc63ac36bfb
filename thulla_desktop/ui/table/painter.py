"""Puts one frame of the table together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby
from operator import attrgetter

from pygame import FRect, Vector2

from thulla_desktop.rules import Card, CardSet
from thulla_desktop.rules.cards import NO_CARDS
from thulla_desktop.rules.position import highest_play
from thulla_desktop.ui.drawing.boxes import box_at
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.table import effects, marks, plates
from thulla_desktop.ui.table.background import draw_background
from thulla_desktop.ui.table.cards import Sprite, at_rest, draw_sprites, sprites_of
from thulla_desktop.ui.table.chances import NotedCard, draw_chances
from thulla_desktop.ui.table.choreography import Beat, Effect
from thulla_desktop.ui.table.config import TableConfig
from thulla_desktop.ui.table.layout import TableLayout, banner_box
from thulla_desktop.ui.table.motion import (
    Flight,
    Layer,
    Placed,
    Zone,
    eased,
    flights,
    placed_cards,
    plate_box,
)
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.ui.table.tableau import Tableau, face_down
from thulla_desktop.ui.table.timeline import Timeline
from thulla_desktop.ui.theme import Theme
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import SeatLabel


@dataclass(slots=True)
class CardChoice:
    """A choice that the player has now, and what has been said about it."""

    zone: Zone
    picker: Picker
    remark: str = ""
    best: Card | None = None
    notes: Mapping[Card, str] = field(default_factory=dict)
    equal: CardSet = NO_CARDS
    question: str = ""
    """Asked while a card waits to be chosen a second time."""

    @property
    def words(self) -> str:
        return self.remark if self.picker.held is None else self.question


@dataclass(frozen=True, slots=True, eq=False)
class _Plan:
    """What stays the same through one beat."""

    layout: TableLayout
    before: Tableau
    after: Tableau
    ends: list[Placed]
    flights: list[Flight]
    """Of the cards that move."""
    still: list[tuple[Sprite, Flight]]
    plates: list[tuple[FRect, FRect]]
    """Where each seat's plate starts and ends."""
    banner: FRect | None


class Painter:
    def __init__(self, step: int) -> None:
        self._step = step
        self._plan: _Plan | None = None
        self._displaced: tuple[Tableau | None, Mapping[tuple[Zone, int], Vector2]] = (None, {})

    def start_from(self, tableau: Tableau, offsets: Mapping[tuple[Zone, int], Vector2]) -> None:
        """When cards next leave this tableau, they set off from these offsets."""
        self._displaced = tableau, offsets

    def draw(
        self,
        canvas: Canvas,
        layout: TableLayout,
        timeline: Timeline,
        offer: CardChoice | None,
        config: TableConfig,
    ) -> None:
        if timeline.beat is None:
            canvas.cards.forget_flights()
        beat = timeline.beat or Beat(timeline.shown, 0)
        plan = self._plan_for(layout, timeline.shown, beat.tableau)
        progress, theme = timeline.progress, canvas.theme
        cue = None if config.fades else beat.cue
        facts = (
            plan.after
            if progress > (0.5 if config.fades else 0.7) or not _moves_cards(plan)
            else plan.before
        )
        if any(plan.before.packets) and any(plan.after.hands) and not config.fades:
            facts = _dealt_so_far(plan, progress, beat.stagger)
        moving = [
            (sprite, flight)
            for flight in plan.flights
            for sprite in sprites_of(flight, progress, beat.stagger, fades=config.fades)
        ]
        sprites = _dressed(plan.still + moving, facts, offer, theme)
        if cue and cue.effect is Effect.SLAM:
            thulla = plan.after.trick[-1].card
            sprites = [
                each._replace(pose=effects.slammed(each.pose, progress))
                if each.face == thulla
                else each
                for each in sprites
            ]
        layers = {layer: list(each) for layer, each in groupby(sprites, attrgetter("layer"))}

        def draw_cards(layer: Layer) -> None:
            cards = layers.get(layer, [])
            canvas.part(layer, cards, partial(draw_sprites, canvas, cards))

        state = plan, facts, config
        canvas.part("ground", state, partial(self._draw_ground, canvas, plan, facts, config))
        draw_cards(Layer.BEHIND_PLATES)
        places = _plates_at(plan, round(progress) if config.fades else eased(progress))
        if cue:
            for seat in cue.seats:
                places[seat] = places[seat].move(effects.plate_shift(cue, progress))
        seats = partial(self._draw_seats, canvas, layout, facts, places, config)
        canvas.part("seats", (state, places), seats)
        if cue:
            boxes = [plan.plates[seat][1] for seat in cue.seats]
            effects.draw_effect(canvas, cue, progress, layout, facts, boxes)
            effects.draw_faces(canvas, cue, progress, layout, facts, boxes, config.labels)
        draw_cards(Layer.FELT)
        canvas.part("tags", state, partial(self._draw_tags, canvas, plan, facts, config.labels))
        if plan.banner:
            arrival = 1 if plan.before.trick == plan.after.trick else eased(progress * 3 - 2)
            growth, opacity = (1, arrival) if config.fades else (arrival, 1)
            marks.draw_ribbon(
                canvas, plan.banner, _("Thulla!"), theme.thulla, theme.text, growth, opacity
            )
        if not (beat.cue and effects.takes_the_caption(beat.cue, facts)):
            _draw_caption(canvas, layout, timeline.caption, offer, config.status)
        if beat.cue and beat.cue.words:
            effects.draw_words(canvas, beat.cue, progress, layout, facts, fades=config.fades)
        draw_cards(Layer.AIR)
        draw_cards(Layer.HAND)
        if picked_up := plan.before.picked_up & plan.after.picked_up:
            for sprite in sprites:
                if sprite.layer is Layer.HAND and sprite.face in picked_up:
                    marks.draw_picked_up_mark(canvas, sprite.pose)
        if offer and offer.notes:
            hand = _noted_cards(offer, facts, layout)
            draw_chances(canvas, hand, layout.hands[0], layout.plate(0, len(hand)))

    def _plan_for(self, layout: TableLayout, before: Tableau, after: Tableau) -> _Plan:
        plan = self._plan
        if plan and plan.layout is layout and plan.before is before and plan.after is after:
            return plan
        follows_on = plan and plan.layout is layout and plan.after is before
        starts = plan.ends if plan and follows_on else list(placed_cards(before, layout))
        displaced, offsets = self._displaced
        if before is displaced and after is not before:
            starts = [
                card._replace(pose=card.pose.moved(offsets.get((card.zone, card.order), Vector2())))
                for card in starts
            ]
        banner = None
        if after.trick and after.trick[-1].thulla:
            places = [after.place_of(play.seat) for play in after.trick]
            banner = banner_box(layout, places[-1], places)
        ends = starts if after is before else list(placed_cards(after, layout))
        paths = flights(starts, ends, after.dealer + self._step, self._step)
        boxes = [
            (plate_box(before, layout, seat), plate_box(after, layout, seat))
            for seat in range(len(after.hands))
        ]
        moving = [path for path in paths if path.start is not path.end]
        still = [(at_rest(path.end), path) for path in paths if path.start is path.end]
        self._plan = _Plan(layout, before, after, ends, moving, still, boxes, banner)
        return self._plan

    def _draw_ground(
        self, canvas: Canvas, plan: _Plan, facts: Tableau, config: TableConfig
    ) -> None:
        layout = plan.layout
        draw_background(canvas, layout, self._step, config.place)
        marks.draw_pile_place(canvas, layout.discard, layout.pile, facts.discard_count)
        if facts.trick and not (plan.banner and plan.banner.colliderect(layout.led_suit)):
            marks.draw_led_suit(canvas, layout.led_suit, facts.trick[0].led)

    def _draw_seats(
        self,
        canvas: Canvas,
        layout: TableLayout,
        facts: Tableau,
        boxes: Sequence[FRect],
        config: TableConfig,
    ) -> None:
        for seat, (label, box) in enumerate(zip(config.labels, boxes, strict=False)):
            if seat in facts.face_up and (place := facts.place_of(seat)):
                plates.draw_open_hand(canvas, layout.hands[place], facts.hands[seat])
            with canvas.facing(box, right_to_left=canvas.right_to_left):
                is_at_foot = not layout.column and box.centery > layout.hands[0].top
                voids = config.voids.get(seat, ())
                plates.draw_plate(
                    canvas,
                    box,
                    seat,
                    label,
                    facts,
                    voids,
                    upright=is_at_foot and not config.is_tucked,
                )
                if seat == config.dealer:
                    plates.draw_dealer_tag(canvas, box, below=is_at_foot)

    def _draw_tags(
        self, canvas: Canvas, plan: _Plan, facts: Tableau, labels: Sequence[SeatLabel]
    ) -> None:
        if plan.before.bottom_seat != plan.after.bottom_seat:
            return
        top = highest_play(facts.trick, facts.away)
        for play in plan.before.trick:
            if play in plan.after.trick:
                marks.draw_trick_tags(
                    canvas,
                    plan.layout.spots[facts.place_of(play.seat)],
                    play.seat,
                    labels[play.seat].name,
                    led=play == facts.trick[0],
                    highest=play == top,
                    thulla=play.thulla,
                    away=play.seat in facts.away,
                    column=plan.layout.column,
                )


def _plates_at(plan: _Plan, share: float) -> list[FRect]:
    return [
        end if start == end else box_at(Vector2(start.center).lerp(end.center, share), *end.size)
        for start, end in plan.plates
    ]


def _dressed(
    cards: Iterable[tuple[Sprite, Flight]], facts: Tableau, offer: CardChoice | None, theme: Theme
) -> list[Sprite]:
    """From the felt upwards, with the highest card of the trick ringed."""
    top, offered = highest_play(facts.trick, facts.away), offer and offer.zone
    sprites = []
    for sprite, (start, end, _delay) in cards:
        if top and end.face == top.card and end.zone == start.zone and end.zone.name == "trick":
            sprite = sprite._replace(ring=theme.gold)
        elif offer and end.zone == offered:
            sprite = _on_offer(sprite, end, offer, theme)
        sprites.append(sprite)
    return sorted(sprites, key=attrgetter("layer", "order"))


def _on_offer(sprite: Sprite, card: Placed, offer: CardChoice, theme: Theme) -> Sprite:
    """With its ring, its dimming, and the lift that the player has given it."""
    picker = offer.picker
    has_focus = card.order == picker.index and picker.focused and picker.shows_focus
    is_advised = card.face is not None and card.face == offer.best
    return sprite._replace(
        order=99 if card.order == picker.dragged else sprite.order,
        pose=sprite.pose.moved(picker.offsets.get(card.order, Vector2())),
        dimmed=card.order not in picker.allowed,
        ring=theme.gold if is_advised else theme.focus if has_focus else None,
    )


def _dealt_so_far(plan: _Plan, progress: float, stagger: float) -> Tableau:
    landed = Counter(
        flight.end.zone.number
        for flight in plan.flights
        if progress >= flight.delay * stagger + 1 - stagger
    )
    return replace(
        plan.after, hands=tuple(face_down(landed[seat]) for seat in range(len(plan.after.hands)))
    )


def _moves_cards(plan: _Plan) -> bool:
    return plan.before.hands != plan.after.hands or plan.before.trick != plan.after.trick


def _draw_caption(
    canvas: Canvas, layout: TableLayout, caption: str, offer: CardChoice | None, status: str
) -> None:
    theme = canvas.theme
    lines = [(caption, theme.text), (offer.picker.label if offer else status, theme.gold)]
    room, middle = layout.caption, layout.hands[0].centerx
    if offer and offer.words:
        lines = [(offer.words, theme.gold)]
        if marks.is_long_caption(canvas, room, offer.words):
            room = layout.tall_caption
    said = room, middle, [line for line in lines if line[0]]
    canvas.part("caption", said, partial(marks.draw_caption, canvas, *said))


def _noted_cards(offer: CardChoice, facts: Tableau, layout: TableLayout) -> list[NotedCard]:
    picker, hand = offer.picker, facts.hands[facts.bottom_seat]
    return [
        NotedCard(
            pose,
            picker.offsets.get(index, Vector2()),
            offer.notes.get(card, "") if card is not None and index != picker.dragged else "",
            is_best=card == offer.best,
            is_equal=card is not None and card in offer.equal,
        )
        for index, (card, pose) in enumerate(zip(hand, layout.hand(len(hand)), strict=True))
    ]
