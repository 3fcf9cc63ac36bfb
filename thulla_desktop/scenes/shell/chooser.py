"""Choosing a file to open, or a place to export to."""

# Where `Path` raises for a folder that it may not look at, `os.path` just answers.
# ruff: noqa: PTH111, PTH112

import os
import stat
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from os import lstat
from os.path import expanduser, isdir, lexists
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from thulla_desktop.coach.notebook import Notebook
from thulla_desktop.rules import Suit
from thulla_desktop.scenes.shell.dialogs import Message, confirm
from thulla_desktop.scenes.shell.errors import file_message, shown_path
from thulla_desktop.scenes.shell.listing import FIRST_ITEM, ListItem, item_list
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.storage.backups import BackupError
from thulla_desktop.storage.deal_files import SUFFIX
from thulla_desktop.ui.drawing.boxes import box_at
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.inputs import Action
from thulla_desktop.ui.text.style import BODY
from thulla_desktop.ui.widgets import Button, Label, Node, Ornament, Row, TextField, grid
from thulla_desktop.wording.causes import cause_sentence
from thulla_desktop.wording.i18n import _

_LONGEST_PATH = 1000


class FileKind(NamedTuple):
    topic: str
    """The notebook remembers the last folder under this name."""
    suffixes: tuple[str, ...]
    """In lower case. The first is added to a name that has none of them."""
    none_here: tuple[str, str]
    """A title and a sentence, for a folder with no such file to open."""


def deal_files() -> FileKind:
    none_here = _("No deal files here"), _("A deal file’s name ends in .json or .txt.")
    return FileKind("deal files", (SUFFIX, ".txt"), none_here)


def _places() -> dict[str, tuple[str, Path]]:
    import platformdirs

    places = {
        "documents": (_("Documents"), platformdirs.user_documents_dir()),
        "downloads": (_("Downloads"), platformdirs.user_downloads_dir()),
        "desktop": (_("Desktop"), platformdirs.user_desktop_dir()),
        "home": (_("Home"), expanduser("~")),
    }
    return {key: (name, Path(path)) for key, (name, path) in places.items() if isdir(path)}


def _is_hidden(path: Path) -> bool:
    """By its name on any system, by its attributes on Windows, or by its flag on macOS."""
    try:
        status = lstat(path)
    except OSError:
        return True
    windows = stat.FILE_ATTRIBUTE_HIDDEN | stat.FILE_ATTRIBUTE_SYSTEM
    return bool(
        path.name.startswith(".")
        or getattr(status, "st_file_attributes", 0) & windows
        or getattr(status, "st_flags", 0) & stat.UF_HIDDEN
    )


def _contents(folder: Path, suffixes: tuple[str, ...]) -> list[tuple[Path, bool]]:
    """The visible folders, then the files of the kind, each with whether it is a folder."""
    found = [(path, isdir(path)) for path in folder.iterdir()]
    wanted = (each for each in found if each[1] or each[0].suffix.lower() in suffixes)
    listed = (each for each in wanted if not _is_hidden(each[0]))
    return sorted(listed, key=lambda each: (not each[1], each[0].name.casefold()))


