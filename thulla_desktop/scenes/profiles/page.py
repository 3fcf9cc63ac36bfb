"""Who is playing, where a family shares the game."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from thulla_desktop.scenes.shell.dialogs import NameDialog, confirm
from thulla_desktop.scenes.shell.listing import Entry, ListPage
from thulla_desktop.storage.profiles import Profile
from thulla_desktop.ui.drawing.avatars import draw_avatar
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.names import name_key
from thulla_desktop.wording.phrases import mention
from thulla_desktop.wording.tables import profile_name, profile_names


class ProfilesScene(ListPage):
    def title(self) -> str:
        return _("Profiles")

    def subtitle(self) -> str:
        return _("Each has its own games, statistics and settings.")

    def buttons(self) -> Sequence[Button]:
        add = partial(self._ask_for_name, _("Add a profile"), "", self._add)
        return [self.back_button(), Button("add", _("Add a profile"), add, primary=True)]

    def count(self) -> int:
        return len(self.app.store.profiles())

    def entries(self, start: int, count: int) -> Iterator[Entry]:
        profiles, current = self.app.store.profiles(), self.app.store.profile
        names = profile_names(profiles)
        for index, profile in list(enumerate(profiles))[start : start + count]:
            name = names[index]
            rename = partial(
                self._ask_for_name,
                _("Rename this profile"),
                profile.name,
                partial(self._rename, profile),
            )
            remove = partial(self._ask_to_remove, profile, name)
            yield Entry(
                name,
                partial(self._switch_and_leave, profile),
                partial(draw_avatar, radius=18, seat=index % len(self.app.theme.seats), name=name),
                _("Playing now") if profile == current else "",
                commands=[
                    Button("rename", _("Rename"), rename),
                    Button("remove", _("Remove"), remove, enabled=len(profiles) > 1),
                ],
            )

    def _ask_for_name(self, title: str, name: str, accept: Callable[[str], None]) -> None:
        others = (each for each in self.app.store.profiles() if not name or each.name != name)
        taken = {name_key(profile_name(each)) for each in others}
        self.navigator.push(NameDialog(self.app, title, name, taken, accept))

    def _add(self, name: str) -> None:
        now = self.app.settings
        self._switch(self.app.store.add_profile(name))
        self.app.change_settings(now.comforts())
        self.show_changes(self.count() - 1)

    def _rename(self, profile: Profile, name: str) -> None:
        self.app.store.rename_profile(profile.id, name)
        self.refresh()

    def _switch(self, profile: Profile) -> None:
        self.app.store.switch_profile(profile.id)
        self.app.load_settings()

    def _switch_and_leave(self, profile: Profile) -> None:
        self._switch(profile)
        self.back()

    def _ask_to_remove(self, profile: Profile, name: str) -> None:
        def remove() -> None:
            self.app.store.remove_profile(profile.id)
            self.app.load_settings()
            self.show_changes()

        title = _("Remove {name}?").format(name=mention(name))
        text = _("This profile’s games, history, statistics and settings are deleted for good.")
        confirm(self.app, title, text, _("Remove"), remove)
