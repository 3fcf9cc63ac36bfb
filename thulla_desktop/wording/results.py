"""How a deal or a session has ended."""

from thulla_desktop.coach.review import Verdict
from thulla_desktop.rules import Card
from thulla_desktop.session.session import Session
from thulla_desktop.session.tally import Tally
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.narration import Narrator
from thulla_desktop.wording.phrases import card_count, card_name, percent, with_and
from thulla_desktop.wording.tables import seat_names

_MOST_WINNERS_NAMED = 3


def has_a_winner(session: Session) -> bool:
    """A single deal has only a loser."""
    return session.is_over and not session.opening.is_one_deal


def loser_words(session: Session) -> str:
    narrator = Narrator(seat_names(session.setup), session.setup.solo_seat)
    if session.knocked_out is not None:
        leaves = _("You leave the table"), _("{name} leaves the table")
        return narrator.about(session.knocked_out, *leaves)
    loser = session.round.order[-1]
    return narrator.about(loser, _("You lost this deal"), _("{name} lost this deal"))


def winner_words(session: Session) -> str:
    narrator = Narrator(seat_names(session.opening), session.opening.solo_seat)
    winners = [each.seat for each in session.standings() if each.place == 1]
    if len(winners) == 1:
        return narrator.about(winners[0], _("You win the session!"), _("{name} wins the session!"))
    if len(winners) > _MOST_WINNERS_NAMED:
        return _("{count} players share the win!").format(count=len(winners))
    winners.sort(key=lambda seat: seat != narrator.you)
    names = with_and(narrator.names[seat] for seat in winners)
    return _("{names} share the win!").format(names=names)


def deals_lost(count: int) -> str:
    if not count:
        return _("none lost")
    return ngettext("{count} deal lost", "{count} deals lost", count).format(count=count)


def leftover_words(session: Session) -> str:
    narrator = Narrator(seat_names(session.setup), session.setup.solo_seat)
    loser = session.round.order[-1]
    return narrator.about(
        loser,
        _("Left in your hand: {cards}"),
        _("Left in {name}’s hand: {cards}"),
        cards=card_count(session.deal.counts[loser]),
    )


def tally_words(counted: Tally) -> str:
    return _("Thullas given: {given}\nCards picked up: {taken}").format(
        given=counted.thullas, taken=sum(counted.pickups)
    )


def comparison(verdict: Verdict, other: Card, chance: float) -> str:
    """The chance of losing after the move, beside that after another card."""
    return _("Chance of losing: {own}, against {other} with the {card}.").format(
        own=percent(verdict.chance), other=percent(chance), card=card_name(other)
    )
