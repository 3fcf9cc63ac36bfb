"""The spoken mode. It watches the scenes from outside, and is imported only once it is on."""

from thulla_desktop.scenes.spoken.mode import SpokenMode

__all__ = ["SpokenMode"]
