"""Tells the player what has become of their saved data, and restores a backup if they agree."""

from datetime import date
from functools import partial
from pathlib import Path

from thulla_desktop.scenes.shell.dialogs import Message, confirm
from thulla_desktop.scenes.shell.errors import shown_path
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.storage import Notice, NoticeKind, Store, backups
from thulla_desktop.storage.backups import Backup, BackupError
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.dates import moment_name
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.saving import contents_words, notice_words, refusal_words

_READING_SECONDS = 1.5
"""The offer can come in mid-play, when the next Enter is meant for a card."""


def show_notice(shell: Shell, store: Store, notice: Notice, today: date) -> None:
    if notice.kind is NoticeKind.FOUND_AGAIN:
        shell.load_settings()
    elif notice.backup and not shell.settings.welcomed:
        # The family's language and size of text were lost too, and they need them to read this.
        shell.change_settings((backups.settings_in(notice.backup) or shell.settings).comforts())
    title, text = notice_words(notice.kind)
    lines, choices = [text, shown_path(notice.path)], []
    if backup := next((each for each in store.kept_backups() if each.path == notice.backup), None):
        lines += ["", _("The backup: {backup}").format(backup=_summary(backup, today))]
        if notice.kind is NoticeKind.DAMAGED:
            lines.append(_here_now(store))
        lines.append(_("You can also restore it later, from Backups in Settings."))
        is_better = backup.contents.deals > store.contents().deals
        is_advised = is_better or notice.kind is NoticeKind.MISSING
        restore = partial(_restore, shell, store, backup.path, keep_game=True)
        choices = [
            Button("ok", _("Not now"), lambda: None, primary=not is_advised),
            Button("restore", _("Restore the backup"), restore, primary=is_advised),
        ]
    message = Message(shell, title, "\n".join(lines), choices)
    message.guard(_READING_SECONDS if choices else 0)
    shell.navigator.push(message)


def ask_to_restore(shell: Shell, store: Store, path: Path, today: date) -> None:
    """Check the file, and say what it holds or why it is refused."""
    try:
        backup = backups.inspect(path)
    except BackupError as error:
        _refuse(shell, path, error)
        return
    lines = [
        _("The backup: {backup}").format(backup=_summary(backup, today)),
        _here_now(store),
        "",
        _(
            "It replaces the games and settings of every profile. "
            "What is here now becomes a backup."
        ),
    ]
    restore = partial(_restore, shell, store, path, keep_game=False)
    confirm(shell, _("Restore this backup?"), "\n".join(lines), _("Restore"), restore)


def _restore(shell: Shell, store: Store, path: Path, *, keep_game: bool) -> None:
    try:
        store.restore(path, keep_game=keep_game)
    except BackupError as error:
        _refuse(shell, path, error)
        return
    shell.navigator.pop_to_root()  # Every other screen still shows what was replaced.
    shell.load_settings()
    lines = [_here_now(store), _("What it replaced is in Settings, under Backups.")]
    shell.navigator.push(Message(shell, _("The backup was restored"), "\n".join(lines)))


def _refuse(shell: Shell, path: Path, error: BackupError) -> None:
    text = f"{refusal_words(error.refusal)}\n{shown_path(path)}"
    shell.navigator.push(Message(shell, _("This file cannot be restored"), text))


def _summary(backup: Backup, today: date) -> str:
    return f"{contents_words(backup.contents)} ({moment_name(backup.made, today)})"


def _here_now(store: Store) -> str:
    return _("Here now: {games}").format(games=contents_words(store.contents()))
