"""Choosing a file to open, or a place to export to."""

# Where `Path` raises for a folder that it may not look at, `os.path` just answers.
# ruff: noqa: PTH111, PTH112

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from os.path import expanduser, isdir, lexists
from pathlib import Path

from pygame import FRect, Vector2

from thulla_desktop.rules import Suit
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.dialogs import confirm
from thulla_desktop.scenes.shell.errors import shown_path
from thulla_desktop.scenes.shell.listing import Entry, ListPage
from thulla_desktop.storage.deal_files import SUFFIX
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns
from thulla_desktop.ui.drawing.canvas import Canvas, Style
from thulla_desktop.ui.platform.inputs import Action
from thulla_desktop.ui.widgets import Button, Label, TextField, Widget
from thulla_desktop.wording.i18n import _

_LISTED_SUFFIXES = (SUFFIX, ".txt")
_LONGEST_PATH = 1000
_TOPIC = "deal files"


def _places() -> dict[str, tuple[str, Path]]:
    import platformdirs

    places = {
        "documents": (_("Documents"), platformdirs.user_documents_dir()),
        "downloads": (_("Downloads"), platformdirs.user_downloads_dir()),
        "desktop": (_("Desktop"), platformdirs.user_desktop_dir()),
        "home": (_("Home"), expanduser("~")),
    }
    return {key: (name, Path(path)) for key, (name, path) in places.items() if isdir(path)}


def _contents(folder: Path) -> list[tuple[Path, bool]]:
    """The visible folders, then the files that may be deals, each with whether it is a folder."""
    found = [(path, isdir(path)) for path in folder.iterdir() if path.name[0] != "."]
    listed = (each for each in found if each[1] or each[0].suffix.lower() in _LISTED_SUFFIXES)
    return sorted(listed, key=lambda each: (not each[1], each[0].name.casefold()))


class _Chooser(ListPage):
    """Browses folders. Any path can be typed too, and Backspace goes up a folder."""

    row_height = 34

    def __init__(self, app: App, choose: Callable[[Path], object]) -> None:
        super().__init__(app)
        self._choose = choose
        self._places = _places()
        last = str(app.store.notebook.read(_TOPIC).get("folder", ""))
        usual: list[str | Path] = [last, *(path for _name, path in self._places.values())]
        self._read(Path(next(filter(isdir, usual), os.sep)))

    def pick(self, path: Path) -> None:
        """The player has clicked or typed something that is not a folder."""
        raise NotImplementedError

    def header(self, stack: Stack) -> Iterator[Widget]:
        parent = self.folder.parent
        shortcuts = [
            Button(
                "up", _("Up a folder"), self._go_up, enabled=parent != self.folder, repeatable=True
            ),
            *(
                Button(key, name, partial(self._enter, path))
                for key, (name, path) in self._places.items()
            ),
        ]
        for command, box in zip(shortcuts, columns(stack.take(32), 5, 8), strict=False):
            yield command.at(box)
        yield from self.field(stack, "path", _("Folder"), self._typed, self._edit, self._follow)

    def field(
        self,
        stack: Stack,
        key: str,
        label: str,
        text: str,
        change: Callable[[str], None],
        submit: Callable[[], None],
    ) -> Iterator[Widget]:
        name, box = columns(stack.take(34), (1, 5), 8)
        yield Label(label, Style(16, bold=True)).at(name.inflate(-12, 0))
        yield TextField(key, label, text, change, limit=_LONGEST_PATH, submit=submit).at(box)

    def count(self) -> int:
        return len(self._contents)

    def when_empty(self) -> tuple[str, str]:
        if self._trouble:
            return _("This folder cannot be opened"), self._trouble
        return _("No deal files here"), _("A deal file’s name ends in .json or .txt.")

    def entries(self, start: int, count: int) -> Iterator[Entry]:
        for path, is_folder in self._contents[start : start + count]:
            if is_folder:
                yield Entry(path.name, partial(self._enter, path), _paint_folder)
            else:
                yield Entry(path.name, partial(self.pick, path), _paint_file)

    def on_action(self, action: Action) -> bool:
        if action is Action.ERASE and not self.widgets.is_typing:
            self._go_up()
            return True
        return super().on_action(action)

    def resolved(self, typed: str) -> Path:
        """A typed path may be relative, start with ~, or be in quotes as Windows copies it."""
        return Path(os.path.normpath(self.folder / expanduser(typed.strip().strip('"'))))

    def finish(self, path: Path) -> None:
        if isdir(path.parent):
            self.app.store.notebook.write(_TOPIC, {"folder": str(path.parent)})
        self._choose(path)

    def _read(self, folder: Path) -> None:
        self.folder, self._typed = folder, str(folder)
        try:
            self._contents, self._trouble = _contents(folder), ""
        except OSError as error:
            self._contents, self._trouble = [], error.strerror or str(error)

    def _enter(self, folder: Path) -> None:
        self._read(folder)
        self.show_changes(0)

    def _go_up(self) -> None:
        left = (self.folder, True)
        self._read(self.folder.parent)
        self.show_changes(self._contents.index(left) if left in self._contents else 0)

    def _edit(self, typed: str) -> None:
        self._typed = typed

    def _follow(self) -> None:
        path = self.resolved(self._typed)
        if isdir(path):
            self._enter(path)
        else:
            self.pick(path)


