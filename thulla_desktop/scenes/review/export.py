"""Saves a deal as a file."""

from functools import partial
from pathlib import Path

from thulla_desktop.coach.notebook import Notebook
from thulla_desktop.scenes.shell.chooser import FileChooser, deal_files, write_and_tell
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.storage.deal_files import SUFFIX, write_deal_file
from thulla_desktop.storage.played import PlayedDeal
from thulla_desktop.wording.i18n import _


def export_deal(shell: Shell, notebook: Notebook, played: PlayedDeal) -> None:
    navigator, number = shell.navigator, played.round.number

    def export(path: Path) -> None:
        write = partial(write_deal_file, played=played)
        done, failed = _("The deal was exported"), _("The deal cannot be exported")
        write_and_tell(shell, path, write, done=done, failed=failed)

    name = ("thulla-deal" if number is None else f"thulla-deal-{number}") + SUFFIX
    chooser = FileChooser(shell, notebook, deal_files(), _("Export this deal"), export, name=name)
    navigator.push(chooser)
