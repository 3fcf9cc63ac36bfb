"""A puzzle at the table: the tricks that matter, the choice, and why the answer is right."""

from collections.abc import Generator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from thulla_desktop.coach.contrast import Contrast
from thulla_desktop.coach.course import SEATS
from thulla_desktop.coach.drills import Pacing, drill_record
from thulla_desktop.coach.puzzles import (
    RIVAL,
    SOLVER,
    Puzzle,
    PuzzleTheme,
    PuzzleTurn,
    Response,
    tricks_that_matter,
)
from thulla_desktop.coach.quiz import tricks_of
from thulla_desktop.coach.relabelling import SuitChange
from thulla_desktop.counting import Knowledge
from thulla_desktop.rules import Card, CardSet, Deal, HouseRules, Play, View, numbered_deal
from thulla_desktop.rules.deal import events_since
from thulla_desktop.scenes.learn.questions.tricks import TrickPlayer, house_labels
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.table import (
    NEXT_FRAME,
    Advice,
    Bar,
    Guidance,
    Offer,
    Say,
    Script,
    Show,
    Step,
    Wait,
)
from thulla_desktop.scenes.table.show_me import ShowMe
from thulla_desktop.session.jobs import Job, Priority
from thulla_desktop.session.tasks import CompareCards, DefendPuzzle
from thulla_desktop.ui.platform.inputs import Action, Input, Key
from thulla_desktop.ui.table import TableConfig
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import Button, Node
from thulla_desktop.ui.widgets.card_grid import CardLine, CardState
from thulla_desktop.wording.contrast import contrast_sentence
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import card_name, joined
from thulla_desktop.wording.puzzles import (
    briefing,
    chances_words,
    puzzle_words,
    why_it_fails,
    why_not,
)

Finding = Generator[Step, Any, Puzzle]


class _Choice(NamedTuple):
    """A right card, and the wrong one to compare it with."""

    deal: Deal
    card: Card
    versus: Card