class OpenChooser(_Chooser):
    """It stays open under whatever `choose` shows, so that another file is a step away."""

    def title(self) -> str:
        return _("Open a deal file")

    def subtitle(self) -> str:
        return _("You can also drop a file on this window at any time.")

    def pick(self, path: Path) -> None:
        self.finish(path)


class ExportChooser(_Chooser):
    """`choose` is called with a path that is free, or that the player has agreed to replace."""

    def __init__(self, app: App, name: str, choose: Callable[[Path], object]) -> None:
        super().__init__(app, choose)
        self._name = name
        self.widgets.focus_key = "export"

    def title(self) -> str:
        return _("Export this deal")

    def buttons(self) -> Sequence[Button]:
        named = bool(self._name.strip())
        export = Button("export", _("Export"), self._export, primary=True, enabled=named)
        return [Button("back", _("Cancel"), self.back), export]

    def when_empty(self) -> tuple[str, str]:
        if self._trouble:
            return super().when_empty()
        return _("Ready to export"), _("Check the folder and the name above, then export.")

    def header(self, stack: Stack) -> Iterator[Widget]:
        yield from super().header(stack)
        yield from self.field(stack, "name", _("File name"), self._name, self._rename, self._export)

    def pick(self, path: Path) -> None:
        if lexists(path):
            text = _("There is already a file of this name:\n{path}").format(path=shown_path(path))
            confirm(
                self.app, _("Replace the file?"), text, _("Replace"), partial(self.finish, path)
            )
        else:
            self.finish(path)

    def _follow(self) -> None:
        self._enter(self.resolved(self._typed))

    def _rename(self, name: str) -> None:
        self._name = name
        self.refresh()

    def _export(self) -> None:
        if name := self._name.strip().strip('"'):
            has_suffix = name.lower().endswith(_LISTED_SUFFIXES)
            self.pick(
                self.resolved(self._typed) / expanduser(name if has_suffix else name + SUFFIX)
            )


def _paint_folder(canvas: Canvas, centre: Vector2) -> None:
    canvas.box(FRect(centre.x - 12, centre.y - 10, 12, 8), canvas.theme.gold, 2)
    canvas.box(box_at(centre + Vector2(0, 1), 24, 16), canvas.theme.gold, 3)


def _paint_file(canvas: Canvas, centre: Vector2) -> None:
    canvas.box(box_at(centre, 18, 24), canvas.theme.text, 3)
    canvas.suit(Suit.SPADES, centre, 11)
