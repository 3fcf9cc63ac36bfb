"""The game's icon in each system's format, drawn afresh at every size, and the installer's art."""

import io
import struct

import pygame

from thulla_desktop.rules import Card
from thulla_desktop.ui import art
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.theme import Theme

WINDOWS_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
MACOS_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}
_MACOS_FILL = 0.83  # Apple's icons leave a margin.
_WELCOME_SIZE = (164, 314)


def png(size: int, fill: float = 1.0) -> bytes:
    picture = pygame.Surface((size, size), pygame.SRCALPHA)
    icon = art.icon(round(size * fill))
    picture.blit(icon, icon.get_rect(center=picture.get_rect().center))
    return _encoded(picture, "png")


def ico() -> bytes:
    images = [png(size) for size in WINDOWS_SIZES]
    directory = struct.pack("<3H", 0, 1, len(images))
    offset = len(directory) + 16 * len(images)
    for size, image in zip(WINDOWS_SIZES, images, strict=True):
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images)


def icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", len(content) + 8) + content

    icons = (chunk(kind, png(size, _MACOS_FILL)) for kind, size in MACOS_SIZES.items())
    return chunk(b"icns", b"".join(icons))


def welcome_bitmap() -> bytes:
    """The side panel of the Windows installer's first and last pages."""
    canvas = Canvas(pygame.Surface((820, 1570), depth=32), Theme())
    area = canvas.area
    canvas.felt()
    for top in (0, area.height - 80):
        canvas.embroidery(pygame.FRect(0, top, area.width, 80))
    canvas.place(art.icon(canvas.pixels(380)), (area.centerx, 400))
    for step, name in zip((-1, 0, 1), ("QC", "KH", "AS"), strict=True):
        centre = (area.centerx + 150 * step, 1020 + 24 * abs(step))
        canvas.card(Card.parse(name), centre, 330, -14 * step)
    canvas.finish(canvas.surface)
    return _bitmap(pygame.transform.smoothscale(canvas.surface, _WELCOME_SIZE))


def header_bitmap() -> bytes:
    """The corner of its other pages."""
    picture = pygame.Surface((150, 57), depth=32)
    picture.fill("white")
    picture.blit(art.icon(45), (97, 6))
    return _bitmap(picture)


def _bitmap(picture: pygame.Surface) -> bytes:
    opaque = pygame.Surface(picture.size, depth=24)
    opaque.blit(picture)
    return _encoded(opaque, "bmp")


def _encoded(picture: pygame.Surface, kind: str) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, kind)
    return file.getvalue()
