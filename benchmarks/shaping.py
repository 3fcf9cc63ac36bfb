"""Compares the game's rendering of hard lines with Pango's, from the same font files.

It needs pango-view and Noto Nastaliq Urdu: python -m benchmarks.shaping side-by-side.png
"""

# ruff: noqa: RUF001

import argparse
import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from thulla_desktop.ui.text import render_line
from thulla_desktop.ui.text.fallback import NOTO_SANS
from thulla_desktop.ui.text.fonts import Weight, font_file
from thulla_desktop.ui.text.installed import nastaliq_file
from thulla_desktop.wording.direction import FSI, LRI, LRM, PDI, RLM

SIZE = 40
FAMILIES = "Mukta,Noto Sans Arabic,Noto Sans Gurmukhi,Noto Emoji"
NASTALIQ_FAMILIES = "Mukta,Noto Nastaliq Urdu"
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
# A line that opens with a name has a mark: Pango would take its direction from the name.
LINES = {
    "Urdu joins": "ٹھلّا! بھابھی نے پتّے اٹھائے",
    "Urdu letters": "ہاں، یہ بڑے گھر کی لڑکیاں ہیں۔",
    "Urdu digits": "بازی ۴۶۷ میں 12 پتے (25%) باقی",
    "Urdu, Latin name": f"{RLM}{FSI}Bob Smith{PDI} نے 3 پتے اٹھائے۔",
    "Urdu, cards": f"علی نے {LRI}Q♠{PDI} پر {LRI}10♣{PDI} چلا",
    "Hindi conjuncts": "क्षत्रिय श्रीकृष्ण द्वारा पत्ते",
    "Hindi vowel signs": "कि की र्कि हूँ ड़ फ़ैसला कार्ड्स",
    "Hindi, Latin name": f"{FSI}Bob{PDI} ने 12 पत्ते उठाए।",
    "Gurmukhi conjuncts": "ਪ੍ਰੀਤ ਪੜ੍ਹੋ ਸ੍ਵਰ ਖੁੱਲ੍ਹਾ",
    "Gurmukhi vowel signs": "ਸਿੰਘ ਨੂੰ ਪੱਤੇ ਮਿਲੇ, ਸ਼ੁਰੂ ਕਿਉਂ।",
    "English, Urdu name": f"{LRM}{FSI}زینب علی{PDI} got away 2nd.",
    "Four scripts": f"Ali, {FSI}علی{PDI}, अली, ਅਲੀ: 4",
}
NASTALIQ_LINES = {
    **{title: text for title, text in LINES.items() if title.startswith("Urdu")},
    "Urdu, steep words": "کھینچیں، سمجھائیں، پھینکیں، سیٹنگز",
    "Urdu, stacked dots": "پچھلی بیٹھک میں تینتیس پتے بچے",
}


def write_font_configuration(folder: Path) -> None:
    """Pango is to see the bundled fonts and no others."""
    if not (nastaliq := nastaliq_file(Weight.REGULAR)):
        raise SystemExit("Noto Nastaliq Urdu is not installed")
    shutil.copy(nastaliq, folder)
    (folder / "fonts.conf").write_text(
        f"<fontconfig><dir>{font_file(Weight.REGULAR).parent}</dir><dir>{NOTO_SANS.parent}</dir>"
        f"<dir>{folder}</dir><cachedir>{folder}</cachedir></fontconfig>",
        encoding="utf-8",
    )


def by_pango(text: str, families: str, folder: Path) -> pygame.Surface:
    source, picture = folder / "line.txt", folder / "line.png"
    source.write_text(text, encoding="utf-8")
    options = (
        *("--no-display", "--dpi=72", "--hinting=none", "--hint-metrics=off"),
        *("--subpixel-positions", "--background=transparent", "--language=ur"),
        *(f"--font={families} Medium {SIZE}", f"--output={picture}"),
    )
    environment = os.environ | {"FONTCONFIG_FILE": str(folder / "fonts.conf")}
    subprocess.run(["pango-view", *options, str(source)], env=environment, check=True)
    return cropped(pygame.image.load(picture))


def cropped(line: pygame.Surface) -> pygame.Surface:
    return line.subsurface(line.get_bounding_rect(128))


def ink_overlap(first: pygame.Surface, second: pygame.Surface) -> float:
    """The share of both lines' ink that lies within a pixel of the other's."""
    inks = [pygame.mask.from_surface(line) for line in (first, second)]
    halos = [ink.convolve(pygame.Mask((3, 3), fill=True)) for ink in reversed(inks)]
    near = sum(ink.overlap_area(halo, (-1, -1)) for ink, halo in zip(inks, halos, strict=True))
    return near / sum(ink.count() for ink in inks)


def side_by_side(pairs: list[tuple[pygame.Surface, pygame.Surface]]) -> pygame.Surface:
    column, row = max(line.width for pair in pairs for line in pair) + SIZE, 5 * SIZE // 2
    sheet = pygame.Surface((2 * column, row * len(pairs)))
    sheet.fill(WHITE)
    for down, pair in enumerate(pairs):
        for across, line in enumerate(pair):
            sheet.blit(line, (across * column + SIZE // 2, down * row + SIZE // 3))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path, help="the game's lines go left, Pango's right")
    picture = parser.parse_args().picture
    pairs = []
    print("| line | width against Pango's | ink overlap |\n|---|---|---|")
    with TemporaryDirectory() as name:
        write_font_configuration(Path(name))
        lines = [(title, text, False) for title, text in LINES.items()]
        lines += [(f"{title}, in Nastaliq", text, True) for title, text in NASTALIQ_LINES.items()]
        for title, text, nastaliq in lines:
            ours = cropped(render_line(text, SIZE, Weight.REGULAR, BLACK, nastaliq=nastaliq))
            theirs = by_pango(text, NASTALIQ_FAMILIES if nastaliq else FAMILIES, Path(name))
            print(
                f"| {title} | {ours.width / theirs.width:.3f} | {ink_overlap(ours, theirs):.1%} |"
            )
            pairs.append((ours, theirs))
    pygame.image.save(side_by_side(pairs), picture)


if __name__ == "__main__":
    main()
