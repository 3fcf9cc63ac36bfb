"""The entry that is being edited, with undo. Every change is saved at once."""

from collections.abc import Callable
from dataclasses import replace

from thulla_desktop.rules import Card
from thulla_desktop.rules.cards import leading_cards, may_start_a_card
from thulla_desktop.rules.errors import quoted
from thulla_desktop.session.entry import YOU, Entry
from thulla_desktop.storage.entries import Entries
from thulla_desktop.ui.text.style import BODY
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import GAP, Label, Node, Panel, TextField
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.narration import Narrator
from thulla_desktop.wording.tables import seat_names

TYPING_KEY = "typed"
_MOST_TYPED = 2_000
_QUOTED = 12


class Editor:
    def __init__(self, entries: Entries, entry: Entry, refresh: Callable[[], object]) -> None:
        self.entry = entry
        self.refresh = refresh
        self.shows_moves = False
        """Whether undo may go beyond the changes of this visit, and take back older moves."""
        self._entries = entries
        self._earlier: list[Entry] = []
        self._undone: list[Entry] = []

    @property
    def narrator(self) -> Narrator:
        return Narrator(seat_names(self.entry.setup), YOU)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier or (self.shows_moves and self.entry.moves))

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def change(self, entry: Entry) -> None:
        if entry != self.entry:
            # A copy does not keep the replayed deal alive.
            self._earlier.append(replace(self.entry))
            self._undone.clear()
        self._set(entry)

    def undo(self) -> None:
        if self.can_undo:
            self._undone.append(replace(self.entry))
            shorter = replace(self.entry, moves=self.entry.moves[:-1])
            self._set(self._earlier.pop() if self._earlier else shorter)

    def redo(self) -> None:
        if self._undone:
            self._earlier.append(replace(self.entry))
            self._set(self._undone.pop())

    def _set(self, entry: Entry) -> None:
        self.entry = entry
        self._entries.save(entry)
        self.refresh()


class Typing:
    """A field in which a card counts as soon as it is whole, so a list can be typed or pasted."""

    def __init__(
        self, enter: Callable[[list[Card]], object], refresh: Callable[[], object]
    ) -> None:
        self._enter, self._refresh = enter, refresh
        self._text = ""

    @property
    def objection(self) -> str:
        if may_start_a_card(self._text):
            return ""
        sentence = _("{text} is not a card. Type the rank and then S, H, D or C, as in 10H.")
        return sentence.format(text=quoted(self._text[:_QUOTED]))

    def field(self) -> TextField:
        return TextField(
            TYPING_KEY,
            _("Type cards"),
            self._text,
            self._change,
            limit=_MOST_TYPED,
            placeholder=_("Or type: AS 10H 2C"),
            submit=self._refresh,  # Enter after a card must not move on to Remove or Back.
        )

    def _change(self, text: str) -> None:
        cards, self._text = leading_cards(text)
        if cards:
            self._enter(cards)
        self._refresh()


def status_line(text: str, *, is_fault: bool = False) -> Node:
    """What to do next or, in a red rim, what cannot be."""
    words = Label(text, BODY.centred, lines=2).sized(grow=1, least=2 * BODY.line_height + 1)
    return Panel(words, padding=(GAP, 2), rim=Role.THULLA if is_fault else None, radius=12)
