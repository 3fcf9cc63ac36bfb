"""Who is playing, where a family shares the game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from thulla_desktop.scenes.settings.portrait import PortraitDialog
from thulla_desktop.scenes.shell.dialogs import NameDialog, confirm
from thulla_desktop.scenes.shell.listing import FIRST_ITEM, ListItem, item_list
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import avatar
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.setup import Identity
from thulla_desktop.storage import Store
from thulla_desktop.storage.profiles import Profile
from thulla_desktop.ui.widgets import Button, Node
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.names import name_key, with_portrait
from thulla_desktop.wording.phrases import mention
from thulla_desktop.wording.portraits import STAR
from thulla_desktop.wording.tables import profile_name, profile_names


class ProfilesScene(Page):
    default_focus = FIRST_ITEM

    def __init__(self, shell: Shell, store: Store) -> None:
        super().__init__(shell)
        self._store = store

    def title(self) -> str:
        return _("Profiles")

    def subtitle(self) -> str:
        return _("Each has its own games, statistics and settings.")

    def buttons(self) -> Sequence[Button]:
        add = partial(self._ask_for_name, _("Add a profile"), "", self._add)
        return [
            self.back_button(),
            Button("portrait", _("Choose a portrait"), self._ask_for_portrait),
            Button("add", _("Add a profile"), add, primary=True),
        ]

    def body(self) -> Node:
        return item_list(self.list, len(self._store.profiles()), self._items)

    def _items(self, start: int, count: int) -> Iterator[ListItem]:
        profiles, current = self._store.profiles(), self._store.profile
        names = profile_names(profiles)
        for index, profile in list(enumerate(profiles))[start : start + count]:
            name = with_portrait(names[index], self._store.portrait_of(profile.id) or STAR)
            rename = partial(
                self._ask_for_name,
                _("Rename this profile"),
                profile.name,
                partial(self._rename, profile),
            )
            remove = partial(self._ask_to_remove, profile, name)
            yield ListItem(
                name,
                partial(self._switch_and_leave, profile),
                avatar(index % len(self.shell.canvas.theme.seats), name),
                _("Playing now") if profile == current else "",
                buttons=[
                    Button("rename", _("Rename"), rename),
                    Button("remove", _("Remove"), remove, enabled=len(profiles) > 1),
                ],
            )

    def _ask_for_name(self, title: str, name: str, accept: Callable[[str], None]) -> None:
        others = (each for each in self._store.profiles() if not name or each.name != name)
        taken = {name_key(profile_name(each)) for each in others}
        self.navigator.push(NameDialog(self.shell, title, name, taken, accept))

    def _ask_for_portrait(self) -> None:
        def choose(chosen: Identity) -> None:
            settings = replace(self.shell.settings, portrait=chosen.portrait, gender=chosen.gender)
            self.shell.change_settings(settings)
            self.refresh()

        self.navigator.push(PortraitDialog(self.shell, self._store.player(), choose))

    def _add(self, name: str) -> None:
        now = self.shell.settings
        self._switch(self._store.add_profile(name))
        self.shell.change_settings(now.comforts())
        self.list.go_to(len(self._store.profiles()) - 1)

    def _rename(self, profile: Profile, name: str) -> None:
        self._store.rename_profile(profile.id, name)
        self.refresh()

    def _switch(self, profile: Profile) -> None:
        self._store.switch_profile(profile.id)
        self.shell.load_settings()

    def _switch_and_leave(self, profile: Profile) -> None:
        self._switch(profile)
        self.back()

    def _ask_to_remove(self, profile: Profile, name: str) -> None:
        def remove() -> None:
            self._store.remove_profile(profile.id)
            self.shell.load_settings()
            self.list.go_to()

        title = _("Remove {name}?").format(name=mention(name))
        text = _("This profile’s games, history, statistics and settings are deleted for good.")
        confirm(self.shell, title, text, _("Remove"), remove)
