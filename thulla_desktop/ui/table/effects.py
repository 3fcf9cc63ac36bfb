"""Draws the effects that mark a big moment. Each is a pure function of its beat's progress.

They are drawn beneath the trick and the player's hand, so that they hide no card.
"""

import math
from collections.abc import Sequence
from random import Random

from pygame import FRect, Vector2

from thulla_desktop.ui.drawing import shapes
from thulla_desktop.ui.drawing.avatars import draw_avatar
from thulla_desktop.ui.drawing.boxes import box_at
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.table.choreography import Cue, Effect
from thulla_desktop.ui.table.layout import Pose, TableLayout
from thulla_desktop.ui.table.marks import draw_ribbon
from thulla_desktop.ui.table.motion import eased
from thulla_desktop.ui.table.tableau import Tableau
from thulla_desktop.ui.theme import Colour
from thulla_desktop.wording.phrases import SeatLabel
from thulla_desktop.wording.portraits import Expression

_SLAM_GROWTH = 0.28
_HEADLINE_SIZE = (400, 66)
_FIGURE_SIZE = (88, 52)
_CONFETTI = 54
_FOUNTAIN = 30
_STITCH_PITCH = 17
_SMALLEST_FACE, _LARGEST_FACE = 28, 62
_FACE_GAP = 20
_FACE_SHOWS_FROM = 0.25
"""The share of its way. Any nearer, and a face would hide the plate that it leaves."""
_LOOKS = {Effect.BIG_PICKUP: Expression.SURPRISED, Effect.LAST_TWO: Expression.THINKING}


def slammed(pose: Pose, progress: float) -> Pose:
    """A card that is raised on its way to the trick, and brought down hard."""
    return pose._replace(width=pose.width * (1 + _SLAM_GROWTH * math.sin(math.pi * progress**2)))


def plate_shift(cue: Cue, progress: float) -> Vector2:
    """A plate sags under a big pickup, and jumps for joy."""
    if cue.effect is Effect.BIG_PICKUP:
        return Vector2(0, 10 * math.sin(3 * math.pi * progress) * (1 - progress) ** 2)
    if cue.effect in (Effect.AWAY, Effect.WIN):
        return Vector2(0, -12 * abs(math.sin(4 * math.pi * progress)) * (1 - progress) ** 2)
    return Vector2()


def draw_effect(
    canvas: Canvas,
    cue: Cue,
    progress: float,
    layout: TableLayout,
    tableau: Tableau,
    plates: Sequence[FRect],
) -> None:
    """The part that moves. `plates` are those of the cue's seats."""
    match cue.effect:
        case Effect.THULLA:
            _draw_shock_wave(canvas, layout.spots[tableau.place_of(cue.seats[0])], progress)
        case Effect.LAST_TWO:
            for plate in plates:
                _draw_thread(canvas, plate, Vector2(layout.middle.center), progress)
        case Effect.AWAY | Effect.WIN:
            for plate in plates:
                _draw_stars(canvas, plate, min(1, progress * (1.6 if cue.words else 1)))
            if cue.effect is Effect.WIN:
                _draw_confetti(canvas, progress)
            elif cue.words:
                _draw_fountain(canvas, Vector2(plates[0].center), layout.middle, progress)


def draw_faces(
    canvas: Canvas,
    cue: Cue,
    progress: float,
    layout: TableLayout,
    tableau: Tableau,
    plates: Sequence[FRect],
    labels: Sequence[SeatLabel],
) -> None:
    """Those whom a ribbon is about come from their plates to stand above it, and go back."""
    middle, radius = layout.middle, _face_radius(layout)
    pitch = 2 * radius + _FACE_GAP
    if not (cue.words and radius) or takes_the_caption(cue, tableau):
        return
    if pitch * len(plates) > middle.width:
        return
    share = eased(min(progress * 5, (1 - progress) * 7))
    places = sorted(zip(cue.seats, plates, strict=True), key=lambda each: each[1].centerx)
    for number, (seat, plate) in enumerate(places if share > _FACE_SHOWS_FROM else ()):
        offset = Vector2((number - (len(plates) - 1) / 2) * pitch, -radius - _FACE_GAP)
        at = Vector2(plate.center).lerp(middle.center + offset, share)
        canvas.disc(at, radius + 3, _ribbon_colour(canvas, cue))
        look = _LOOKS.get(cue.effect, Expression.PLEASED)
        draw_avatar(canvas, at, radius, seat, labels[seat].name, look)


