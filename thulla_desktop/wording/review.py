"""What the review and its table say of a move, and of one that is tried in its place."""

from collections.abc import Mapping, Sequence

from thulla_desktop.coach.review import Verdict
from thulla_desktop.coach.review.grades import Grade, rival_card
from thulla_desktop.rules import Card, CardSet, Play, Take
from thulla_desktop.wording.contrast import contrast_sentence
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import card_count, card_name, joined, percent


def move_title(verdict: Verdict) -> str:
    view, move = verdict.decision.view, verdict.decision.move
    trick = _("Trick {number}").format(number=view.trick_number)
    return joined(trick, _("Take") if isinstance(move, Take) else card_name(move.card))


def stakes(verdict: Verdict) -> str:
    """Of a mistake or a find. It does not name the other card, which is for the player to find."""
    chance, judgement = percent(verdict.chance), verdict.judgement
    if verdict.mistake:
        sentence = _("Chance of losing: up from {least} to {chance}")
        return sentence.format(chance=chance, least=percent(verdict.mistake.chance))
    rival = rival_card(verdict)
    assert judgement
    assert rival
    sentence = _("Chance of losing: {chance}, instead of {other}")
    return sentence.format(chance=chance, other=percent(judgement.chances[rival]))


def grade_sentence(verdict: Verdict, grade: Grade, names: Sequence[str]) -> str:
    move, judgement = verdict.decision.move, verdict.judgement
    if not isinstance(move, Play):
        return take_sentence(verdict, names)
    best = judgement.best if judgement else move.card
    sentences = {
        Grade.FORCED: _("The {card} was the only card that you could play."),
        Grade.ALL_EQUAL: _("You played the {card}. Every card was about equal here."),
        Grade.FOUND: _("Well found: your {card} is easy to miss."),
        Grade.BEST: _("Your {card} was the best card.")
        if best == move.card
        else _("Your {card} was about as good as the best."),
        Grade.CLOSE: _("Your {card} was a little behind the {best}, but no clear mistake."),
        Grade.MISTAKE: _("Your {card} was a mistake, and the {best} was better."),
    }
    return sentences[grade].format(card=card_name(move.card), best=card_name(best))


def take_sentence(verdict: Verdict, names: Sequence[str]) -> str:
    """Of a hand that was taken, in the deal or in a line."""
    name, chance = names[_giver(verdict)], percent(verdict.chance)
    if not verdict.mistake:
        sentence = _("Taking {name}’s hand does no clear harm: you lose {chance} of the time.")
        return sentence.format(name=name, chance=chance)
    sentence = _(
        "Taking {name}’s hand is a mistake: your chance of losing goes from {least} to {chance}."
    )
    return sentence.format(name=name, chance=chance, least=percent(verdict.mistake.chance))


def why(verdict: Verdict, names: Sequence[str]) -> str:
    """What made the better choice better."""
    mistake = verdict.mistake
    if not isinstance(verdict.decision.move, Take):
        return contrast_sentence(mistake.contrast, names) if mistake and mistake.contrast else ""
    giver = _giver(verdict)
    return _("It lets {name} get away, and gives you {cards} more to be rid of.").format(
        name=names[giver], cards=card_count(verdict.decision.view.counts[giver])
    )


def tried_sentence(card: Card, best: Card, equal: CardSet, chances: Mapping[Card, float]) -> str:
    if card == best:
        sentence = _("The {card} loses {chance} of the time, and no card does better.")
    elif card in equal:
        sentence = _("The {card} loses {chance} of the time, about the same as the {best}.")
    else:
        sentence = _("The {card} loses {chance} of the time, against {least} for the {best}.")
    return sentence.format(
        card=card_name(card),
        best=card_name(best),
        chance=percent(chances[card]),
        least=percent(chances[best]),
    )


def sound_choices_words(sound: Sequence[bool]) -> str:
    if not sound:
        return _("No choice made a difference")
    return _("Sound choices: {sound} of {count}").format(sound=sum(sound), count=len(sound))


def _giver(verdict: Verdict) -> int:
    move = verdict.decision.move
    assert isinstance(move, Take)
    return verdict.decision.view.next_seat(move.seat)
