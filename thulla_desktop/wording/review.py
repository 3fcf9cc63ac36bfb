"""The review's findings, as sentences."""

from collections.abc import Sequence
from typing import assert_never

from thulla_desktop.coach.advice import BestChance, Void
from thulla_desktop.coach.review import Verdict, oversights
from thulla_desktop.counting import Clue
from thulla_desktop.rules import Take
from thulla_desktop.wording.hints import reason_sentence
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.phrases import card_count, card_name, percent, suit_name


def headline(verdict: Verdict, names: Sequence[str]) -> str:
    view, move, mistake = verdict.decision.view, verdict.decision.move, verdict.mistake
    assert mistake is not None
    if isinstance(move, Take):
        return _("Trick {trick}: you took {name}’s hand, and leaving it was better").format(
            trick=view.trick_number, name=names[view.next_seat(move.seat)]
        )
    assert mistake.better is not None
    return _("Trick {trick}: you played the {played}, and the {better} was better").format(
        trick=view.trick_number, played=card_name(move.card), better=card_name(mistake.better)
    )


def warning(verdict: Verdict, names: Sequence[str]) -> str:
    """The fact that should have warned the player."""
    view, move, mistake = verdict.decision.view, verdict.decision.move, verdict.mistake
    if mistake and mistake.sign:
        return _sign_sentence(mistake.sign, names)
    assert isinstance(move, Take)
    giver = view.next_seat(move.seat)
    return _("It let {name} get away, and gave you {cards} more to be rid of.").format(
        name=names[giver], cards=card_count(view.counts[giver])
    )


def merit(verdict: Verdict, names: Sequence[str]) -> str:
    """What was good about the better card, if one fact tells."""
    mistake = verdict.mistake
    if not (mistake and mistake.better and mistake.reason) or mistake.reason == BestChance():
        return ""
    return _("Why the {card}? {reason}").format(
        card=card_name(mistake.better),
        reason=reason_sentence(mistake.reason, mistake.better, names),
    )


def chances(verdict: Verdict) -> str:
    assert verdict.mistake is not None
    sentence = (
        _("Against perfect play your move loses {after} of the time. It could have been {before}.")
        if verdict.is_solved
        else _("Your move put your chance of losing at {after}. It could have been {before}.")
    )
    return sentence.format(after=percent(verdict.chance), before=percent(verdict.mistake.chance))


def _sign_sentence(sign: oversights.Sign, names: Sequence[str]) -> str:
    match sign:
        case Void():
            return _void_sentence(sign, names)
        case oversights.CouldDuck(seat, card, trick, void):
            duck = _("{name} had picked up the {card} in trick {trick}, so could stay under you.")
            ducked = duck.format(name=names[seat], card=card_name(card), trick=trick)
            return f"{_void_sentence(void, names)} {ducked}"
        case oversights.ThinSuit(suit, out, chance):
            return _("With {out} still out in {suit}, the chance of a thulla was {chance}.").format(
                out=out, suit=suit_name(suit), chance=percent(chance)
            )
        case oversights.KnownHand():
            return _known_hand_sentence(sign, names[sign.seat])
        case oversights.SpentWayOut(card):
            return _("Nothing still out was lower than your {card}: it was worth keeping.").format(
                card=card_name(card)
            )
        case oversights.KeptHigh(card, lower, out):
            return ngettext(
                "The {card} that you kept was higher than the only other one still out.",
                "The {card} that you kept was higher than {lower} of the {out} {suit} still out.",
                out,
            ).format(card=card_name(card), lower=lower, out=out, suit=suit_name(card.suit))
        case oversights.TookLead(top):
            return _("You played last, so going over the {top} left you with the lead.").format(
                top=card_name(top)
            )
        case oversights.SuitCount(suit, held, out):
            return _("In {suit} you held {held}, and the others had {out} between them.").format(
                suit=suit_name(suit), held=held, out=out
            )
        case _:
            assert_never(sign)


def _void_sentence(void: Void, names: Sequence[str]) -> str:
    sentence = {
        Clue.SHOWED_VOID: _("{name} had shown no {suit} in trick {trick}."),
        Clue.VOID_AGAIN: _(
            "{name} had shown no {suit} in trick {trick}, and had none left of those gained since."
        ),
    }.get(
        void.evidence.clue, _("The cards seen by trick {trick} showed that {name} had no {suit}.")
    )
    return sentence.format(
        name=names[void.seat], suit=suit_name(void.suit), trick=void.evidence.trick
    )


def _known_hand_sentence(sign: oversights.KnownHand, name: str) -> str:
    holdings = [
        " ".join(map(card_name, sign.cards.of_suit(suit)))
        or _("no {suit}").format(suit=suit_name(suit))
        for suit in sign.suits
    ]
    sentence = (
        _("With two left, you could work out that {name} held {0}.")
        if len(holdings) == 1
        else _("With two left, you could work out that {name} held {0} and {1}.")
    )
    return sentence.format(*holdings, name=name)
