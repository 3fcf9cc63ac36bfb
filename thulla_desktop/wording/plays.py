"""What will come of a card, what a choice suggests, and how an answer bears on the play."""

from collections.abc import Sequence

from thulla_desktop.coach.quiz import Facts, Lead, Question, Skill
from thulla_desktop.coach.quiz.forecasts import Ground, forecast
from thulla_desktop.coach.quiz.inferences import HOW_OFTEN_RIGHT, Inference, Tell, inference_from
from thulla_desktop.rules import Card, Suit
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import SUIT_ORDER, card_name, percent, suit_name, with_and


def forecast_sentence(facts: Facts, card: Card, names: Sequence[str]) -> str:
    found, top = forecast(facts, card), facts.view.top
    assert found
    seat = facts.seat if found.seat is None else found.seat
    sentence = {
        Ground.VOID_NEXT: _("{name} is next and has no {suit}, so with the {card} you pick up."),
        Ground.VOID_LATER: _(
            "{name} has no {suit} and nobody in between can beat the {card}, so you pick it up."
        ),
        Ground.SHORT: _(
            "Too few {suit} are out to go round and the {card} would be highest, so you pick it up."
        ),
        Ground.UNDER: _("The {card} stays under the {top}, so you cannot pick up."),
        Ground.LOWEST: _(
            "The {card} is below all the {suit} still out, and {name} holds the {held}, "
            "so must beat it."
        ),
        Ground.KNOWN: _(
            "{name} holds the {held} and can have nothing below the {card}, so must beat it."
        ),
        Ground.ALL_FOLLOW: _(
            "Everyone after you is known to hold {suit}, so the {card} cannot meet a thulla."
        ),
        Ground.PLENTY: _(
            "With {count} {suit} out and no void known, the {card} is unlikely to meet a thulla."
        ),
    }[found.ground]
    return sentence.format(
        name=names[seat],
        card=card_name(card),
        suit=suit_name(card.suit),
        top=card_name(top.card if top else card),
        held=card_name(min(facts.seen_with(seat, card.suit), default=card)),
        count=len(facts.out.of_suit(card.suit)),
    )


def _about(inference: Inference, sentence: str, names: Sequence[str], **more: object) -> str:
    return sentence.format(
        name=names[inference.seat],
        card=card_name(inference.card),
        top=card_name(inference.top or inference.card),
        suit=suit_name(inference.card.suit),
        **more,
    )


def choice_sentence(inference: Inference, names: Sequence[str]) -> str:
    sentence = {
        Tell.DUCKED: _("{name} played the {card} under the {top}."),
        Tell.WENT_OVER: _("{name} played the {card} over the {top}, with others still to play."),
        Tell.THREW: _("{name} gave the {card} as a thulla."),
    }[inference.tell]
    return _about(inference, sentence, names)


def inference_note(inference: Inference, names: Sequence[str]) -> str:
    """The few words that are worth remembering."""
    sentence = {
        Tell.DUCKED: _("{name}: probably nothing between the {card} and the {top}"),
        Tell.WENT_OVER: _("{name}: probably nothing under the {top}"),
        Tell.THREW: _("{name}: probably no {suit} above the {card}"),
    }[inference.tell]
    return _about(inference, sentence, names)


def inference_reason(inference: Inference, unlikely: Card, names: Sequence[str]) -> str:
    sentence = {
        Tell.DUCKED: _(
            "With the {unlikely}, {name} would have shed that, as it is under the {top} too."
        ),
        Tell.WENT_OVER: _("With the {unlikely}, {name} would have stayed safe under the {top}."),
        Tell.THREW: _("With the {unlikely}, {name} would have got rid of that before the {card}."),
    }[inference.tell]
    rates = HOW_OFTEN_RIGHT[inference.tell]
    caution = _(
        "That is a habit, not a proof: in trials it held {casual} of the time for Casual players, "
        "and {strong} for Strong ones."
    ).format(casual=percent(rates["casual"]), strong=percent(rates["strong"]))
    return f"{_about(inference, sentence, names, unlikely=card_name(unlikely))} {caution}"


