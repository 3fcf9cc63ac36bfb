"""The journey and the feats."""

from tests.tour.play import short_deal
from thulla_desktop.scenes.results.page import ResultsScene
from thulla_desktop.session.feats import Feat
from thulla_desktop.session.journey import JOURNEY, Goal, JourneyProgress
from thulla_desktop.session.session import Round, Session


def end_attempt(game, table, losers, *, assisted=False):
    """Shows the last result of an attempt in which these seats lost the deals."""
    seats = len(table.setup.seats)
    rounds = [Round(short_deal(seats, loser), 1, assisted) for loser in losers]
    session = Session("attempt", table.setup, rounds, 1)
    JourneyProgress(game.app.games.store.notebook).note_attempt(table, session)
    game.app.navigator.push(game.app.games.scene(session))
    game.wait_until(lambda: isinstance(game.scene, ResultsScene))
    game.frame(2)


def journey(game):
    game.tap("journey")
    yield "journey"
    game.tap("mela")
    yield "journey closed"
    for name, losers, assisted in [("failed", [0, 0, 1], False), ("passed", [1, 1, 0], True)]:
        end_attempt(game, JOURNEY[0], losers, assisted=assisted)
        game.tap("next")
        yield f"journey {name}"
        game.frame(2)
        game.tap("leave")
    progress = JourneyProgress(game.app.games.store.notebook)
    for number, table in enumerate(JOURNEY[:-1]):
        progress.note_stars(table, list(Goal)[: 1 + number % 3])
    game.go_back()
    game.tap("journey")
    for table in JOURNEY:
        game.tap(table.key)
        yield "journey far on" if table.key == "wedding" else "+journey"
    progress.note_stars(JOURNEY[-1], [Goal.PASS])
    end_attempt(game, JOURNEY[6], [1, 1, 1, 1, 7])
    yield "new feat"
    for feats in [*([feat] for feat in Feat), list(Feat)[:11]]:
        game.scene.rewards.new_feats = feats
        game.scene.refresh()
        yield "+new feat"
    game.tap("feats")
    yield "feats"
    for number in range(len(Feat)):
        game.scene.list.go_to(number)
        yield "+feats"
    game.app.navigator.pop_to_root()
