"""The picture of a place on the journey."""

from pygame import FRect

from thulla_desktop.ui.drawing.canvas import Canvas

_ROUNDEST = 14


def draw_place(canvas: Canvas, box: FRect, key: str) -> None:
    """Fill the box with the scene, which is cropped to fit and never stretched."""
    # The size does not depend on where the box lies, so that scrolling draws nothing afresh.
    size = max(0, canvas.pixels(box.width)), max(0, canvas.pixels(box.height))
    radius = canvas.pixels(min(_ROUNDEST, box.height / 7))
    if all(size) and not canvas.postpones_art:
        from thulla_desktop.ui.art.places import scene

        canvas.picture(canvas.kept(("place", key, size), lambda: scene(key, size, radius)), box)
