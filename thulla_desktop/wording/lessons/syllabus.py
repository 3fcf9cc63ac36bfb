"""What each lesson is called, and its script."""

from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.lessons import basics, endings, tactics
from thulla_desktop.wording.lessons.script import Lesson


def lesson_named(key: str) -> Lesson:
    return {
        "follow_suit": Lesson(
            _("Follow suit"), _("Suits, tricks and who leads"), "8H", basics.follow_suit
        ),
        "first_trick": Lesson(
            _("The first trick"), _("How every deal begins"), "AS", basics.first_trick
        ),
        "thulla": Lesson(_("The thulla"), _("And who has to pick up"), "QH", basics.thulla),
        "last_card": Lesson(_("The last card"), _("How to get away"), "KH", endings.last_card),
        "final_two": Lesson(_("The final two"), _("How a deal ends"), "4D", endings.final_two),
        "shed_high": Lesson(
            _("Shed high cards"), _("While a suit is still safe"), "AD", tactics.shed_high
        ),
        "keep_low": Lesson(
            _("Keep a low card"), _("Your way out of trouble"), "2C", tactics.keep_low
        ),
        "voids": Lesson(_("Watch for voids"), _("Who has run out of what"), "KD", tactics.voids),
        "stuck": Lesson(_("Pass the lead"), _("To a player who is stuck"), "3C", tactics.stuck),
    }[key]
