"""What each lesson is called, and its script."""

from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.lessons import basics, endings, tactics
from thulla_desktop.wording.lessons.script import SyllabusEntry


def syllabus_entry(key: str) -> SyllabusEntry:
    return {
        "follow_suit": SyllabusEntry(
            _("Follow suit"), _("Suits, tricks and who leads"), "8H", basics.follow_suit
        ),
        "first_trick": SyllabusEntry(
            _("The first trick"), _("How every deal begins"), "AS", basics.first_trick
        ),
        "thulla": SyllabusEntry(_("The thulla"), _("And who has to pick up"), "QH", basics.thulla),
        "last_card": SyllabusEntry(
            _("The last card"), _("How to get away"), "KH", endings.last_card
        ),
        "final_two": SyllabusEntry(
            _("The final two"), _("How a deal ends"), "4D", endings.final_two
        ),
        "shed_high": SyllabusEntry(
            _("Shed high cards"), _("While a suit is still safe"), "AD", tactics.shed_high
        ),
        "keep_low": SyllabusEntry(
            _("Keep a low card"), _("Your way out of trouble"), "2C", tactics.keep_low
        ),
        "voids": SyllabusEntry(
            _("Watch for voids"), _("Who has run out of what"), "KD", tactics.voids
        ),
        "stuck": SyllabusEntry(
            _("Pass the lead"), _("To a player who is stuck"), "3C", tactics.stuck
        ),
    }[key]
