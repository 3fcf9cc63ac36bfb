"""What the keys that read something out have to say."""

from collections.abc import Iterator

from thulla_desktop.scenes.spoken.controls import describe, is_bare_table
from thulla_desktop.scenes.spoken.readings import read_counts, read_hands, read_trick
from thulla_desktop.scenes.spoken.screens import cards_out, screen_text
from thulla_desktop.scenes.spoken.table_watch import read_advice
from thulla_desktop.scenes.table.scene import TableScene
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.platform.inputs import Action
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import with_commas
from thulla_desktop.wording.readings import named

TABLE_KEYS = (Action.READ_HAND, Action.READ_TRICK, Action.READ_COUNTS)


def read_table(action: Action, scene: Scene) -> Iterator[str]:
    if not isinstance(scene, TableScene):
        yield _("This key works at the table.")
    elif action is Action.READ_HAND:
        yield from read_hands(scene.table)
    elif action is Action.READ_TRICK:
        yield from read_trick(scene.table)
    else:
        yield from read_counts(scene.table)
        yield from cards_out(scene)


def read_screen(scene: Scene) -> Iterator[str]:
    widgets = scene.widgets
    yield from screen_text(scene)
    if isinstance(scene, TableScene):
        table = scene.table
        yield table.picker.label if table.picker else table.status
        yield from read_advice(table)
    if widgets.focused:
        yield str(describe(widgets.focused, scene))
    others = [
        describe(each, scene).label
        for each in widgets.all
        if each.key in widgets
        and not (each.focused or is_bare_table(each) or isinstance(each, Picker))
    ]
    if others:
        yield named(_("Other controls"), with_commas(others))
