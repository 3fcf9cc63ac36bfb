"""Why one card and not another. Only `comparing` and `sampled` need NumPy."""

from thulla_desktop.coach.contrast.facts import LATER_TRICKS, Contrast, Difference, Motif

__all__ = ["LATER_TRICKS", "Contrast", "Difference", "Motif"]
