"""A deal as the player in seat 0 would enter it."""

from dataclasses import replace
from datetime import date

from thulla_desktop.rules import Draw, Play, Take
from thulla_desktop.rules.chance import dealer_of
from thulla_desktop.rules.moves import SeenMove
from thulla_desktop.session.entry import Entry

DAY = date(2026, 3, 14)


def as_entry(deal, number):
    moves = []
    for before, move in zip(deal.history(), deal.moves, strict=False):
        taken = before.hands[before.next_seat(0)] if move == Take(0) else None
        moves.append(SeenMove(Play(move.card) if isinstance(move, Draw) else move, taken))
    entry = Entry(str(number), DAY, deal.rules, deal.seats, moves=tuple(moves))
    dealer = dealer_of(number, deal.seats, deal.rules)
    return replace(entry, dealer=dealer, leader=deal.start.turn).with_marked(0, deal.start.hands[0])
