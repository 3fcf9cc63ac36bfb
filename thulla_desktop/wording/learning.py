"""What a learner has done so far, in words."""

from collections.abc import Sequence
from datetime import date

from thulla_desktop.coach.course import TEST, Score, question_count
from thulla_desktop.coach.drills import TOP_LEVEL, DrillRecord
from thulla_desktop.coach.lessons import lessons_done
from thulla_desktop.coach.notebook import Notebook
from thulla_desktop.coach.progress import AnswerBatch
from thulla_desktop.coach.progress.day import Day
from thulla_desktop.coach.progress.next_step import Activity, NextStep
from thulla_desktop.wording.course import method_of
from thulla_desktop.wording.dates import day_name
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.phrases import percent, with_commas

_SCORES_LISTED = 6


def seconds_words(seconds: float) -> str:
    return _("{seconds:.1f} s").format(seconds=seconds)


def recent_words(asked: int, recent: AnswerBatch) -> str:
    return ngettext(
        "{count} question. Lately {share} right, in {time} each.",
        "{count} questions. Lately {share} right, in {time} each.",
        asked,
    ).format(count=asked, share=percent(recent.accuracy), time=seconds_words(recent.seconds))


def span_words(first: date, last: date) -> str:
    sentence = _("All on {last}") if first == last else _("From {first} to {last}")
    return sentence.format(first=day_name(first), last=day_name(last))


def lessons_done_words(notebook: Notebook) -> str:
    done, count = lessons_done(notebook)
    return _("{done} of {count} done").format(done=done, count=count)


def level_words(record: DrillRecord) -> str:
    return _("Level {level} of {top}").format(level=record.level, top=TOP_LEVEL)


def minutes_left_words(day: Day) -> str:
    return ngettext(
        "About {count} minute left", "About {count} minutes left", day.minutes_left
    ).format(count=day.minutes_left)


def scores_words(tests: Sequence[Score]) -> str:
    """The latest scores in the counting test, or else what it is."""
    if not tests:
        return _("{count} questions on fresh deals, to show how far you have come.").format(
            count=question_count(TEST)
        )
    last, *earlier = reversed(tests[-_SCORES_LISTED:])
    sentence = (
        _("You last scored {last} out of {count}. Before that: {earlier}.")
        if earlier
        else _("You last scored {last} out of {count}.")
    )
    before = with_commas(score_beside(score, last) for score in earlier)
    return sentence.format(last=last.right, count=last.asked, earlier=before)


def score_beside(score: Score, other: Score) -> str:
    """A bare number, unless the two tests were of different lengths."""
    return str(score.right) if score.asked == other.asked else f"{score.right}/{score.asked}"


def next_step_words(step: NextStep) -> tuple[str, str]:
    """Its name, and the reason for it."""
    if step.stage:
        method = method_of(step.stage)
        return method.name, method.purpose
    match step.activity:
        case Activity.LESSONS:
            return _("Lessons"), _(
                "If you know the game already, go straight to the counting course."
            )
        case Activity.TEST:
            return _("Counting test"), _("See how far you have come.")
        case Activity.TODAY:
            return _("Today’s practice"), _(
                "Ten minutes: second tries at what you missed, then what costs you most."
            )
    return _("Practice table"), _("Now count while you play your own cards.")
