"""One entry, in its three parts: the table, the player's cards, and the play."""

from collections.abc import Callable, Sequence
from functools import partial

from thulla_desktop.rules.cards import may_start_a_card
from thulla_desktop.scenes.entry.cards_form import CardsForm
from thulla_desktop.scenes.entry.editor import TYPING_KEY, Editor
from thulla_desktop.scenes.entry.moves_form import MovesForm
from thulla_desktop.scenes.entry.table_form import TableForm
from thulla_desktop.scenes.play import Games
from thulla_desktop.scenes.shell.dialogs import Message
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.session.entry import YOU, Entry, Part
from thulla_desktop.storage.entries import Entries, as_played
from thulla_desktop.ui.platform.inputs import Action, Input, Typed
from thulla_desktop.ui.widgets import Button, Node
from thulla_desktop.wording.entry import fault_sentence
from thulla_desktop.wording.i18n import _

_READING_KEYS = "asd"


class EntryScene(Page):
    def __init__(self, games: Games, entry: Entry, part: Part) -> None:
        super().__init__(games.shell)
        self.editor = Editor(Entries(games.store.notebook), entry, self.refresh)
        self._games = games
        self._cards = CardsForm(self.editor)
        self._moves = MovesForm(self.shell, self.editor)
        self._forms: dict[Part, TableForm | CardsForm | MovesForm] = {
            Part.TABLE: TableForm(self.shell, self.editor),
            Part.CARDS: self._cards,
            Part.MOVES: self._moves,
        }
        self._turn_to(part)

    def title(self) -> str:
        return _part_names()[self.part]

    def subtitle(self) -> str:
        return _("Step {number} of {count}. Everything is saved as you go.").format(
            number=self.part.value, count=len(Part)
        )

    def bar_buttons(self) -> Sequence[Button]:
        editor = self.editor
        undo, redo = partial(self._revise, editor.undo), partial(self._revise, editor.redo)
        return [
            Button("redo", _("Redo"), redo, enabled=editor.can_redo, repeatable=True),
            Button("undo", _("Undo"), undo, enabled=editor.can_undo, repeatable=True),
        ]

    def buttons(self) -> Sequence[Button]:
        others = [
            Button(
                part.name.lower() + " part",
                name,
                partial(self._go_to, part),
                primary=part == self.part + 1,
            )
            for part, name in _part_names().items()
            if part is not self.part
        ]
        if self.part is Part.CARDS:
            others[-1] = self._cards.onward_button() or others[-1]
        elif self.part is Part.MOVES:
            label = _("Review") if self._is_played_out else _("Analyse")
            can_analyse = self.editor.entry.deal is not None
            others.append(
                Button("analyse", label, self._ask_to_analyse, primary=True, enabled=can_analyse)
            )
        return [self.back_button(), *others]

    def body(self) -> Node:
        return self._forms[self.part].body()

    def handle(self, event: Input) -> bool:
        """Typing a card goes to the field for that, wherever the focus is."""
        if isinstance(event, Typed) and TYPING_KEY in self.widgets and not self.widgets.is_typing:
            is_taken = self.shell.settings.spoken and event.text in _READING_KEYS
            if may_start_a_card(event.text.upper()) and not is_taken:
                self.widgets.focus(TYPING_KEY)
        return super().handle(event)

    def on_action(self, action: Action) -> bool:
        if action in (Action.UNDO, Action.REDO):
            self._revise(self.editor.undo if action is Action.UNDO else self.editor.redo)
        elif action in (Action.ERASE, Action.DELETE) and self.part is Part.MOVES:
            self._moves.remove()
        else:
            return super().on_action(action)
        return True

    @property
    def _is_played_out(self) -> bool:
        deal = self._moves.position
        return deal is not None and (deal.is_over or YOU in deal.away)

    def _revise(self, change: Callable[[], object]) -> None:
        self._moves.forget_place()
        change()

    def _turn_to(self, part: Part) -> None:
        self.part, self.default_focus = part, self._forms[part].focus
        self.editor.shows_moves = part is Part.MOVES

    def _go_to(self, part: Part) -> None:
        self._turn_to(part)
        self.widgets.focus_key = None
        self._moves.forget_place()
        self.refresh()

    def _ask_to_analyse(self) -> None:
        entry = self.editor.entry
        if entry.fault is None or entry.faulty_move is None:
            self._analyse()
            return
        why = fault_sentence(entry.fault, self.editor.narrator)
        offer = _("Put it right, or go on without that card and all after it.")
        choices = [
            Button("mend", _("Put it right"), partial(self._go_to, Part.MOVES), primary=True),
            Button("without", _("Go on without it"), self._analyse),
        ]
        title = _("One card cannot have been played")
        self.navigator.push(Message(self.shell, title, f"{why}\n{offer}", choices))

    def _analyse(self) -> None:
        played, position = as_played(self.editor.entry), self._moves.position
        assert played
        assert position
        if self._is_played_out:
            self._games.review(played.round, played.setup)
        else:
            self._games.analyse(played, len(position.moves), hands_up=False)


def _part_names() -> dict[Part, str]:
    return {Part.TABLE: _("The table"), Part.CARDS: _("Your cards"), Part.MOVES: _("The play")}
