"""`thulla play` and `thulla watch`: the commands that go straight to a table."""

from __future__ import annotations

import re
from argparse import ArgumentTypeError, Namespace
from dataclasses import replace
from typing import TYPE_CHECKING

from thulla_desktop.cli.arguments import Commands, Parser, whole_number
from thulla_desktop.cli.window import open_window
from thulla_desktop.players.roster import DEFAULT_PLAYER, LEVELS, ROSTER
from thulla_desktop.rules import PRESETS
from thulla_desktop.rules.chance import MAX_DEAL_NUMBER
from thulla_desktop.rules.errors import quoted
from thulla_desktop.rules.house import DEFAULT_PRESET
from thulla_desktop.rules.position import MAX_SEATS, MIN_SEATS
from thulla_desktop.session.settings import SPEEDS
from thulla_desktop.session.setup import HUMAN, MAX_DEALS, Seat, TableSetup

if TYPE_CHECKING:
    from thulla_desktop.scenes.app import App

_SMALLEST_WINDOW = (800, 600)
_LARGEST_WINDOW = (7680, 4320)


def register(commands: Commands) -> None:
    play = commands.add_parser("play", help="go straight to the table, with you in seat 0")
    _add_table_flags(play)
    play.add_argument(
        "--resume",
        action="store_true",
        help="carry on the latest unfinished session, if there is one",
    )
    play.set_defaults(run=_play)
    watch = commands.add_parser("watch", help="watch computer players in every seat")
    _add_table_flags(watch)
    watch.set_defaults(run=_watch)


def _add_table_flags(parser: Parser) -> None:
    usual = TableSetup()
    add = parser.add_argument
    add(
        "--seats",
        type=whole_number(MIN_SEATS, MAX_SEATS),
        default=len(usual.seats),
        metavar="N",
        help=f"{MIN_SEATS} to {MAX_SEATS} (default: %(default)s)",
    )
    add("--rules", choices=PRESETS, default=DEFAULT_PRESET, help="default: %(default)s")
    add("--level", choices=LEVELS, default=DEFAULT_PLAYER.key, help="default: %(default)s")
    add(
        "--deal",
        type=whole_number(0, MAX_DEAL_NUMBER),
        metavar="NUMBER",
        help="the first deal's number",
    )
    add(
        "--deals",
        type=whole_number(1, MAX_DEALS),
        default=usual.deals,
        metavar="N",
        help="the session's length (default: %(default)s)",
    )
    add("--speed", choices=SPEEDS, help="default: as in the settings")
    add("--size", type=_window_size, metavar="WxH", help="the window's size, such as 1280x800")


def _window_size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text.strip()):
        size = int(found[1]), int(found[2])
        if all(
            a <= b <= c for a, b, c in zip(_SMALLEST_WINDOW, size, _LARGEST_WINDOW, strict=True)
        ):
            return size
    smallest, largest = ("{}x{}".format(*each) for each in (_SMALLEST_WINDOW, _LARGEST_WINDOW))
    raise ArgumentTypeError(f"must be from {smallest} to {largest}, not {quoted(text)}")


def _table(args: Namespace) -> TableSetup:
    setup = TableSetup((Seat(),) * args.seats, PRESETS[args.rules], args.deals)
    for number in range(args.seats):
        setup = setup.with_visitor(number, ROSTER[args.level])
    return setup


def _apply_flags(app: App, args: Namespace) -> None:
    settings = app.settings
    full_screen = settings.full_screen and not args.size
    app.change_settings(
        replace(settings, speed=args.speed or settings.speed, full_screen=full_screen)
    )


def _play(args: Namespace) -> int:
    def begin(app: App) -> None:
        _apply_flags(app, args)
        if args.resume and (session := app.store.latest_unfinished()):
            app.games.open(session)
        else:
            app.games.start(_table(args).with_seat(0, HUMAN), args.deal)

    return open_window(args.size, begin)


def _watch(args: Namespace) -> int:
    def begin(app: App) -> None:
        _apply_flags(app, args)
        session = app.games.new_session(_table(args), args.deal)
        app.navigator.push(app.games.scene(session, app.quit))

    return open_window(args.size, begin, attended=False)
