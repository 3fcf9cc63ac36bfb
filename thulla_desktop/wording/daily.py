"""The deal of the day's par, and its result as text to send."""

from datetime import date

from thulla_desktop.coach.review import Luck, Review, accuracy
from thulla_desktop.storage.played import Aid, PlayedDeal
from thulla_desktop.wording.dates import day_name
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import joined, percent, place_words
from thulla_desktop.wording.rating import accuracy_words
from thulla_desktop.wording.statistics import aid_names

_SOUND, _MISTAKEN = "\N{LARGE GREEN SQUARE}", "\N{LARGE RED CIRCLE}"
_MOST_MARKS = 40


def par_sentence(luck: Luck) -> str:
    return _("Par: a good player gets away about {share} of the time.").format(
        share=percent(1 - luck.chance)
    )


def result_words(played: PlayedDeal) -> str:
    assert played.place is not None
    aid = "" if played.aid is Aid.NONE else aid_names()[played.aid]
    return joined(place_words(played.place, played.round.deal.seats), aid)


def result_to_send(day: date, played: PlayedDeal, review: Review | None) -> str:
    """It names no card, suit or trick. Each choice gets a mark for sound or mistaken."""
    lines = [joined(_("Thulla"), _("Deal of the day"), day_name(day)), result_words(played)]
    if review:
        choices = [each for each in review.verdicts if each.decision.is_choice]
        marks = "".join(_MISTAKEN if each.mistake else _SOUND for each in choices[:_MOST_MARKS])
        lines += [
            accuracy_words(accuracy(review.verdicts)),
            marks + "…" * (len(choices) > _MOST_MARKS),
            par_sentence(review.luck) if review.luck else "",
        ]
    return "\n".join(filter(None, lines))
