"""Makes a backup, or restores one from a file or from those that the game keeps."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from thulla_desktop.scenes.backups.dialogs import ask_to_restore
from thulla_desktop.scenes.shell.chooser import FileChooser, FileKind, write_and_tell
from thulla_desktop.scenes.shell.listing import ListItem, item_list, text_badge
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.storage import Store
from thulla_desktop.storage.backups import SUFFIX
from thulla_desktop.ui.text.style import REMARK
from thulla_desktop.ui.widgets import Button, Label, Node
from thulla_desktop.wording.dates import moment_name
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.saving import contents_words, reason_name


class BackupsScene(Page):
    default_focus = "back_up"

    def __init__(self, shell: Shell, store: Store, today: Callable[[], date]) -> None:
        super().__init__(shell)
        self._store, self._today = store, today
        self._kept = store.kept_backups()

    def title(self) -> str:
        return _("Backups")

    def subtitle(self) -> str:
        return _("To move to a new computer, back up here and restore the file there.")

    def buttons(self) -> Sequence[Button]:
        return [
            self.back_button(),
            Button("restore", _("Restore from a file"), self._choose_source),
            Button("back_up", _("Back up"), self._choose_target, primary=True),
        ]

    def body(self) -> Node:
        when_empty = (
            _("No backups yet"),
            _("The game keeps one here for each of the last few days that you play."),
        )
        advice = Label(_("Kept on this computer. Choose one to restore it."), REMARK.centred)
        header = [advice] if self._kept else []
        return item_list(self.list, len(self._kept), self._items, when_empty, header=header)

    def _items(self, start: int, count: int) -> Iterator[ListItem]:
        for backup in self._kept[start : start + count]:
            yield ListItem(
                moment_name(backup.made, self._today()),
                partial(self._ask_to_restore, backup.path),
                text_badge(str(self._kept.index(backup) + 1), lit=backup is self._kept[0]),
                contents_words(backup.contents),
                [reason_name(backup.reason)] if backup.reason else [],
            )

    def _choose_source(self) -> None:
        self._choose_file(_("Restore from a file"), self._ask_to_restore)

    def _choose_target(self) -> None:
        self._choose_file(_("Back up"), self._back_up, f"thulla-backup-{self._today()}{SUFFIX}")

    def _choose_file(self, title: str, choose: Callable[[Path], None], name: str = "") -> None:
        none_here = _("No backups here"), _("A backup’s name ends in .db.")
        kind = FileKind("backups", (SUFFIX,), none_here)
        subtitle = _("One file holds the games and settings of every profile.")
        notebook = self._store.notebook
        self.navigator.push(
            FileChooser(self.shell, notebook, kind, title, choose, subtitle=subtitle, name=name)
        )

    def _ask_to_restore(self, path: Path) -> None:
        ask_to_restore(self.shell, self._store, path, self._today())

    def _back_up(self, path: Path) -> None:
        done, failed = _("The backup was made"), _("The backup cannot be made")
        write_and_tell(self.shell, path, self._store.back_up, done=done, failed=failed)
