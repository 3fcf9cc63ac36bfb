"""One puzzle after another, at the table."""

from collections.abc import Iterator
from enum import Enum, auto

from pygame import FRect

from thulla_desktop.coach.puzzles import RIVAL, SOLVER, Puzzle, Response, Turn, note_solved, tally
from thulla_desktop.rules import Card, Deal, Play, View
from thulla_desktop.rules.deal import events_since
from thulla_desktop.scenes.learn.puzzles.pack import Pack
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.table.guided_table import GuidedTable
from thulla_desktop.session.jobs import Job
from thulla_desktop.session.puzzles import PuzzleFinder
from thulla_desktop.session.tasks import DefendPuzzle
from thulla_desktop.ui.drawing.boxes import rows
from thulla_desktop.ui.platform.inputs import Action
from thulla_desktop.ui.widgets import Button, Ornament, Widget
from thulla_desktop.wording.hints import reason_sentence
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import SeatLabel, card_name
from thulla_desktop.wording.puzzles import grade_words, why_it_fails
from thulla_desktop.wording.tables import house_name


class Phase(Enum):
    CHOOSING = auto()
    THINKING = auto()
    ANSWERING = auto()
    """The table is showing the response."""
    FAILED = auto()
    SOLVED = auto()
    FINDING = auto()


