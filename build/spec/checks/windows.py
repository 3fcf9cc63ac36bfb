"""The Windows installer: on Windows for the present user, and on Linux in a new Wine."""

import os
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from installers import product, wine
from installers.tools import BuildError, find, run, write
from installers.windows import INSTALLER, is_windowed

from checks import window_fit
from checks.game import Game, expect
from checks.portable import bare_environment
from checks.upgrade import check_upgrade

_KEY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{product.NAME}"
_UNINSTALL_SECONDS = 60


@dataclass(frozen=True)
class Account:
    home: Path
    launcher: tuple[str, ...]
    env: Mapping[str, str]
    game_env: Mapping[str, str]

    def run(self, *command: str | Path) -> str:
        return run(*self.launcher, *command, env=self.env)

    def listed_program(self) -> str:
        """The entry in Windows' list of installed apps."""
        try:
            return self.run("reg", "query", _KEY)
        except BuildError:
            return ""

    def shortcuts(self) -> list[Path]:
        folders = ("Desktop", "AppData/Roaming/Microsoft/Windows/Start Menu/Programs")
        links = (self.home / folder / f"{product.NAME}.lnk" for folder in folders)
        return [link for link in links if link.exists()]


def check(scratch: Path, earlier: Path | None = None) -> None:
    if product.HOST == "windows":
        account = Account(Path.home(), (), os.environ, os.environ | bare_environment())
        _try_installer(account, scratch, earlier)
        return
    prefix = scratch / "wine"
    env = wine.new_prefix(prefix, product.BUILD / "windows" / "python")
    home = next(prefix.glob("drive_c/users/*/AppData")).parent
    try:
        _try_installer(Account(home, (find("wine"),), env, env), scratch, earlier)
    finally:
        wine.shut_down(env)


def _try_installer(account: Account, scratch: Path, earlier: Path | None) -> None:
    local = account.home / "AppData" / "Local"
    folder = local / "Programs" / product.NAME
    program = folder / f"{product.NAME}.exe"
    if folder.exists():
        raise BuildError(f"{product.NAME} is installed in {folder}, and this would remove it")
    env = {name: value for name, value in account.game_env.items() if name != "THULLA_DATA_DIR"}
    game = Game([*account.launcher, program], env, local / product.NAME, scratch)

    if earlier:
        account.run(earlier, "/S")
        check_upgrade(game, lambda: account.run(INSTALLER, "/S"))
    else:
        account.run(INSTALLER, "/S")
    expect(len(account.shortcuts()) == 2, "it is in the Start menu and on the desktop")
    expect(product.VERSION in account.listed_program(), "it is listed among the installed apps")
    expect(is_windowed(program), "the program, which is also the worker, opens no console")
    game.play()
    if account.launcher:
        window_fit.check_under_wine(game)
    else:
        window_fit.check_on_this_screen(game)
    game.expect_replaceable_libraries(folder / "_internal")

    saved = game.saved()
    stale = write(folder / "_internal" / "from-an-older-version.pyd", "")
    account.run(INSTALLER, "/S")
    expect(not stale.exists(), "an upgrade clears out the older version")
    expect(game.saved() == saved, "an upgrade leaves the player's data alone")
    game.watch_a_deal()

    saved = game.saved()
    account.run(folder / "Uninstall.exe", "/S")
    deadline = time.monotonic() + _UNINSTALL_SECONDS
    while account.listed_program() and time.monotonic() < deadline:  # It works from a copy.
        time.sleep(1)
    left = folder.exists() or account.shortcuts() or account.listed_program()
    expect(not left, "uninstalling removes the program, its shortcuts and its entry")
    expect(game.saved() == saved, "uninstalling leaves the player's data alone")
