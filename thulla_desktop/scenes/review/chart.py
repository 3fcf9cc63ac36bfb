"""The chart of a player's chance of losing, move by move."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect, Vector2

from thulla_desktop.coach.review import Verdict
from thulla_desktop.ui.drawing.boxes import box_at, columns
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.theme import Colour, blend
from thulla_desktop.wording.hints import percent
from thulla_desktop.wording.i18n import _

_AXIS_WIDTH = 46
_LABELS_HEIGHT = 24
_LABEL_SPACING = 30
_LEVELS = (0, 0.25, 0.5, 0.75, 1)
_MOST_DOTS = 60


def paint_chart(
    verdicts: Sequence[Verdict], count: int, marked: Sequence[Verdict], canvas: Canvas, box: FRect
) -> None:
    """There is room for `count` verdicts. Those that are `marked` get their numbers."""
    theme = canvas.theme
    plot = FRect(box.left + _AXIS_WIDTH, box.top + 14, box.width - _AXIS_WIDTH, 0)
    plot.height = box.bottom - _LABELS_HEIGHT - plot.top

    def height_of(chance: float) -> float:
        return plot.bottom - plot.height * chance

    points = [
        Vector2(plot.left + 14 + (plot.width - 28) * n / max(1, count - 1), height_of(each.chance))
        for n, each in enumerate(verdicts)
    ]
    if len(points) > 1:
        under = [Vector2(points[0].x, plot.bottom), *points, Vector2(points[-1].x, plot.bottom)]
        shade = blend(theme.panel, theme.gold, 0.13)
        canvas.polygon(under, shade, smooth=False)
    quiet = Style(13, theme.quiet, align=Align.END)
    for level in _LEVELS:
        canvas.fill(FRect(plot.left, round(height_of(level)), plot.width, 1), theme.control_hover)
        canvas.text(percent(level), FRect(box.left, height_of(level) - 9, 40, 18), quiet)
    canvas.text(_("Trick"), FRect(box.left, plot.bottom + 8, 40, 18), quiet)
    _label_tricks(canvas, verdicts, points, plot.bottom + 17)

    for start, end in pairwise(points):
        side = (end - start).normalize().rotate(90) * 1.3
        canvas.polygon([start + side, end + side, end - side, start - side], theme.gold)
    for point, verdict in zip(points, verdicts, strict=True):
        radius = 4 if count <= _MOST_DOTS else 2
        _draw_dot(canvas, point, radius, theme.text if verdict.is_solved else theme.gold)
    for number, verdict in reversed(list(enumerate(marked, 1))):
        point = next(p for p, each in zip(points, verdicts, strict=True) if each is verdict)
        could_be = height_of(verdict.chance - verdict.cost)
        canvas.fill(FRect(point.x - 1, point.y, 2, could_be - point.y), theme.good)
        _draw_dot(canvas, Vector2(point.x, could_be), 4.5, theme.good)
        draw_number(canvas, Vector2(point.x, min(point.y, could_be - 16)), 10, number)


def paint_key(verdicts: Sequence[Verdict], has_marks: bool, canvas: Canvas, box: FRect) -> None:
    """What the dots mean."""
    theme = canvas.theme
    keys = [(_("from what you could know"), theme.gold)]
    if any(verdict.is_solved for verdict in verdicts):
        keys.append((_("two left, against perfect play"), theme.text))
    if has_marks:
        keys.append((_("with the better move"), theme.good))
    style = Style(14, theme.quiet)
    widths = [canvas.text_width(text, style) + 36 for text, _colour in keys]
    row = box_at(box.center, min(box.width, sum(widths)), box.height)
    for (text, colour), cell in zip(keys, columns(row, widths), strict=True):
        _draw_dot(canvas, Vector2(cell.left + 10, cell.centery), 4, colour)
        canvas.text(text, FRect(cell.left + 20, cell.top, cell.width - 20, cell.height), style)


def _draw_dot(canvas: Canvas, centre: Vector2, radius: float, colour: Colour) -> None:
    """Each colour has a shape of its own."""
    if colour == canvas.theme.text:
        canvas.fill(box_at(centre, 2 * radius, 2 * radius), colour)
    elif colour == canvas.theme.good:
        canvas.arrow(centre, 2.4 * radius, (0, 1), colour)
    else:
        canvas.disc(centre, radius, colour)


def draw_number(canvas: Canvas, centre: Vector2, radius: float, number: int) -> None:
    canvas.disc(centre, radius, canvas.theme.thulla)
    style = Style(radius * 1.3, bold=True, align=Align.CENTRE)
    canvas.text(str(number), box_at(centre, 2 * radius, 2 * radius), style)


def _label_tricks(
    canvas: Canvas, verdicts: Sequence[Verdict], points: Sequence[Vector2], y: float
) -> None:
    free_from = 0.0
    for verdict, point in zip(verdicts, points, strict=True):
        if point.x >= free_from:
            free_from = point.x + _LABEL_SPACING
            canvas.text(
                str(verdict.decision.view.trick_number),
                box_at((point.x, y), _LABEL_SPACING, 18),
                Style(13, canvas.theme.quiet, align=Align.CENTRE),
            )
