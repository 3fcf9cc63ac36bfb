"""A deal that goes round in a circle for thousands of moves."""

from functools import cache

from thulla_desktop.rules import Card, Play, from_record

HANDS = ["2S 2D 3D 2C", "3S 3C", "2H 3H 4C"]
_CIRCLE = ["2S", "3S", "2H", "2H", "3H", "2D", "2D", "3D", "2S"]


@cache
def long_deal(moves=8000):
    deal = from_record({"rules": {}, "hands": HANDS, "leader": 0, "moves": []})
    for number in range(moves):
        deal = deal.after(Play(Card.parse(_CIRCLE[number % len(_CIRCLE)])))
    return deal
