"""Settings and tables as JSON. Reading forgives anything: what makes no sense is left out."""

import json
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any

from thulla_desktop.players.roster import DEFAULT_PLAYER, ROSTER, ComputerPlayer
from thulla_desktop.rules import HouseRules, ThullaError
from thulla_desktop.rules.position import MAX_SEATS, MIN_SEATS
from thulla_desktop.session.settings import COUNTER_STEPS, GENDERS, SIZES, SPEEDS, Settings
from thulla_desktop.session.setup import (
    CHARACTERS,
    MAX_DEALS,
    MAX_LOSSES,
    PERSON,
    Controller,
    Format,
    Seat,
    TableSetup,
)

_OPTIONAL_SEAT_KEYS = ("player_numbers", "portraits", "genders", "colours")
OPTIONAL_SETUP_KEYS = (*_OPTIONAL_SEAT_KEYS, "characters", "losses_allowed")
"""Those that `setup_to_json` leaves out when they have nothing to say."""

_SETTING_CHOICES: dict[str, Any] = {
    "speed": SPEEDS,
    "counter": COUNTER_STEPS,
    "volume": range(101),
    "size": SIZES,
    "gender": GENDERS,
}


def dump(value: object) -> str:
    """Compact ASCII JSON, in which a set is a sorted list."""
    return json.dumps(value, separators=(",", ":"), default=sorted)


def load_object(text: object) -> dict[str, Any]:
    value = _load(text)
    return value if isinstance(value, dict) else {}


def load_name(text: object) -> str:
    value = _load(text)
    return value if isinstance(value, str) else ""


def settings_to_json(settings: Settings) -> dict[str, Any]:
    return {field.name: getattr(settings, field.name) for field in fields(settings)}


def settings_from_json(data: dict[str, Any]) -> Settings:
    chosen: dict[str, Any] = {}
    for name, default in settings_to_json(Settings()).items():
        value = data.get(name)
        if isinstance(default, frozenset) and isinstance(value, list):
            value = frozenset(item for item in value if isinstance(item, str))
        if type(value) is type(default) and value in _SETTING_CHOICES.get(name, [value]):
            chosen[name] = value
    return replace(Settings(), **chosen)


def seats_to_json(seats: tuple[Seat, ...]) -> dict[str, Any]:
    """`characters` is left out when each seat has the character with its own number."""
    characters = [seat.character for seat in seats]
    numbers = [seat.player_number for seat in seats]
    portraits = [seat.portrait for seat in seats]
    genders = [seat.gender for seat in seats]
    colours = [seat.colour for seat in seats]
    return {
        "names": [seat.name for seat in seats],
        **({"player_numbers": numbers} if any(numbers) else {}),
        "levels": [_level(seat.controller) for seat in seats],
        **({"portraits": portraits} if any(portraits) else {}),
        **({"genders": genders} if any(genders) else {}),
        **({"colours": colours} if any(colours) else {}),
    } | ({} if characters == list(range(len(seats))) else {"characters": characters})


def seats_from_json(data: dict[str, Any], count: int) -> tuple[Seat, ...]:
    """Exactly `count` seats. A level that this version lacks becomes the default level."""

    def column(key: str, default: str) -> list[object]:
        values = data.get(key)
        return values if isinstance(values, list) and len(values) == count else [default] * count

    columns = column("names", ""), column("levels", DEFAULT_PLAYER.key), column("characters", "")
    extras = (column(key, "") for key in _OPTIONAL_SEAT_KEYS)
    return tuple(
        Seat(
            name if isinstance(name, str) else "",
            _controller(level),
            character if type(character) is int and 0 <= character < len(CHARACTERS) else None,
            player_number=number if type(number) is int and 1 <= number <= MAX_SEATS else None,
            portrait=portrait if isinstance(portrait, str) else "",
            gender=str(gender) if gender in GENDERS else "",
            colour=colour if type(colour) is int and 0 <= colour < MAX_SEATS else None,
        )
        for name, level, character, number, portrait, gender, colour in zip(
            *columns, *extras, strict=True
        )
    )


def setup_to_json(setup: TableSetup) -> dict[str, Any]:
    return {
        **seats_to_json(setup.seats),
        "rules": setup.rules.to_json(),
        "deals": setup.deals,
        "format": setup.format.value,
        "losses": setup.losses,
        "loser_deals": setup.loser_deals,
        **({} if setup.losses_allowed is None else {"losses_allowed": setup.losses_allowed}),
    }


def setup_from_json(data: dict[str, Any]) -> TableSetup:
    setup = TableSetup()
    levels, deals = data.get("levels"), data.get("deals")
    if isinstance(levels, list) and MIN_SEATS <= len(levels) <= MAX_SEATS:
        setup = replace(setup, seats=seats_from_json(data, len(levels)))
    if type(deals) is int and 1 <= deals <= MAX_DEALS:
        setup = replace(setup, deals=deals)
    if type(losses := data.get("losses")) is int and 1 <= losses <= MAX_LOSSES:
        setup = replace(setup, losses=losses)
    if type(allowed := data.get("losses_allowed")) is int and allowed >= 0:
        setup = replace(setup, losses_allowed=allowed)
    with suppress(ValueError):
        setup = replace(setup, format=Format(str(data.get("format"))))
    with suppress(ThullaError):
        setup = replace(setup, rules=HouseRules.from_json(data.get("rules")))
    return replace(setup, loser_deals=data.get("loser_deals") is True)


def _level(controller: Controller) -> str | None:
    return controller.key if isinstance(controller, ComputerPlayer) else None


def _controller(level: object) -> Controller:
    if level is None:
        return PERSON
    player = ROSTER.get(level) if isinstance(level, str) else None
    return player if player and player.is_offered else DEFAULT_PLAYER


def _load(text: object) -> object:
    try:
        return json.loads(text) if isinstance(text, str) else None
    except (ValueError, RecursionError):
        return None
