"""The review's findings, as sentences."""

from collections.abc import Sequence

from thulla_desktop.coach.review import Verdict
from thulla_desktop.rules import Take
from thulla_desktop.wording.contrast import contrast_sentence
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import card_count, card_name, percent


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


def why(verdict: Verdict, names: Sequence[str]) -> str:
    """What made the better choice better."""
    view, move, mistake = verdict.decision.view, verdict.decision.move, verdict.mistake
    if not isinstance(move, Take):
        return contrast_sentence(mistake.contrast, names) if mistake and mistake.contrast else ""
    giver = view.next_seat(move.seat)
    return _("It let {name} get away, and gave you {cards} more to be rid of.").format(
        name=names[giver], cards=card_count(view.counts[giver])
    )


def chances(verdict: Verdict) -> str:
    assert verdict.mistake is not None
    sentence = (
        _("Against perfect play your move loses {after} of the time. It could have been {before}.")
        if verdict.is_solved
        else _("Your move put your chance of losing at {after}. It could have been {before}.")
    )
    return sentence.format(after=percent(verdict.chance), before=percent(verdict.mistake.chance))
