"""Set-up: the seats, the rules and the session's length."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from thulla_desktop.players.roster import ROSTER, ComputerPlayer
from thulla_desktop.rules import HouseRules
from thulla_desktop.rules.chance import MAX_DEAL_NUMBER
from thulla_desktop.rules.position import MAX_SEATS, MIN_SEATS
from thulla_desktop.scenes.house_rules.page import HouseRulesScene, preset_choice, rules_summary
from thulla_desktop.scenes.play import Games
from thulla_desktop.scenes.settings.identity import IdentityDialog
from thulla_desktop.scenes.setup.regulars import RegularsScene
from thulla_desktop.scenes.setup.saved_tables import SavedTablesScene
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import avatar
from thulla_desktop.scenes.shell.shell import Shell, change_settings
from thulla_desktop.session.setup import (
    HUMAN,
    MAX_NAME_LENGTH,
    OFFERED_CONTROLLERS,
    Controller,
    Format,
    Identity,
    TableSetup,
)
from thulla_desktop.ui.text.style import CAPTION, HEADING, REMARK
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    TIGHT,
    WIDE,
    Button,
    Choice,
    Column,
    Label,
    Node,
    NumberStepper,
    Panel,
    Row,
    Space,
    Stepper,
    TextField,
    Tile,
    Toggle,
    centred,
)
from thulla_desktop.wording import tables
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.names import portrait_of
from thulla_desktop.wording.phrases import with_commas

_LENGTHS = (1, 3, 5, 7, 10, 15, 20)
_LOSSES = (2, 3, 4, 5, 7, 10)
_CONTROL_HEIGHT = 38
_LARGEST_FACE = 31


class SetupScene(Page):
    default_focus = "start"

    def __init__(self, shell: Shell, games: Games) -> None:
        super().__init__(shell)
        self._games, self._store = games, games.store
        self.setup = self._store.last_table().with_own_faces()
        self._family_rules = self._store.family_rules()
        self._number = ""

    def title(self) -> str:
        return _("New game")

    def subtitle(self) -> str:
        return tables.fairness_sentence()

    def buttons(self) -> Sequence[Button]:
        return [
            self.back_button(),
            Button("tables", _("Saved tables"), self._show_tables),
            Button(
                "person",
                _("Add a person"),
                self._add_person,
                enabled=bool(self.setup.computer_players),
            ),
            Button(
                "start", _("Deal") if self.setup.humans else _("Watch"), self._start, primary=True
            ),
        ]

    def body(self) -> Node:
        game = Column(self._game().sized(height=self.body_height))
        return Row(self._seats().sized(grow=12), game.sized(grow=8), gap=WIDE)

    def _seats(self) -> Node:
        setup = self.setup
        counts = {number: str(number) for number in range(MIN_SEATS, MAX_SEATS + 1)}
        count = Choice(
            "seats", _("Seats"), counts, len(setup.seats), lambda n: self._set(setup.resized(n))
        )
        note = Label(
            _("Press a face to meet the regulars, or to choose your own portrait."), REMARK
        )
        if not setup.humans:
            warning = _(
                "The computer has every seat, so you will only watch. To play, set a seat to Human."
            )
            note = Label(warning, REMARK.strong.coloured(Role.GOLD))
        has_room = self._seat_height > 2 * _CONTROL_HEIGHT - 10
        return Panel(
            Row(Label(_("Seats"), HEADING), count.sized(grow=2.5, height=_CONTROL_HEIGHT), gap=0),
            None if setup.humans else note,
            *map(self._seat, range(len(setup.seats))),
            Space(),
            note if setup.humans and has_room else None,
            gap=GAP if has_room else TIGHT,
            padding=(WIDE, WIDE),
        )

    @property
    def _seat_height(self) -> float:
        return (self.body_height - 2 * _CONTROL_HEIGHT) / len(self.setup.seats)

    def _seat(self, number: int) -> Node:
        seat, place = self.setup.seats[number], _("Seat {number}").format(number=number + 1)
        seated = self.setup.with_player(self._store.player())
        shown = tables.seat_names(seated)[number]
        name = TextField(
            f"name{number}",
            with_commas([place, _("Name")]),
            seat.name,
            lambda text: self._set(self.setup.with_seat(number, replace(seat, name=text))),
            limit=MAX_NAME_LENGTH,
            placeholder=seated.seats[number].name or tables.default_name(seated, number),
        )
        players = {each: tables.controller_name(each, shown) for each in OFFERED_CONTROLLERS}
        change = partial(self._set_level, number)
        plain = ROSTER[seat.regular.level] if seat.regular else seat.controller
        level = Stepper(f"level{number}", with_commas([place, _("Player")]), players, plain, change)
        radius = max(19, min(_LARGEST_FACE, self._seat_height / 2 - 6))
        face = Tile(
            f"face{number}",
            with_commas([place, _("Name and portrait") if seat.is_human else _("The regulars")]),
            partial(self._choose_identity, self.setup, number)
            if seat.is_human
            else partial(self._choose_regular, number),
            Column(avatar(number, shown, radius).sized(grow=1, least=30)),
            on_panel=True,
        )
        face.ring_radius = radius + 3
        face.sized(width=2 * radius + 4, height=2 * radius + 4, least=32)
        height = 35 if self._seat_height > 58 else 30
        controls = Row(name.sized(grow=1.15, height=height), level.sized(height=height))
        style = "" if seat.is_human else tables.controller_sentence(seat.controller, shown)
        return Row(face, centred(controls, Label(style, CAPTION) if style else None, gap=2))

    def _choose_regular(self, number: int) -> None:
        records = self._store.head_to_heads()
        self.navigator.push(RegularsScene(self.shell, self.setup, number, records, self._set))

    def _add_person(self) -> None:
        """They take the first of the computer's seats."""
        number = next(n for n, seat in enumerate(self.setup.seats) if not seat.is_human)
        self._choose_identity(self.setup.with_seat(number, HUMAN), number)

    def _choose_identity(self, setup: TableSetup, number: int) -> None:
        """The only person at a table has the portrait and the gender of their profile."""
        player = self._store.player()
        seated, is_alone = setup.with_player(player), number == setup.solo_seat
        seat, shown = seated.seats[number], portrait_of(tables.seat_names(seated)[number])

        def choose(chosen: Identity) -> None:
            changed = setup.seats[number]
            if chosen.name != seat.name:
                changed = replace(changed, name=chosen.name)
            if is_alone:
                change_settings(self.shell, portrait=chosen.portrait, gender=chosen.gender)
            else:
                changed = replace(changed, portrait=chosen.portrait, gender=chosen.gender)
            self._set(setup.with_seat(number, changed))

        now = Identity(seat.name, shown, player.gender if is_alone else seat.gender)
        self.navigator.push(IdentityDialog(self.shell, now, choose, seat=number))

    def _game(self) -> Node:
        setup = self.setup
        formats = Choice(
            "format",
            _("Session"),
            tables.format_names(),
            setup.format,
            lambda chosen: self._set(replace(setup, format=chosen)),
        )
        number = TextField(
            "number",
            _("Deal number"),
            self._number,
            self._set_number,
            limit=len(str(MAX_DEAL_NUMBER)),
            placeholder=_("Deal number (optional)"),
        )
        change_rules = Button("rules", _("House rules"), self._show_rules)
        return Panel(
            Row(Label(_("Rules"), HEADING), change_rules.sized(grow=1.4, height=_CONTROL_HEIGHT)),
            preset_choice(setup.rules, self._set_rules, self._family_rules),
            rules_summary(setup.rules, brief=self.is_short),
            Space(),
            None if self.is_short else Label(_("Session"), HEADING),
            formats.sized(height=_CONTROL_HEIGHT),
            self._length().sized(height=2 * _CONTROL_HEIGHT + 6),
            number.sized(height=_CONTROL_HEIGHT),
            gap=6,
            padding=(16, GAP if self.is_short else WIDE),
        )

    def _length(self) -> Node:
        setup = self.setup
        if setup.format is Format.KNOCKOUT:
            rule = _("Each loser leaves the table. One deal among the last three decides it.")
            return Label(rule, REMARK.centred)
        if setup.format is Format.DEALS:
            key, now = "deals", setup.deals
            names = {n: tables.deal_count(n) for n in sorted({*_LENGTHS, now})}
        else:
            key, now = "losses", setup.losses
            names = {n: tables.losses_limit(n) for n in sorted({*_LOSSES, now})}
        length = NumberStepper(key, _("Length"), names, now, self._set_length)
        loser_deals = Toggle(
            "loser_deals",
            _("The loser deals"),
            setup.loser_deals,
            lambda is_on: self._set(replace(setup, loser_deals=is_on)),
        )
        return Column(length, loser_deals, gap=6)

    def _set(self, setup: TableSetup) -> None:
        self.setup = setup.with_own_faces()
        self.refresh()

    def _set_level(self, number: int, level: Controller) -> None:
        if isinstance(level, ComputerPlayer):
            self._set(self.setup.with_level(number, level))
        else:
            self._set(self.setup.with_controller(number, level))

    def _set_length(self, count: int) -> None:
        if self.setup.format is Format.DEALS:
            self._set(replace(self.setup, deals=count))
        else:
            self._set(replace(self.setup, losses=count))

    def _set_rules(self, rules: HouseRules) -> None:
        self._set(replace(self.setup, rules=rules))

    def _set_number(self, text: str) -> None:
        self._number = "".join(filter(str.isdecimal, text))
        self.refresh()

    def _show_rules(self) -> None:
        self.navigator.push(HouseRulesScene(self.shell, self.setup.rules, self._set_rules))

    def _show_tables(self) -> None:
        self.navigator.push(SavedTablesScene(self.shell, self._store, self.setup, self._set))

    def back(self) -> None:
        self._store.save_last_table(self.setup)
        super().back()

    def _start(self) -> None:
        self._games.start(self.setup, int(self._number) if self._number else None)
