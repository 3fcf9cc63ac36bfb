"""A player's preferences."""

from dataclasses import dataclass

SPEEDS = ("slow", "normal", "fast", "instant")


@dataclass(frozen=True, slots=True)
class Settings:
    speed: str = "normal"
    volume: int = 70
    """From 0 to 100."""
    muted: bool = False
    auto_play: bool = False
    """Whether an only legal card plays by itself."""
    full_screen: bool = False
    explained: frozenset[str] = frozenset()
    """The house rules that have explained themselves at the table, as `option=value`."""
