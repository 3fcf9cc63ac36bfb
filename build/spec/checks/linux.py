"""The .tar.gz where it is unpacked, and the .deb in a bare Debian that has no Python."""

import os
import shutil
from functools import partial
from pathlib import Path

from installers import linux, product
from installers.tools import BuildError, find, run

from checks.game import Game, expect
from checks.portable import bare_environment, check_program
from checks.upgrade import check_upgrade

_DEBIAN = "bookworm"


def check(scratch: Path, earlier: Path | None = None) -> None:
    if os.geteuid():
        raise BuildError("only root can make the bare Debian that the .deb is tried in")
    _validate(scratch / "unpacked")
    run("tar", "--extract", "--file", linux.ARCHIVE, "--directory", scratch)
    check_program(scratch / product.NAME / linux.PACKAGE, scratch)
    _try_in_bare_debian(scratch / "debian", earlier)


def _validate(unpacked: Path) -> None:
    run("dpkg-deb", "--extract", linux.DEB, unpacked)
    expect(not run("desktop-file-validate", unpacked / linux.DESKTOP_ENTRY), "the entry is valid")
    run("appstreamcli", "validate-tree", "--no-net", unpacked)
    run("lintian", "--profile=debian", "--fail-on=error,warning", linux.DEB)
    print("ok: appstreamcli and lintian pass the .deb", flush=True)


def _try_in_bare_debian(root: Path, earlier: Path | None) -> None:
    run("debootstrap", "--variant=minbase", _DEBIAN, root)
    shutil.copy(linux.DEB, root / "tmp")

    def apt(*arguments: str) -> None:
        env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        run("chroot", root, "apt-get", "--yes", "--no-install-recommends", *arguments, env=env)

    home = root / "home" / "player"
    home.mkdir()
    enter = (find("unshare"), f"--root={root}", "--mount-proc", "--wd=/home/player")
    game = Game(
        [*enter, f"/usr/games/{linux.PACKAGE}"],
        bare_environment() | {"HOME": "/home/player"},
        home / ".local" / "share" / product.NAME,
        home,
    )
    install = partial(apt, "install", f"/tmp/{linux.DEB.name}")
    if earlier:
        shutil.copy(earlier, root / "tmp" / "earlier.deb")
        apt("install", "/tmp/earlier.deb")
        check_upgrade(game, install)
    install()
    expect(not any(root.glob("usr/bin/python*")), "the .deb installs in a Debian with no Python")
    game.play()

    saved = game.saved()
    apt("install", "--reinstall", f"/tmp/{linux.DEB.name}")
    apt("purge", linux.PACKAGE)
    expect(not any((root / "usr").rglob("*[Tt]hulla*")), "removing it leaves none of its files")
    expect(game.saved() == saved, "upgrading and removing leave the player's data alone")
