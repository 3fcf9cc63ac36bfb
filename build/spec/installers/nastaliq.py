"""Takes Noto Nastaliq Urdu from its npm package, which every system can fetch. PyPI lacks it."""

import hashlib
import tarfile
from io import BytesIO

from installers.contents import ASSETS
from installers.product import BUILD
from installers.tools import BuildError, emptied, run, write
from thulla_desktop.credits import Credit
from thulla_desktop.ui.text.installed import PACKAGED_FONTS

_PACKAGE = "@fontsource/noto-nastaliq-urdu@5.3.0"
_SHA256 = "80690ba85bdfbd96769337da894e1485a0b4aa597cb28a04f1b26e14487847e2"
_WEIGHTS = {"Regular": 400, "Bold": 700}
_FOLDER = BUILD / "nastaliq"

CREDIT = Credit("Noto Nastaliq Urdu typeface", "3.007", "OFL-1.1")
LICENCE = _FOLDER / "LICENSE"
DATA_FILES = (str(_FOLDER / "*.ttf"), f"{ASSETS}/{PACKAGED_FONTS}")


def fetch() -> None:
    """The package holds web fonts, which HarfBuzz cannot read until they are unpacked."""
    from fontTools.ttLib import TTFont  # The Python that gets frozen imports this file without it.

    run("npm", "pack", _PACKAGE, "--prefer-offline", "--pack-destination", emptied(_FOLDER))
    (file,) = _FOLDER.iterdir()
    if hashlib.sha256(file.read_bytes()).hexdigest() != _SHA256:
        raise BuildError(f"{_PACKAGE} is not the package that was pinned")
    with tarfile.open(file) as archive:
        write(LICENCE, archive.extractfile("package/LICENSE").read())
        for name, weight in _WEIGHTS.items():
            member = f"package/files/noto-nastaliq-urdu-arabic-{weight}-normal.woff"
            font = TTFont(BytesIO(archive.extractfile(member).read()), recalcTimestamp=False)
            font.flavor = None
            font.save(_FOLDER / f"NotoNastaliqUrdu-{name}.ttf")