def bearing(facts: Facts, question: Question, names: Sequence[str]) -> str:
    """How the answer bears on the card that the seat is about to play."""
    if question.suit is None:
        return _last_hand(facts, names[facts.others[0]])
    own = facts.view.hand.of_suit(question.suit)
    sentence, seat = _bearing(facts, question, question.suit)
    return sentence.format(
        name=names[facts.seat if seat is None else seat],
        suit=suit_name(question.suit),
        high=card_name(max(own)),
        low=card_name(min(own)),
    )


def _bearing(facts: Facts, question: Question, suit: Suit) -> tuple[str, int | None]:
    """A sentence, and the seat that it names."""
    answer = min(question.answer, default=None)
    match question.skill:
        case Skill.HIGHEST | Skill.LOWEST:
            return _against_the_ends(facts, question.skill, suit), None
        case Skill.HOLDER if answer in facts.later:
            return _("So {name} can follow {suit}, and will not give you a thulla."), answer
        case Skill.HOLDER:
            return _("So nobody after you can follow with it."), None
        case Skill.PICKUP if answer == facts.seat:
            return _("So that lead brings your card back, and more with it."), None
        case Skill.PICKUP:
            return _("So that card is a sure way to pass the lead on."), None
        case Skill.THULLA if answer == Lead.THULLA:
            return _("So the highest card picks up: lead {suit} low, or not at all."), None
        case Skill.THULLA if answer == Lead.EITHER:
            return _("So a high lead in {suit} is a risk."), None
        case Skill.READING if question.card:
            inference = inference_from(facts.view, question.card)
            if inference.tell is Tell.WENT_OVER:
                return _("So {name} may have to beat a low card of yours."), inference.seat
            return _("So do not count on {name} to beat your card with it."), inference.seat
    if voids := [seat for seat in facts.later if seat in facts.voids(suit)]:
        return _("{name} plays after you with no {suit}, so the highest card picks up."), voids[0]
    if facts.is_short(suit):
        return _("Someone after you must be out of {suit}, so the highest card picks up."), None
    if not facts.in_doubt(suit):
        return _("Everyone after you is known to hold {suit}, so no thulla can come."), None
    if question.skill is Skill.COUNT:
        return _("That is enough to go round, but the fewer, the riskier your {high}."), None
    return _("No void is known after you, so your {high} is a risk, but no sure pickup."), None


def _against_the_ends(facts: Facts, skill: Skill, suit: Suit) -> str:
    own, out = facts.view.hand.of_suit(suit), facts.out.of_suit(suit)
    if skill is Skill.LOWEST:
        if min(own) < min(out):
            return _("Your {low} is lower still: a way to lose the lead, so spend it with care.")
        return _("Someone can go under even your {low}, so you have no sure way out in {suit}.")
    if facts.view.led_suit not in (None, suit):
        if max(own) > max(out):
            return _("Nothing out beats your {high}, so it is a good card to give away.")
        return _("Even your {high} can be beaten, so there is less hurry to give it away.")
    if max(own) > max(out):
        return _("Nothing out beats your {high}, so it would pick up any thulla.")
    return _("Even your {high} can be beaten, but do not count on that.")


def _last_hand(facts: Facts, name: str) -> str:
    held = (suit for suit in SUIT_ORDER if facts.view.hand.of_suit(suit))
    if lacking := [suit_name(suit) for suit in held if not facts.out.of_suit(suit)]:
        sentence = _("{name} is out of {suit}, so such a lead comes back with a thulla.")
        return sentence.format(name=name, suit=with_and(lacking))
    return _("{name} holds every suit that you do, so no lead meets a thulla yet.").format(
        name=name
    )
