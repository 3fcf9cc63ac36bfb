"""Dates and players, as the library's screens put them."""

from datetime import date, datetime

from thulla_desktop.session.setup import TableSetup
from thulla_desktop.wording.direction import RLM
from thulla_desktop.wording.i18n import _, current_language
from thulla_desktop.wording.phrases import mention, with_commas
from thulla_desktop.wording.tables import seat_names

_NAMES_LISTED = 4


def month_name(day: date) -> str:
    months = (
        *(_("Jan"), _("Feb"), _("Mar"), _("Apr"), _("May"), _("Jun")),
        *(_("Jul"), _("Aug"), _("Sep"), _("Oct"), _("Nov"), _("Dec")),
    )
    return months[day.month - 1]


def month_and_year(day: date) -> str:
    return _("{month} {year}").format(month=month_name(day), year=day.year)


def weekday_names() -> tuple[str, ...]:
    """From Monday."""
    return _("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun")


def day_name(day: date) -> str:
    return _("{day} {month} {year}").format(day=day.day, month=month_name(day), year=day.year)


def moment_name(moment: datetime | None, today: date) -> str:
    if moment is None:
        return ""
    recent = {0: _("Today, {time}"), 1: _("Yesterday, {time}")}
    template = recent.get((today - moment.date()).days, _("{day}, {time}"))
    return template.format(day=day_name(moment), time=f"{moment:%H:%M}")


def players(setup: TableSetup) -> str:
    names = [mention(name) for name in seat_names(setup)]
    start = RLM if current_language().right_to_left else ""
    return start + with_commas(names[:_NAMES_LISTED]) + ("…" if len(names) > _NAMES_LISTED else "")
