"""A hint's facts, as sentences."""

from collections.abc import Sequence
from typing import assert_never

from thulla_desktop.coach import advice
from thulla_desktop.counting import Clue
from thulla_desktop.rules import Card, CardSet
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.phrases import card_name, percent, suit_name, with_and

_MOST_EQUALS_NAMED = 2


def hint_sentence(hint: advice.Hint, names: Sequence[str]) -> str:
    if (take := hint.take) and take.take:
        return _(
            "Take {name}’s hand (T). Your chance of losing falls from {before} to {after}."
        ).format(
            name=names[take.giver], before=percent(take.if_declined), after=percent(take.if_taken)
        )
    others = hint.equal - CardSet([hint.card])
    if not hint.is_proven:
        frame = _frame_for_estimate(len(others), len(hint.chances) - 1)
    elif hint.chances[hint.card] == 0:
        frame = _("Proven: the {card} gets you away. {reason}")
    else:
        frame = _("A proven ending: try the {card}. {reason}")
    return frame.format(
        card=card_name(hint.card),
        others=with_and(map(card_name, others)) if others else "",
        reason=reason_sentence(hint.reason, hint.card, names),
    )


def _frame_for_estimate(equal_others: int, others: int) -> str:
    if not equal_others:
        return _("Play the {card}. {reason}")
    if equal_others == others:
        return _("All about equal: try the {card}. {reason}")
    if equal_others > _MOST_EQUALS_NAMED:
        return _("Several are about equal: try the {card}. {reason}")
    return _("Play the {card} (about equal to {others}). {reason}")


def reason_sentence(reason: advice.Reason, card: Card, names: Sequence[str]) -> str:
    """Why `card` is the one to play."""
    facts: dict[str, object] = {"card": card_name(card), "suit": suit_name(card.suit)}
    for field in reason.__slots__:
        value = getattr(reason, field)
        if isinstance(value, advice.Void):
            facts |= {"void": _void_clause(value, names), "name": names[value.seat]}
        elif isinstance(value, Card):
            facts[field] = card_name(value)
        elif isinstance(value, CardSet):
            facts[field] = with_and(map(card_name, value)) if value else ""
        elif field == "seat":
            facts["seat"] = names[value]
        elif field == "suit":
            facts["other_suit"] = suit_name(value)
        else:
            facts[field] = percent(value) if field.endswith("chance") else value
    return _template(reason).format(**facts)


def _void_clause(void: advice.Void, names: Sequence[str]) -> str:
    shown = void.evidence.clue is Clue.SHOWED_VOID
    clause = _("{name} has shown no {suit}") if shown else _("{name} can have no {suit} left")
    return clause.format(name=names[void.seat], suit=suit_name(void.suit))


def _template(reason: advice.Reason) -> str:
    match reason:
        case advice.OpeningAce():
            return _("It must open the deal.")
        case advice.OnlyCard():
            return _("You must follow suit, and you have no other {suit}.")
        case advice.GetsAway():
            return _("It is your last card, and with it you are out.")
        case advice.LastCard():
            return _("It is your last card, so there is nothing to choose.")
        case advice.FreeTrick():
            return _("Nobody picks up the first trick, so shed a high one.")
        case advice.PlaysLast():
            return _("You play last, so no thulla can come: shed your highest.")
        case advice.Ducks():
            return _("It stays under {seat}’s {top}, so you cannot be the one to pick up.")
        case advice.DucksThulla():
            return _("{void}, so a thulla is coming: stay under {seat}’s {top}.")
        case advice.LeavesLead():
            return _("It stays under {seat}’s {top}, so you will not have to lead.")
        case advice.ForcesDraw():
            return _("It stays under {seat}’s last card, so {seat} has to draw another.")
        case advice.CannotDuck():
            return _(
                "You cannot get under the {top}, and a low card is the likeliest to be beaten."
            )
        case advice.PicksUpAnyway():
            return _("{void} and plays next, so you pick up whichever you play.")
        case advice.WantsPickup():
            return _("Picking up would bring you the {low}, a low card that you can use.")
        case advice.ShedsWhileSafe():
            return _(
                "The others hold {out} of the {suit}, so a thulla is unlikely ({thulla_chance})."
            )
        case advice.SetsUpThulla(lower=lower) if not lower:
            return _("{void}, and nobody can go under yours: another should pick up.")
        case advice.SetsUpThulla():
            return _("{void}, and only the {lower} can go under yours: another should pick up.")
        case advice.ForcesHigher():
            return _("All of {seat}’s {suit} are higher, so {seat} must beat it.")
        case advice.LeadsLow(lower=lower) if not lower:
            return _("No card still out is lower, so someone else should take this trick.")
        case advice.LeadsLow(lower=lower):
            return ngettext(
                "Of the cards still out only the {lower} is lower, so another should win it.",
                "Of the cards still out only the {lower} are lower, so another should win it.",
                len(lower),
            )
        case advice.SafestSuit():
            return _(
                "Of your suits, {suit} are the least likely to meet a thulla ({thulla_chance})."
            )
        case advice.LeastRisk():
            return _("No other lead is less likely to come back with a thulla ({pickup_chance}).")
        case advice.NoSafeLead():
            return _("{seat} can follow none of your suits, so any lead comes back with a thulla.")
        case advice.AffordsThulla():
            return _("{void}, but you can afford to pick up: your {low} is a way out.")
        case advice.InvitesThulla():
            return _("{void}, so expect to pick up, but then the next lead is yours.")
        case advice.KeepsExit():
            return _("Save your {low} for later: nobody else has a lower one.")
        case advice.EmptiesSuit():
            return _("With no {suit} left, you can give a thulla when they are led.")
        case advice.ShortensSuit(left):
            return ngettext(
                "Shed your one other card in {suit} too, and you can give a thulla on them.",
                "Shed your {left} other cards in {suit} too, and you can give a thulla on them.",
                left,
            )
        case advice.ThrowsHigh(lower=lower, out=out) if lower == out:
            return _("It is higher than all the {suit} still out, so be rid of it now.")
        case advice.ThrowsHigh():
            return _(
                "It is higher than {lower} of the {out} {suit} still out, so be rid of it now."
            )
        case advice.ThrowsUnleadable():
            return _("{void}, so leading one could bring it back: be rid of it now.")
        case advice.FillsVoid():
            return _(
                "{void}, but picks this one up, and so must follow when you lead your lower one."
            )
        case advice.HighestOfEquals():
            return _("It is just as good as your {kept} now, so play the higher one.")
        case advice.Strands():
            return _(
                "After this {seat} is stuck with the lead: you can duck or throw off every time."
            )
        case advice.RemovesExit():
            return _("It leaves {seat} one way fewer to put you on lead in {suit}.")
        case advice.KeepsWayOut():
            return _("Your {other_suit} can still force {seat} to take the lead later.")
        case advice.SuddenDeath():
            return _("You cannot follow {seat}’s drawn card, so any thulla ends the deal.")
        case advice.NoEscape():
            return _(
                "Every card loses unless {seat} slips, and this leaves the most room for that."
            )
        case advice.BestChance():
            return _("No single fact decides it, but it does best when the deal is played out.")
        case _:
            assert_never(reason)
