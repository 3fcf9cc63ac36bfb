"""The Windows installer, made with NSIS."""

import os
import re
import struct
from pathlib import Path

from installers import pictures, product
from installers.toolchain import Toolchain
from installers.tools import BuildError, files_in, find, kibibytes_in, run, write
from thulla_desktop.credits import PACKAGED_TEXTS

ICON = "thulla.ico"
INSTALLER = product.DIST / f"{product.NAME}-{product.VERSION}-windows.exe"
SIGNER_VARIABLE = "THULLA_SIGNER"
"""Names a program that signs the one file it is given."""

_USUAL_MAKENSIS = r"C:\Program Files (x86)\NSIS\makensis.exe"
_ENGLISH, _UNICODE = 0x0409, 1200
# Offsets in a 64-bit Portable Executable. The last two count from its header.
_HEADER, _SUBSYSTEM, _SIGNATURE_SIZE = 0x3C, 0x5C, 0xAC
_WINDOWED_SUBSYSTEM = 2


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
        sign_binaries(folder, signer)
        definitions["SIGNER"] = signer
    run(
        *(find("makensis", _USUAL_MAKENSIS), "-V2", "-WX", "-INPUTCHARSET", "UTF8"),
        *(f"-D{name}={value}" for name, value in definitions.items()),
        product.RECIPES / "windows" / "installer.nsi",
    )
    return [INSTALLER]


def sign_binaries(folder: Path, signer: str) -> None:
    """Smart App Control wants every one signed. Those that their makers signed stay as they are."""
    for file in files_in(folder):
        if file.suffix.lower() in (".exe", ".dll", ".pyd") and not is_signed(file):
            run(signer, file)
            if not is_signed(file):
                raise BuildError(f"{signer} left {file} unsigned")


def is_signed(binary: Path) -> bool:
    return _header_field(binary, "<I", _SIGNATURE_SIZE) > 0


def is_windowed(program: Path) -> bool:
    return _header_field(program, "<H", _SUBSYSTEM) == _WINDOWED_SUBSYSTEM


def _header_field(binary: Path, layout: str, offset: int) -> int:
    content = binary.read_bytes()
    (header,) = struct.unpack_from("<I", content, _HEADER)
    return int(struct.unpack_from(layout, content, header + offset)[0])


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
