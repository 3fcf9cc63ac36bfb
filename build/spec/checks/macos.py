"""The app, copied out of its disk image as a player would drag it."""

from pathlib import Path

from installers import macos, product
from installers.tools import run

from checks.game import expect
from checks.portable import game_at


def check(scratch: Path) -> None:
    volume, app = scratch / "volume", scratch / macos.APP
    run("hdiutil", "attach", "-nobrowse", "-readonly", "-mountpoint", volume, macos.disk_image())
    try:
        expect((volume / "Applications").is_symlink(), "the image has a link to Applications")
        run("ditto", volume / macos.APP, app)
    finally:
        run("hdiutil", "detach", "-force", volume)
    game_at(app / "Contents" / "MacOS" / product.NAME, scratch).play()
    run("codesign", "--verify", "--deep", "--strict", app)
    print("ok: the signature still holds after playing", flush=True)
