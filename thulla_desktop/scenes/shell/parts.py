"""Small pieces that several pages show."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from thulla_desktop.ui.art.emblems import unlit_star
from thulla_desktop.ui.drawing.avatars import draw_avatar
from thulla_desktop.ui.drawing.boxes import box_at
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.drawing.places import draw_place
from thulla_desktop.ui.platform.scaling import SMALLEST_AREA
from thulla_desktop.ui.text.style import (
    BODY,
    FIGURE,
    HEADLINE,
    REMARK,
    TITLE,
    Align,
    Style,
    natural_width,
)
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    TIGHT,
    WIDE,
    Label,
    Node,
    Ornament,
    Panel,
    Row,
    Widget,
    centred,
)
from thulla_desktop.ui.widgets.fan import fan
from thulla_desktop.wording.portraits import Expression

BAND = 22


def bands(area: FRect) -> Widget:
    """Embroidery along the window's top and foot, unless large text has left no room for it."""

    def paint(canvas: Canvas, box: FRect) -> None:
        if box.height >= SMALLEST_AREA[1]:
            for top in (0, box.height - BAND):
                canvas.embroidery(FRect(0, top, box.width, BAND))

    return Ornament(paint).at(area)


def avatar(
    seat: int, name: str, radius: float = 17, expression: Expression = Expression.CALM
) -> Node:
    def paint(canvas: Canvas, box: FRect) -> None:
        draw_avatar(canvas, box.center, min(radius, min(box.size) / 2 - 1), seat, name, expression)

    return Ornament(paint).sized(width=2 * radius + TIGHT)


def star(size: float, *, is_won: bool = True) -> Node:
    """One that is not yet won is its shadow."""

    def paint(canvas: Canvas, box: FRect) -> None:
        side = min(size, box.height)
        if is_won:
            canvas.star(box.center, side)
        else:
            pixels, colour = canvas.pixels(side), canvas.theme.disabled
            shadow = canvas.kept(("unlit star", pixels), lambda: unlit_star(pixels, colour))
            canvas.place(shadow, box.center, opacity=0.6)

    return Ornament(paint).sized(width=size, height=size)


def run_of_marks(outcomes: Sequence[bool | None]) -> Node:
    """A disc for each that went well, a diamond for each that did not, a ring for each to come."""

    def paint(canvas: Canvas, box: FRect) -> None:
        theme, step = canvas.theme, min(box.height + 3, box.width / max(1, len(outcomes)))
        reach = step * 0.34
        for number, outcome in enumerate(outcomes):
            centre = Vector2(box.left + (number + 0.4) * step, box.centery)
            if outcome is None:
                canvas.box(box_at(centre, 2 * reach, 2 * reach), theme.disabled, line=1)
            elif outcome:
                canvas.disc(centre, reach, theme.good)
            else:
                corners = [centre + Vector2(1.35 * reach, 0).rotate(90 * turn) for turn in range(4)]
                canvas.polygon(corners, theme.thulla)

    return Ornament(paint).sized(height=16, least=12)


def paint_gold_rim(canvas: Canvas, box: FRect) -> None:
    """Round a button that should catch the eye."""
    canvas.box(box, canvas.theme.gold, line=3)


def onward_arrow() -> Node:
    """At the end of a tile that leads somewhere."""
    arrow = Ornament(lambda canvas, box: canvas.arrow(box.center, 10, (1, 0), canvas.theme.quiet))
    return arrow.sized(width=12)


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


def figure_tile(figure: str, *, above: str = "", below: str) -> Panel:
    """A large number, and what it counts."""
    words = REMARK.centred
    return Panel(
        Label(above, words.coloured(None).strong, lines=1) if above else None,
        Label(figure, FIGURE, lines=1),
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
