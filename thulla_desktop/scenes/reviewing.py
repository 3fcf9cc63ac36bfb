"""Opens the review of a finished deal, asking whose play it is where that is in doubt."""

from thulla_desktop.rules import Deal
from thulla_desktop.scenes.app import App
from thulla_desktop.scenes.learn.review import ReviewScene
from thulla_desktop.scenes.names import seat_names
from thulla_desktop.scenes.seat_dialog import SeatDialog
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.ui.i18n import _


def review_deal(app: App, deal: Deal, setup: TableSetup) -> None:
    def review(seat: int) -> None:
        app.stage.push(ReviewScene(app, deal, setup, seat))

    if setup.solo_seat is not None:
        review(setup.solo_seat)
        return
    names = seat_names(setup)
    seats = {seat: names[seat] for seat in setup.humans or deal.start.seats_in}
    app.stage.push(SeatDialog(app, _("Whose play?"), seats, review))
