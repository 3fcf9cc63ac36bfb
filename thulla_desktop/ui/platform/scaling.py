"""How many pixels a layout unit is, for a window and the player's choice of size."""

SMALLEST_AREA = (800, 600)
SMALLEST_ENLARGED_AREA = (720, 465)
_ROOMINESS = 0.86


def scale_for(size: tuple[int, int], zoom: float = 1) -> float:
    """A larger window gives a little more room, then only larger things."""
    fit = _fit(size, SMALLEST_AREA)
    usual = min(fit, max(1.0, fit * _ROOMINESS))
    return min(usual * zoom, _fit(size, SMALLEST_ENLARGED_AREA))


def smallest_window(zoom: float) -> tuple[int, int]:
    width, height = (
        max(usual, round(enlarged * zoom))
        for usual, enlarged in zip(SMALLEST_AREA, SMALLEST_ENLARGED_AREA, strict=True)
    )
    return width, height


def _fit(size: tuple[int, int], area: tuple[int, int]) -> float:
    return min(size[0] / area[0], size[1] / area[1])
