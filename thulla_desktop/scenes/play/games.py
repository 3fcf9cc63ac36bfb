"""Starts and resumes games, and leads on from the end of each deal."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from random import Random

import pygame

from thulla_desktop.players.roster import DEFAULT_PLAYER
from thulla_desktop.rules import Deal
from thulla_desktop.rules.fitting import certain_seats, one_that_fits
from thulla_desktop.scenes.feats.page import FeatsScene
from thulla_desktop.scenes.play.controller import Game
from thulla_desktop.scenes.results.page import ResultActions, ResultsScene
from thulla_desktop.scenes.review import AnalysisTable, ReviewScene, Study
from thulla_desktop.scenes.review.export import export_deal
from thulla_desktop.scenes.shell.dialogs import SeatDialog
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.table import TableScene
from thulla_desktop.session.analyst import Analyst
from thulla_desktop.session.jobs import JobQueue
from thulla_desktop.session.journey import JourneyProgress, JourneyTable
from thulla_desktop.session.rewards import Rewards
from thulla_desktop.session.session import Origin, Round, Session, numbered_round
from thulla_desktop.session.setup import HUMAN, TableSetup
from thulla_desktop.storage import Store
from thulla_desktop.storage.played import Aid, PlayedDeal
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.daily import result_to_send
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.tables import seat_names

_RANDOM_DEALS = 999_999


@dataclass(frozen=True, slots=True)
class Games:
    shell: Shell
    store: Store
    analyst: Analyst
    rng: Random
    today: Callable[[], date]

    @property
    def jobs(self) -> JobQueue:
        return self.analyst.jobs

    def start(self, setup: TableSetup, number: int | None = None) -> None:
        """Start a new session, at a table that quick start then repeats."""
        setup = setup.with_own_faces()
        self.store.save_last_table(setup)
        self.open(self.new_session(setup, number))

    def attempt(self, table: JourneyTable, begun: Session | None = None) -> None:
        """Sit down at one of the journey's tables. Leaving it leads back here."""
        session = begun or self.new_session(table.setup)
        JourneyProgress(self.store.notebook).note_attempt(table, session)
        self.shell.navigator.push(self.scene(session))

    def open(self, session: Session) -> None:
        """Sit down to a session. Leaving it leads to the menu."""
        self.shell.navigator.push_on_root(self.scene(session))

    def scene(self, session: Session, on_finish: Callable[[], None] | None = None) -> Scene:
        """`on_finish` is called after the last result of a session that no person plays in."""
        table = JourneyProgress(self.store.notebook).table_of(session.key)
        on_deal_over = partial(self._show_result, on_finish)
        place = table.key if table else ""
        is_first = bool(session.setup.humans) and not self.store.deal_count()
        game = Game(self.shell, session, self.analyst, on_deal_over, place, is_first_game=is_first)
        return game.scene

    def new_session(
        self, setup: TableSetup, number: int | None = None, origin: Origin = Origin.DEALT
    ) -> Session:
        """A session that starts with this numbered deal, or else with any."""
        if number is None:
            number = self.rng.randint(1, _RANDOM_DEALS)
        return self.session_from(setup, numbered_round(number, setup), origin)

    def session_from(self, setup: TableSetup, first: Round, origin: Origin) -> Session:
        setup = setup.with_player(self.store.player())
        key = f"{self.rng.getrandbits(128):032x}"
        session = Session(key, setup, [first], self.rng.getrandbits(31), origin, self.store)
        self.store.save(session)
        return session

    def play_from(self, played: PlayedDeal, deal: Deal) -> None:
        """Play on from a position of a past deal. If no person is still in it, ask for a seat."""
        setup, navigator = played.setup, self.shell.navigator
        origin = Origin.IMPORTED if played.origin is Origin.IMPORTED else Origin.REPLAYED

        def sit_down(setup: TableSetup) -> None:
            session = self.session_from(setup, Round(deal, played.round.number), origin)
            tables = (each for each in navigator.scenes if isinstance(each, TableScene))
            if any(isinstance(each.controller, Game) for each in tables):
                self.open(session)  # One game is open at a time.
            else:
                navigator.push(self.scene(session))

        def take(seat: int) -> None:
            seated = setup
            for person in setup.humans:
                seated = seated.with_visitor(person, DEFAULT_PLAYER)
            sit_down(seated.with_seat(seat, HUMAN))

        if set(setup.humans) & set(deal.seats_in):
            sit_down(setup)
        else:
            free = {seat: seat_names(setup)[seat] for seat in deal.seats_in}
            navigator.push(SeatDialog(self.shell, _("Whose cards will you play?"), free, take))

    def review(
        self, played: Round, setup: TableSetup, seat: int | None = None, move: int | None = None
    ) -> None:
        """Open a deal's review, perhaps at a numbered move. It asks whose play, if in doubt."""
        navigator, names = self.shell.navigator, seat_names(setup)

        def review(seat: int) -> None:
            navigator.push(page := self.review_page(played, setup, seat))
            if move is not None:
                page.open_move(move)

        if (whose := setup.solo_seat if seat is None else seat) is not None:
            review(whose)
        else:
            seats = {seat: names[seat] for seat in setup.humans or played.deal.start.seats_in}
            navigator.push(SeatDialog(self.shell, _("Whose play?"), seats, review))

    def review_page(self, played: Round, setup: TableSetup, seat: int) -> ReviewScene:
        return ReviewScene(Study(self.shell, self.analyst, played, setup, seat))

    def analyse(self, played: PlayedDeal, move: int = 0, *, hands_up: bool = True) -> None:
        """Open a deal on the analysis table, after so many moves."""
        deal, shell = played.round.deal, self.shell

        def more(position: Deal) -> list[Button]:
            """A game needs every hand, and never one that is only a guess."""
            is_whole = len(certain_seats(deal)) == deal.seats
            here = one_that_fits(deal).history()[len(position.moves)]
            play_on, again = (partial(self.play_from, played, at) for at in (here, here.start))
            return [
                Button(
                    "play_on",
                    _("Play on from here"),
                    play_on,
                    enabled=is_whole and not here.is_over,
                ),
                Button("again", _("Play again"), again, enabled=is_whole),
                Button(
                    "export",
                    _("Export this deal"),
                    partial(export_deal, shell, self.store.notebook, played),
                ),
            ]

        study = Study(shell, self.analyst, played.round, played.setup, played.setup.solo_seat)
        review = partial(self.review, played.round, played.setup)
        shell.navigator.push(AnalysisTable(study, move, review, more, hands_up=hands_up).scene)

    def _show_result(self, on_finish: Callable[[], None] | None, game: Game) -> None:
        navigator, session, notebook = self.shell.navigator, game.session, self.store.notebook

        def back_at_the_table(action: Callable[[], None]) -> None:
            action()
            navigator.pop_to(game.scene)

        def replay() -> None:
            again = Round(session.deal.start, session.round.number)
            setup = session.setup.for_one_deal()
            navigator.push(self.scene(self.session_from(setup, again, Origin.REPLAYED)))

        def rematch() -> None:
            if rewards.table:
                navigator.close(game.scene)
                self.attempt(rewards.table)
            else:
                self.start(session.opening)

        actions = ResultActions(
            next_deal=partial(back_at_the_table, game.next_deal),
            undo=partial(back_at_the_table, game.undo) if game.can_undo else None,
            review=partial(self.review, session.round, session.setup),
            replay=replay,
            rematch=rematch,
            show_feats=lambda: navigator.push(FeatsScene(self.shell, notebook)),
            leave=partial(navigator.close, game.scene),
            finish=on_finish,
            copy=self._copying(session),
        )
        analyses = [self.analyst.analysis(session.round, seat) for seat in session.setup.humans]
        rewards = Rewards(notebook, session, self.analyst, may_earn_feats=self._is_fair(session))
        navigator.push(ResultsScene(self.shell, session, actions, analyses, rewards))

    def copy_daily_result(self, day: date, played: PlayedDeal) -> None:
        review = self.analyst.analysis(played.round, 0).review
        pygame.scrap.put_text(result_to_send(day, played, review))

    def _copying(self, session: Session) -> Callable[[], None] | None:
        """Only the first try at a deal of the day has a result to copy."""
        day = session.day
        first = day and self.store.daily_deal(day)
        if day and first and first.round.deal.moves == session.deal.moves:
            return partial(self.copy_daily_result, day, replace(first, round=session.round))
        return None

    def _is_fair(self, session: Session) -> bool:
        """Whether the deal that has just ended was a first sight, with no undo or hint."""
        return session.origin in (Origin.DEALT, Origin.DAILY) and any(
            played and played.round.deal == session.deal and played.aid in (Aid.NONE, Aid.COUNTER)
            for played in self.store.past_deals(0, 1)
        )
