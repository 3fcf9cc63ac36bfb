"""The source of the Python libraries under the LGPL, which a release must offer beside itself."""

import sys
import tarfile
import tomllib
from pathlib import Path

from installers import product
from installers.contents import REPLACEABLE_PACKAGES
from installers.toolchain import LOCKED_LIBRARIES
from installers.tools import BuildError, emptied, run, write

ARCHIVE = product.DIST / f"{product.NAME}-{product.VERSION}-library-sources.tar.gz"


def package() -> Path:
    """Pip compiles a source package in order to download it, but uv only unpacks it."""
    work = emptied(product.BUILD / "sources")
    resolve = (sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--no-deps")
    names = write(work / "names.txt", "\n".join(REPLACEABLE_PACKAGES.values()))
    listing = run(*resolve, names, "--constraints", LOCKED_LIBRARIES, "--format=pylock.toml")
    with tarfile.open(ARCHIVE, "w:gz") as archive:
        for library in tomllib.loads(listing)["packages"]:
            name = "{name}-{version}".format_map(library)
            address, checksum = library["sdist"]["url"], library["sdist"]["hashes"]["sha256"]
            if checksum not in LOCKED_LIBRARIES.read_text(encoding="utf-8"):
                raise BuildError(f"the source of {name} is not the one that was locked")
            wanted = write(work / f"{name}.txt", f"{address}#sha256={checksum}")
            run(*resolve, wanted, "--cache-dir", work / name)
            (details,) = (work / name).rglob("src/PKG-INFO")
            archive.add(details.parent, name)
    return ARCHIVE
