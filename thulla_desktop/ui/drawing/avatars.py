"""The round badge that stands for a seat or a profile."""

from functools import lru_cache

from pygame import FRect, Surface
from pygame.typing import Point

from thulla_desktop.ui.drawing.boxes import box_at
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.theme import Colour
from thulla_desktop.wording.names import Name, colour_of, distinct_names, portrait_of
from thulla_desktop.wording.portraits import Expression

_SMALLEST_PORTRAIT = 11


@lru_cache(maxsize=64)
def kept_portrait(key: str, expression: Expression, side: int, colour: Colour) -> Surface:
    from thulla_desktop.ui.art.portraits import portrait

    return portrait(key, expression, side, colour)


def monogram(name: str) -> str:
    """What a badge shows. For a name from `distinct_names`, no other in its group has it."""
    return (name if isinstance(name, Name) else distinct_names([name])[0]).monogram


def draw_avatar(
    canvas: Canvas,
    centre: Point,
    radius: float,
    seat: int,
    name: str,
    expression: Expression = Expression.CALM,
) -> None:
    """On the seat's colour, the portrait that the name carries or, failing that, its monogram."""
    colour, key = canvas.theme.seats[colour_of(name, seat)], portrait_of(name)
    if key and radius >= _SMALLEST_PORTRAIT:
        canvas.place(kept_portrait(key, expression, 2 * canvas.pixels(radius), colour), centre)
        return
    canvas.disc(centre, radius, colour)
    draw_monogram(canvas, box_at(centre, radius * 1.7, radius * 2), radius * 1.1 + 1, name)


def draw_monogram(canvas: Canvas, box: FRect, size: float, name: str) -> None:
    """Two letters shrink to the box's width."""
    letters, style = monogram(name), Style(size, canvas.theme.ink, bold=True, align=Align.CENTRE)
    if (width := canvas.text_width(letters, style)) > box.width:
        style = style._replace(size=size * box.width / width)
    canvas.text(letters, box.inflate(box.width, 0), style, shrink=False)
