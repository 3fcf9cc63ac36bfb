"""Small pieces that several pages show."""

from pygame import FRect

from thulla_desktop.ui.drawing.avatars import draw_avatar
from thulla_desktop.ui.drawing.boxes import box_at
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.drawing.places import draw_place
from thulla_desktop.ui.text.style import (
    BODY,
    CAPTION,
    FIGURE,
    HEADLINE,
    PROMPT,
    REMARK,
    TITLE,
    Align,
    Style,
    natural_width,
)
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import TIGHT, WIDE, Label, Node, Ornament, Panel, Row, centred
from thulla_desktop.ui.widgets.fan import fan
from thulla_desktop.wording.portraits import Expression


def avatar(
    seat: int, name: str, radius: float = 17, expression: Expression = Expression.CALM
) -> Node:
    def paint(canvas: Canvas, box: FRect) -> None:
        draw_avatar(canvas, box.center, min(radius, box.height / 2 - 1), seat, name, expression)

    return Ornament(paint).sized(width=2 * radius + TIGHT)


def star(size: float, *, is_won: bool = True) -> Node:
    """One that is not yet won is an empty ring."""

    def paint(canvas: Canvas, box: FRect) -> None:
        side = min(size, box.height)
        if is_won:
            canvas.star(box.center, side)
        else:
            canvas.box(box_at(box.center, side * 0.6, side * 0.6), canvas.theme.quiet, line=1.5)

    return Ornament(paint).sized(width=size, height=size)


def place_picture(key: str, *, is_dim: bool = False) -> Node:
    """One of the journey's settings."""

    def paint(canvas: Canvas, box: FRect) -> None:
        draw_place(canvas, box, key)
        if is_dim:
            canvas.box(box, canvas.theme.panel, 0, alpha=170)

    return Ornament(paint)


def headline(text: str, *, with_stars: bool, style: Style = HEADLINE) -> Node:
    """How something has ended, between two stars if it calls for them."""
    words = Label(text, style, lines=1).sized(width=natural_width(text, style))
    parts = [star(52), words, star(52)] if with_stars else [words]
    return Row(*parts, gap=WIDE).sized(height=60)


def figure_tile(figure: str, *, above: str = "", below: str, small: bool = False) -> Panel:
    """A large number, and what it counts."""
    words = (CAPTION if small else REMARK).centred
    return Panel(
        Label(above, words.coloured(None).strong, lines=1) if above else None,
        Label(figure, PROMPT.coloured(Role.GOLD) if small else FIGURE, lines=1),
        Label(below, words, lines=1),
        gap=0,
        padding=(TIGHT, 6),
        align=Align.CENTRE,
    )


def empty_state(title: str, text: str) -> Node:
    return centred(
        fan("- - AS").sized(height=130),
        Label(title, TITLE.centred),
        Label(text, BODY.coloured(Role.QUIET).centred).sized(height=64),
    ).sized(width=580, grow=1)


def meter(share: float, colour: Role) -> Node:
    """A bar that is filled so far. The words beside it must say the same."""

    def paint(canvas: Canvas, box: FRect) -> None:
        canvas.box(box, canvas.theme.control_hover)
        canvas.box(FRect(box.topleft, (box.width * share, box.height)), canvas.theme.colour(colour))

    return Ornament(paint)
