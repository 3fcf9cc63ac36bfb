"""The costly decisions, one after another, with the cards as they lay."""

from collections.abc import Sequence
from functools import partial

from thulla_desktop.coach.review import Verdict
from thulla_desktop.counting import Knowledge
from thulla_desktop.rules import Play
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.table import (
    AboveTable,
    Advice,
    Bar,
    Guidance,
    Lay,
    Offer,
    Say,
    Script,
    Show,
    TableController,
)
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.ui.table import TableConfig
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording import review
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import card_name, percent
from thulla_desktop.wording.tables import seat_labels


class Moments(TableController):
    """Shows only what the seat could see."""

    placement = AboveTable(end_width=110)

    def __init__(
        self, shell: Shell, setup: TableSetup, mistakes: Sequence[Verdict], index: int
    ) -> None:
        super().__init__(shell)
        self.index = index
        self._setup, self._mistakes = setup, mistakes

    def script(self) -> Script:
        verdict, is_last = self._mistakes[self.index], self.index == len(self._mistakes) - 1
        view, move, mistake = verdict.decision.view, verdict.decision.move, verdict.mistake
        yield Lay(view)
        names = self.table.narrator.names
        label, action = (_("Done"), self.back) if is_last else (_("Next"), partial(self._turn, 1))
        buttons = [Button("next", label, action, primary=True)]
        if mistake is None and verdict.judgement and isinstance(move, Play):
            chances = {card: percent(each) for card, each in verdict.judgement.chances.items()}
            yield Say(Guidance(_("Your chance of losing with each card"), buttons=buttons))
            played = _("You play the {card}.").format(card=card_name(move.card))
            yield Offer(view, advice=Advice(move.card, played, chances))
            return
        text = review.why(verdict, names)
        yield Say(Guidance(text, buttons=buttons))
        if isinstance(move, Play) and mistake and mistake.better:
            notes = {move.card: percent(verdict.chance), mistake.better: percent(mistake.chance)}
            yield Offer(view, advice=Advice(mistake.better, review.chances(verdict), notes))
        else:
            yield Show(view, caption=review.chances(verdict))

    def _turn(self, step: int) -> None:
        self.index += step
        self.scene.run(self.script())

    def config(self) -> TableConfig:
        view = self._mistakes[self.index].decision.view
        assert view.seat is not None
        known = Knowledge.of(view).voids
        voids = {seat: known[seat] for seat in view.seats_in if seat != view.seat}
        return TableConfig(seat_labels(self._setup), view.seat, view.seat, voids=voids)

    def bar(self) -> Bar:
        previous = Button(
            "previous", _("Previous"), partial(self._turn, -1), enabled=self.index > 0
        )
        verdict = self._mistakes[self.index]
        headline = _("Trick {number}").format(number=verdict.decision.view.trick_number)
        if verdict.mistake:
            headline = review.headline(verdict, self.table.narrator.names)
        return Bar(_("Review"), headline, [previous, Button("back", _("Back"), self.back)])
