"""The first screen."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from math import inf

from thulla_desktop.scenes.menu.pictures import (
    calendar_leaf,
    icon_picture,
    open_book,
    title_picture,
)
from thulla_desktop.scenes.settings.language import LanguageButton
from thulla_desktop.scenes.shell.parts import BAND, avatar, bands, onward_arrow, place_picture
from thulla_desktop.scenes.shell.shell import Shell, change_settings
from thulla_desktop.session.journey import JOURNEY, Goal, JourneyProgress
from thulla_desktop.session.setup import DAILY_SEATS
from thulla_desktop.storage import Store
from thulla_desktop.ui.drawing.boxes import within
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.platform.scaling import SMALLEST_AREA
from thulla_desktop.ui.text.style import BODY, CAPTION, HEADING
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    MARGIN,
    WIDE,
    Button,
    Column,
    Label,
    Node,
    Panel,
    Row,
    Space,
    Tile,
    Widget,
    button_row,
    centred,
)
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.journey import place_name, star_count
from thulla_desktop.wording.phrases import joined, mention, place_words
from thulla_desktop.wording.tables import player_name, progress_words, table_summary

_LARGEST = (1000, 620)
_DEALS_OF_A_NEWCOMER = 3
"""Whoever tries a game first is still offered the lessons afterwards."""
_SECONDS_BETWEEN_LOOKS = 2.0
"""While the judge is still rating past deals."""


class MenuScene(Scene):
    """`go` opens the destination that has a button's key."""

    def __init__(
        self, shell: Shell, store: Store, go: Callable[[str], object], today: Callable[[], date]
    ) -> None:
        super().__init__(shell.navigator)
        self.shell, self._store, self._go, self._today = shell, store, go, today

    def on_show(self) -> None:
        store = self._store
        self.latest = next(iter(store.unfinished(0, 1)), None)
        self.can_continue = store.has_unfinished()
        is_answered = self.shell.settings.lessons_offered
        self.is_newcomer = not is_answered and store.deal_count() < _DEALS_OF_A_NEWCOMER
        self._progress = JourneyProgress(store.notebook)
        self._day = self._today()
        self._daily_place = store.daily_places(self._day, self._day).get(self._day)
        self._read_rating()
        first = "continue" if self.can_continue else "quick"
        if first != self.default_focus or self.widgets.focus_key in ("quick", "new"):
            self.widgets.focus_key = None
        self.default_focus = first

    def update(self, seconds: float) -> None:
        shown = self._rating, self._day
        if self._day != self._today():
            self.on_show()
        elif self.navigator.now > self._look_again_at:
            self._read_rating()
        if shown != (self._rating, self._day):
            self.refresh()

    def on_language(self) -> None:
        self._read_rating()

    def back(self) -> None:
        self.widgets.focus("quit")

    def build(self) -> Iterator[Widget]:
        area, canvas = self.area, self.shell.canvas
        is_tall = area.height >= SMALLEST_AREA[1]
        yield bands(area)
        page = within(area.inflate(-2 * MARGIN, -2 * (BAND + WIDE if is_tall else GAP)), _LARGEST)
        top = Row(
            self._player(),
            Space(),
            LanguageButton(partial(self._go, "language")).sized(width=150, height=34),
        )
        middle = Row(
            self._front(is_tall).sized(grow=11), self._ways_to_play().sized(grow=10), gap=MARGIN
        )
        whole = Column(top.sized(height=58), middle.sized(grow=1), self._foot(), gap=WIDE)
        yield from self.scroller.around(whole).lay_out(canvas, page)

    def _read_rating(self) -> None:
        """It waits until the menu has been drawn whole."""
        self._rating, self._look_again_at = "", 0.0
        if self.navigator.has_drawn and not self.shell.canvas.postpones_art:
            from thulla_desktop.scenes.menu.rating import rating_line

            self._rating, may_change = rating_line(self._store)
            self._look_again_at = self.navigator.now + _SECONDS_BETWEEN_LOOKS if may_change else inf

    def _player(self) -> Node:
        player, standing = self._store.player(), self._rating
        name = player_name(player)
        invitation = Label(_("Add your name"), CAPTION.strong.at_end.coloured(Role.GOLD), lines=1)
        heading = Row(
            Label(name, HEADING.coloured(None), lines=1), None if player.name else invitation
        )
        lines = centred(heading, Label(standing, CAPTION, lines=1), gap=0)
        face = Column(Row(avatar(0, name, 25), lines, onward_arrow()).sized(grow=1), padding=(6, 2))
        label = (
            _("Playing as {name}").format(name=mention(name)) if player.name else invitation.label
        )
        tile = Tile("profile", label, partial(self._go, "profile"), face, detail=standing)
        return tile.sized(width=410)

    def _front(self, is_tall: bool) -> Node:
        tagline = Label(_("Follow suit, shed your cards, and get away."), BODY.centred)
        return Column(
            title_picture().sized(grow=1, least=120),
            self._offer_of_lessons() if self.is_newcomer else tagline,
            self._journey().sized(height=76 if is_tall else 56, least=50),
        )

    def _journey(self) -> Node:
        progress, label = self._progress, _("The journey")
        stars = star_count(progress.star_count, len(Goal) * len(JOURNEY))
        detail = joined(place_name(progress.furthest.key), stars)
        words = centred(Label(label, HEADING, lines=1), Label(detail, CAPTION, lines=1), gap=0)
        picture = place_picture(progress.furthest.key).sized(width=100)
        face = Column(Row(picture, words, gap=WIDE).sized(grow=1), padding=(GAP, 6))
        return Tile("journey", label, partial(self._go, "journey"), face, detail=detail)

    def _ways_to_play(self) -> Node:
        table = table_summary(self._store.last_table())
        quick = self._button("quick", _("Quick start"), primary=not self.can_continue, detail=table)
        others = (self._button("new", _("New game")), self._button("family", _("Family rules")))
        result = self._daily_place and place_words(self._daily_place, DAILY_SEATS)
        return Column(
            Panel(
                self._continuing() if self.can_continue else None,
                quick if self.can_continue else quick.sized(height=70),
                Row(*others, gap=10),
                gap=10,
                padding=(14, 14),
            ),
            Row(
                self._tile(
                    "daily",
                    _("Deal of the day"),
                    result or _("The same cards for everyone"),
                    calendar_leaf(
                        self._day, is_done=bool(result) and self._daily_place != DAILY_SEATS
                    ),
                ),
                self._tile("learn", _("Learn"), _("Lessons, counting and puzzles"), open_book()),
                gap=WIDE,
            ).sized(grow=1),
            gap=WIDE,
        )

    def _continuing(self) -> Node:
        where = progress_words(self.latest, self._progress) if self.latest else ""
        latest = self._button("continue", _("Continue"), primary=True, detail=where)
        others = self._button("unfinished", _("All games"))
        return Row(latest.sized(grow=7, height=68), others.sized(grow=3))

    def _tile(self, key: str, label: str, detail: str, picture: Node) -> Node:
        face = Column(
            picture.sized(grow=1),
            Label(label, HEADING.centred, lines=1),
            Label(detail, CAPTION.centred).sized(least=2 * CAPTION.line_height + 2),
            gap=0,
            padding=(GAP, GAP),
        )
        return Tile(key, label, partial(self._go, key), face, detail=detail)

    def _foot(self) -> Node:
        """The quieter places, in a row along the foot."""
        labels = {
            "history": _("History"),
            "statistics": _("Statistics"),
            "how": _("How to play"),
            "settings": _("Settings"),
            "about": _("About"),
            "quit": _("Quit"),
        }

        def tile(key: str, label: str) -> Node:
            face = centred(
                icon_picture(key).sized(least=26), Label(label, BODY.centred, lines=1), gap=0
            )
            return Tile(key, label, self._action(key), face)

        return Row(*(tile(*each) for each in labels.items())).sized(height=58)

    def _action(self, key: str) -> Callable[[], object]:
        return self.shell.quit if key == "quit" else partial(self._go, key)

    def _button(self, key: str, label: str, *, primary: bool = False, detail: str = "") -> Button:
        return Button(key, label, self._action(key), primary=primary, detail=detail)

    def _offer_of_lessons(self) -> Node:
        accept = Button(
            "lessons", _("Start the lessons"), partial(self._answer_offer, accepted=True)
        )
        skip = Button("no_lessons", _("Skip them"), partial(self._answer_offer, accepted=False))
        offer = Label(_("New to Thulla? The lessons take ten minutes."), BODY.centred)
        return Panel(offer, button_row([accept, skip]), padding=(WIDE, WIDE))

    def _answer_offer(self, *, accepted: bool) -> None:
        self.is_newcomer = False
        change_settings(self.shell, lessons_offered=True)
        if accepted:
            self._go("lessons")
