"""A player's preferences."""

from dataclasses import dataclass

SPEEDS = ("slow", "normal", "fast", "instant")
COUNTER_STEPS = ("everything", "voids", "off")
"""In the order in which a learner gives the help up."""
SIZES = (100, 125, 150)
GENDERS = ("", "woman", "man")


@dataclass(frozen=True, slots=True)
class Settings:
    speed: str = "normal"
    volume: int = 70
    """From 0 to 100."""
    muted: bool = False
    auto_play: bool = False
    """Whether an only legal card plays by itself."""
    counter: str = "off"
    full_screen: bool = False
    lessons_offered: bool = False
    """Whether the menu's offer of lessons has been answered."""
    explained: frozenset[str] = frozenset()
    """The house rules that have explained themselves at the table, as `option=value`."""
    language: str = ""
    """A language's code. Until one is chosen, the system's language is used."""
    welcomed: bool = False
    """Whether the first start's offer of a language and large cards has been answered."""
    size: int = 100
    """Of text and cards, in percent."""
    table_theme: str = "green"
    card_back: str = "phulkari"
    four_colour: bool = False
    sort_by_rank: bool = False
    """Whether a hand is sorted by rank instead of by suit."""
    high_cards_first: bool = False
    reduced_motion: bool = False
    confirm_play: bool = False
    """Whether a card must be chosen twice to be played."""
    spoken: bool = False
    reactions: bool = True
    """Whether the regulars react to the play."""
    portrait: str = ""
    """Empty until one is chosen."""
    gender: str = ""
    """What sentences about the player agree with. Empty if it is not said."""

    @property
    def is_enlarged(self) -> bool:
        return self.size > SIZES[0]

    def comforts(self) -> "Settings":
        """Fresh settings that the same person can still read or hear."""
        return Settings(
            language=self.language, welcomed=self.welcomed, size=self.size, spoken=self.spoken
        )
