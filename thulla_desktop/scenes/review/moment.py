"""A costly decision, with the cards as they lay."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from thulla_desktop.coach.review import Verdict
from thulla_desktop.counting import Knowledge
from thulla_desktop.rules import Play
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.table.guided_table import GuidedTable
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.ui.drawing.boxes import box_at
from thulla_desktop.ui.widgets import Button, Widget
from thulla_desktop.wording import review
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import percent
from thulla_desktop.wording.tables import seat_labels


class MomentScene(GuidedTable):
    """Shows only what the seat could see."""

    aside_width = 110.0

    def __init__(
        self, app: App, setup: TableSetup, mistakes: Sequence[Verdict], index: int
    ) -> None:
        super().__init__(app)
        self._setup, self._mistakes = setup, mistakes
        self._show(index)

    def bar(self) -> Iterator[Widget]:
        earlier = partial(self._show, self.index - 1)
        return self.top_bar(
            _("Review"),
            review.headline(self._mistakes[self.index], self.table.narrator.names),
            [
                Button("previous", _("Previous"), earlier, enabled=self.index > 0),
                Button("back", _("Back"), self.back),
            ],
        )

    def aside(self, box: FRect) -> Iterator[Widget]:
        yield self.commands[0].at(box_at(box.center, box.width, 44))

    def _show(self, index: int) -> None:
        self.index = index
        verdict = self._mistakes[index]
        view, move, mistake = verdict.decision.view, verdict.decision.move, verdict.mistake
        assert view.seat is not None
        self.lay_table(view, seat_labels(self._setup), view.seat, view.seat)
        table, names = self.table, self.table.narrator.names
        voids = Knowledge.of(view).voids
        table.voids = {seat: voids[seat] for seat in view.seats_in if seat != view.seat}
        if isinstance(move, Play) and mistake and mistake.better:
            notes = {move.card: percent(verdict.chance), mistake.better: percent(mistake.chance)}
            table.offer_cards(view, lambda card: None)
            legend = _("Your chance of losing with each card")
            table.advise(mistake.better, notes, review.chances(verdict), legend)
        else:
            table.glide_to(view, review.chances(verdict))
        is_last = index == len(self._mistakes) - 1
        onward = self.back if is_last else partial(self._show, index + 1)
        self.guide(
            f"{review.warning(verdict, names)}\n{review.merit(verdict, names)}".strip(),
            Button("next", _("Done") if is_last else _("Next"), onward, primary=True),
        )
