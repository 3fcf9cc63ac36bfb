"""What the player is told about saved data and its backups."""

from thulla_desktop.storage.backups import MAX_BACKUP_BYTES, Contents, Reason, Refusal
from thulla_desktop.storage.notices import NoticeKind
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.phrases import with_commas
from thulla_desktop.wording.tables import deal_count


def notice_words(kind: NoticeKind) -> tuple[str, str]:
    """A title, and a sentence that the file's path follows."""
    not_saved = _("Your games are not being saved")
    return {
        NoticeKind.READ_ONLY: (not_saved, _("This file cannot be written to. You can still play.")),
        NoticeKind.DISK_FULL: (
            not_saved,
            _("The disk that holds this file is full. You can still play."),
        ),
        NoticeKind.LOCKED: (
            not_saved,
            _("Another program is holding this file. You can still play."),
        ),
        NoticeKind.CANNOT_SAVE: (
            not_saved,
            _("This file cannot be opened or written. You can still play."),
        ),
        NoticeKind.NEWER_VERSION: (
            not_saved,
            _(
                "This file is from a newer version of Thulla, so it has been "
                "left untouched. You can still play."
            ),
        ),
        NoticeKind.DAMAGED: (
            _("Your saved games were damaged"),
            _("What could be read has been carried over. The damaged file was set aside here:"),
        ),
        NoticeKind.MISSING: (
            _("Your saved games are missing"),
            _("This file was empty or gone, so a new one has been started:"),
        ),
        NoticeKind.FOUND_AGAIN: (
            _("Your saved games are back"),
            _("This file can be read again, and the deals played meanwhile have been added to it:"),
        ),
        NoticeKind.UNREADABLE_GAME: (
            _("A game cannot be resumed"),
            _("One unfinished game in this file cannot be read. The others are fine."),
        ),
    }[kind]


def refusal_words(refusal: Refusal) -> str:
    return {
        Refusal.UNREADABLE: _("This file is not there, or cannot be read."),
        Refusal.UNWRITABLE: _("This file cannot be written. Check that its disk has room."),
        Refusal.EMPTY: _("This file is empty."),
        Refusal.TOO_LARGE: _("This file is too large: a backup may be {size} GB at most.").format(
            size=MAX_BACKUP_BYTES // 10**9
        ),
        Refusal.NOT_A_BACKUP: _("This file is not a Thulla backup."),
        Refusal.DAMAGED: _("This backup is damaged."),
        Refusal.NEWER_VERSION: _(
            "This backup is from a newer version of Thulla. Update the game first."
        ),
        Refusal.IS_THE_DATABASE: _("The game itself saves in this file. Choose another."),
        Refusal.DATABASE_UNAVAILABLE: _(
            "The game cannot use its own saved games just now, so nothing was changed."
        ),
    }[refusal]


def contents_words(contents: Contents) -> str:
    unfinished = ngettext(
        "{count:,} unfinished game", "{count:,} unfinished games", contents.unfinished
    ).format(count=contents.unfinished)
    return with_commas([deal_count(contents.deals), *([unfinished] if contents.unfinished else [])])


def reason_name(reason: Reason) -> str:
    return {
        Reason.AUTOMATIC: _("Automatic"),
        Reason.REPLACED: _("Before a restore"),
        Reason.OFFERED: _("Before data was lost"),
    }[reason]
