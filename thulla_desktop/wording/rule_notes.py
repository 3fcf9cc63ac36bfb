"""Spots the moments when a house rule decides something, and explains it as a relative would."""

from typing import NamedTuple

from thulla_desktop.rules import Deal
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
from thulla_desktop.wording.i18n import _


class RuleNote(NamedTuple):
    key: str
    """What the settings remember it by."""
    title: str
    text: str


def rule_note(event: Event, before: Deal) -> RuleNote | None:
    """The note for one of the events of the move that was made in the position `before`."""
    key = _key(event, before)
    return RuleNote(key, *_words()[key]) if key else None


def _key(event: Event, before: Deal) -> str | None:
    """The option that decided, with its value or the special case of it that has come up."""
    rules, two_in = before.rules, len(before.seats_in) == 2
    match event:
        case Played() if before.trick_number == 1 and event.off_suit:
            option = "first_trick"
        case Played() if rules.direction == "anticlockwise" and not two_in:
            option = "direction"
        case MustDraw():
            option = "last_two" if event.last_two else "last_card"
        case GotAway(how=Exit.AT_ONCE):
            option = "last_card"
        case GotAway(how=Exit.ESCAPED):
            option = "last_card" if not two_in and rules.last_card == "escape" else "last_two"
        case GotAway(how=Exit.SUDDEN_DEATH):
            option = "sudden_death"
        case PickedUp() if two_in and before.drawn_lead and not rules.sudden_death:
            option = "sudden_death"
        case PickedUp(seat) if not two_in and not before.counts[seat]:
            return "last_card=brought_back"
        case LeadPassed(after_thulla=True):
            return "last_card=no_pickup"
        case LeadPassed():
            option = "next_lead"
        case Took() if rules.take_hand != "off":
            option = "take_hand"
        case _:
            return None
    return f"{option}={getattr(rules, option)}"


def _words() -> dict[str, tuple[str, str]]:
    draw, no_draw = _("Nobody leaves with the lead"), _("We don’t draw here")
    who_leads, take = _("So who leads now?"), _("We may take a hand here")
    return {
        "direction=anticlockwise": (
            _("We play anticlockwise"),
            _("Dealing and play pass to the right."),
        ),
        "first_trick=safe": (
            _("No thulla in the first trick"),
            _("No spades? Throw any card. Nobody picks this trick up."),
        ),
        "first_trick=open": (
            _("A thulla counts from the start"),
            _("Even in the first trick, so whoever led the A♠ picks up."),
        ),
        "last_card=draw_discard": (
            draw,
            _("Win with your last card, and you draw one from the pile to lead."),
        ),
        "last_card=draw_hand": (
            draw,
            _("Win with your last card, and you draw one from the next player to lead."),
        ),
        "last_card=escape": (no_draw, _("Win the trick with your last card, and you are away.")),
        "last_card=escape_at_once": (
            _("Last card down, and away"),
            _("With three or more in, you don’t wait for the trick to end."),
        ),
        "last_card=brought_back": (
            _("Not away yet!"),
            _("Nobody is away until the trick ends, so a thulla can bring a last card back."),
        ),
        "last_card=no_pickup": (
            _("That thulla hits nobody"),
            _("Everyone who followed suit is already away, so nobody picks this thulla up."),
        ),
        "last_two=draw_discard": (
            draw,
            _("With two left, win with your last card and you draw from the pile."),
        ),
        "last_two=draw_hand": (
            draw,
            _("With two left, win with your last card and you draw from the other player."),
        ),
        "last_two=escape": (
            no_draw,
            _("With two left, a winning last card gets away if the other still holds cards."),
        ),
        "next_lead=next_highest": (
            who_leads,
            _("The winner has got away, so whoever played the next highest leads."),
        ),
        "next_lead=next_seat": (
            who_leads,
            _("The winner has got away, so the next player leads."),
        ),
        "sudden_death=True": (
            _("Caught on the drawn card"),
            _("With two left, a thulla on your drawn card loses you the deal on the spot."),
        ),
        "sudden_death=False": (
            _("It isn’t over yet"),
            _("With two left, a thulla on a drawn card is picked up, and play goes on."),
        ),
        "take_hand=leader": (
            take,
            _("Before you lead, you may take all the next player’s cards. They get away."),
        ),
        "take_hand=anyone": (
            take,
            _("Between tricks, anyone may take all the next player’s cards. They get away."),
        ),
    }
