"""The journey's ten tables, and what the chosen one holds."""

from collections.abc import Sequence
from functools import partial

from thulla_desktop.scenes.feats.page import FeatsScene
from thulla_desktop.scenes.play import Games
from thulla_desktop.scenes.results.rewards import goal_row
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import avatar, place_picture, star
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.journey import JOURNEY, Goal, JourneyProgress, JourneyTable
from thulla_desktop.ui.text.style import CAPTION, HEADING, REMARK, SMALL, Align
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    TIGHT,
    WIDE,
    Button,
    Column,
    Described,
    Label,
    Node,
    Panel,
    Row,
    Tile,
    centred,
    grid,
)
from thulla_desktop.wording.house_rules import wording_in_force
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.journey import place_name, star_count
from thulla_desktop.wording.phrases import joined, mention, with_and, with_commas
from thulla_desktop.wording.tables import deal_count, seat_names


class JourneyScene(Page):
    """A press on a place shows its table, and a second press sits down at it."""

    def __init__(self, shell: Shell, games: Games) -> None:
        super().__init__(shell)
        self._games, self._store = games, games.store
        self._progress = JourneyProgress(self._store.notebook)
        self.default_focus = "play"
        self._choose(self._progress.furthest)

    def on_show(self) -> None:
        before, self._progress = self._progress.furthest, JourneyProgress(self._store.notebook)
        if self._progress.furthest != before:
            self._chosen, self.widgets.focus_key = self._progress.furthest, None
        self._choose(self._chosen)
        super().on_show()

    def title(self) -> str:
        return _("The journey")

    def subtitle(self) -> str:
        return star_count(self._progress.star_count, len(Goal) * len(JOURNEY))

    def buttons(self) -> Sequence[Button]:
        label, is_open = _("Continue") if self._begun else _("Deal"), self._is_open(self._chosen)
        return [
            self.back_button(),
            Button("feats", _("Feats"), self._show_feats),
            Button("play", label, self._play, primary=True, enabled=is_open),
        ]

    def body(self) -> Node:
        places = grid(list(map(self._tile, JOURNEY)), across=5, gap=6)
        return Column(self._details().sized(grow=1), places.sized(grow=1))

    def _details(self) -> Node:
        table, won = self._chosen, self._progress.stars(self._chosen)
        setup, rule = table.setup, wording_in_force(table.setup.rules, table.teaches)
        names = seat_names(setup)[1:]
        faces = Row(*(avatar(seat, name, 17) for seat, name in enumerate(names, 1)), gap=0)
        goals: list[Node] = [
            goal_row(goal, won, SMALL, 19 if self.is_short else 24) for goal in Goal
        ]
        goals.append(Label(_("With undo or hints, only the first star counts."), CAPTION))
        if not self._is_open(table):
            goals = [Label(_("Pass the table before it to sit here."), REMARK)]
        title = joined(place_name(table.key), deal_count(setup.deals))
        company = _("With {names}").format(names=with_and(map(mention, names)))
        words = centred(
            Described(joined(title, company), Label(title, HEADING, lines=1)),
            Label(rule.sentence, SMALL),
            *goals,
            gap=TIGHT,
        )
        setting = Column(
            place_picture(table.key).sized(grow=1, least=30),
            faces.sized(height=36),
            gap=TIGHT,
        )
        both = Row(setting.sized(grow=2), words.sized(grow=3), gap=WIDE)
        return Panel(both.sized(grow=1), padding=(WIDE, GAP))

    def _tile(self, table: JourneyTable) -> Node:
        name, won, is_chosen = (
            place_name(table.key),
            self._progress.stars(table),
            table == self._chosen,
        )
        colour = Role.GOLD if is_chosen else None if self._is_open(table) else Role.QUIET
        stars = Row(*(star(20, is_won=goal in won) for goal in Goal), gap=TIGHT)
        face = Column(
            place_picture(table.key, is_dim=not self._is_open(table)).sized(grow=1, least=20),
            Label(name, CAPTION.strong.centred.coloured(colour), lines=1),
            stars.sized(height=20),
            gap=2,
            padding=(6, 6),
            align=Align.CENTRE,
        )
        detail = star_count(len(won), len(Goal)) if self._is_open(table) else _("Not open yet")
        detail = with_commas(filter(None, [_("Chosen") if is_chosen else "", detail]))
        return Tile(table.key, name, partial(self._press, table), face, detail=detail)

    def _is_open(self, table: JourneyTable) -> bool:
        return self._progress.is_open(table)

    def _choose(self, table: JourneyTable) -> None:
        self._chosen = table
        self._begun = self._store.unfinished_with_key(self._progress.attempt(table))

    def _press(self, table: JourneyTable) -> None:
        if table != self._chosen:
            self._choose(table)
            self.refresh()
        elif self._is_open(table):
            self._play()
        else:
            self.shell.speaker.play("refuse")

    def _play(self) -> None:
        self._games.attempt(self._chosen, self._begun)

    def _show_feats(self) -> None:
        self.navigator.push(FeatsScene(self.shell, self._store.notebook))
