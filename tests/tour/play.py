"""Playing, from the first card to the result."""

from functools import cache
from itertools import chain
from unittest.mock import patch

import pygame

from tests.tour.samples import in_place_of, in_the_panel, samples
from thulla_desktop.rules import PRESETS, from_record
from thulla_desktop.scenes.play import Game
from thulla_desktop.scenes.results.page import ResultsScene
from thulla_desktop.scenes.table import counter
from thulla_desktop.scenes.table.show_me import ShowMe
from thulla_desktop.session.analyst import TableAnalyst
from thulla_desktop.session.session import Round, Session
from thulla_desktop.session.setup import Format, first_table
from thulla_desktop.wording.portraits import Expression
from thulla_desktop.wording.reactions import Reaction, Remark, greetings, lines, own_lines
from tools.driver import table_of

SAFE = ["2C 3C 4C", "9C 10C JC QC", ""]


@cache
def short_deal(seats, loser):
    """One trick, which ends in a thulla on the loser's ace."""
    hands = ["AH", *(f"{rank}H" for rank in range(2, seats)), "2C"]
    by_seat = [hands[(seat - loser) % seats] for seat in range(seats)]
    return from_record({"hands": by_seat, "leader": loser, "moves": hands})


def sit_down(game, setup, *deals):
    rounds = [Round(deal, 999_999, assisted=deal.seats == 8) for deal in deals]
    session = Session(f"tour {game.app.navigator.now}", setup, rounds, 1)
    game.show(game.app.games.scene(session))
    game.wait_for_player()


def leave_table(game):
    game.tap("menu", "leave")


def reach_turn(game):
    while game.wait_for_player() or game.scene.guidance or game.focus == "skip":
        game.tap(game.focus)


def remarks(game):
    """Every line, at the most crowded table, from each seat in turn."""
    game.start(first_table().resized(8))
    reach_turn(game)
    said = chain(greetings().values(), own_lines().values(), *lines().values())
    for number, words in enumerate(said):
        seat, reactions = 1 + number % 7, game.playing.reactions
        reactions.clear()
        reactions.show(Reaction({seat: Expression.PLEASED}, Remark(seat, words)))
        game.scene.refresh()
        yield "+remark" if number != 2 else "remark"
    game.tap("menu", "leave")


def at_the_table(game):
    game.tap("quick")
    reach_turn(game)
    yield "table"
    game.tap_card(max(game.playing.view.hand - game.playing.view.playable))
    yield "+objection"
    game.tap("hint")
    while not game.scene.widgets["hint"].primary:  # A forced card has nothing to show.
        game.tap_card()
        reach_turn(game)
        game.tap("hint")
    yield "hint"
    game.tap("hint")
    game.wait_until(lambda: "other" in game.scene.widgets and game.scene.is_waiting)
    yield "show me"
    yield from in_the_panel(game, samples(ShowMe.script, ShowMe._play))
    game.tap("other")
    yield "+show me the better card"
    game.go_back()
    game.tap("menu")
    yield "pause"
    game.tap("rules")
    yield "rules in force"
    game.go_back()
    game.tap("leave")

    game.prefer(counter="everything", muted=True)
    game.start(table_of(8, rules=PRESETS["punjab"], deals=20), 999_999)
    for _ in range(3):
        reach_turn(game)
        game.tap_card()
    reach_turn(game)
    yield "counter for eight"
    cells = game.scene.widgets["counter_panel"].grid.cells
    for cell in list(cells.values())[::3]:
        game.pause()
        game.mouse(pygame.MOUSEBUTTONDOWN, cell.center)
        yield "+a card in the counter"
        game.mouse(pygame.MOUSEBUTTONUP, cell.center)
    game.pause()
    game.click_at(cells[min(game.playing.view.hand)].center)
    yield from in_place_of(game, counter, "whereabouts")
    game.tap("take")
    yield "+will take"
    game.tap("take", "last")
    yield "last trick"
    game.tap("log")
    yield "log"
    game.tap("row0")
    yield "+trick from the log"
    game.go_back(2)
    game.tap("undo")
    game.wait_for_player()
    yield "+undone"
    game.tap("redo")
    game.wait_for_player()
    yield "+redone"
    game.tap("counter")
    yield "+voids"
    game.tap("counter", "menu", "restart")
    if "confirm" in game.scene.widgets:
        game.tap("confirm")
    yield "+started again"
    leave_table(game)

    game.start(table_of(3, humans=(0, 1, 2)))
    game.wait_for_player()
    yield "curtain"
    leave_table(game)
    yield "menu to continue"
    game.tap("unfinished")
    yield "unfinished"
    game.tap("discard0")
    yield "+discard game"
    game.go_back()
    while "discard0" in game.scene.widgets:
        game.tap("discard0", "confirm")
    yield "+nothing unfinished"
    game.go_back()


