"""The player's own cards and, in a position, those that are gone or known to be a rival's."""

from functools import partial

from thulla_desktop.rules import Card, CardSet
from thulla_desktop.rules.cards import ACE_OF_SPADES, FULL_PACK
from thulla_desktop.scenes.entry.editor import Editor, Typing, status_line
from thulla_desktop.scenes.entry.table_form import seat_question
from thulla_desktop.session.entry import YOU, Problem, StartFault
from thulla_desktop.ui.text.style import REMARK
from thulla_desktop.ui.widgets import Button, Choice, Column, Label, Node, Row, Space, Stepper
from thulla_desktop.ui.widgets.card_grid import CardState
from thulla_desktop.ui.widgets.card_pad import CardPad
from thulla_desktop.wording.entry import fault_sentence, gone_advice
from thulla_desktop.wording.i18n import _


class CardsForm:
    focus = CardPad.KEY

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._typing = Typing(self._add, editor.refresh)
        self._marking = "yours"
        self._rival = 1

    @property
    def _seat(self) -> int | None:
        """Whose cards are being marked. None for those that are gone."""
        entry = self._editor.entry
        seats = {"gone": None, "known": min(self._rival, entry.seats - 1)}
        return seats.get(self._marking, YOU) if entry.is_position else YOU

    @property
    def _gone_fault(self) -> StartFault | None:
        fault = self._editor.entry.fault
        if isinstance(fault, StartFault) and fault.problem is Problem.GONE_COUNT:
            return fault
        return None

    def onward_button(self) -> Button | None:
        """It stands in for the way to the play, which cannot begin until the gone cards fit."""
        if self._seat is None or not self._gone_fault:
            return None
        mark = partial(self._choose_marking, "gone")
        return Button("mark gone", _("The cards gone"), mark, primary=True)

    def body(self) -> Node:
        editor, entry = self._editor, self._editor.entry
        states = dict.fromkeys(FULL_PACK, CardState.OUT)
        states |= dict.fromkeys(entry.discard if entry.is_position else (), CardState.GONE)
        states |= dict.fromkeys(entry.held[YOU], CardState.YOURS)
        holders = {card: seat for card in FULL_PACK if (seat := entry.holder(card))}
        opener = None
        if not entry.is_position and ACE_OF_SPADES not in entry.held[YOU]:
            opener = seat_question(editor, "leader", _("Who had the A♠?"), with_you=False)
        why = _(
            "The chances depend on exactly which cards were left. If you are unsure of one, "
            "mark your best guess, and then try it the other way."
        )
        return Column(
            self._marking_row() if entry.is_position else None,
            self._status(),
            CardPad(states, self._toggle, holders, editor.narrator.full_names).sized(grow=1),
            Label(why, REMARK.centred) if self._seat is None else None,
            Row(self._typing.field(), opener and opener.sized(grow=1.4)),
        )

    def _status(self) -> Node:
        entry, fault = self._editor.entry, self._editor.entry.fault
        if objection := self._typing.objection:
            return status_line(objection, is_fault=True)
        if self._seat == YOU and self._gone_fault:
            return status_line(
                _("Mark all the cards that you held, and then those that were gone.")
            )
        if self._seat is None and self._gone_fault and (advice := gone_advice(entry)):
            return status_line(advice)
        if fault and not entry.deal:
            is_unfinished = isinstance(fault, StartFault) and fault.marked <= fault.wanted
            sentence = fault_sentence(fault, self._editor.narrator)
            return status_line(sentence, is_fault=not is_unfinished)
        return status_line(_("That all fits. Go on to the play."))

    def _marking_row(self) -> Node:
        editor, seat = self._editor, self._seat
        kinds = {"yours": _("Your cards"), "gone": _("Gone"), "known": _("Known cards")}
        last: Node = Space()
        if seat is None:
            last = Button("swap", _("Swap gone and still out"), self._swap)
        elif seat != YOU:
            names = dict(list(enumerate(editor.narrator.names))[1:])
            last = Stepper("rival", _("Whose cards"), names, seat, self._choose_rival)
        choice = Choice("marking", _("What to mark"), kinds, self._marking, self._choose_marking)
        return Row(choice.sized(grow=1.7), last)

    def _choose_marking(self, marking: str) -> None:
        self._marking = marking
        self._editor.refresh()

    def _choose_rival(self, seat: int) -> None:
        self._rival = seat
        self._editor.refresh()

    def _toggle(self, card: Card) -> None:
        marked = self._editor.entry.marked(self._seat)
        self._mark(marked.without(card) if card in marked else marked.with_card(card))

    def _add(self, cards: list[Card]) -> None:
        self._mark(self._editor.entry.marked(self._seat) | CardSet(cards))

    def _swap(self) -> None:
        """Late in a deal it is quicker to mark the few cards that are still out."""
        entry = self._editor.entry
        self._mark(CardSet(card for card in FULL_PACK - entry.gone if entry.holder(card) is None))

    def _mark(self, cards: CardSet) -> None:
        self._editor.change(self._editor.entry.with_marked(self._seat, cards))
