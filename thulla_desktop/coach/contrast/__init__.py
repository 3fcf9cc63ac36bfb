"""Why one card and not another. Only `comparing` and `sampled` need NumPy."""

from thulla_desktop.coach.contrast.facts import (
    Contrast,
    Difference,
    Motif,
    Sequel,
    SequelKind,
    Void,
)

__all__ = ["Contrast", "Difference", "Motif", "Sequel", "SequelKind", "Void"]