def waiting(game):
    """For a worker that is slow, or has failed."""
    hands = ["AH 2S 9D", "5H 3S 4D", "2C 3C 6D"]
    for take_hand in ("off", "leader"):
        with game.worker_busy():
            game.start_at(hands, leader=1, level="strong", take_hand=take_hand)
            game.wait(1)
            yield "+thinking"
            for game.playing._status in samples(Game._deal):
                game.scene.refresh()
                yield "+status"
        game.app.navigator.pop_to_root()
    game.start_at(hands)
    game.wait_for_player()
    with game.worker_busy():
        game.tap("hint")
        yield "+working out a hint"
    with game.worker_failing():
        game.wait(0.5)
    yield "+no hint"
    game.app.navigator.pop_to_root()
    game.start_at(["", *hands], leader=1, level="strong")
    game.wait_for_player()
    with game.worker_busy():
        game.tap("skip")
        yield "+playing out the rest"
    game.app.navigator.pop_to_root()


def endings(game):
    game.start_at(["AH", "2H 3C 4C", "3H 5C 6D"], leader=0)
    game.wait_for_player()
    game.tap_card()
    game.wait_for_player()
    yield "rule note"
    reach_turn(game)
    yield "draw"
    leave_table(game)
    hands = ["AH 2S 9D", "5H 3S", "2C 3C"]
    game.start_at(hands, moves=["AH", "5H", "2C"], take_hand="leader")
    game.wait_for_player()
    yield "just picked up"
    game.tap("hint")
    yield "+hint on taking"
    game.tap("take")
    game.frame()
    yield "take a hand"
    game.go_back()
    game.app.navigator.pop_to_root()
    game.start_at(hands, humans=(0, 1), take_hand="leader")
    game.wait_for_player()
    game.tap("reveal", "take")
    game.frame()
    yield "+take a hand at a shared screen"
    game.app.navigator.pop_to_root()
    hands = ["3H 4C 2S", "9C 7D", "2H", "AH 6C"]
    game.start_at(hands, 2, ["2H", "AH"], last_card="escape_at_once", take_hand="leader")
    game.wait_for_player()
    game.tap("take")
    yield "+a card whose player is away"
    game.app.navigator.pop_to_root()
    game.start_at(["3H 4C 2S", "9C 7D", "5D 6C"], 2, ["5D", "2S", "6C"])
    game.wait_for_player()
    game.tap("last", "log")
    yield "+your thulla in the log"
    game.app.navigator.pop_to_root()
    game.start_at(["2H", "AH 3C 4C", "3H 5C 6D"], leader=0)
    game.wait_for_player()
    game.tap_card()
    game.wait_for_player()
    yield "+offer to skip"
    game.tap("skip")
    game.wait_for_player()
    yield "result"
    game.tap("leave")

    for name, setup, losers in (
        ("results for eight", table_of(8, deals=20), (0, 0, 3)),
        ("session won", table_of(4, deals=3), (1, 2, 3)),
        ("+session lost", table_of(3, deals=2), (0, 1)),
        ("+won on places", table_of(8, humans=(0, 5), deals=5), (1, 2, 3, 4, 6)),
        ("+win shared with you", table_of(3, deals=3), (0, 1, 2)),
        ("+win shared by many", table_of(4, deals=4), (0, 1, 2, 3)),
        ("+another knocked out", table_of(8, format=Format.KNOCKOUT), (4,)),
        ("+first to two losses", table_of(8, format=Format.LOSSES, losses=2), (1, 2)),
        ("knocked out", table_of(8, format=Format.KNOCKOUT), (3, 0)),
        ("knockout won", table_of(5, format=Format.KNOCKOUT), (3, 1, 2)),
    ):
        deals = (short_deal(setup.seats_in_deal(n), loser) for n, loser in enumerate(losers))
        sit_down(game, setup, *deals)
        assert isinstance(game.scene, ResultsScene)
        yield f"+{name}, being judged"
        game.finish_background_work()
        if game.session.is_over:
            yield "+last deal"
            game.tap("next")
        yield name
        game.tap("leave")


def settled_deals(game):
    for name, hands in (("safe", SAFE), ("+lost", [SAFE[1], SAFE[0], ""])):
        game.start_at(hands)
        reach_turn(game)
        game.finish_background_work()
        yield f"{name}: offer to play it out"
        with patch.object(TableAnalyst, "settled", "needs_a_slip"):
            game.table.advise(None, {}, "")
            game.playing.skipping.reset()
            yield "+offer, unless they slip"
        game.frame()
        game.tap("play out")
        game.wait_for_player()
        game.tap("leave")