class Puzzles(TrickPlayer):
    """A subclass says which puzzles to show, and what comes of each."""

    puzzle: Puzzle
    turn: PuzzleTurn
    """The choice that is on offer, or was last."""

    def __init__(self, shell: Shell, school: School, title: str) -> None:
        super().__init__(shell, house_labels(shell, SEATS))
        self.school, self.title = school, title
        self.change = SuitChange()
        """What has been done to the puzzle's suits since it was first judged."""
        pace = drill_record(school.notebook)
        self.by_hand = pace.pacing is Pacing.BY_HAND
        self._defence: Job[Response] | None = None
        self._comparison: Job[Contrast | None] | None = None
        self._reset()

    def find_puzzle(self) -> Finding:
        raise NotImplementedError

    def on_first_try(self, solved: bool) -> None:
        """Called once for a puzzle: at the first slip, or when it is solved without one."""

    def on_solved_late(self) -> None:
        """After a slip, but without a look at the answer."""

    def progress_line(self) -> str:
        return ""

    def introduction(self) -> str:
        return _("Find the best card.")

    def next_button(self) -> Button:
        return Button("next", _("Next puzzle"), self.start_next, primary=True)

    def skip_button(self) -> Button | None:
        return None

    def start_next(self) -> None:
        self._cancel_jobs()
        self.scene.run(self.script())

    def script(self) -> Script:
        self._reset()
        if not self.scene.is_laid:
            yield from self.lay(numbered_deal(0, SEATS, HouseRules()).view(None))
        puzzle = self.puzzle = yield from self.find_puzzle()
        self.turn, self._latest = PuzzleTurn(puzzle.deal, puzzle.right), puzzle.deal
        self._explained = _Choice(puzzle.deal, puzzle.answer, puzzle.tempting)
        self._compare(*self._explained, Priority.SOON)
        self.has_begun = True
        self.labels = [
            label._replace(detail=_("Perfect") if self._is_ending and seat == RIVAL else "")
            for seat, label in enumerate(house_labels(self.shell, puzzle.deal.seats))
        ]
        if len(puzzle.deal.seats_in) > 2:
            self._tricks_to_watch = tricks_that_matter(puzzle.view)
            yield from self._show_tricks()
        else:
            yield from self.lay(puzzle.view)
        yield from self._play_ending() if self._is_ending else self._choose_once()
        yield from self._explain()

    def _reset(self) -> None:
        self.has_begun = self.has_slipped = self.is_over = False
        self._saw_answer = self._is_hand_shown = False
        self._tricks_to_watch = []

    @property
    def _is_ending(self) -> bool:
        return self.has_begun and self.puzzle.theme is PuzzleTheme.ENDING

    @property
    def _has_open_hands(self) -> bool:
        """At large sizes there is no room, and the line of cards has to do."""
        return self._is_ending and not self.shell.settings.is_enlarged

    @property
    def _rival(self) -> str:
        return self.table.narrator.names[self.puzzle.deal.next_seat(SOLVER)]

    # One card

    def _show_tricks(self) -> Script:
        deal, view, numbers = self.puzzle.deal, self.puzzle.view, self._tricks_to_watch
        tricks = [each for each in tricks_of(deal) if each.number in (*numbers, deal.trick_number)]
        yield from self.lay(tricks[0].before if tricks else view)
        if numbers:
            start = self.reply_button("start", _("Start"), primary=True)
            text = briefing(len(numbers), deal.trick_number - deal.start.trick_number)
            yield from self.ask(Guidance(text, self.introduction(), [start], is_guarded=False))
        for place, trick in enumerate(tricks, 1):
            yield from self.skip_to(trick.before)
            if trick.number == deal.trick_number:
                yield from self.play(trick)
                continue
            title = _("Keep count: trick {number} of {count}")
            yield self.say_while_watching(
                title.format(number=place, count=len(numbers)),
                _("Who has run out of a suit? Who picks up what?"),
            )
            yield from self.watch(trick)
        yield from self.skip_to(view)
        yield Say(None)
        if numbers:
            yield NEXT_FRAME
            self.stop_stepping()

    def _choose_once(self) -> Script:
        puzzle, title = self.puzzle, self.introduction()
        text = (
            _("Two are left. {name} holds the white cards.").format(name=self._rival)
            if len(puzzle.deal.seats_in) == 2
            else _("Go by what the tricks have shown you.")
        )
        while True:
            yield self._say(text, title)
            self.scene.guard()
            card = yield Offer(puzzle.view)
            if card == "replay":
                yield from self._show_tricks()
                continue
            if not isinstance(card, Card):
                self._slip(puzzle.tempting, saw_answer=True)
                card = puzzle.answer
            if card in puzzle.right:
                break
            self._slip(card)
            title = _("Not the {card}.").format(card=card_name(card))
            text = _("Try another card, or choose Answer at the top.")
        self._explained = self._explained._replace(card=card)
        yield Show(events=puzzle.deal.after(Play(card)).last_events[:1])

    # An ending

    def _play_ending(self) -> Script:
        turn: PuzzleTurn | None = self.turn
        text = _("Find the one play that is sure to get you away. {name} holds the white cards.")
        text = text.format(name=self._rival)
        while turn:
            self.turn, self._latest = turn, turn.deal
            card = yield from self._choose_in_ending(text)
            played = self._latest = turn.deal.after(Play(card))
            self._defence = self.school.games.jobs.submit(DefendPuzzle(turn.deal, card))
            yield Show(events=played.last_events)
            yield Wait(until=lambda: self._defence and self._defence.done)
            response = self._defence.result
            self._latest = response.deal
            if response.flaw:
                yield from self._refute(card, response)
                text = _("Here is the same turn again. Try another card.")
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

    def _choose_in_ending(self, text: str) -> Generator[Step, Any, Card]:
        turn, advice = self.turn, None
        while True:
            yield self._say(text)
            reply = yield Offer(turn.deal.view(SOLVER), advice=advice)
            if isinstance(reply, Card):
                return reply
            if reply == "hand":
                self._is_hand_shown = not self._is_hand_shown
                yield Show(self._view(turn.deal), at_once=True)
                continue
            advice = Advice(turn.answer, _("Play the {card}.").format(card=card_name(turn.answer)))
            if wrong := turn.deal.playable - turn.winners:
                versus = self._explained.versus if self._explained.deal is turn.deal else min(wrong)
                self._slip(versus, saw_answer=True)
                compared = yield from self._contrast(turn.deal, turn.answer, versus)
                text = contrast_sentence(compared, self.table.narrator.names)

    def _refute(self, card: Card, response: Response) -> Script:
        """Play out how the card loses, as often as the player likes, and then take it back."""
        turn, played = self.turn, self.turn.deal.after(Play(card))
        text = why_it_fails(turn, card, response)
        self._slip(card)
        self._is_hand_shown = self._has_open_hands
        yield self._say(text)
        yield Show(self._view(played))
        yield Show(events=events_since(played, response.deal), paced=True)
        while True:
            again = self.reply_button("again", _("Try again"), primary=True)
            buttons = [again, self.reply_button("replay", _("Watch again"))]
            reply = yield from self.ask(Guidance(text, buttons=buttons))
            yield self._say(text)
            yield Show(self._view(turn.deal), at_once=True)
            if reply == "again":
                return
            yield Wait(1)
            # One trick at a time, since spoken mode tells only the outcome of a long leap.
            between = response.deal.history()[len(turn.deal.moves) + 1 : -1]
            stops = [turn.deal, *(each for each in between if not each.trick), response.deal]
            for start, end in pairwise(stops):
                yield Show(events=events_since(start, end), paced=True)
                yield NEXT_FRAME

    def _view(self, deal: Deal) -> View:
        return deal.open_view() if self._is_hand_shown else deal.view(SOLVER)

    # The result

    def _slip(self, card: Card, *, saw_answer: bool = False) -> None:
        """The first is the one that is explained in the end."""
        self._saw_answer |= saw_answer
        if not saw_answer:
            self.shell.speaker.play("refuse")
        if not self.has_slipped:
            self.has_slipped = True
            answer = self.turn.answer if self._is_ending else self.puzzle.answer
            self._explained = _Choice(self.turn.deal, answer, card)
            self._compare(*self._explained, Priority.SOON)
            self.on_first_try(False)

    def _explain(self) -> Script:
        deal, card, _versus = self._explained
        self.is_over = True
        if self._saw_answer:
            title = _("The answer was the {card}.").format(card=card_name(card))
        else:
            self.on_solved_late() if self.has_slipped else self.on_first_try(True)
            title = _("Found it, at another try.") if self.has_slipped else _("Solved!")
            self.shell.speaker.play("away")
        tone = Role.GOLD if self.has_slipped else Role.GOOD
        yield Say(Guidance("", title, tone=tone))
        compared = yield from self._contrast(*self._explained)
        show = Button("show", _("Show me"), partial(self._show_me, deal.view(SOLVER), compared))
        text = why_not(compared, self.table.narrator.names)
        yield Say(Guidance(text, title, [self.next_button(), show], tone=tone))

    def _compare(self, deal: Deal, card: Card, versus: Card, priority: Priority) -> None:
        """In the original suits, so that the reason is the same each time that it comes back."""
        back, job = self.change.inverse, self._comparison
        task = CompareCards(back.of(deal).view(SOLVER), back.of(card), back.of(versus))
        if job and job.task == task and not job.cancelled:
            job.promote(priority)
            return
        if job:
            job.cancel()
        self._comparison = self.school.games.jobs.submit(task, priority)

    def _contrast(self, deal: Deal, card: Card, versus: Card) -> Generator[Step, Any, Contrast]:
        self._compare(deal, card, versus, Priority.NOW)
        job = self._comparison
        assert job
        while not job.done:
            yield Wait(until=lambda: job.done)
        return self.change.of(job.result) or Contrast(card, versus)

    def _show_me(self, view: View, compared: Contrast) -> None:
        jobs, config = self.school.games.jobs, TableConfig(self.labels)
        self.navigator.push(ShowMe(self.shell, jobs, config, view, compared).scene)

    # What surrounds the table

    def _say(self, text: str, title: str = "") -> Say:
        has_line = len(self.puzzle.deal.seats_in) == 2
        return Say(Guidance(text, title, content=self._cards_in_play if has_line else None))

    def _cards_in_play(self) -> Node:
        """In step with the table. With two in, what is not the player's is the other's."""
        tableau = self.table.tableau
        start = next(d for d in self._latest.history() if d.trick_number >= tableau.trick_number)
        held = CardSet(card for hand in start.hands for card in hand)
        states = dict.fromkeys([*held, *filter(None, tableau.spread)], CardState.OUT)
        states |= dict.fromkeys(filter(None, tableau.hands[SOLVER]), CardState.YOURS)
        states |= dict.fromkeys((play.card for play in tableau.trick), CardState.ON_TABLE)
        return CardLine(states, _("Press F for the cards in the grid."))

    def config(self) -> TableConfig:
        config = replace(super().config(), open_hands=self._has_open_hands)
        if not self.is_over or self._is_ending:
            return config
        voids = dict(enumerate(Knowledge.of(self.puzzle.view).voids))
        del voids[SOLVER]
        _deal, card, versus = self._explained
        return replace(config, voids=voids, status=chances_words(self.puzzle, card, versus))

    def speed(self) -> str:
        return super().speed() if self._is_ending else self.watching_speed()

    def bar(self) -> Bar:
        is_choosing, buttons = self.table.picker is not None, []
        if self._has_open_hands and not self.is_over:
            hand = _("Hide hand") if self._is_hand_shown else _("Show hand")
            buttons.append(self.reply_button("hand", hand, enabled=is_choosing))
        if not self.is_over:
            buttons.append(self.reply_button("answer", _("Answer"), enabled=is_choosing))
        if self.has_slipped and self._tricks_to_watch and not self.is_over:
            buttons.append(self.reply_button("replay", _("Watch again"), enabled=is_choosing))
        elif self.has_begun and not self.is_over and (skip := self.skip_button()):
            buttons.append(skip)
        detail = joined(self.progress_line(), puzzle_words(self.puzzle) if self.is_over else "")
        buttons.append(Button("leave", _("Leave"), self.back))
        return Bar(self.title, detail, buttons, may_hide_title=True)

    def handle(self, event: Input) -> bool:
        if super().handle(event):
            return True
        wants_answer = isinstance(event, Key) and event.action is Action.HINT
        if wants_answer and "answer" in self.scene.widgets:
            self.scene.reply("answer")
        return wants_answer

    def on_close(self) -> None:
        self._cancel_jobs()

    def _cancel_jobs(self) -> None:
        for job in (self._defence, self._comparison):
            if job:
                job.cancel()
