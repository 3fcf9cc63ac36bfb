"""Saves a deal as a file."""

from pathlib import Path

from thulla_desktop.coach.notebook import Notebook
from thulla_desktop.scenes.shell.chooser import FileChooser, deal_files
from thulla_desktop.scenes.shell.dialogs import Message
from thulla_desktop.scenes.shell.errors import file_message, shown_path
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.storage.deal_files import SUFFIX, write_deal_file
from thulla_desktop.storage.played import PlayedDeal
from thulla_desktop.wording.i18n import _


def export_deal(shell: Shell, notebook: Notebook, played: PlayedDeal) -> None:
    navigator, number = shell.navigator, played.round.number

    def export(path: Path) -> None:
        try:
            write_deal_file(path, played)
        except OSError as error:
            navigator.push(file_message(shell, _("The deal cannot be exported"), path, error))
        else:
            navigator.close(chooser)
            text = _("It is in this file:\n{path}").format(path=shown_path(path))
            navigator.push(Message(shell, _("The deal was exported"), text))

    name = ("thulla-deal" if number is None else f"thulla-deal-{number}") + SUFFIX
    chooser = FileChooser(shell, notebook, deal_files(), _("Export this deal"), export, name=name)
    navigator.push(chooser)
