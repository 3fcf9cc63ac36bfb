"""The .deb, and the portable .tar.gz."""

import gzip
import hashlib
import os
import re
import shutil
import time
from email.utils import formatdate
from pathlib import Path
from string import Template
from textwrap import fill
from xml.sax.saxutils import escape

from installers import pictures, product
from installers.toolchain import OLDEST_GLIBC, Toolchain
from installers.tools import BuildError, emptied, files_in, kibibytes_in, run, write
from thulla_desktop.credits import PACKAGED_TEXTS
from thulla_desktop.resources import asset_path

PACKAGE = product.program_name("linux")
DEB = product.DIST / f"{PACKAGE}_{product.VERSION}_amd64.deb"
ARCHIVE = product.DIST / f"{product.NAME}-{product.VERSION}-linux-x86_64.tar.gz"
DESKTOP_ENTRY = f"usr/share/applications/{product.IDENTIFIER}.desktop"
METAINFO = f"usr/share/metainfo/{product.IDENTIFIER}.metainfo.xml"

_ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)


def freeze(toolchain: Toolchain) -> Path:
    toolchain.freeze()
    folder = toolchain.work / PACKAGE
    # Stripping would break the program, which ends in an archive, and what auditwheel has patched.
    run("strip", *(file for file in _binaries(folder / "_internal") if not _is_patched(file)))
    return folder


def package(folder: Path, *, quick: bool) -> list[Path]:
    print("Making the .deb and the .tar.gz", flush=True)
    needs = {file: glibc_needed(file) for file in _binaries(folder)}
    if too_new := [str(file) for file, version in needs.items() if version > OLDEST_GLIBC]:
        raise BuildError(f"these need too new a glibc: {', '.join(too_new)}")
    print("{} binaries need at most glibc {}.{}".format(len(needs), *max(needs.values())))
    _make_deb(folder, quick)
    _make_archive(folder, quick)
    return [DEB, ARCHIVE]


def glibc_needed(binary: Path) -> tuple[int, ...]:
    needs = run("readelf", "--version-info", binary)
    versions = [(2, int(minor)) for minor in re.findall(r"Name: GLIBC_2\.(\d+)", needs)]
    if "GLIBC_ABI_DT_RELR" in needs:
        versions.append((2, 36))
    return max(versions, default=(2, 0))


def write_desktop_files(root: Path) -> None:
    """All that the .deb installs around the program's own folder."""
    write(root / DESKTOP_ENTRY, _filled("thulla.desktop"))
    write(root / METAINFO, _filled("metainfo.xml"))
    share = root / "usr" / "share"
    icons = share / "icons" / "hicolor"
    for size in _ICON_SIZES:
        write(icons / f"{size}x{size}" / "apps" / f"{PACKAGE}.png", pictures.png(size))
    drawing = asset_path("icon", "thulla.svg").read_bytes()
    write(icons / "scalable" / "apps" / f"{PACKAGE}.svg", drawing)
    write(share / "lintian" / "overrides" / PACKAGE, _filled("lintian-overrides"))
    for name, place in (("thulla.6", "man/man6"), ("changelog", f"doc/{PACKAGE}")):
        write(share / place / f"{name}.gz", gzip.compress(_filled(name).encode(), mtime=0))


def _make_deb(folder: Path, quick: bool) -> None:
    root = emptied(folder.parent / "deb")
    shutil.copytree(folder, root / "usr" / "lib" / PACKAGE, symlinks=True)
    (root / "usr" / "games").mkdir()
    (root / "usr" / "games" / PACKAGE).symlink_to(f"../lib/{PACKAGE}/{PACKAGE}")
    write_desktop_files(root)
    write(root / "usr" / "share" / "doc" / PACKAGE / "copyright", _filled("copyright"))
    sums = "".join(
        f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(root)}\n"
        for file in files_in(root)
    )
    write(root / "DEBIAN" / "control", _filled("control", kibibytes=kibibytes_in(root)))
    write(root / "DEBIAN" / "md5sums", sums)
    _set_modes(root)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z0" if quick else "-z9", "--build", root, DEB)


def _make_archive(folder: Path, quick: bool) -> None:
    top = emptied(folder.parent / "archive") / product.NAME
    shutil.copytree(folder, top, symlinks=True)
    shutil.copy(folder.parent / PACKAGED_TEXTS, top / "Licences.txt")
    _set_modes(top)
    run(
        *("tar", "--create", "--sort=name", "--owner=0", "--group=0", "--numeric-owner"),
        *("--use-compress-program", "gzip -1" if quick else "gzip -9"),
        *("--file", ARCHIVE, "--directory", top.parent, top.name),
    )


def _filled(template: str, **more: object) -> str:
    now = int(os.environ.get("SOURCE_DATE_EPOCH", time.time()))
    text = (product.RECIPES / "linux" / template).read_text(encoding="utf-8")
    return Template(text).substitute(
        more,
        name=product.NAME,
        version=product.VERSION,
        identifier=product.IDENTIFIER,
        summary=product.SUMMARY,
        synopsis=product.SUMMARY.removeprefix("The "),
        description=fill(product.DESCRIPTION, 78),
        indented_description=fill(
            product.DESCRIPTION, 78, initial_indent=" ", subsequent_indent=" "
        ),
        escaped_description=escape(product.DESCRIPTION),
        publisher=product.PUBLISHER,
        email=product.EMAIL,
        homepage=product.HOMEPAGE,
        glibc="{}.{}".format(*OLDEST_GLIBC),
        year=time.gmtime(now).tm_year,
        day=time.strftime("%Y-%m-%d", time.gmtime(now)),
        moment=formatdate(now).replace("-0000", "+0000"),
    )


def _binaries(folder: Path) -> list[Path]:
    return [file for file in files_in(folder) if file.read_bytes().startswith(b"\x7fELF")]


def _is_patched(binary: Path) -> bool:
    return binary.parent.name.endswith(".libs")


def _set_modes(root: Path) -> None:
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            is_program = path.name == PACKAGE and (path.parent / "_internal").is_dir()
            path.chmod(0o755 if path.is_dir() or is_program else 0o644)
