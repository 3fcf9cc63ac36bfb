"""The house rules in a player's words."""

from typing import NamedTuple

from thulla_desktop.rules import HouseRules
from thulla_desktop.wording.i18n import _


class ValueWords(NamedTuple):
    name: str
    sentence: str


def preset_names() -> dict[str, str]:
    return {"getaway": _("Get Away"), "thulla": _("Thulla"), "punjab": _("Punjab")}


def rules_name(rules: HouseRules) -> str:
    if rules.preset is None:
        return _("Your own rules")
    return _("{preset} rules").format(preset=preset_names()[rules.preset])


def option_title(option: str) -> str:
    return {
        "direction": _("Direction"),
        "first_trick": _("First trick"),
        "last_card": _("Last card"),
        "last_two": _("Last two players"),
        "next_lead": _("Next lead"),
        "sudden_death": _("Sudden death"),
        "take_hand": _("Taking a hand"),
    }[option]


def option_wordings(option: str) -> dict[object, ValueWords]:
    """Each of the option's values, with its name and one sentence that explains it."""
    wordings: dict[str, dict[object, ValueWords]] = {
        "direction": {
            "clockwise": ValueWords(_("Clockwise"), _("Dealing and play pass to the left.")),
            "anticlockwise": ValueWords(
                _("Anticlockwise"), _("Dealing and play pass to the right.")
            ),
        },
        "first_trick": {
            "safe": ValueWords(
                _("Safe"),
                _("Nobody picks up the first trick: a player with no spades just throws any card."),
            ),
            "open": ValueWords(
                _("Open"),
                _("The first trick is like any other: after a thulla, the A♠ picks it up."),
            ),
        },
        "last_card": {
            "draw_discard": ValueWords(
                _("Draw a discard"),
                _(
                    "If your last card wins the trick, you draw from the "
                    "discards and lead that card."
                ),
            ),
            "draw_hand": ValueWords(
                _("Draw from a hand"),
                _(
                    "If your last card wins the trick, you draw from the "
                    "next hand and lead that card."
                ),
            ),
            "escape": ValueWords(
                _("No draw"),
                _(
                    "If your last card wins the trick you get away, "
                    "unless a thulla makes you pick up."
                ),
            ),
            "escape_at_once": ValueWords(
                _("Away at once"),
                _("With three or more in, you are away the moment you play your last card."),
            ),
        },
        "last_two": {
            "draw_discard": ValueWords(
                _("Draw a discard"),
                _("With two left, a last card that wins the trick draws from the discards."),
            ),
            "draw_hand": ValueWords(
                _("Draw from a hand"),
                _("With two left, a last card that wins the trick draws from the other hand."),
            ),
            "escape": ValueWords(
                _("No draw"),
                _("With two left, a winning last card gets away if the other still holds cards."),
            ),
        },
        "next_lead": {
            "next_highest": ValueWords(
                _("Next highest"),
                _("When the winner of a trick gets away, the next highest card leads."),
            ),
            "next_seat": ValueWords(
                _("Next seat"), _("When the winner of a trick gets away, the next seat leads.")
            ),
        },
        "sudden_death": {
            False: ValueWords(
                _("Off"),
                _("With two left, a thulla on a drawn card is picked up, and play goes on."),
            ),
            True: ValueWords(
                _("On"),
                _("With two left, a thulla on your drawn card loses you the deal on the spot."),
            ),
        },
        "take_hand": {
            "off": ValueWords(_("Nobody"), _("Nobody may take another player’s hand.")),
            "leader": ValueWords(
                _("The leader"),
                _(
                    "Before a trick, the leader may take the next "
                    "player’s hand, who then gets away."
                ),
            ),
            "anyone": ValueWords(
                _("Anyone"),
                _("Before a trick, anyone may take the next player’s hand. That player gets away."),
            ),
        },
    }
    return wordings[option]


def wording_in_force(rules: HouseRules, option: str) -> ValueWords:
    return option_wordings(option)[getattr(rules, option)]
