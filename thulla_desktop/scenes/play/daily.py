"""Starts the deal of the day, carries on with it, or says how it went."""

from thulla_desktop.scenes.play import GameScene
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.dialogs import Message
from thulla_desktop.session.session import Origin
from thulla_desktop.session.setup import daily_number, daily_table
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import ordinal


def offer_daily_deal(app: App) -> None:
    today = app.today()
    number = daily_number(today)

    def play() -> None:
        begun = app.store.unfinished_daily(today)
        session = begun or app.new_session(daily_table(), number, Origin.DAILY)
        app.navigator.push(GameScene(app, session))

    played = app.store.daily_deal(today)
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
    app.navigator.push(Message(app, _("Deal of the day"), f"{result}\n{text}", choices))
