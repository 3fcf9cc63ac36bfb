"""The big moments that no single event tells of."""

from thulla_desktop.rules import Deal
from thulla_desktop.session.journey import goals_met
from thulla_desktop.session.session import Session
from thulla_desktop.ui.table import Cue, Effect
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.results import has_a_winner, winner_words


def last_two(before: Deal, after: Deal) -> Cue | None:
    """If this move left two players to fight it out."""
    if len(before.seats_in) > len(after.seats_in) == 2 and not after.is_over:
        return Cue(Effect.LAST_TWO, tuple(after.seats_in), _("The last two!"))
    return None


def win(session: Session) -> Cue | None:
    """A computer player's win over a person is quieter. On the journey, to pass is to win."""
    if not has_a_winner(session):
        return None
    if session.opening.losses_allowed is not None:
        passed = Cue(Effect.WIN, session.setup.humans, _("You passed this table!"))
        return passed if goals_met(session, None) else None
    first = {each.seat for each in session.standings() if each.place == 1}
    winners = tuple(seat for seat, player in enumerate(session.seated) if player in first)
    people = set(session.opening.humans)
    effect = Effect.WIN if first & people or not people else Effect.AWAY
    return Cue(effect, winners, winner_words(session))
