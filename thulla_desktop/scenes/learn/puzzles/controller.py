"""One puzzle after another, at the table."""

from collections.abc import Generator
from typing import Any

from thulla_desktop.coach.puzzles import (
    RIVAL,
    SOLVER,
    Puzzle,
    PuzzleTurn,
    Response,
    grade_record,
    note_solved,
)
from thulla_desktop.rules import Card, Deal, Play, View
from thulla_desktop.rules.cards import FULL_PACK
from thulla_desktop.rules.deal import events_since
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.table import (
    NEXT_FRAME,
    AboveTable,
    Advice,
    Bar,
    Guidance,
    Lay,
    Offer,
    Say,
    Script,
    Show,
    Step,
    TableController,
    Wait,
)
from thulla_desktop.session.jobs import Job
from thulla_desktop.session.puzzles import PuzzleFinder
from thulla_desktop.session.setup import Identity
from thulla_desktop.session.tasks import DefendPuzzle
from thulla_desktop.ui.platform.inputs import Action, Input, Key
from thulla_desktop.ui.table import TableConfig
from thulla_desktop.ui.widgets import Button
from thulla_desktop.ui.widgets.card_grid import CardGrid, CardState
from thulla_desktop.wording.cast import house_name
from thulla_desktop.wording.contrast import contrast_sentence
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import SeatLabel, card_name
from thulla_desktop.wording.puzzles import grade_words, why_it_fails
from thulla_desktop.wording.tables import player_name


