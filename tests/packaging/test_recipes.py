import configparser
import hashlib
import io
import plistlib
import shutil
import struct
import subprocess
import sys
from xml.etree import ElementTree

import pygame
import pytest
from checks import saved_game, window_fit
from installers import linux, macos, pictures, product, tools, windows

from thulla_desktop import __version__


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}")


def loaded(image):
    return pygame.image.load(io.BytesIO(image))


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    folder = tmp_path_factory.mktemp("root")
    linux.write_desktop_files(folder)
    return folder


def test_no_recipe_spells_out_the_version():
    recipes = [*tools.files_in(product.RECIPES), *tools.files_in(product.ROOT / ".github")]
    ours = [
        file for file in recipes if file.parent.name not in ("licences", "locks", "__pycache__")
    ]
    assert not [file for file in ours if __version__.encode() in file.read_bytes()]
    assert all(__version__ in file.name for file in (linux.DEB, linux.ARCHIVE, windows.INSTALLER))


@pytest.mark.parametrize(
    ("version", "numbers"),
    [("3.14.15", (3, 14, 15, 0)), ("1.2rc1", (1, 2, 0, 0)), ("2.0.dev3", (2, 0, 0, 0))],
)
def test_windows_gets_four_numbers(version, numbers):
    assert windows.version_numbers(version) == numbers


def test_the_windows_icon_holds_a_picture_of_each_size():
    icon = pictures.ico()
    assert struct.unpack_from("<3H", icon) == (0, 1, len(pictures.WINDOWS_SIZES))
    for number, size in enumerate(pictures.WINDOWS_SIZES):
        width, *_, length, offset = struct.unpack_from("<4B2H2I", icon, 6 + 16 * number)
        assert loaded(icon[offset : offset + length]).size == (width or 256,) * 2 == (size, size)


def test_the_macos_icon_holds_a_picture_of_each_size_with_a_margin():
    icon = pictures.icns()
    assert struct.unpack_from(">4sI", icon) == (b"icns", len(icon))
    sizes, offset = {}, 8
    while offset < len(icon):
        kind, length = struct.unpack_from(">4sI", icon, offset)
        picture = loaded(icon[offset + 8 : offset + length])
        assert 0.75 < picture.get_bounding_rect().width / picture.width < 0.88
        sizes[kind] = picture.width
        offset += length
    assert sizes == pictures.MACOS_SIZES


def test_the_macos_property_lists_are_well_formed():
    info = plistlib.loads(plistlib.dumps(macos.INFO))
    assert info["CFBundleVersion"] == __version__
    assert info["NSHighResolutionCapable"] is True


def test_the_mac_app_may_ask_voiceover_to_stop_speaking():
    entitlements = plistlib.loads((product.RECIPES / "macos" / "entitlements.plist").read_bytes())
    assert entitlements["com.apple.security.automation.apple-events"] is True
    assert "VoiceOver" in macos.INFO["NSAppleEventsUsageDescription"]


def windows_binary(signature_size):
    """The 64-bit header, of which the fifth data directory is the signature's."""
    directories = struct.pack("<10I", *[1] * 9, signature_size)
    return b"MZ".ljust(0x3C) + struct.pack("<I", 0x40) + b"PE".ljust(24 + 112) + directories


def test_every_windows_binary_is_signed_unless_its_maker_has_done_so(tmp_path, monkeypatch):
    unsigned = {"Thulla.exe", "_internal/SDL2.DLL", "_internal/pygame/base.pyd"}
    for name in unsigned:
        tools.write(tmp_path / name, windows_binary(0))
    tools.write(tmp_path / "_internal/vcruntime140.dll", windows_binary(9000))
    tools.write(tmp_path / "_internal/licences.txt", "words")
    signed = set()

    def sign(signer, file):
        signed.add(file.relative_to(tmp_path).as_posix())
        tools.write(file, windows_binary(1400))

    monkeypatch.setattr(windows, "run", sign)
    windows.sign_binaries(tmp_path, "signer")
    assert signed == unsigned


def test_a_signer_that_does_nothing_stops_the_build(tmp_path, monkeypatch):
    tools.write(tmp_path / "SDL2.dll", windows_binary(0))
    monkeypatch.setattr(windows, "run", lambda signer, file: "")
    with pytest.raises(tools.BuildError, match=r"left .*SDL2\.dll unsigned"):
        windows.sign_binaries(tmp_path, "signer")


def test_the_desktop_entry_the_icons_and_the_metainfo_agree(root):
    entry = configparser.ConfigParser()
    entry.read(root / linux.DESKTOP_ENTRY, encoding="utf-8")
    icon = entry["Desktop Entry"]["Icon"]
    assert pygame.image.load(root / f"usr/share/icons/hicolor/48x48/apps/{icon}.png").width == 48
    component = ElementTree.parse(root / linux.METAINFO)
    assert (root / linux.DESKTOP_ENTRY).name == component.findtext("launchable")
    assert component.find("releases/release").get("version") == __version__


@needs("desktop-file-validate")
def test_the_desktop_entry_is_valid(root):
    assert tools.run("desktop-file-validate", root / linux.DESKTOP_ENTRY) == ""


@needs("appstreamcli")
def test_the_metainfo_is_valid(root):
    command = ["appstreamcli", "validate", "--no-net", root / linux.METAINFO]
    assert subprocess.run(command, capture_output=True).returncode == 0


@needs("readelf")
@pytest.mark.skipif(sys.platform != "linux", reason="needs a Linux binary")
def test_a_binary_that_needs_too_new_a_glibc_stops_the_build(tmp_path, monkeypatch):
    shutil.copy("/bin/sh", tmp_path / "shell")
    major, minor = linux.glibc_needed(tmp_path / "shell")
    assert minor > 2
    monkeypatch.setattr(linux, "OLDEST_GLIBC", (major, minor - 1))
    with pytest.raises(tools.BuildError, match=r"too new a glibc: .*shell"):
        linux.package(tmp_path, quick=True)


def test_a_checksum_lies_beside_its_file(tmp_path):
    tools.write_checksum(tools.write(tmp_path / "game.deb", "cards"))
    line = f"{hashlib.sha256(b'cards').hexdigest()}  game.deb\n"
    assert (tmp_path / "game.deb.sha256").read_bytes() == line.encode()


def test_a_missing_or_failing_tool_is_explained():
    with pytest.raises(tools.BuildError, match="no-such-tool is not installed"):
        tools.run("no-such-tool")
    with pytest.raises(tools.BuildError, match="ended with 1:\nout of cards"):
        tools.run(sys.executable, "-c", "raise SystemExit('out of cards')")


@pytest.mark.parametrize(
    ("frame", "fits"),
    [
        ([0, 0, 1920, 1008], True),
        ([0, -93, 1920, 1000], False),
        ([100, 0, 1800, 1009], False),
        ([-1, 0, 1800, 900], False),
        ([200, 0, 1921, 900], False),
    ],
)
def test_a_window_fits_only_with_its_title_bar_and_clear_of_the_taskbar(frame, fits):
    laptop = window_fit.Laptop(1920, 1080, 150)
    assert window_fit.Placement(frame, laptop.work_area, laptop.dpi).fits == fits


def test_the_checks_can_save_a_game_and_count_its_moves(tmp_path):
    saved_game.save_with_an_expert_to_choose(tmp_path)
    assert saved_game.moves_saved(tmp_path) > 0
