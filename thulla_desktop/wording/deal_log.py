"""The log of a deal: a line for each finished trick, and for each thing that happened between."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from thulla_desktop.rules.events import Drew, Event, GotAway, Lost, PickedUp, Played, Took, TrickEnd
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.narration import Narrator
from thulla_desktop.wording.phrases import card_name, with_commas


class LogLine(NamedTuple):
    text: str
    trick: int
    """How many tricks of the log have ended by this line."""
    cards: str = ""
    """Only the line of a trick has these."""


def deal_log(events: Sequence[Event], narrator: Narrator) -> Iterator[LogLine]:
    """It names only cards that the whole table saw."""
    plays: list[Played] = []
    tricks = 0
    for event in events:
        if isinstance(event, Played):
            plays.append(event)
        elif isinstance(event, TrickEnd):
            tricks += 1
            rest = _("Then {cards}.").format(
                cards=with_commas(card_name(p.card) for p in plays[1:])
            )
            yield LogLine(
                _outcome(plays[-1], event, narrator),
                tricks,
                f"{narrator.caption(plays[:1])} {rest}",
            )
            plays = []
        elif isinstance(event, Drew | Took | GotAway | Lost):
            yield LogLine(narrator.caption([event]), tricks)


def _outcome(last: Played, end: TrickEnd, narrator: Narrator) -> str:
    outcome = narrator.brief(end) if isinstance(end, PickedUp) else _("The trick is discarded.")
    if not last.thulla:
        return outcome
    thulla = narrator.about(last.seat, _("You give a thulla!"), _("{name} gives a thulla!"))
    return f"{thulla} {outcome}"
