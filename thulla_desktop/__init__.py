"""Thulla, the Punjabi shedding game, for the desktop."""

__version__ = "0.2.0"
