"""Simulated players that are none of the five levels, and their deals, reviewed by the judge."""

import dbm.dumb
import hashlib
import json
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.judge.released import CACHE
from thulla_desktop.coach.review import Review, decisions, verdict_from_json, verdict_to_json
from thulla_desktop.coach.review.judging import judge_together
from thulla_desktop.players.judgement import JUDGE_VERSION
from thulla_desktop.players.policy.ducking import ducker_cards
from thulla_desktop.players.policy.masks import Ints, pick, size
from thulla_desktop.players.policy.network import shipped_policy
from thulla_desktop.players.policy.simulator import Simulator
from thulla_desktop.players.search.playouts import TO_THE_END
from thulla_desktop.players.training.tables import random_deals
from thulla_desktop.players.value.network import WEIGHTS
from thulla_desktop.rules import PRESETS, CardSet, Deal, Draw, Play
from thulla_desktop.rules.cards import DECK

RULES = PRESETS["getaway"]
_MOST_REVIEWS = 200


class Style(NamedTuple):
    """The policy at a temperature, with shares of the ducker's cards and of random ones."""

    temperature: float = 0
    by_habit: float = 0
    at_random: float = 0
    lapses_in: str = "all"

    def cards(self, deals: Simulator, rng: np.random.Generator) -> Ints:
        playable = deals.playable()
        may_lapse = {
            "all": True,
            "leads": deals.led == 0,
            "following": playable & deals.led != 0,
            "thullas": (deals.led != 0) & (playable & deals.led == 0),
            "endings": size(deals.seats_in) == 2,
        }[self.lapses_in]
        roll = np.where(may_lapse, rng.random(len(deals)), 1)
        cards = shipped_policy().cards(deals, self.temperature)
        cards = np.where(roll < self.by_habit + self.at_random, ducker_cards(deals), cards)
        any_card = pick(playable, rng.integers(1 << 30, size=len(deals)))
        return np.where(roll < self.at_random, any_card, cards)


PLAYERS = {
    "a little loose": Style(temperature=1),
    "loose": Style(temperature=4),
    "rarely random": Style(at_random=0.1),
    "often random": Style(at_random=0.3),
    "mostly random": Style(at_random=0.7),
    "some habits": Style(by_habit=0.3),
    "mostly habits": Style(by_habit=0.7),
    "careless habits": Style(by_habit=0.8, at_random=0.2),
    "random leads": Style(at_random=1, lapses_in="leads"),
    "random following": Style(at_random=1, lapses_in="following"),
    "random thullas": Style(at_random=1, lapses_in="thullas"),
    "random endings": Style(at_random=1, lapses_in="endings"),
}
TABLES = {"weak": Style(by_habit=1), "middling": Style(by_habit=0.4), "strong": Style()}


class Seating(NamedTuple):
    """A player in seat 0, and the company in the other seats."""

    player: str
    table: str = "middling"
    seats: int = 4

    def play(self, count: int) -> tuple[Ints, Ints, Ints]:
        """The hands dealt, the cards played until seat 0 is done (-1 after), and its losses."""
        rng = np.random.default_rng(Random(str(tuple(self))).getrandbits(32))
        deals = random_deals(RULES, self.seats, count, rng)
        dealt, played = deals.hands[:-1].copy(), np.full((2 * TO_THE_END, count), -1)
        lost = np.zeros(count, np.int64)
        for row in played:
            cards = np.empty(len(deals), np.int64)
            for style, own in ((PLAYERS[self.player], True), (TABLES[self.table], False)):
                if len(lanes := ((deals.turn == 0) == own).nonzero()[0]):
                    cards[lanes] = style.cards(deals.select(lanes), rng)
            row[deals.lane] = cards
            deals.play(cards)
            lost[deals.lane] = deals.seats_in & 1
            deals = deals.select(((deals.seats_in & 1 == 1) & ~deals.is_over).nonzero()[0])
            if not len(deals):
                break
        return dealt, played, lost

    def reviews(self, count: int) -> Iterator[tuple[Deal, Review]]:
        """Verdicts are kept on disk, for as long as the judge's version and weights stay."""
        digest = hashlib.sha256(WEIGHTS.read_bytes()).hexdigest()[:8]
        CACHE.parent.mkdir(parents=True, exist_ok=True)
        dealt, played, _ = self.play(_MOST_REVIEWS)
        with dbm.dumb.open(str(CACHE.with_name(f"verdicts-{JUDGE_VERSION}-{digest}"))) as stored:
            for lane in range(count):
                deal = _replayed(dealt[:, lane], played[:, lane])
                choices = [each for each in decisions(deal, 0) if each.is_choice]
                if (key := str((*self, lane))) not in stored:
                    stored[key] = json.dumps(list(map(verdict_to_json, judge_together(choices))))
                yield deal, Review(tuple(map(verdict_from_json, json.loads(stored[key]), choices)))


def _replayed(dealt: Ints, played: Ints) -> Deal:
    deal = Deal.begin(RULES, [CardSet.from_mask(mask) for mask in dealt.tolist()])
    for card in played[played >= 0].tolist():
        deal = deal.after(Draw(DECK[card]) if deal.draw else Play(DECK[card]))
    return deal
