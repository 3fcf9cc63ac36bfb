"""What play fills: the rating, the statistics, the daily calendar and the history."""

import tempfile
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame

from tests.storage.games import finish_deal
from tests.tour.play import short_deal, sit_down
from tests.tour.samples import in_place_of, samples
from thulla_desktop.coach.rating import Rating
from thulla_desktop.players.roster import LEVELS, ROSTER
from thulla_desktop.rules import HouseRules, Play, from_record, numbered_deal
from thulla_desktop.scenes.menu import rating
from thulla_desktop.scenes.results import judged
from thulla_desktop.scenes.results.page import ResultsScene
from thulla_desktop.scenes.statistics import overview
from thulla_desktop.session.session import Origin, Round, Session
from thulla_desktop.session.setup import daily_table, first_table
from thulla_desktop.storage.played import PlayedDeal
from thulla_desktop.storage.statistics import LossRate
from thulla_desktop.wording.statistics import against_par
from tools.driver import table_of


def ratings(game):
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
        found = Rating(value, margin, rng.randint(1, 100))
        game.scene.ratings = dict.fromkeys(game.scene.ratings, found)
        game.scene.refresh()
        yield "rating" if (value, margin) == (1350, 30) else "+rating"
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
