"""Draws the cards of one frame."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from thulla_desktop.rules import Card
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.table.layout import Pose
from thulla_desktop.ui.table.motion import Flight, Layer, Placed, between, eased
from thulla_desktop.ui.theme import Colour

_STEP_IN_SIZE = 0.06


class Sprite(NamedTuple):
    layer: Layer
    order: float
    face: Card | None
    pose: Pose
    drawn_width: float
    """The width that its art is made for. In flight it is scaled from that."""
    openness: float = 1.0
    dimmed: bool = False
    ring: Colour | None = None
    opacity: float = 1.0


def _fading(flight: Flight, progress: float) -> Iterator[Sprite]:
    """A card that only shifts is never seen through, so that a hand stays solid."""
    start, end, _delay = flight
    stays = (start.pose, start.face) == (end.pose, end.face)
    overlap = 2 if start.zone == end.zone else 1
    for side, share in ((start, 0 if stays else 1 - progress), (end, stays or progress)):
        if (opacity := share * overlap) > 0:
            yield at_rest(side)._replace(opacity=min(1, opacity))


def sprites_of(flight: Flight, progress: float, stagger: float, *, fades: bool) -> Iterable[Sprite]:
    return _fading(flight, progress) if fades else (_in_flight(flight, progress, stagger),)


def at_rest(card: Placed) -> Sprite:
    return Sprite(card.layer, card.order, card.face, card.pose, card.pose.width)


def _in_flight(flight: Flight, progress: float, stagger: float) -> Sprite:
    start, end, delay = flight
    changes = start.zone != end.zone or start.face != end.face
    if changes:
        share = eased((progress - delay * stagger) / (1 - stagger))
    else:
        share = 1 if start.pose == end.pose else eased(progress)
    if share in (0, 1):
        return at_rest(end if share else start)

    nearer = end if share > 0.5 else start
    layer, order = nearer.layer, float(nearer.order)
    travels = start.zone != end.zone
    if travels and 0.1 < share < 0.9 and layer is Layer.FELT:
        layer, order = Layer.AIR, delay

    # A card that travels turns over at the hidden end of its way, so its face shows the longest.
    turned = share if not travels else share * 2 if start.face is None else share * 2 - 1
    face = end.face if turned > 0.5 else start.face
    openness = 1.0 if start.face == end.face else min(1, abs(1 - 2 * turned))
    # Turning a picture is dear, so a card wears the picture of one end of its way or the other.
    # Those of a hand change over one after another.
    at_small_end = 0.75 if end.pose.width < start.pose.width else 0.25
    has_changed_over = share > (at_small_end if travels else (end.order % 16 + 2) / 20)
    worn = end if (has_changed_over if start.face == end.face else face == end.face) else start
    x, y, width, _angle = between(start.pose, end.pose, share)
    if not changes:  # A whole hand may be changing size, so its cards do so in steps.
        steps = 1 + int(abs(end.pose.width / start.pose.width - 1) / _STEP_IN_SIZE)
        done = int(share * steps + (end.order % 4 + 0.5) / 4) / steps
        growth = end.pose.width - start.pose.width
        width = worn.pose.width if steps == 1 else start.pose.width + growth * done
    pose = Pose(x, y, width, worn.pose.angle)
    return Sprite(layer, order, face, pose, worn.pose.width, openness)


def draw_sprites(canvas: Canvas, sprites: Iterable[Sprite]) -> None:
    last = None
    for sprite in sprites:
        face, pose = sprite.face, sprite.pose
        if (face, pose, sprite.opacity) == last:
            continue
        last = face, pose, sprite.opacity
        if sprite.openness == 1 and abs(pose.width - sprite.drawn_width) < 0.5:
            canvas.card(
                face,
                pose[:2],
                sprite.drawn_width,
                pose.angle,
                dimmed=sprite.dimmed,
                ring=sprite.ring,
                opacity=sprite.opacity,
            )
        else:
            drawn, zoom = canvas.pixels(sprite.drawn_width), pose.width / sprite.drawn_width
            picture = canvas.cards.moving(face, drawn, pose.angle, zoom, sprite.openness)
            solid_width = int(drawn * zoom) if sprite.openness == 1 else 0
            canvas.place_card(picture, pose[:2], solid_width, pose.angle)
