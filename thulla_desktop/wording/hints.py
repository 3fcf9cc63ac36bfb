"""A hint's facts, as sentences."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from thulla_desktop.coach import advice
from thulla_desktop.rules import Card, CardSet
from thulla_desktop.wording.contrast import difference_sentence
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import card_name, percent, suit_name

_HOPELESS = 0.98
_WIDEST_EQUAL = 0.05


def hint_sentence(hint: advice.Hint, names: Sequence[str]) -> str:
    if (take := hint.take) and take.take:
        return _(
            "Take {name}’s hand (T). Your chance of losing falls from {before} to {after}."
        ).format(
            name=names[take.giver], before=percent(take.if_declined), after=percent(take.if_taken)
        )
    others = marked_equal(hint.chances, hint.equal) - CardSet([hint.card])
    compared = hint.contrast
    has_reason = compared is not None and (compared.difference or not compared.is_equal)
    sentence = _frame(hint, len(others)).format(
        card=card_name(hint.card),
        suit=suit_name(hint.card.suit),
        versus="" if hint.versus is None else card_name(hint.versus),
        others=card_name(min(others)) if others else "",
        reason=difference_sentence(compared, names) if compared and has_reason else "",
    )
    return sentence.strip()


def study_hint_sentence(hint: advice.Hint, names: Sequence[str]) -> str:
    """For the analysis table, which gives the best card even where a take is better still."""
    sentence = hint_sentence(replace(hint, take=None), names)
    if (take := hint.take) and take.take:
        remark = _("Taking {name}’s hand would cut your chance of losing from {before} to {after}.")
        sentence += " " + remark.format(
            name=names[take.giver], before=percent(take.if_declined), after=percent(take.if_taken)
        )
    return sentence


def chance_notes(chances: Mapping[Card, float]) -> dict[Card, str]:
    """What the table shows on each card."""
    return {card: percent(chance) for card, chance in chances.items()}


def marked_equal(chances: Mapping[Card, float], equal: CardSet) -> CardSet:
    """The cards to call about equal. The judge may fail to tell apart some that are far apart.

    It would also puzzle if a card that is not among them had a lower figure.
    """
    worse = [chance for card, chance in chances.items() if card not in equal]
    most = min([min(chances.values()) + _WIDEST_EQUAL, *worse])
    return CardSet(card for card in equal if chances[card] <= most)


def _frame(hint: advice.Hint, equal_others: int) -> str:
    chance = hint.chances[hint.card]
    if len(hint.chances) == 1:
        return _forced(hint.reason)
    if hint.versus is None:
        if chance == 1:
            return _("Proven: against the best play, every card loses. Hope for a slip.")
        if chance == 0:
            return _("Proven: every card gets you away.")
        if chance >= _HOPELESS:
            return _("It makes no difference: every card is all but sure to lose.")
        if equal_others < len(hint.chances) - 1:
            return _("No card is clearly better than another: try the {card}. {reason}")
        return _("All about equal: try the {card}. {reason}")
    if chance == 0:
        return _("Proven: the {card} gets you away, and the {versus} may not. {reason}")
    if not equal_others:
        return _("Play the {card}, not the {versus}. {reason}")
    if equal_others > 1:
        return _("Play the {card} (one of several as good), not the {versus}. {reason}")
    return _("Play the {card} (about equal to {others}), not the {versus}. {reason}")


def _forced(reason: advice.Reason) -> str:
    match reason:
        case advice.OpeningAce():
            return _("The {card} must open the deal.")
        case advice.OnlyCard():
            return _("You must follow suit, and the {card} is all that you have in {suit}.")
        case advice.GetsAway():
            return _("The {card} is your last card, and with it you get away.")
    return _("The {card} is your last card, so there is nothing to choose.")
