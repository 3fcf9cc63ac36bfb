"""The review's findings, as sentences."""

from collections.abc import Sequence

from thulla_desktop.coach.review import Verdict
from thulla_desktop.rules import Take
from thulla_desktop.wording.contrast import contrast_sentence
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import card_count


def why(verdict: Verdict, names: Sequence[str]) -> str:
    """What made the better choice better."""
    view, move, mistake = verdict.decision.view, verdict.decision.move, verdict.mistake
    if not isinstance(move, Take):
        return contrast_sentence(mistake.contrast, names) if mistake and mistake.contrast else ""
    giver = view.next_seat(move.seat)
    return _("It let {name} get away, and gave you {cards} more to be rid of.").format(
        name=names[giver], cards=card_count(view.counts[giver])
    )
