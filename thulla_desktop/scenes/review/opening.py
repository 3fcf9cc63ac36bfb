"""Opens the review of a finished deal, asking whose play it is where that is in doubt."""

from thulla_desktop.rules import Deal
from thulla_desktop.scenes.review import ReviewScene
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.dialogs import SeatDialog
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.tables import seat_names


def review_deal(app: App, deal: Deal, setup: TableSetup) -> None:
    def review(seat: int) -> None:
        app.navigator.push(ReviewScene(app, deal, setup, seat))

    if setup.solo_seat is not None:
        review(setup.solo_seat)
        return
    names = seat_names(setup)
    seats = {seat: names[seat] for seat in setup.humans or deal.start.seats_in}
    app.navigator.push(SeatDialog(app, _("Whose play?"), seats, review))
