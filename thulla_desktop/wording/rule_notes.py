"""Spots the moments when a house rule decides something, so that it can explain itself."""

from typing import NamedTuple

from thulla_desktop.rules import Deal, HouseRules
from thulla_desktop.rules.events import (
    Event,
    Exit,
    GotAway,
    LeadPassed,
    MustDraw,
    PickedUp,
    Played,
    Took,
)
from thulla_desktop.wording.house_rules import option_title, wording_in_force
from thulla_desktop.wording.i18n import _


class RuleNote(NamedTuple):
    key: str
    """What the settings remember it by."""
    title: str
    text: str


def rule_note(event: Event, before: Deal) -> RuleNote | None:
    """The note for one of the events of the move that was made in the position `before`."""
    rules, two_in = before.rules, len(before.seats_in) == 2
    match event:
        case Played() if before.trick_number == 1 and event.off_suit:
            return _note(rules, "first_trick")
        case Played() if rules.direction == "anticlockwise":
            return _note(rules, "direction")
        case MustDraw():
            return _note(rules, "last_two" if event.last_two else "last_card")
        case GotAway(how=Exit.AT_ONCE):
            return _note(rules, "last_card")
        case GotAway(how=Exit.ESCAPED):
            by_last_card = not two_in and rules.last_card == "escape"
            return _note(rules, "last_card" if by_last_card else "last_two")
        case GotAway(how=Exit.SUDDEN_DEATH):
            return _note(rules, "sudden_death")
        case PickedUp() if two_in and before.drawn_lead and not rules.sudden_death:
            return _note(rules, "sudden_death")
        case PickedUp(seat) if not two_in and not before.counts[seat]:
            text = _("Nobody is away until the trick ends, so a thulla can bring a last card back.")
            return _note(rules, "last_card", "brought_back", text)
        case LeadPassed(after_thulla=True):
            text = _("Everyone who followed suit is already away, so nobody picks this thulla up.")
            return _note(rules, "last_card", "no_pickup", text)
        case LeadPassed():
            return _note(rules, "next_lead")
        case Took():
            return _note(rules, "take_hand")
    return None


def _note(rules: HouseRules, option: str, case: str = "", text: str = "") -> RuleNote:
    wording = wording_in_force(rules, option)
    title = _("House rule “{setting}” is set to “{value}”")
    return RuleNote(
        f"{option}={case or getattr(rules, option)}",
        title.format(setting=option_title(option), value=wording.name),
        text or wording.sentence,
    )
