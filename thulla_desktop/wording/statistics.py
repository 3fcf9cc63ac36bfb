"""What a player's results amount to."""

from collections.abc import Iterator

from thulla_desktop.rules.events import Took
from thulla_desktop.session.tally import Tally
from thulla_desktop.storage.played import Aid, PlayedDeal
from thulla_desktop.storage.statistics import LossRate, Statistics
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.phrases import card_count, joined, place_words, with_commas

_LOSSES_TO_JUDGE_BY = 5
"""With fewer losses than this to be expected, the range of luck is too rough for a verdict."""


def aid_names() -> dict[str | None, str]:
    return {
        None: _("All deals"),
        Aid.NONE: _("Unaided"),
        Aid.COUNTER: _("With the counter"),
        Aid.ASSISTED: _("Undo or hints"),
        Aid.SEEN: _("Cards seen before"),
    }


def against_par(found: Statistics) -> str:
    """It praises only what would still hold had every abandoned deal been lost."""
    rate = found.overall
    if rate.deals * rate.par < _LOSSES_TO_JUDGE_BY:
        return _("These are too few deals to tell skill from luck.")
    if rate.share > rate.par + rate.luck:
        return _("You lose more deals than par, by more than luck is likely to explain.")
    at_worst = (rate.lost + found.abandoned) / (rate.deals + found.abandoned)
    if at_worst < rate.par - rate.luck:
        return _("You lose fewer deals than par, by more than luck is likely to explain.")
    if rate.share < rate.par - rate.luck or at_worst > rate.par + rate.luck:
        return _("Abandoned deals could change how you compare with par.")
    return _("So far, you are as near to par as luck alone could leave you.")


def rating_to_come(deals: int) -> str:
    return ngettext(
        "{count} more deal, and you have a rating.",
        "{count} more deals, and you have a rating.",
        deals,
    ).format(count=deals)


def deal_story(played: PlayedDeal, counted: Tally) -> Iterator[str]:
    """The place, the thullas given, any hand that was taken and the biggest pickup."""
    assert played.place is not None
    seats = played.round.deal.seats
    yield joined(place_words(played.place, seats), _("{count} seats").format(count=seats))
    given = ngettext("You gave {count} thulla", "You gave {count} thullas", counted.thullas)
    yield given.format(count=counted.thullas) if counted.thullas else _("You gave no thulla")
    for event in played.round.deal.view(None).events:
        if isinstance(event, Took) and event.seat in played.setup.humans:
            yield _("You took a hand of {cards}").format(cards=card_count(event.count))
    if counted.pickups:
        yield _("Your biggest pickup was {cards}").format(cards=card_count(max(counted.pickups)))
    else:
        yield _("You never had to pick up")


def record_sentence(rate: LossRate) -> str:
    return ngettext(
        "You got away in {away:,} of {count:,} deal.",
        "You got away in {away:,} of {count:,} deals.",
        rate.deals,
    ).format(away=rate.deals - rate.lost, count=rate.deals)


def setbacks(found: Statistics) -> str:
    lost, abandoned = found.overall.lost, found.abandoned
    words = ngettext("{count:,} abandoned", "{count:,} abandoned", abandoned)
    losses = ngettext("{count:,} lost", "{count:,} lost", lost).format(count=lost)
    return with_commas([losses, words.format(count=abandoned)]) if abandoned else losses
