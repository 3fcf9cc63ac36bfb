"""Playing, and the library that play fills."""

import tempfile
from dataclasses import replace
from functools import cache
from itertools import chain, product
from pathlib import Path
from random import Random
from typing import get_args
from unittest.mock import patch

import pygame

from tests.storage.games import finish_deal
from tests.tour.samples import in_place_of, in_the_panel, samples
from thulla_desktop.coach.rating import PointsLost, Rating
from thulla_desktop.coach.review import Kind, Overlooked
from thulla_desktop.players.roster import LEVELS, ROSTER
from thulla_desktop.rules import PRESETS, HouseRules, Play, from_record, numbered_deal
from thulla_desktop.scenes.menu import rating
from thulla_desktop.scenes.play import Game
from thulla_desktop.scenes.results import judged
from thulla_desktop.scenes.results.page import ResultsScene
from thulla_desktop.scenes.statistics import overview
from thulla_desktop.scenes.table import counter
from thulla_desktop.scenes.table.show_me import ShowMe
from thulla_desktop.session.analyst import TableAnalyst
from thulla_desktop.session.session import Origin, Round, Session
from thulla_desktop.session.setup import Format, daily_table, first_table
from thulla_desktop.storage.played import PlayedDeal
from thulla_desktop.storage.statistics import LossRate
from thulla_desktop.wording.portraits import Expression
from thulla_desktop.wording.reactions import Reaction, Remark, greetings, lines, own_lines
from thulla_desktop.wording.statistics import against_par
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


def judged_play(game):
    for name, hands in (("safe", SAFE), ("+lost", [SAFE[1], SAFE[0], ""])):
        game.start_at(hands)
        reach_turn(game)
        game.finish_background_work()
        yield f"{name}: offer to play it out"
        with patch.object(TableAnalyst, "settled", "needs_a_slip"):
            game.table.advise(None, {}, "")
            yield "+offer, unless they slip"
        game.frame()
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
    game.scene.lost = PointsLost({}, {}, 100)
    game.scene.refresh()
    yield "+rating with no mistake"
    with patch.object(overview, "FEWEST_DEALS", 3):
        game.go_back()
        yield "statistics with the luck of the cards"
    game.go_back()
    yield "menu with a rating"
    for text in samples(rating.rating_line):
        with patch.object(rating, "rating_line", return_value=(text, False)):
            game.app.navigator.pop_to_root()
            yield "+menu"


def _dealt(number):
    return numbered_deal(100 + number, 4, HouseRules())


@cache
def _played_out(deal):
    """Sensible play makes a short deal with few mistakes, which is quick to judge."""
    while not deal.is_over:
        choose, view = ROSTER["casual"].choose_card, deal.view(deal.turn)
        deal = deal.after(deal.legal_moves()[0] if deal.draw else Play(choose(view, 1)))
    return deal


def whole_deals(game):
    with game.worker_busy():
        game.tap("daily")
        yield "+daily calendar without its par"
    game.finish_background_work()
    yield "daily calendar"
    for day in (3, 4, 5, 9):
        played = [Round(short_deal(4, day % 4), 20260300 + day)]
        game.app.store.save(Session(f"day {day}", daily_table(), played, 0, Origin.DAILY))
    game.tap("play")
    game.wait_for_player()
    yield "+daily deal"
    for move in _played_out(game.session.deal).moves[len(game.session.deal.moves) :]:
        game.session.make(move)
    game.app.navigator.pop_to_root()
    game.tap("daily")
    game.finish_background_work()
    yield "daily deal played"
    game.tap("copy")
    yield "+daily result copied"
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
        if setup.is_one_deal and setup.humans:
            with patch.object(judged, "best_move", return_value=None):
                yield from in_place_of(game, judged, "sound_choices_words")
        game.app.navigator.pop_to_root()
    game.prefer(speed="instant")
    for seats in (3, 8):
        setup = table_of(seats, humans=range(seats), deals=1)
        sit_down(game, setup, _played_out(numbered_deal(999_999, seats, setup.rules)))
        game.app.store.save(game.session)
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
    watched = PlayedDeal(Round(short_deal(3, 0), 1), table_of(3, humans=()), Origin.DEALT, None)
    game.app.games.play_from(watched, watched.round.deal.start)
    yield "+whose cards"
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
    store.save(Session("left", table_of(deals=1), [Round(numbered_deal(7, 4, HouseRules()), 7)], 0))
    store.discard(store.unfinished(0, 1)[0].id)
    for number in range(60):
        seats = 3 + number % 6
        setup = table_of(seats, level=LEVELS[number % len(LEVELS)], deals=1)
        deal = short_deal(seats, rng.randrange(seats))
        store.save(Session(f"past {number}", setup, [Round(deal, number)], 0))
    game.tap("statistics")
    yield from in_place_of(game, game.scene, "subtitle", against_par)
    found = game.scene.statistics
    for game.scene.statistics in (replace(found, overall=LossRate.of({})), found):
        game.scene.refresh()
        yield "+statistics"
    for chart in game.scene.widgets["chart"].options:
        game.choose("chart", chart)
        yield f"statistics {chart}"
    game.choose("chart", "time")
    game.tap("level")
    yield "+few deals"
    for _ in game.scene.widgets["aid"].options:
        game.tap("aid")
        yield "+statistics by aid"
    game.go_back()
    company = first_table().with_visitor(1, ROSTER["expert"])
    for loser in (0, 1):
        store.save(Session(f"met {loser}", company, [Round(short_deal(4, loser), loser)], 0))
        game.tap("statistics")
        yield "+statistics with the regulars"
        game.go_back()
    store.save_last_table(company)
    game.app.navigator.pop_to_root()
    yield "+menu with mixed levels"
    game.tap("new", "face2")
    yield "+a regular who has been met"
    game.go_back(2)
    store.save_last_table(table_of())
    store.save(Session("again", company, [Round(short_deal(4, 2), 2)], 0, Origin.REPLAYED))
    game.tap("history")
    yield "+a deal played again"
    game.go_back()
    taken = {"hands": ["2H 3H", "4C", "AH 9H"], "leader": 0, "rules": {"take_hand": "leader"}}
    deal = from_record({**taken, "moves": ["take 0"]})
    setup = table_of(3, deals=1, rules=deal.rules)
    sit_down(game, setup, _played_out(deal))
    yield "+result with a hand taken"
    store.save(game.session)
    game.tap("leave", "statistics")
    yield "+statistics after a hand taken"
    game.go_back()
