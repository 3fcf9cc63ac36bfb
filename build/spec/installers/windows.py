"""The Windows installer, made with NSIS."""

import os
import re
from pathlib import Path

from installers import pictures, product
from installers.toolchain import Toolchain
from installers.tools import find, kibibytes_in, run, write
from thulla_desktop.credits import PACKAGED_TEXTS

ICON = "thulla.ico"
INSTALLER = product.DIST / f"{product.NAME}-{product.VERSION}-windows.exe"
SIGNER_VARIABLE = "THULLA_SIGNER"
"""Names a program that signs the one file it is given."""

_USUAL_MAKENSIS = r"C:\Program Files (x86)\NSIS\makensis.exe"
_ENGLISH, _UNICODE = 0x0409, 1200


def freeze(toolchain: Toolchain) -> Path:
    write(toolchain.work / ICON, pictures.ico())
    toolchain.freeze()
    return toolchain.work / product.NAME


def package(folder: Path, *, quick: bool) -> list[Path]:
    print("Making the installer", flush=True)
    work = folder.parent
    definitions = {
        "NAME": product.NAME,
        "VERSION": product.VERSION,
        "VERSION_NUMBERS": ".".join(map(str, version_numbers(product.VERSION))),
        "PUBLISHER": product.PUBLISHER,
        "FOLDER": folder,
        "KIBIBYTES": kibibytes_in(folder),
        "ICON": work / ICON,
        "LICENCES": work / PACKAGED_TEXTS,
        "WELCOME_BITMAP": write(work / "welcome.bmp", pictures.welcome_bitmap()),
        "HEADER_BITMAP": write(work / "header.bmp", pictures.header_bitmap()),
        "COMPRESSOR": "zlib" if quick else "lzma",
        "INSTALLER": INSTALLER,
    }
    if signer := os.environ.get(SIGNER_VARIABLE):
        run(signer, folder / f"{product.NAME}.exe")
        definitions["SIGNER"] = signer
    run(
        *(find("makensis", _USUAL_MAKENSIS), "-V2", "-WX", "-INPUTCHARSET", "UTF8"),
        *(f"-D{name}={value}" for name, value in definitions.items()),
        product.RECIPES / "windows" / "installer.nsi",
    )
    return [INSTALLER]


def version_numbers(version: str) -> tuple[int, ...]:
    """The four that Windows wants: 1.2rc1 gives 1, 2, 0, 0."""
    release = re.split(r"[^\d.]", version)[0].strip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def version_resource() -> object:
    """What Explorer and Task Manager show about the program."""
    from PyInstaller.utils.win32 import versioninfo as resource  # type: ignore[import-untyped]

    details = {
        "CompanyName": product.PUBLISHER,
        "FileDescription": product.NAME,
        "FileVersion": product.VERSION,
        "OriginalFilename": f"{product.NAME}.exe",
        "ProductName": product.NAME,
        "ProductVersion": product.VERSION,
    }
    numbers = version_numbers(product.VERSION)
    strings = [resource.StringStruct(name, value) for name, value in details.items()]
    return resource.VSVersionInfo(
        resource.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            resource.StringFileInfo(
                [resource.StringTable(f"{_ENGLISH:04X}{_UNICODE:04X}", strings)]
            ),
            resource.VarFileInfo([resource.VarStruct("Translation", [_ENGLISH, _UNICODE])]),
        ],
    )
