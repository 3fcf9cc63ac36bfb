"""The macOS app, in a disk image beside a link to Applications."""

import os
import platform
import shutil
import time
from pathlib import Path

from installers import pictures, product
from installers.toolchain import OLDEST_MACOS, Toolchain
from installers.tools import BuildError, emptied, run, write
from thulla_desktop.credits import PACKAGED_TEXTS

APP = f"{product.NAME}.app"
ICON = "thulla.icns"
IDENTITY_VARIABLE = "THULLA_SIGNING_IDENTITY"
"""Names a Developer ID in the keychain. Without one, PyInstaller signs ad hoc."""
NOTARY_VARIABLE = "THULLA_NOTARY_PROFILE"
"""Names credentials kept by `notarytool store-credentials`."""

INFO = {
    "CFBundleName": product.NAME,
    "CFBundleDisplayName": product.NAME,
    "CFBundleVersion": product.VERSION,
    "LSApplicationCategoryType": "public.app-category.card-games",
    "LSMinimumSystemVersion": OLDEST_MACOS,
    "NSAppleEventsUsageDescription": f"{product.NAME} asks VoiceOver to read the game aloud.",
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
    "NSSupportsAutomaticGraphicsSwitching": True,
}

_IMAGE_ATTEMPTS = 5


def disk_image() -> Path:
    processor = "apple-silicon" if platform.machine() == "arm64" else "intel"
    return product.DIST / f"{product.NAME}-{product.VERSION}-macos-{processor}.dmg"


def freeze(toolchain: Toolchain) -> Path:
    write(toolchain.work / ICON, pictures.icns())
    toolchain.freeze()
    return toolchain.work / APP


def package(app: Path, *, quick: bool) -> list[Path]:
    print("Making the disk image", flush=True)
    run("codesign", "--verify", "--deep", "--strict", app)
    shown = emptied(app.parent / "image")
    run("ditto", app, shown / APP)
    (shown / "Applications").symlink_to("/Applications")
    shutil.copy(app.parent / PACKAGED_TEXTS, shown / "Licences.txt")
    image = disk_image()
    _create_image(shown, image, "UDZO" if quick else "ULMO")
    if identity := os.environ.get(IDENTITY_VARIABLE):
        run("codesign", "--sign", identity, "--timestamp", image)
        if profile := os.environ.get(NOTARY_VARIABLE):
            submit = ("notarytool", "submit", image, "--keychain-profile", profile, "--wait")
            print(run("xcrun", *submit))
            run("xcrun", "stapler", "staple", image)  # Fails unless Apple accepted it.
    return [image]


def _create_image(folder: Path, image: Path, compression: str) -> None:
    """hdiutil fails with "Resource busy" while macOS is still scanning the new files."""
    for attempts_left in reversed(range(_IMAGE_ATTEMPTS)):
        try:
            run(
                *("hdiutil", "create", "-ov", "-volname", product.NAME, "-fs", "HFS+"),
                *("-format", compression, "-srcfolder", folder, image),
            )
        except BuildError:
            if not attempts_left:
                raise
            time.sleep(10)
        else:
            return
