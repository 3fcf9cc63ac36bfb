"""What a screen shows besides its controls: its text, and its pictures of cards."""

import re
from collections.abc import Iterator

from thulla_desktop.coach.quiz import Facts
from thulla_desktop.rules import Card, CardSet, View
from thulla_desktop.rules.cards import FULL_PACK
from thulla_desktop.scenes.learn.puzzles.table import PuzzleScene
from thulla_desktop.scenes.learn.questions.asking import QuestionScene
from thulla_desktop.scenes.learn.questions.walkthrough import WalkthroughScene
from thulla_desktop.scenes.play import GameScene
from thulla_desktop.scenes.play.counter import CounterPanel
from thulla_desktop.scenes.play.last_trick import LastTrickScene
from thulla_desktop.scenes.spoken.controls import describe
from thulla_desktop.scenes.table.scene import TableScene
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.widgets import Title
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.readings import plays, still_out


def screen_text(scene: Scene) -> list[str]:
    """The title first. A line such as "No. 7 · Trick 3" is split, so that one part can be news."""
    widgets = sorted(scene.widgets.all, key=lambda widget: not isinstance(widget, Title))
    of_controls = {widget.label for widget in widgets if widget.takes_focus}
    labels = [str(widget.describe()) for widget in widgets if not widget.takes_focus]
    title, *rest = [label for label in labels if label] or [""]
    texts = [title, *(label for label in rest if label not in of_controls), *_pictures(scene)]
    return [part for text in texts for part in re.split(r" · |\n", text) if part]


def table_notices(scene: Scene) -> list[str]:
    """What changes at a table away from the focus. That a player is thinking is left out."""
    if isinstance(scene, GameScene):
        keys = (key for key in ("take", "counter") if key in scene.widgets)
        switches = (describe(scene.widgets[key], scene) for key in keys)
        status = [scene.table.status] if scene.flow.skipping else []
        return [*status, *(str(each._replace(kind="")) for each in switches)]
    return [scene.table.status] if isinstance(scene, TableScene) else []


def cards_out(scene: Scene) -> Iterator[str]:
    """Those in other hands, where a counter or a puzzle's grid shows them."""
    if isinstance(scene, PuzzleScene):
        tableau = scene.table.tableau
        own = (card for card in tableau.hands[tableau.bottom_seat] if card is not None)
        in_sight = CardSet([*own, *(play.card for play in tableau.trick)])
        yield still_out(FULL_PACK - scene.pack.gone(tableau) - in_sight)
    for panel in scene.widgets.all:
        if isinstance(panel, CounterPanel):
            yield still_out(c for c in FULL_PACK if panel.state_of(c) in ("unseen", "known"))


def _pictures(scene: Scene) -> Iterator[str]:
    match scene:
        case LastTrickScene():
            yield plays(_game_under(scene).table.narrator, scene.plays)
        case PuzzleScene():
            yield _("Press F for the cards in the grid.")
        case QuestionScene(question=question) if scene.outcome and question.suit is None:
            yield still_out(map(Card, question.answer))
        case WalkthroughScene():
            slide = scene.slides[scene.index]
            if slide.tall and isinstance(slide.shown, View):
                yield still_out(Facts(slide.shown).out)


def _game_under(scene: Scene) -> GameScene:
    return next(each for each in reversed(scene.navigator.scenes) if isinstance(each, GameScene))