class PuzzleScene(GuidedTable):
    aside_width = 304.0
    side_width = 274.0

    def __init__(self, app: App, finder: PuzzleFinder, puzzle: Puzzle) -> None:
        super().__init__(app)
        self._finder = finder
        self._defence: Job[Response] | None = None
        self._begin(puzzle)

    @property
    def is_active(self) -> bool:
        return super().is_active or self.phase in (Phase.THINKING, Phase.ANSWERING)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.phase is Phase.FINDING and (puzzle := self._finder.take()):
            self._begin(puzzle)
        elif self.table.is_busy:
            return
        elif self.phase is Phase.THINKING and self._defence and self._defence.done:
            self._show_response(self._defence.result)
        elif self.phase is Phase.ANSWERING:
            self._carry_on()

    def on_action(self, action: Action) -> bool:
        if action is Action.HINT and self.phase is Phase.CHOOSING:
            self._show_answer()
            return True
        return super().on_action(action)

    def on_close(self) -> None:
        if self._defence:
            self._defence.cancel()

    def bar(self) -> Iterator[Widget]:
        grade, choosing = self.puzzle.grade, self.phase is Phase.CHOOSING
        detail = _("{grade} · {count} solved").format(
            grade=grade_words(grade).name, count=tally(self.app.notebook, grade).solved
        )
        hand = _("Hide hand") if self.hand_shown else _("Show hand")
        commands = [
            Button("hand", hand, self._toggle_hand, enabled=choosing),
            Button("answer", _("Answer"), self._show_answer, enabled=choosing),
            Button("skip", _("Skip"), self._find_next, enabled=choosing or bool(self.commands)),
            Button("leave", _("Leave"), self.back),
        ]
        if self.phase is Phase.FAILED:
            commands.insert(0, Button("replay", _("Watch again"), self._watch_again))
        return self.top_bar(_("Puzzle"), detail, commands)

    def aside_height(self) -> float:
        return 146 if self.commands else 96

    def aside(self, box: FRect) -> Iterator[Widget]:
        button = self.table.layout.action
        if self.is_compact and self.commands:
            box, button = rows(box, (96, 42), 8)
        yield Ornament(lambda canvas, box: self.pack.paint(self.table.tableau, canvas, box)).at(box)
        for command in self.commands:
            yield command.at(button)

    def _view(self, deal: Deal) -> View:
        return deal.open_view() if self.hand_shown else deal.view(SOLVER)

    def _begin(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.hand_shown = self._failed = self._told = False
        deal = puzzle.first.deal
        labels = [
            SeatLabel(_("You")),
            SeatLabel(house_name(RIVAL), _("Perfect")),
            SeatLabel(house_name(2)),
        ]
        # Laid out for open hands, so that nothing shifts when the rival's is shown.
        self.lay_table(deal.open_view(), labels, SOLVER, SOLVER)
        self.table.jump_to(self._view(deal))
        task = _(
            "Find the one play that is sure to get you away. "
            "{name} holds every white card in the grid that is not yours."
        )
        self._offer(puzzle.first, task.format(name=house_name(RIVAL)))

    def _offer(self, turn: Turn, text: str) -> None:
        self.turn, self.phase, self.pack = turn, Phase.CHOOSING, Pack(turn.deal)
        self.table.offer_cards(turn.deal.view(SOLVER), self._play)
        self.guide(text)

    def _play(self, card: Card) -> None:
        self._card, self.phase = card, Phase.THINKING
        self._defence = self.app.jobs.submit(DefendPuzzle(self.turn.deal, card))
        self.pack = Pack(self._played)
        self.show_events(self._played.last_events)
        self.refresh()

    @property
    def _played(self) -> Deal:
        return self.turn.deal.after(Play(self._card))

    def _show_response(self, response: Response) -> None:
        self._response, self.phase, self.pack = response, Phase.ANSWERING, Pack(response.deal)
        if response.flaw:
            self._failed = self.hand_shown = True
            self.text = why_it_fails(self.turn, self._card, response)
            self.app.speaker.play("refuse")
            self.table.glide_to(self._view(self._played))
        elif self.turn.winners != self.turn.deal.playable:
            self.text = _("Right: the {card} keeps you safe.").format(card=card_name(self._card))
        self.show_events(events_since(self._played, response.deal))
        self.guide(self.text)

    def _carry_on(self) -> None:
        response = self._response
        if response.flaw:
            self.phase = Phase.FAILED
            self.guide(self.text, Button("again", _("Try again"), self._retry, primary=True))
        elif turn := response.turn:
            self.table.glide_to(self._view(turn.deal))
            safe = turn.winners == turn.deal.playable
            self._offer(
                turn,
                _("Good so far. Nothing can go wrong on this turn.")
                if safe
                else _("Good so far. Take care: a wrong card now would still let it slip."),
            )
        else:
            self._finish()

    def _finish(self) -> None:
        self.phase = Phase.SOLVED
        if self._told:
            text = _("You got away. It does not count as solved, since you saw the answer.")
        else:
            note_solved(self.app.notebook, self.puzzle.grade, first_try=not self._failed)
            text = _("Solved! You got away.") if self._failed else _("Solved at the first try!")
            self.app.speaker.play("won")
        self.guide(text, Button("next", _("Next puzzle"), self._find_next, primary=True))

    def _retry(self) -> None:
        self.table.jump_to(self._view(self.turn.deal))
        text = _("Here is the same turn again, with {name}’s hand shown. Try another card.")
        self._offer(self.turn, text.format(name=house_name(RIVAL)))

    def _watch_again(self) -> None:
        self.phase = Phase.ANSWERING
        self.table.jump_to(self._view(self.turn.deal))
        self.table.wait(1)
        self.show_events(events_since(self.turn.deal, self._response.deal))
        self.guide(self.text)

    def _toggle_hand(self) -> None:
        self.hand_shown = not self.hand_shown
        self.table.jump_to(self._view(self.turn.deal))
        self._offer(self.turn, self.text)

    def _show_answer(self) -> None:
        turn, card = self.turn, card_name(self.turn.answer)
        self._told |= turn.winners != turn.deal.playable
        self.table.advise(turn.answer, {}, _("Play the {card}.").format(card=card))
        reason = reason_sentence(turn.reason, turn.answer, self.table.narrator.names)
        self.guide(_("The {card} gets you away. {reason}").format(card=card, reason=reason))

    def _find_next(self) -> None:
        self.phase = Phase.FINDING
        self.table.withdraw()
        self.guide(_("Finding the next puzzle…"))
