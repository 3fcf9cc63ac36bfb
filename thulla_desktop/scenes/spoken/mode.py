"""Looks at the game after each frame, and says what has changed."""

from collections.abc import Iterator
from dataclasses import replace

from thulla_desktop.scenes.shell.dialogs import Message
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.spoken.readings import read_screen, read_table
from thulla_desktop.scenes.spoken.screen_watch import ScreenWatch
from thulla_desktop.scenes.spoken.table_watch import TableWatch
from thulla_desktop.scenes.table import TableScene
from thulla_desktop.ui import speech
from thulla_desktop.ui.platform.inputs import Action
from thulla_desktop.ui.speech import Announcer, Kind, Line
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.pronouncing import sentences

_LINES_REPEATED = 24
_TABLE_KEYS = (Action.READ_HAND, Action.READ_TRICK, Action.READ_COUNTS)
_READING_KEYS = (*_TABLE_KEYS, Action.READ_SCREEN, Action.READ_AGAIN)
_MOVING_KEYS = (Action.NEXT, Action.PREVIOUS, Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)


class SpokenMode:
    """Lasts from the setting going on until it has said that the setting is off."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._voice = speech.system_voice()
        self._announcer = Announcer(self._voice)
        self._screen: ScreenWatch | None = None
        self._tables: dict[TableScene, TableWatch] = {}
        self._keys: list[Action] = []
        self._recent: list[Line] = []
        self._is_on = False

    @property
    def is_over(self) -> bool:
        return not self._is_on and (self._announcer.is_silent or self._voice.failed)

    @property
    def holds_the_game(self) -> bool:
        """Whether the game should stand still, so as not to run ahead of the voice."""
        scene = self._shell.navigator.top
        is_choosing = isinstance(scene, TableScene) and scene.table.picker
        return self._announcer.is_behind and not is_choosing

    def on_key(self, action: Action) -> bool:
        if not self._is_on:
            return False
        self._keys.append(action)
        if action in _TABLE_KEYS and isinstance(scene := self._shell.navigator.top, TableScene):
            scene.table.hurry()
        return action in _READING_KEYS

    def update(self) -> None:
        shell = self._shell
        if self._voice.failed and shell.settings.spoken:
            shell.change_settings(replace(shell.settings, spoken=False))
            shell.navigator.push(Message(shell, _("No voice was found"), speech.what_to_install()))
        keys, self._keys = self._keys, []
        greeting = self._switch() if shell.settings.spoken != self._is_on else None
        if self._is_on:
            self._observe(keys, greeting)
        elif greeting:
            self._announcer.add(greeting)
        self._announcer.update()

    def close(self, *, wait: bool = False) -> None:
        self._voice.close(wait=wait)

    def _switch(self) -> Line:
        self._is_on = not self._is_on
        self._screen, self._tables = None, {}
        self._recent.clear()
        self._announcer.drop(*Kind)
        greeting = _(
            "Spoken mode on. F3 reads the screen, and A repeats. "
            "At the table, S reads your hand, D the trick and F the card counts."
        )
        return Line(Kind.TEXT, greeting if self._is_on else _("Spoken mode off."))

    def _observe(self, keys: list[Action], greeting: Line | None) -> None:
        announcer = self._announcer
        self._drop_what_is_stale(after_key=bool(keys))
        scene = self._shell.navigator.top
        is_new_screen = self._screen is None or self._screen.scene is not scene
        if self._screen is None or is_new_screen:
            self._screen = ScreenWatch(scene)
        changes = self._changes(self._screen, keys, is_new=is_new_screen)
        lines = [line for line in (greeting, *changes) if line and line.text]
        told = [line for line in lines if line.kind is not Kind.FOCUS]
        if told and (Action.CONFIRM in keys or (keys and is_new_screen)):
            self._recent.clear()
        self._recent = [*self._recent, *told][-_LINES_REPEATED:]
        lines += [Line(Kind.ANSWER, self._answer(key)) for key in keys if key in _READING_KEYS]
        if is_new_screen or (keys and lines):
            announcer.interrupt()
        for line in lines:
            announcer.add(line)

    def _drop_what_is_stale(self, *, after_key: bool) -> None:
        for scene, watch in self._tables.items():
            if watch.has_gone_back or (after_key and scene not in self._shell.navigator.scenes):
                self._announcer.drop(*Kind)
                self._recent.clear()
            elif watch.has_ended_a_turn:
                self._announcer.drop(Kind.TEXT, Kind.ANSWER, Kind.FOCUS)
                self._recent = [line for line in self._recent if line.kind is Kind.NEWS]

    def _changes(self, screen: ScreenWatch, keys: list[Action], *, is_new: bool) -> Iterator[Line]:
        scene, scenes = screen.scene, self._shell.navigator.scenes
        for watch in self._tables.values():  # The last events may come with the next screen.
            yield from watch.news()
        self._tables = {each: watch for each, watch in self._tables.items() if each in scenes}
        if isinstance(scene, TableScene):
            yield from screen.text(after_key=bool(keys))
            yield from self._table_changes(scene, is_new=is_new)
            yield from screen.value()
        else:
            yield from screen.value()
            yield from screen.text(after_key=bool(keys))
        yield from screen.focus(moved_by_player=any(key in _MOVING_KEYS for key in keys))

    def _table_changes(self, scene: TableScene, *, is_new: bool) -> Iterator[Line]:
        watch = self._tables.get(scene)
        if watch is None or watch.table is not scene.table:
            watch = TableWatch(scene.table)
            self._tables[scene] = watch
            yield from watch.news()
        yield from watch.hands()
        yield from watch.offer(again=is_new)

    def _answer(self, key: Action) -> str:
        scene = self._shell.navigator.top
        if key in _TABLE_KEYS:
            return sentences(read_table(key, scene))
        if key is Action.READ_AGAIN and self._recent:
            return sentences(line.text for line in self._recent)
        return sentences(read_screen(scene))
