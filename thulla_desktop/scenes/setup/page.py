"""Set-up: the seats, the rules and the session's length."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from thulla_desktop.players.roster import LEVELS
from thulla_desktop.rules import HouseRules
from thulla_desktop.rules.chance import MAX_DEAL_NUMBER
from thulla_desktop.rules.position import MAX_SEATS, MIN_SEATS
from thulla_desktop.scenes.house_rules.page import HouseRulesScene, preset_choice
from thulla_desktop.scenes.play import start_game
from thulla_desktop.scenes.setup.saved_tables import SavedTablesScene
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.page import SHORT_BODY, Page
from thulla_desktop.session.setup import MAX_NAME_LENGTH, Seat, TableSetup
from thulla_desktop.ui.drawing.avatars import draw_avatar
from thulla_desktop.ui.drawing.boxes import Stack, columns, rows
from thulla_desktop.ui.drawing.canvas import Canvas, Style
from thulla_desktop.ui.widgets import (
    Button,
    Choice,
    Label,
    Ornament,
    Stepper,
    TextField,
    Widget,
    paint_panel,
)
from thulla_desktop.wording import tables
from thulla_desktop.wording.house_rules import rules_sentence
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import with_commas

_LENGTHS = (1, 3, 5, 7, 10, 15, 20)
_LEAST_SEAT_HEIGHT = 42


class SetupScene(Page):
    default_focus = "start"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.setup = app.store.last_table()
        self._number = ""
        self._explained_level = self.setup.seats[1].level

    def title(self) -> str:
        return _("New game")

    def buttons(self) -> Sequence[Button]:
        return [
            self.back_button(),
            Button("tables", _("Saved tables"), self._show_tables),
            Button(
                "start", _("Deal") if self.setup.humans else _("Watch"), self._start, primary=True
            ),
        ]

    def build(self) -> Iterator[Widget]:
        self.least_body_height = max(SHORT_BODY, 116 + _LEAST_SEAT_HEIGHT * len(self.setup.seats))
        return super().build()

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        seats, rest = columns(box, (11, 8), 12)
        yield Ornament(paint_panel).at(seats)
        yield from self._seat_widgets(Stack(seats.inflate(-36, -26), gap=8))
        yield Ornament(paint_panel).at(rest)
        yield from self._game_widgets(Stack(rest.inflate(-36, -26), gap=8))

    def _seat_widgets(self, stack: Stack) -> Iterator[Widget]:
        title, count = columns(stack.take(38), (2, 5))
        yield self.heading(_("Seats"), title)
        counts = {number: str(number) for number in range(MIN_SEATS, MAX_SEATS + 1)}
        seats = len(self.setup.seats)
        yield Choice(
            "seats", _("Seats"), counts, seats, lambda n: self._set(self.setup.resized(n))
        ).at(count)
        room = stack.take(stack.rest.height - 44)
        lines = rows(room, max(seats, min(MAX_SEATS, int(room.height / _LEAST_SEAT_HEIGHT))))
        for number, line in enumerate(lines[:seats]):
            yield from self._seat_row(number, line.inflate(0, min(-9, 38 - line.height)))
        if self.setup.humans:
            yield self.remark(tables.level_sentence(self._explained_level), stack.rest)
        else:
            warning = _(
                "The computer has every seat, so you will only watch. To play, set a seat to Human."
            )
            yield Label(warning, Style(14, self.app.theme.gold, bold=True)).at(stack.rest)

    def _seat_row(self, number: int, line: FRect) -> Iterator[Widget]:
        seat, shown_name = self.setup.seats[number], tables.seat_names(self.setup)[number]
        place = _("Seat {number}").format(number=number + 1)
        avatar, name, level = columns(line, (1, 6, 4.6), 10)

        def paint_avatar(canvas: Canvas, box: FRect) -> None:
            draw_avatar(canvas, box.center, 16, number, shown_name)

        yield Ornament(paint_avatar).at(avatar)
        yield TextField(
            f"name{number}",
            with_commas([place, _("Name")]),
            seat.name,
            lambda text: self._set(self.setup.with_seat(number, replace(seat, name=text))),
            limit=MAX_NAME_LENGTH,
            placeholder=tables.default_name(self.setup, number),
        ).at(name)
        players = {each: tables.level_name(each) for each in (None, *LEVELS)}
        change = partial(self._set_level, number)
        yield Stepper(
            f"level{number}", with_commas([place, _("Player")]), players, seat.level, change
        ).at(level)

    def _game_widgets(self, stack: Stack) -> Iterator[Widget]:
        setup, is_roomy = self.setup, stack.rest.height > 360
        yield self.heading(_("Rules"), stack.take(28))
        yield preset_choice(stack.take(38), setup.rules, self._set_rules)
        yield self.remark(rules_sentence(setup.rules), stack.take(40))
        yield Button("rules", _("House rules"), self._show_rules).at(stack.take(38))

        stack.skip(12 if is_roomy else 0)
        yield self.heading(_("Session"), stack.take(28))
        lengths = {count: tables.deal_count(count) for count in sorted({*_LENGTHS, setup.deals})}
        yield Stepper(
            "deals", _("Length"), lengths, setup.deals, lambda n: self._set(replace(setup, deals=n))
        ).at(stack.take(38))
        stack.skip(2)
        yield TextField(
            "number",
            _("Deal number"),
            self._number,
            self._set_number,
            limit=len(str(MAX_DEAL_NUMBER)),
            placeholder=_("Deal number (optional)"),
        ).at(stack.take(38))
        if is_roomy:
            stack.skip(max(0, stack.rest.height - 54))
            yield self.remark(tables.fairness_sentence(), stack.rest)

    def _set(self, setup: TableSetup) -> None:
        self.setup = setup
        self.refresh()

    def _set_level(self, number: int, level: str | None) -> None:
        self._explained_level = level
        self._set(self.setup.with_seat(number, Seat(self.setup.seats[number].name, level)))

    def _set_rules(self, rules: HouseRules) -> None:
        self._set(replace(self.setup, rules=rules))

    def _set_number(self, text: str) -> None:
        self._number = "".join(filter(str.isdecimal, text))
        self.refresh()

    def _show_rules(self) -> None:
        self.navigator.push(HouseRulesScene(self.app, self.setup.rules, self._set_rules))

    def _show_tables(self) -> None:
        self.navigator.push(SavedTablesScene(self.shell, self.app.store, self.setup, self._set))

    def back(self) -> None:
        self.app.store.save_last_table(self.setup)
        super().back()

    def _start(self) -> None:
        start_game(self.app, self.setup, int(self._number) if self._number else None)
