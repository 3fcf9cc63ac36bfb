"""Starts the deal of the day, carries on with it, or says how it went."""

from thulla_desktop.scenes.play.games import Games
from thulla_desktop.scenes.shell.dialogs import Message
from thulla_desktop.session.session import Origin
from thulla_desktop.session.setup import daily_number, daily_table
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import ordinal


def offer_daily_deal(games: Games) -> None:
    today = games.today()
    number = daily_number(today)

    def play() -> None:
        begun = games.store.unfinished_daily(today)
        session = begun or games.new_session(daily_table(), number, Origin.DAILY)
        games.open(session)

    played = games.store.daily_deal(today)
    if played is None or played.place is None:
        play()
        return
    if played.place == played.round.deal.seats:
        result = _("You lost today’s deal.")
    else:
        result = _("You got away {place} in today’s deal.").format(place=ordinal(played.place))
    text = _("There is a new one tomorrow. Another try now stays out of your statistics.")
    choices = [
        Button("close", _("Close"), lambda: None),
        Button("again", _("Play it again"), play, primary=True),
    ]
    games.shell.navigator.push(
        Message(games.shell, _("Deal of the day"), f"{result}\n{text}", choices)
    )
