"""Playing, and the library that play fills."""

import tempfile
from functools import cache
from itertools import chain, product
from pathlib import Path
from random import Random
from typing import get_args

import pygame

from tests.storage.games import finish_deal
from thulla_desktop.coach.rating import PointsLost, Rating
from thulla_desktop.coach.review import Kind, Overlooked
from thulla_desktop.players.roster import LEVELS
from thulla_desktop.rules import PRESETS, HouseRules, from_record, numbered_deal
from thulla_desktop.scenes.results.page import ResultsScene
from thulla_desktop.session.session import Origin, Round, Session
from thulla_desktop.session.setup import Format, daily_table, first_table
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
    rounds = [Round(deal, 999_999) for deal in deals]
    session = Session("tour", setup, rounds, 1)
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
    for cell in list(game.scene.widgets["counter_panel"].grid.cells.values())[::3]:
        game.pause()
        game.mouse(pygame.MOUSEBUTTONDOWN, cell.center)
        yield "+a card in the counter"
        game.mouse(pygame.MOUSEBUTTONUP, cell.center)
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
    game.tap("counter")
    yield "+voids"
    game.tap("counter")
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
    game.tap("take")
    game.frame()
    yield "take a hand"
    game.go_back()
    leave_table(game)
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
        ("+win shared", table_of(8, humans=(0, 5), deals=5), (1, 2, 3, 4, 6)),
        ("+win shared with you", table_of(3, deals=2), (1, 1)),
        ("+win shared by many", table_of(8, deals=2), (0, 0)),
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


def judged_play(game):
    for name, hands in (("safe", SAFE), ("+lost", [SAFE[1], SAFE[0], ""])):
        game.start_at(hands)
        reach_turn(game)
        game.finish_background_work()
        yield f"{name}: offer to play it out"
        game.tap("play out")
        game.wait_for_player()
        game.tap("leave")

    store, rng = game.app.store, Random(2)
    game.tap("statistics", "rating")
    yield "no rating"
    game.go_back(2)
    for number in range(3):
        session = Session(f"rated {number}", table_of(deals=1), [Round(_dealt(number), number)], 0)
        store.save(finish_deal(session, seed=number))
    game.tap("statistics", "rating")
    yield "+rating the history"
    game.finish_background_work()
    yield "first rating"
    for value, margin in product((100, 900, 1350, 1700, 2400), (30, 2300)):
        game.scene.rating = Rating(value, margin, rng.randint(1, 100))
        game.scene.lost = PointsLost(
            *(dict.fromkeys(get_args(names), 0.12) for names in (Kind, Overlooked)), 100
        )
        game.scene.refresh()
        yield "rating" if (value, margin) == (1350, 30) else "+rating"
    game.go_back()
    yield "+statistics with rated deals"
    game.go_back()
    yield "menu with a rating"


def _dealt(number):
    return numbered_deal(100 + number, 4, HouseRules())


def whole_deals(game):
    game.tap("daily")
    game.finish_background_work()
    yield "daily calendar"
    for day in (3, 4, 5, 9):
        finish_deal(game.app.games.new_session(daily_table(), 20260300 + day, Origin.DAILY), day)
    game.tap("play")
    game.wait_for_player()
    yield "+daily deal"
    finish_deal(game.session)
    game.app.navigator.pop_to_root()
    game.tap("daily")
    game.finish_background_work()
    yield "daily deal played"
    game.tap("earlier")
    yield "+daily last month"
    game.go_back()
    for name, setup, seed in (
        ("result judged", table_of(8), 3),
        ("+result judged", table_of(deals=1), 1),
        ("result watched", table_of(humans=()), 1),
    ):
        session = finish_deal(game.app.games.new_session(setup, 999_999), seed)
        game.prefer(speed="slow")  # A spectator's result moves on by itself.
        game.show(game.app.games.scene(session))
        game.wait_until(lambda: isinstance(game.scene, ResultsScene))
        game.finish_background_work()
        yield name
        game.app.navigator.pop_to_root()
    game.prefer(speed="instant")
    for seats in (3, 8):
        setup = table_of(seats, humans=range(seats), deals=1)
        session = finish_deal(game.app.games.new_session(setup, 999_999))
        game.show(game.app.games.scene(session))
        game.wait_for_player()
        game.finish_background_work()
        yield f"result shared by {seats}"
        game.tap("hands")
        yield f"hands as dealt to {seats}"
        game.go_back()
        game.tap("leave")


def history(game):
    game.tap("history")
    yield "history"
    game.key(pygame.K_END)
    yield "+history"
    game.key(pygame.K_HOME)
    game.tap("row0")
    yield "replay"
    game.tap("next", "next")
    yield "+replay"
    game.tap("review")
    yield "whose play"
    game.go_back()
    with tempfile.TemporaryDirectory() as folder:
        yield from _files(game, Path(folder))
    game.go_back(2)


def _files(game, folder):
    game.app.store.notebook.write("deal files", {"folder": str(folder)})
    game.tap("more", "export")
    yield "export"
    game.tap("export")
    yield "+exported"
    game.go_back()
    game.tap("more", "export", "export")
    yield "replace file"
    game.go_back(3)
    (folder / "Eid").mkdir()
    (folder / "notes.txt").write_text("no deal")
    game.tap("open")
    yield "open a file"
    game.tap("row1")
    yield "+not a deal"
    game.go_back()
    game.tap("row0")
    yield "+empty folder"


def statistics(game):
    rng, store = Random(1), game.app.store
    for number in range(60):
        seats = 3 + number % 6
        setup = table_of(seats, level=LEVELS[number % len(LEVELS)], deals=1)
        deal = short_deal(seats, rng.randrange(seats))
        store.save(Session(f"past {number}", setup, [Round(deal, number)], 0))
    store.save(Session("left", table_of(deals=1), [Round(numbered_deal(7, 4, HouseRules()), 7)], 0))
    store.discard(store.unfinished(0, 1)[0].id)
    game.tap("statistics")
    for chart in game.scene.widgets["chart"].options:
        game.choose("chart", chart)
        yield f"statistics {chart}"
    game.choose("chart", "time")
    game.tap("level")
    yield "+few deals"
    for _ in game.scene.widgets["aid"].options:
        game.tap("aid")
        yield "+statistics by aid"
    game.tap("export")
    yield "+export statistics"
    game.go_back()
    game.go_back()
