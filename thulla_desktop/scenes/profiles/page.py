"""Who is playing, where a family shares the game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from thulla_desktop.scenes.settings.identity import IdentityDialog
from thulla_desktop.scenes.shell.dialogs import confirm
from thulla_desktop.scenes.shell.listing import FIRST_ITEM, ListItem, item_list
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import avatar
from thulla_desktop.scenes.shell.shell import Shell, change_settings
from thulla_desktop.session.setup import Identity
from thulla_desktop.storage import Store
from thulla_desktop.storage.profiles import Profile
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.widgets import Button, Node
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.names import with_portrait
from thulla_desktop.wording.phrases import mention
from thulla_desktop.wording.portraits import STAR
from thulla_desktop.wording.tables import profile_name, profile_names


def first_start_dialog(shell: Shell, store: Store) -> Scene:
    skip = Button("cancel", _("Not now"), shell.navigator.pop)
    return _dialog_for(shell, store, store.profile, [skip])


def profile_scene(shell: Shell, store: Store) -> Scene:
    """A player who has the game to themselves goes straight to their name and portrait."""
    everyone = ProfilesScene(shell, store)
    if len(store.profiles()) > 1:
        return everyone
    cancel = Button("cancel", _("Cancel"), shell.navigator.pop)
    others = Button("profiles", _("Profiles"), partial(shell.navigator.replace, everyone))
    return _dialog_for(shell, store, store.profile, [cancel, others])


def _dialog_for(
    shell: Shell, store: Store, profile: Profile, ways_out: Sequence[Button] = ()
) -> Scene:
    def keep(chosen: Identity) -> None:
        store.save_identity(profile.id, chosen)
        if profile.id == store.profile.id:
            change_settings(shell, portrait=chosen.portrait, gender=chosen.gender)
        shell.navigator.top.refresh()

    profiles = store.profiles()
    taken = [profile_name(each) for each in profiles if each.id != profile.id]
    if taken and profile.name:  # Among several, a profile keeps a name once it has one.
        taken.append("")
    seat = _colour(shell, profiles.index(profile))
    chosen = store.identity_of(profile)
    return IdentityDialog(shell, chosen, keep, taken=taken, seat=seat, ways_out=ways_out)


def _colour(shell: Shell, index: int) -> int:
    return index % len(shell.canvas.theme.seats)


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
        add = Button("add", _("Add a profile"), self._ask_to_add, primary=True)
        return [self.back_button(), add]

    def body(self) -> Node:
        return item_list(self.list, len(self._store.profiles()), self._items)

    def _items(self, start: int, count: int) -> Iterator[ListItem]:
        profiles, current = self._store.profiles(), self._store.profile
        names = profile_names(profiles)
        for index, profile in list(enumerate(profiles))[start : start + count]:
            name = with_portrait(names[index], self._store.identity_of(profile).portrait or STAR)
            remove = partial(self._ask_to_remove, profile, name)
            yield ListItem(
                name,
                partial(self._switch_and_leave, profile),
                avatar(_colour(self.shell, index), name),
                _("Playing now") if profile == current else "",
                buttons=[
                    Button("change", _("Change"), partial(self._ask_to_change, profile)),
                    Button("remove", _("Remove"), remove, enabled=len(profiles) > 1),
                ],
            )

    def _ask_to_change(self, profile: Profile) -> None:
        self.navigator.push(_dialog_for(self.shell, self._store, profile))

    def _ask_to_add(self) -> None:
        profiles = self._store.profiles()
        taken, seat = ["", *map(profile_name, profiles)], _colour(self.shell, len(profiles))
        self.navigator.push(
            IdentityDialog(self.shell, Identity(), self._add, taken=taken, seat=seat)
        )

    def _add(self, chosen: Identity) -> None:
        comforts = self.shell.settings.comforts()
        self._switch(self._store.add_profile(chosen.name))
        self.shell.change_settings(
            replace(comforts, portrait=chosen.portrait, gender=chosen.gender)
        )
        self.list.go_to(len(self._store.profiles()) - 1)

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