class Puzzles(TableController):
    placement = AboveTable(end_width=304, column_width=274)

    def __init__(self, shell: Shell, school: School, finder: PuzzleFinder, puzzle: Puzzle) -> None:
        super().__init__(shell)
        self.puzzle = puzzle
        self.turn = puzzle.first
        self._school, self._finder = school, finder
        self._latest = self.turn.deal
        """The table is showing some moment of the way to this position."""
        self._defence: Job[Response] | None = None
        self._is_hand_shown = self._has_failed = self._saw_answer = False

    def script(self) -> Script:
        self._is_hand_shown = self._has_failed = self._saw_answer = False
        turn: PuzzleTurn | None = self.puzzle.first
        self._latest = self.puzzle.first.deal
        yield Lay(self._view(self._latest))
        text = _(
            "Find the one play that is sure to get you away. "
            "{name} holds every white card in the grid."
        )
        while turn:
            self.turn, self._latest = turn, turn.deal
            card = yield from self._choose(text.format(name=house_name(RIVAL)))
            played = self._latest = turn.deal.after(Play(card))
            self._defence = self._school.games.jobs.submit(DefendPuzzle(turn.deal, card))
            yield Show(events=played.last_events)
            yield Wait(until=lambda: self._defence and self._defence.done)
            response = self._defence.result
            self._latest = response.deal
            if response.flaw:
                yield from self._refute(card, response)
                text = _("Here is the same turn again, with {name}’s hand shown. Try another card.")
                continue
            if turn.winners != turn.deal.playable:
                yield self._say(_("Right: the {card} keeps you safe.").format(card=card_name(card)))
            yield Show(events=events_since(played, response.deal), paced=True)
            if turn := response.turn:
                yield Show(self._view(turn.deal))
                text = (
                    _("Good so far. Nothing can go wrong on this turn.")
                    if turn.winners == turn.deal.playable
                    else _("Good so far. Take care: a wrong card now would still let it slip.")
                )
        yield from self._congratulate()

    def _choose(self, text: str) -> Generator[Step, Any, Card]:
        turn, advice = self.turn, None
        while True:
            yield self._say(text)
            reply = yield Offer(turn.deal.view(SOLVER), advice=advice)
            if isinstance(reply, Card):
                return reply
            if reply == "hand":
                self._is_hand_shown = not self._is_hand_shown
                yield Show(self._view(turn.deal), at_once=True)
            else:
                self._saw_answer |= turn.winners != turn.deal.playable
                card = card_name(turn.answer)
                advice = Advice(turn.answer, _("Play the {card}.").format(card=card))
                names = self.table.narrator.names
                reason = contrast_sentence(turn.contrast, names) if turn.contrast else ""
                text = _("The {card} gets you away. {reason}").format(card=card, reason=reason)

    def _refute(self, card: Card, response: Response) -> Script:
        """Play out how the card loses, as often as the player likes, and then take it back."""
        turn, played = self.turn, self.turn.deal.after(Play(card))
        text = why_it_fails(turn, card, response)
        self._has_failed = self._is_hand_shown = True
        self.shell.speaker.play("refuse")
        yield self._say(text)
        yield Show(self._view(played))
        yield Show(events=events_since(played, response.deal), paced=True)
        while True:
            yield self._say(text, self.reply_button("again", _("Try again"), primary=True))
            reply = yield Wait()
            yield self._say(text)
            yield Show(self._view(turn.deal), at_once=True)
            if reply == "again":
                return
            yield Show(pause=1)
            yield Show(events=events_since(turn.deal, response.deal), paced=True)

    def _congratulate(self) -> Script:
        yield NEXT_FRAME
        if self._saw_answer:
            text = _("You got away. It does not count as solved, since you saw the answer.")
        else:
            note_solved(self._school.notebook, self.puzzle.grade, first_try=not self._has_failed)
            text = _("Solved! You got away.") if self._has_failed else _("Solved at the first try!")
            self.shell.speaker.play("won")
        yield self._say(text, Button("next", _("Next puzzle"), self._go_on, primary=True))

    def _go_on(self) -> None:
        def next_puzzle() -> Script:
            while not (puzzle := self._finder.take()):
                yield self._say(_("Finding the next puzzle…"))
                yield Wait(until=lambda: self._finder.is_ready)
            self.puzzle = puzzle
            yield from self.script()

        self.scene.run(next_puzzle())

    def _view(self, deal: Deal) -> View:
        return deal.open_view() if self._is_hand_shown else deal.view(SOLVER)

    def _say(self, text: str, *buttons: Button) -> Say:
        return Say(Guidance(text, buttons=buttons, content=self._grid))

    def _grid(self) -> CardGrid:
        """The whole pack, in step with the table, from which the other hand can be worked out."""
        tableau = self.table.tableau
        start = next(d for d in self._latest.history() if d.trick_number >= tableau.trick_number)
        states = dict.fromkeys(FULL_PACK, CardState.OUT)
        states |= dict.fromkeys(start.discard, CardState.GONE)
        # A card that has been drawn from the pile since the trick began is no longer gone.
        states |= dict.fromkeys(filter(None, tableau.spread), CardState.OUT)
        states |= dict.fromkeys(filter(None, tableau.hands[SOLVER]), CardState.YOURS)
        rivals = list(filter(None, tableau.hands[RIVAL]))
        states |= dict.fromkeys(rivals, CardState.OUT)
        states |= dict.fromkeys((play.card for play in tableau.trick), CardState.ON_TABLE)
        holders = dict.fromkeys(rivals, RIVAL)
        spoken = _("Press F for the cards in the grid.")
        return CardGrid(spoken, states, holders, self.table.narrator.full_names)

    def config(self) -> TableConfig:
        labels = [
            SeatLabel(player_name(Identity(portrait=self.shell.settings.portrait))),
            SeatLabel(house_name(RIVAL), _("Perfect")),
            SeatLabel(house_name(2)),
        ]
        # There is always room for open hands, so that nothing shifts when the rival's is shown.
        return TableConfig(labels, open_hands=True)

    def bar(self) -> Bar:
        grade, guidance = self.puzzle.grade, self.scene.guidance
        is_choosing = self.table.picker is not None
        waiting = [button.key for button in guidance.buttons] if guidance else []
        detail = _("{grade} · {count} solved").format(
            grade=grade_words(grade).name, count=grade_record(self._school.notebook, grade).solved
        )
        hand = _("Hide hand") if self._is_hand_shown else _("Show hand")
        buttons = [
            self.reply_button("hand", hand, enabled=is_choosing),
            self.reply_button("answer", _("Answer"), enabled=is_choosing),
            Button("skip", _("Skip"), self._go_on, enabled=is_choosing or bool(waiting)),
            Button("leave", _("Leave"), self.back),
        ]
        if "again" in waiting:
            buttons.insert(0, self.reply_button("replay", _("Watch again")))
        return Bar(_("Puzzle"), detail, buttons)

    def handle(self, event: Input) -> bool:
        if (
            wants_answer := isinstance(event, Key)
            and event.action is Action.HINT
            and "answer" in self.scene.widgets
        ):
            self.scene.reply("answer")
        return wants_answer

    def on_close(self) -> None:
        if self._defence:
            self._defence.cancel()