def _face_radius(layout: TableLayout) -> int:
    """0 if the cloth has no room for faces."""
    radius = min(_LARGEST_FACE, int(layout.middle.height / 2 - _FACE_GAP) // 2)
    return radius if radius >= _SMALLEST_FACE else 0


def _ribbon_colour(canvas: Canvas, cue: Cue) -> Colour:
    theme = canvas.theme
    return {Effect.AWAY: theme.good, Effect.BIG_PICKUP: theme.known}.get(cue.effect, theme.gold)


def takes_the_caption(cue: Cue, tableau: Tableau) -> bool:
    """Whether its words must go in the caption's place, because cards lie on the cloth."""
    return bool(cue.words and (tableau.trick or tableau.spread))


def draw_words(
    canvas: Canvas, cue: Cue, progress: float, layout: TableLayout, tableau: Tableau, *, fades: bool
) -> None:
    theme, middle = canvas.theme, layout.middle
    if cue.effect is Effect.BIG_PICKUP and (fades or not _face_radius(layout)):
        box = box_at(layout.spots[tableau.place_of(cue.seats[0])].centre, *_FIGURE_SIZE)
    elif takes_the_caption(cue, tableau):
        box = box_at(layout.caption.center, min(layout.caption.width, 340), layout.caption.height)
    else:
        box = box_at(middle.center, min(middle.width, _HEADLINE_SIZE[0]), _HEADLINE_SIZE[1])
    arrival, staying = eased(progress * 6), min(1, (1 - progress) * 8)
    growth, opacity = (1, min(arrival, staying)) if fades else (arrival, staying)
    draw_ribbon(canvas, box, cue.words, _ribbon_colour(canvas, cue), theme.ink, growth, opacity)


def _threads(canvas: Canvas) -> tuple[Colour, ...]:
    theme = canvas.theme
    return theme.gold, theme.thulla, theme.seats[1], theme.seats[2]


def _draw_diamond(canvas: Canvas, at: Vector2, across: int, down: int, colour: Colour) -> None:
    """Its sizes are whole numbers, so that a few pictures serve every frame."""
    if across > 0 and down > 0:
        x, y = canvas.pixels(across), canvas.pixels(down)
        canvas.place(shapes.polygon(((x, 0), (2 * x, y), (x, 2 * y), (0, y)), colour), at)


def _draw_shock_wave(canvas: Canvas, card: Pose, progress: float) -> None:
    threads, size = _threads(canvas), round(card.width / 9 * (1 - progress**3))
    for ray in range(16):
        reach = 0.55 + (1.0 if ray % 2 else 0.6) * (1 - (1 - progress) ** 3)
        offset = Vector2(reach, 0).rotate(22.5 * ray).elementwise() * Vector2(
            card.width,
            card.height * 0.85,
        )
        _draw_diamond(canvas, card.centre + offset, size, size * 3 // 2, threads[ray % 2])


def _draw_thread(canvas: Canvas, plate: FRect, end: Vector2, progress: float) -> None:
    """A running stitch from a plate to the middle, and two heartbeats round the plate."""
    start, gold = Vector2(plate.center), canvas.theme.gold
    count, size = int(start.distance_to(end) / _STITCH_PITCH), min(5, round(30 * (1 - progress)))
    for stitch in range(round(count * eased(progress * 2.5))):
        at = start.lerp(end, stitch / count)
        if not plate.inflate(16, 16).collidepoint(at):
            _draw_diamond(canvas, at, size, size, gold)
    pulse = round(progress * 2 % 1 * 10) / 10
    ring = plate.inflate(8 + 30 * pulse, 8 + 30 * pulse)
    canvas.box(ring, gold, 24 + 15 * pulse, alpha=round(255 * (1 - pulse)), line=3)


def _draw_stars(canvas: Canvas, plate: FRect, progress: float) -> None:
    reach = eased(progress)
    size = 4 * round(6 * (1 - progress**3))
    for ray in range(10 if size else 0):
        direction = Vector2(1, 0).rotate(36 * ray + 18)
        spread = Vector2(plate.width / 2 + 26 * reach, plate.height / 2 + 30 * reach)
        canvas.star(direction.elementwise() * spread * (0.9 + 0.1 * reach) + plate.center, size)


def _draw_fountain(canvas: Canvas, source: Vector2, over: FRect, progress: float) -> None:
    """Diamonds that are thrown from a plate, to fall all over the cloth."""
    rng, threads = Random(0), _threads(canvas)
    for piece in range(_FOUNTAIN):
        target = Vector2(rng.uniform(over.left, over.right), rng.uniform(over.top, over.bottom))
        age = (progress - rng.uniform(0, 0.25)) / 0.75
        if 0 < age < 1:
            at = source.lerp(target, 1 - (1 - age) ** 3) + Vector2(0, 70 * age * (age - 0.8))
            size = min(6, round(24 * (1 - age)))
            _draw_diamond(canvas, at, size, size * 3 // 2, threads[piece % len(threads)])


def _draw_confetti(canvas: Canvas, progress: float) -> None:
    """It falls the height of the window, turning as it goes."""
    rng, threads, area = Random(0), _threads(canvas), canvas.area
    for piece in range(_CONFETTI):
        x, start, phase = rng.uniform(0, area.width), rng.uniform(0, 0.45), rng.uniform(0, math.tau)
        if 0 < (age := (progress - start) / 0.55) < 1:
            at = Vector2(x + 18 * math.sin(phase + 7 * age), area.height * age)
            if piece % 6:
                across = 2 + round(5 * abs(math.sin(phase + 12 * age)))
                _draw_diamond(canvas, at, across, 10, threads[piece % len(threads)])
            else:
                canvas.star(at, 28)
