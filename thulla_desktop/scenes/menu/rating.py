"""The line about the player's rating. Importing this loads the coach, so it is done late."""

from thulla_desktop.coach.rating import FEWEST_DEALS, rating
from thulla_desktop.storage import Store
from thulla_desktop.storage.played import Aid
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import joined
from thulla_desktop.wording.rating import margin_words, rating_figure
from thulla_desktop.wording.statistics import rating_to_come


def rating_line(store: Store) -> tuple[str, bool]:
    """The words, and whether the judge has deals left to rate."""
    aid = store.reviews.main_aid()
    summaries = store.reviews.summaries(aid)
    found = rating([*filter(None, summaries)])
    deals = found.deals if found else 0
    if not summaries and store.latest_counted_deal():
        words = _("A rating needs deals with no undo or hints")
    elif found is None or deals < FEWEST_DEALS:
        words = rating_to_come(FEWEST_DEALS - deals)
    elif found.is_first_guess:
        words = _("Your rating needs a few more deals")
    else:
        kind = _("Rating with counter") if aid is Aid.COUNTER else _("Unaided rating")
        words = joined(f"{kind}: {rating_figure(found)}", margin_words(found))
    return words, None in summaries
