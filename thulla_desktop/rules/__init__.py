"""The rules of Thulla. No clock, no global random state and no I/O."""

from thulla_desktop.rules.cards import Card, CardSet, Suit
from thulla_desktop.rules.chance import numbered_deal
from thulla_desktop.rules.deal import Deal
from thulla_desktop.rules.errors import IllegalMoveError, MalformedError, ThullaError
from thulla_desktop.rules.house import PRESETS, HouseRules
from thulla_desktop.rules.moves import Draw, Move, Play, Take, parse_move
from thulla_desktop.rules.record import from_record, read_record, to_record
from thulla_desktop.rules.view import View

__all__ = [
    "PRESETS",
    "Card",
    "CardSet",
    "Deal",
    "Draw",
    "HouseRules",
    "IllegalMoveError",
    "MalformedError",
    "Move",
    "Play",
    "Suit",
    "Take",
    "ThullaError",
    "View",
    "from_record",
    "numbered_deal",
    "parse_move",
    "read_record",
    "to_record",
]