class FileChooser(Page):
    """Browses folders. Any path can be typed too, and Backspace goes up a folder.

    Given a `name` to offer it exports, and `choose` gets a path that is free or that the player has
    agreed to replace. It stays open under whatever `choose` shows.
    """

    default_focus = FIRST_ITEM

    def __init__(
        self,
        shell: Shell,
        notebook: Notebook,
        kind: FileKind,
        title: str,
        choose: Callable[[Path], object],
        *,
        subtitle: str = "",
        name: str = "",
    ) -> None:
        super().__init__(shell)
        self._notebook, self._kind, self._choose = notebook, kind, choose
        self._title, self._subtitle = title, subtitle
        self._name, self._exports = name, bool(name)
        self._places = _places()
        last = str(notebook.read(kind.topic).get("folder", ""))
        usual: list[str | Path] = [last, *(path for _name, path in self._places.values())]
        self._read(Path(next(filter(isdir, usual), os.sep)))
        if self._exports:
            self.widgets.focus_key = "export"

    def title(self) -> str:
        return self._title

    def subtitle(self) -> str:
        return self._subtitle

    def buttons(self) -> Sequence[Button]:
        if not self._exports:
            return super().buttons()
        named = bool(self._name.strip())
        export = Button("export", _("Save"), self._export, primary=True, enabled=named)
        return [Button("back", _("Cancel"), self.back), export]

    def body(self) -> Node:
        has_parent = self.folder.parent != self.folder
        shortcuts = [
            Button("up", _("Up a folder"), self._go_up, enabled=has_parent, repeatable=True),
            *(
                Button(key, name, partial(self._enter, path))
                for key, (name, path) in self._places.items()
            ),
        ]
        header = [
            grid([each.sized(height=32) for each in shortcuts], across=5),
            _field("path", _("Folder"), self._typed, self._edit, self._follow),
        ]
        when_empty = self._kind.none_here
        if self._exports:
            header.append(_field("name", _("File name"), self._name, self._rename, self._export))
            when_empty = (
                _("All is ready"),
                _("Check the folder and the name above."),
            )
        if self._error:
            when_empty = _("This folder cannot be opened"), self._error
        return item_list(
            self.list,
            len(self._contents),
            self._items,
            when_empty,
            header=header,
            has_details=False,
        )

    def on_action(self, action: Action) -> bool:
        if action is Action.ERASE and not self.widgets.is_typing:
            self._go_up()
            return True
        return super().on_action(action)

    def _items(self, start: int, count: int) -> Iterator[ListItem]:
        for path, is_folder in self._contents[start : start + count]:
            action, icon = (self._enter, _paint_folder) if is_folder else (self._pick, _paint_file)
            yield ListItem(path.name, partial(action, path), Ornament(icon))

    def _read(self, folder: Path) -> None:
        self.folder, self._typed = folder, str(folder)
        try:
            self._contents, self._error = _contents(folder, self._kind.suffixes), ""
        except OSError as error:
            self._contents, self._error = [], cause_sentence(error)

    def _enter(self, folder: Path) -> None:
        self._read(folder)
        self.list.go_to(0)

    def _go_up(self) -> None:
        left = (self.folder, True)
        self._read(self.folder.parent)
        self.list.go_to(self._contents.index(left) if left in self._contents else 0)

    def _edit(self, typed: str) -> None:
        self._typed = typed

    def _rename(self, name: str) -> None:
        self._name = name
        self.refresh()

    def _typed_path(self) -> Path:
        """It may be relative, start with ~, or be in quotes as Windows copies it."""
        return Path(os.path.normpath(self.folder / expanduser(self._typed.strip().strip('"'))))

    def _follow(self) -> None:
        path = self._typed_path()
        if self._exports or isdir(path):
            self._enter(path)
        else:
            self._pick(path)

    def _export(self) -> None:
        if name := self._name.strip().strip('"'):
            suffixes = self._kind.suffixes
            name += "" if name.lower().endswith(suffixes) else suffixes[0]
            self._pick(self._typed_path() / expanduser(name))

    def _pick(self, path: Path) -> None:
        if self._exports and lexists(path):
            text = _("There is already a file of this name:\n{path}").format(path=shown_path(path))
            confirm(
                self.shell, _("Replace the file?"), text, _("Replace"), partial(self._finish, path)
            )
        else:
            self._finish(path)

    def _finish(self, path: Path) -> None:
        if isdir(path.parent):
            self._notebook.write(self._kind.topic, {"folder": str(path.parent)})
        self._choose(path)


def write_and_tell(
    shell: Shell, path: Path, write: Callable[[Path], object], *, done: str, failed: str
) -> None:
    """Write to the path that the chooser on top has given. After a failure it stays open."""
    try:
        write(path)
    except (OSError, BackupError) as error:
        shell.navigator.push(file_message(shell, failed, path, error))
    else:
        text = _("The file is here:\n{path}").format(path=shown_path(path))
        shell.navigator.replace(Message(shell, done, text))


def _field(
    key: str, label: str, text: str, change: Callable[[str], None], submit: Callable[[], None]
) -> Node:
    field = TextField(key, label, text, change, limit=_LONGEST_PATH, submit=submit)
    return Row(Label(label, BODY.strong, lines=1), field.sized(grow=5, height=34))


def _paint_folder(canvas: Canvas, box: FRect) -> None:
    canvas.box(FRect(box.centerx - 12, box.centery - 10, 12, 8), canvas.theme.gold, 2)
    canvas.box(box_at(box.center, 24, 16).move(0, 1), canvas.theme.gold, 3)


def _paint_file(canvas: Canvas, box: FRect) -> None:
    canvas.box(box_at(box.center, 18, 24), canvas.theme.text, 3)
    canvas.suit(Suit.SPADES, box.center, 11)
