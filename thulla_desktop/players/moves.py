"""The next move of a deal: first each chance to take a hand, then the draw or the card."""

from collections.abc import Callable, Sequence

from thulla_desktop.players.roster import ComputerPlayer
from thulla_desktop.rules import Card, Deal, Move, Play, Take
from thulla_desktop.rules.chance import fixed_draw


def ask_for_move(
    deal: Deal,
    wants_hand: Callable[[int], bool | None],
    choose_card: Callable[[int], Card | None],
) -> Move | None:
    """Ask the seats in order. None if a seat whose answer is needed has not yet given one."""
    assert deal.turn is not None
    for seat in deal.takers:
        wanted = wants_hand(seat)
        if wanted is None:
            return None
        if wanted:
            return Take(seat)
    if deal.draw:
        return fixed_draw(deal)
    card = choose_card(deal.turn)
    return None if card is None else Play(card)


def next_move(
    deal: Deal, players: Sequence[ComputerPlayer | None], seed: int, effort: float = 1.0
) -> Move:
    """The move when computer players answer on the spot. A seat with None never takes a hand."""

    def wants_hand(seat: int) -> bool:
        player = players[seat]
        return bool(player and player.take and player.wants_hand(deal.view(seat), seed, effort))

    def choose_card(seat: int) -> Card | None:
        player = players[seat]
        return player.choose_card(deal.view(seat), seed, effort) if player else None

    move = ask_for_move(deal, wants_hand, choose_card)
    assert move is not None, "the seat whose turn it is has no player"
    return move
