"""What a learner has done so far, in words."""

from datetime import date

from thulla_desktop.coach.progress import Batch
from thulla_desktop.wording.dates import day_name
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.phrases import percent


def seconds_words(seconds: float) -> str:
    return _("{seconds:.1f} s").format(seconds=seconds)


def recent_words(asked: int, recent: Batch) -> str:
    return ngettext(
        "{count} question. Lately {share} right, in {time} each.",
        "{count} questions. Lately {share} right, in {time} each.",
        asked,
    ).format(count=asked, share=percent(recent.accuracy), time=seconds_words(recent.seconds))


def span_words(first: date, last: date) -> str:
    sentence = _("All on {last}") if first == last else _("From {first} to {last}")
    return sentence.format(first=day_name(first), last=day_name(last))
