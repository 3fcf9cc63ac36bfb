"""The seven house rules and the three presets."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any, Literal, get_args

from thulla_desktop.rules.errors import MalformedError, cause, quoted

Direction = Literal["clockwise", "anticlockwise"]
FirstTrick = Literal["safe", "open"]
LastCard = Literal["draw_discard", "draw_hand", "escape", "escape_at_once"]
LastTwo = Literal["draw_discard", "draw_hand", "escape"]
NextLead = Literal["next_highest", "next_seat"]
TakeHand = Literal["off", "leader", "anyone"]

OPTIONS: Mapping[str, tuple[str | bool, ...]] = MappingProxyType(
    {
        "direction": get_args(Direction),
        "first_trick": get_args(FirstTrick),
        "last_card": get_args(LastCard),
        "last_two": get_args(LastTwo),
        "next_lead": get_args(NextLead),
        "sudden_death": (False, True),
        "take_hand": get_args(TakeHand),
    }
)


@dataclass(frozen=True, slots=True)
class HouseRules:
    """One household's way of playing. The defaults are the `getaway` preset."""

    direction: Direction = "clockwise"
    first_trick: FirstTrick = "safe"
    last_card: LastCard = "draw_discard"
    last_two: LastTwo = "draw_discard"
    next_lead: NextLead = "next_highest"
    sudden_death: bool = False
    take_hand: TakeHand = "off"

    def __post_init__(self) -> None:
        for option, values in OPTIONS.items():
            value = getattr(self, option)
            if not isinstance(value, str | bool) or value not in values:
                choices = ", ".join(str(each).lower() for each in values)
                raise MalformedError(
                    cause(
                        "{option} cannot be {value} (choose from {choices})",
                        option=option,
                        value=quoted(value),
                        choices=choices,
                    )
                )

    @property
    def step(self) -> int:
        """What play adds to a seat's number as it goes round."""
        return 1 if self.direction == "clockwise" else -1

    @property
    def preset(self) -> str | None:
        """The name of the preset that these rules equal, if any."""
        return next((name for name, rules in PRESETS.items() if rules == self), None)

    def with_option(self, option: str, value: object) -> HouseRules:
        if option not in OPTIONS:
            raise MalformedError(cause("unknown rule {option}", option=quoted(option)))
        change: dict[str, Any] = {option: value}
        return replace(self, **change)

    def to_json(self) -> dict[str, str | bool]:
        """The nearest preset, and the options that differ from it."""
        differences = {
            name: {
                option: getattr(self, option)
                for option in OPTIONS
                if getattr(self, option) != getattr(preset, option)
            }
            for name, preset in PRESETS.items()
        }
        nearest = min(differences, key=lambda name: len(differences[name]))
        return {"preset": nearest, **differences[nearest]}

    @classmethod
    def from_json(cls, data: object) -> HouseRules:
        if not isinstance(data, dict):
            raise MalformedError(
                cause(
                    '"rules" must be an object, such as {example}', example='{"preset": "getaway"}'
                )
            )
        options = {_tidy(option): _tidy(value) for option, value in data.items()}
        name = options.pop("preset", DEFAULT_PRESET)
        if not isinstance(name, str) or name not in PRESETS:
            choices = ", ".join(PRESETS)
            raise MalformedError(
                cause(
                    "unknown preset {name} (choose from {choices})",
                    name=quoted(name),
                    choices=choices,
                )
            )
        rules = PRESETS[name]
        for option, value in options.items():
            rules = rules.with_option(str(option), value)
        return rules


def _tidy(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


DEFAULT_PRESET = "getaway"
PRESETS: Mapping[str, HouseRules] = MappingProxyType(
    {
        "getaway": HouseRules(),
        "thulla": HouseRules(
            first_trick="open", last_card="escape_at_once", last_two="draw_hand", sudden_death=True
        ),
        "punjab": HouseRules(sudden_death=True, take_hand="anyone"),
    }
)
