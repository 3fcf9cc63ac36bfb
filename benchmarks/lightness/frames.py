"""Frame times, measured inside the game's own process, in a real window."""

import time
from collections.abc import Callable
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

import pygame

from thulla_desktop.players.roster import ROSTER
from thulla_desktop.rules import CardSet, HouseRules, Play, Suit, numbered_deal
from thulla_desktop.rules.cards import FULL_PACK
from thulla_desktop.scenes.launch import load_the_rest
from thulla_desktop.session.tasks import ChooseCard
from tools.driver import FRAME, Driver, table_of

PICKUPS = 12
_SEATS = 8
_RIVAL_CARDS = 4


def _before_a_large_pickup(rng: Random) -> tuple[list[str], str]:
    """Seat 0 leads an ace from 24 cards. Six seats follow, and the last gives a thulla."""
    suit = rng.choice(list(Suit))
    *lower, ace = FULL_PACK.of_suit(suit)
    others = list(FULL_PACK - FULL_PACK.of_suit(suit))
    rng.shuffle(lower)
    rng.shuffle(others)
    rivals = [[lower.pop()] for _ in range(_SEATS - 2)] + [[]]
    for hand in rivals:
        hand += [others.pop() for _ in range(_RIVAL_CARDS - len(hand))]
    return [str(CardSet(hand)) for hand in ([ace, *lower, *others], *rivals)], str(ace)


def _timed_frame(game: Driver) -> float | None:
    """None if there was nothing to draw. The rest of the frame's time is slept, as in play."""
    start = time.perf_counter()
    game.frame()
    spent = time.perf_counter() - start
    time.sleep(max(0, FRAME - spent))
    return spent if game.app.drawn_at == game.app.navigator.now else None


def _bare_frame(game: Driver, picture: pygame.Surface) -> float:
    time.sleep(FRAME)
    start = time.perf_counter()
    game.app.window.surface.blit(picture, (0, 0))
    game.app.window.flip()
    return time.perf_counter() - start


def _pickup(game: Driver, seed: int, between: Callable[[], object] = lambda: None) -> list[float]:
    """The frames of one trick, from the lead until its eight cards are in the hand."""
    hands, lead = _before_a_large_pickup(Random(seed))
    game.start_at(hands)
    game.wait_for_player()
    picker, hand = game.table.picker, game.table.tableau.hands[0]
    picker.index = [str(card) for card in hand].index(lead)
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        game.post(kind, key=pygame.K_RETURN, mod=0)
    times = [_timed_frame(game)]
    while not game.scene.is_waiting:
        between()
        times.append(_timed_frame(game))
    assert len(game.table.tableau.hands[0]) == len(hand) + _SEATS - 1
    return [each for each in times if each is not None]


def _open(size: tuple[int, int]) -> Driver:
    game = Driver(size, counter="everything", muted=True)
    game.frame()
    list(load_the_rest())
    return game


def busiest(size: tuple[int, int]) -> tuple[float, float]:
    """The 95th-percentile frame, and the median bare copy and flip."""
    game = _open(size)
    frames, bare = [], []
    for seed in range(PICKUPS):
        frames += _pickup(game, seed)
        picture = game.app.window.surface.copy()
        bare += [_bare_frame(game, picture) for _ in range(20)]
    game.close()
    return quantiles(frames, n=20)[-1], median(bare)


class Pace(NamedTuple):
    frames_a_second: float
    median_frame: float


def while_thinking(size: tuple[int, int]) -> tuple[Pace, Pace]:
    """The same pickups while the expert thinks without a break, and while it does not."""
    game = _open(size)
    jobs = game.app.jobs
    deal = numbered_deal(1, 4, HouseRules())
    deal = deal.after(Play(min(deal.playable)))
    task = ChooseCard(deal.view(deal.turn), ROSTER["expert"], seed=0, effort=1)
    job = jobs.submit(task)

    def keep_thinking() -> None:
        nonlocal job
        if job.done:
            job = jobs.submit(task)

    busy, idle = [], []
    for seed in range(PICKUPS // 2):
        while not job.done:
            jobs.poll(1)
        _pickup(game, seed)  # So that neither of the two is the first to draw these cards.
        idle += _pickup(game, seed)
        busy += _pickup(game, seed, keep_thinking)
    game.close()
    return _pace(busy), _pace(idle)


def _pace(times: list[float]) -> Pace:
    return Pace(len(times) / sum(max(FRAME, each) for each in times), median(times))


def clicks(size: tuple[int, int]) -> tuple[int, float]:
    """The most frames from a press or a release to a change on the screen, and the longest wait."""
    game = _open(size)
    waits = []

    def click(point: pygame.Vector2, *visible: int) -> None:
        game.mouse(pygame.MOUSEMOTION, point)
        game.wait(0.6)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            before, frames, spent = game.app.window.surface.get_buffer().raw, 0, 0.0
            game.mouse(kind, point)
            while frames < 60 and game.app.window.surface.get_buffer().raw == before:
                frames, spent = frames + 1, spent + (_timed_frame(game) or 0)
                if kind not in visible:
                    break
            waits.append((frames, spent))

    both = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    for key in ("new", "learn", "family", "history", "statistics", "how", "settings", "quick"):
        game.app.navigator.pop_to_root()
        click(game.scene.widgets[key].box.center, *both)
    game.start(table_of())
    for _ in range(6):
        game.wait_for_player()
        if picker := game.table.picker:
            click(game.index_point(picker.index), pygame.MOUSEBUTTONUP)
        else:
            game.enter()
    game.close()
    return max(frames for frames, _ in waits), max(spent for _, spent in waits)
