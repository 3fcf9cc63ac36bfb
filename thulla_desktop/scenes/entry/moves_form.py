"""The cards as they fell. An impossible one is kept, with all after it, until it is mended."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from thulla_desktop.counting import Knowledge
from thulla_desktop.rules import Card, CardSet, Deal, Play, Take
from thulla_desktop.rules.cards import FULL_PACK, NO_CARDS
from thulla_desktop.rules.fitting import Misfit
from thulla_desktop.rules.moves import SeenMove
from thulla_desktop.scenes.entry.editor import Editor, Typing, status_line
from thulla_desktop.scenes.entry.strip import MoveStrip, MoveTile
from thulla_desktop.scenes.shell.dialogs import Dialog, SeatDialog
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.table.counter import whereabouts_of_pack
from thulla_desktop.session.entry import MOST_MOVES, YOU
from thulla_desktop.ui.drawing.boxes import columns
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.table.plates import draw_plate
from thulla_desktop.ui.table.tableau import Tableau
from thulla_desktop.ui.widgets import GAP, Button, Column, Node, Picture, Row
from thulla_desktop.ui.widgets.card_grid import CardState
from thulla_desktop.ui.widgets.card_pad import CardPad
from thulla_desktop.wording.entry import fault_sentence, likely_mend, move_name, question
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import SeatLabel, card_count, with_commas
from thulla_desktop.wording.readings import named

_PLATE = (180, 52)


class MovesForm:
    focus = CardPad.KEY

    def __init__(self, shell: Shell, editor: Editor) -> None:
        self._shell, self._editor = shell, editor
        self._typing = Typing(self._type, editor.refresh)
        self._chosen: int | None = None
        """The index of a move that the player has picked out, or their count for the end."""
        self._is_inserting = False

    @property
    def at(self) -> int:
        """Where the next card goes: by default in place of an impossible one, or at the end."""
        entry = self._editor.entry
        places = (self._chosen, entry.faulty_move, len(entry.moves))
        return min(len(entry.moves), next(each for each in places if each is not None))

    @property
    def position(self) -> Deal | None:
        """Before the move that the next card goes in place of, if the entry is sound so far."""
        history = deal.history() if (deal := self._editor.entry.deal) else []
        return history[min(self.at, len(history) - 1)] if history else None

    def forget_place(self) -> None:
        self._chosen, self._is_inserting = None, False

    def body(self) -> Node:
        editor, deal = self._editor, self.position
        pad = CardPad(dict.fromkeys(FULL_PACK, CardState.OUT), self._tap)
        plates = None
        if deal:
            knowledge = Knowledge.of(deal.view(YOU))
            states, holders = whereabouts_of_pack(knowledge)
            pad = CardPad(states, self._tap, holders, editor.narrator.full_names)
            plates = self._plates(knowledge)
        strip = MoveStrip(list(self._tiles()), self.at, self._choose)
        tools = Row(self._typing.field().sized(grow=1.6), *self._buttons()).sized(height=38)
        return Column(plates, strip, self._status(), pad.sized(grow=1), tools)

    def remove(self) -> None:
        """The chosen move, or else the last."""
        entry = self._editor.entry
        index = len(entry.moves) - 1 if self._chosen is None and self._is_typing else self.at
        index = max(0, min(index, len(entry.moves) - 1))
        self.forget_place()
        self._editor.change(entry.with_moves(index, index + 1, ()))

    @property
    def _is_typing(self) -> bool:
        return self._shell.navigator.top.widgets.is_typing

    def _buttons(self) -> Iterator[Button]:
        entry, deal = self._editor.entry, self.position
        if entry.rules.take_hand != "off":
            yield Button("take", _("Take"), self._ask_who_took, enabled=bool(deal and deal.takers))
        is_within = self.at < len(entry.moves)
        inserts = self._is_inserting and is_within
        yield Button(
            "insert", _("Insert"), self._toggle_inserting, primary=inserts, enabled=is_within
        )
        yield Button("remove", _("Remove"), self.remove, enabled=bool(entry.moves))

    def _plates(self, knowledge: Knowledge) -> Node:
        view, narrator = knowledge.view, self._editor.narrator
        tableau = Tableau.of(view, YOU)
        order = [seat * view.rules.step % view.seats for seat in range(view.seats)]

        def paint(canvas: Canvas, box: FRect) -> None:
            for seat, cell in zip(order, columns(box, view.seats, GAP), strict=True):
                label = SeatLabel(narrator.full_names[seat])
                voids = () if seat == YOU else knowledge.voids[seat]
                draw_plate(canvas, cell, seat, label, tableau, voids, upright=False)

        counts = (named(narrator.names[seat], card_count(view.counts[seat])) for seat in order)
        width, height = _PLATE
        return Picture(with_commas(counts), paint).sized(width=width * view.seats, least=height)

    def _tiles(self) -> Iterator[MoveTile]:
        entry, names = self._editor.entry, self._editor.narrator.full_names
        sound = entry.deal.history() if entry.deal else []
        for index, seen in enumerate(entry.moves):
            if index >= len(sound):
                yield MoveTile(move_name(seen), CardState.ON_TABLE)
                continue
            before = sound[index]
            seat = seen.move.seat if isinstance(seen.move, Take) else before.turn
            player = None if seat is None or seat >= len(names) else (seat, names[seat])
            is_impossible = index == entry.faulty_move
            yield MoveTile(move_name(seen), CardState.OUT, player, not before.trick, is_impossible)

    def _status(self) -> Node:
        entry, narrator, deal, at = (
            self._editor.entry,
            self._editor.narrator,
            self.position,
            self.at,
        )
        if objection := self._typing.objection:
            return status_line(objection, is_fault=True)
        if len(entry.moves) >= MOST_MOVES:
            full = _("A deal can have {count} moves at most.").format(count=MOST_MOVES)
            return status_line(full, is_fault=True)
        advice = ""
        if at < len(entry.moves):
            advice = (
                _("Choose the card that came before this one.")
                if self._is_inserting
                else _("Choose a card to put in its place.")
            )
        if entry.fault and (deal is None or at >= len(deal.moves) == entry.faulty_move):
            if deal and isinstance(entry.fault, Misfit) and not self._is_inserting:
                advice = likely_mend(entry.fault, deal) or advice
            return status_line(
                f"{fault_sentence(entry.fault, narrator)} {advice}".strip(), is_fault=True
            )
        assert deal
        view = deal.view(YOU)
        said = advice or narrator.caption(view.events, view.counts)
        lines = [question(deal, narrator), said] if advice else [said, question(deal, narrator)]
        return status_line(" ".join(filter(None, lines)))

    def _choose(self, index: int) -> None:
        entry = self._editor.entry
        is_usual = index == len(entry.moves) and entry.faulty_move is None
        self._chosen, self._is_inserting = None if is_usual else index, False
        self._editor.refresh()

    def _toggle_inserting(self) -> None:
        self._chosen, self._is_inserting = self.at, not self._is_inserting
        self._editor.refresh()

    def _tap(self, card: Card) -> None:
        self._enter([SeenMove(Play(card))], self.at)

    def _type(self, cards: Sequence[Card]) -> None:
        """A typist may not be looking, so typed cards replace only a move that was picked out."""
        at = len(self._editor.entry.moves) if self._chosen is None else self.at
        self._enter([SeenMove(Play(card)) for card in cards], at)

    def _enter(self, moves: Sequence[SeenMove], at: int) -> None:
        entry = self._editor.entry.with_moves(at, at + (not self._is_inserting), moves)
        if len(entry.moves) > MOST_MOVES:
            entry = entry.with_moves(MOST_MOVES, len(entry.moves), ())
        self.forget_place()
        self._shell.speaker.play("refuse" if entry.fault else "play")
        self._editor.change(entry)

    def _ask_who_took(self) -> None:
        deal, shell, names = self.position, self._shell, self._editor.narrator.names
        assert deal
        takers = {seat: names[seat] for seat in deal.takers}
        shell.navigator.push(
            SeatDialog(shell, _("Who took a hand?"), takers, partial(self._take, deal))
        )

    def _take(self, deal: Deal, seat: int) -> None:
        def enter(cards: CardSet | None) -> None:
            self._enter([SeenMove(Take(seat), cards)], self.at)

        if seat != YOU:
            enter(None)
            return
        replaced = self._editor.entry.moves[self.at : self.at + 1]
        earlier = next((each.taken for each in replaced if each.taken), NO_CARDS)
        knowledge = Knowledge.of(deal.view(YOU))
        self._shell.navigator.push(TakenCardsDialog(self._shell, knowledge, earlier, enter))


class TakenCardsDialog(Dialog):
    """The player saw the hand that they took, so its cards belong in the entry."""

    width = 760
    default_focus = CardPad.KEY

    def __init__(
        self,
        shell: Shell,
        knowledge: Knowledge,
        cards: CardSet,
        accept: Callable[[CardSet], object],
    ) -> None:
        super().__init__(shell)
        giver = knowledge.view.next_seat(YOU)
        self._states, _holders = whereabouts_of_pack(knowledge)
        self._count, self._accept = knowledge.view.counts[giver], accept
        self._cards = cards | knowledge.known[giver]
        self._typing = Typing(lambda typed: self._set(self._cards | CardSet(typed)), self.refresh)

    def title(self) -> str:
        return _("Which cards did you take?")

    def body(self) -> Node:
        count = _("{chosen} of {count} chosen").format(chosen=len(self._cards), count=self._count)
        objection = self._typing.objection
        return Column(
            CardPad(self._states | dict.fromkeys(self._cards, CardState.FOUND), self._toggle),
            Row(
                self._typing.field(),
                status_line(objection or count, is_fault=bool(objection)).sized(grow=2),
            ),
        )

    def buttons(self) -> Sequence[Button]:
        accept = partial(self.close_and, partial(self._accept, self._cards))
        done = Button(
            "done", _("Done"), accept, primary=True, enabled=len(self._cards) == self._count
        )
        return [Button("cancel", _("Cancel"), self.back), done]

    def _toggle(self, card: Card) -> None:
        self._set(self._cards.without(card) if card in self._cards else self._cards.with_card(card))

    def _set(self, cards: CardSet) -> None:
        self._cards = cards
        self.refresh()
