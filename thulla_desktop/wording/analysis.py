"""What the review and its table say of a move, and of a card that is tried in its place."""

from collections.abc import Mapping, Sequence

from thulla_desktop.coach.review import Verdict
from thulla_desktop.coach.review.grades import Grade, rival_card
from thulla_desktop.rules import Card, CardSet, Play, Take
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import card_name, joined, percent


def move_title(verdict: Verdict) -> str:
    view, move = verdict.decision.view, verdict.decision.move
    trick = _("Trick {number}").format(number=view.trick_number)
    return joined(trick, _("Take") if isinstance(move, Take) else card_name(move.card))


def stakes(verdict: Verdict) -> str:
    """Of a mistake or a find. It does not name the other card, which is for the player to find."""
    chance, judgement = percent(verdict.chance), verdict.judgement
    if verdict.mistake:
        sentence = _("Loses {chance}, where {least} was possible")
        return sentence.format(chance=chance, least=percent(verdict.mistake.chance))
    rival = rival_card(verdict)
    assert judgement
    assert rival
    sentence = _("Loses {chance}, and the tempting card {other}")
    return sentence.format(chance=chance, other=percent(judgement.chances[rival]))


def grade_sentence(verdict: Verdict, grade: Grade, names: Sequence[str]) -> str:
    view, move, judgement = verdict.decision.view, verdict.decision.move, verdict.judgement
    if not isinstance(move, Play):
        sentence = (
            _("Taking {name}’s hand was a mistake.")
            if verdict.mistake
            else _("Taking {name}’s hand did no clear harm.")
        )
        return sentence.format(name=names[view.next_seat(move.seat)])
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


def tally(found: Sequence[Grade]) -> str:
    """Only the choices in which some card was worse count."""
    good = sum(each in (Grade.FOUND, Grade.BEST) for each in found)
    count = good + sum(each in (Grade.CLOSE, Grade.MISTAKE) for each in found)
    return _("Best card: {good} of {count}").format(good=good, count=count) if count else ""
