"""Who wears what. No two share a silhouette and a main colour, so they differ when tiny."""

from collections.abc import Callable
from typing import NamedTuple

from thulla_desktop.ui.art.courts.features import HAIR, LIPS
from thulla_desktop.ui.art.palette import (
    CREAM,
    CRIMSON,
    GOLD,
    INDIGO,
    IVORY,
    LEAF,
    MAGENTA,
    MAROON,
    OLD_GOLD,
    ORANGE,
    PEACOCK,
    RUST,
    TEAL,
    WINE,
)
from thulla_desktop.ui.art.portraits import wardrobe as wear
from thulla_desktop.ui.art.portraits.face import (
    AMBER,
    FULL,
    HONEY,
    LONG,
    OVAL,
    ROUND,
    SQUARE,
    WALNUT,
    WHEAT,
    Face,
)
from thulla_desktop.ui.art.portraits.wardrobe import CHESTNUT, GREY, SILVER
from thulla_desktop.ui.art.svg import dot, line, mirrored

_ROSE = "#b5484f"
_SKY = "#5b9bd8"
_ROYAL = "#2a4fa8"
_PLUM = "#6b3a8f"
_ASH = "#7b706b"


class Sitter(NamedTuple):
    """A portrait's layers, from the back."""

    face: Face
    clothes: str
    behind: str = ""
    beard: str = ""
    front: str = ""


SITTERS: dict[str, Callable[[], Sitter]] = {
    "amrit": lambda: Sitter(
        Face(HONEY, ROUND, 11, nose=0.85),
        wear.shirt(CRIMSON, IVORY),
        front=wear.patka(_ROYAL),
    ),
    "meher": lambda: Sitter(
        Face(WHEAT, OVAL, 28, brow=0.8, kohl=1.4, nose=0.8, lipstick=LIPS),
        wear.kameez(PEACOCK, GOLD),
        behind=wear.veil_behind(MAGENTA) + wear.hair_behind(),
        front=wear.centre_parting() + wear.veil(MAGENTA, GOLD, GOLD) + wear.bells(TEAL),
    ),
    "bilal": lambda: Sitter(
        Face(AMBER, SQUARE, 35, brow=1.5, nose=1.1),
        wear.kurta(IVORY, INDIGO),
        beard=wear.trimmed_beard(),
        front=wear.moustache(HAIR) + wear.short_hair(),
    ),
    "simran": lambda: Sitter(
        Face(HONEY, OVAL, 19, brow=0.9, kohl=1.15, nose=0.85, lipstick=_ROSE),
        wear.kameez(LEAF, IVORY) + wear.plait(MAGENTA),
        behind=wear.hair_behind(),
        front=wear.side_parting() + wear.spectacles(wear.ROUND_LENS, WINE, 1.3) + wear.studs(IVORY),
    ),
    "zoya": lambda: Sitter(
        Face(AMBER, ROUND, 9, brow=0.7, kohl=1.2, nose=0.75),
        wear.kameez(_PLUM, GOLD),
        behind=wear.hair_behind(),
        front=wear.fringe() + wear.looped_plaits(CRIMSON),
    ),
    "harjit": lambda: Sitter(
        Face(WALNUT, SQUARE, 48, brow=1.5, nose=1.15),
        wear.kurta(CREAM, PEACOCK),
        beard=wear.beard(HAIR, 35),
        front=wear.moustache(HAIR, curled=True) + wear.turban(CRIMSON, GOLD),
    ),
    "noor": lambda: Sitter(
        Face(HONEY, OVAL, 38, kohl=1.3, nose=0.9, lipstick=_ROSE),
        "",
        front=wear.hijab(PEACOCK, CREAM),
    ),
    "kabir": lambda: Sitter(
        Face(AMBER, LONG, 24, brow=1.3),
        wear.shirt(RUST, CREAM),
        front=wear.curls(),
    ),
    "yusuf": lambda: Sitter(
        Face(HONEY, LONG, 66, brow=1.3, brow_colour=_ASH, nose=1.1),
        wear.kurta(_SKY, MAROON),
        front=wear.moustache(SILVER)
        + wear.temples(SILVER)
        + wear.cap(WINE, (GOLD, IVORY, TEAL))
        + wear.spectacles(wear.SQUARE_LENS, HAIR),
    ),
    "kamla": lambda: Sitter(
        Face(AMBER, FULL, 58, brow=0.8, kohl=1.2, lipstick=CRIMSON),
        wear.kameez(CREAM, RUST) + wear.shawl(RUST, GOLD),
        behind=wear.bun(GREY, 0, -33) + wear.hair_behind(GREY),
        front=wear.centre_parting(GREY)
        + mirrored(line("M2-24C8-16 18-14 20.6-2M7-31Q19-27 22-14", "#4d444c", 1.3))
        + dot(0, -8.6, 1.9, CRIMSON)
        + wear.studs(IVORY),
    ),
    "rashida": lambda: Sitter(
        Face(HONEY, FULL, 81, brow=0.7, brow_colour=_ASH, kohl=0.9),
        wear.kameez(_PLUM, IVORY),
        behind=wear.veil_behind(IVORY) + wear.hair_behind(SILVER),
        front=wear.centre_parting(SILVER)
        + wear.veil(IVORY, _SKY, _ROYAL)
        + wear.hoops()
        + dot(4.6, 9.4, 1.1, GOLD, OLD_GOLD),
    ),
    "gurdev": lambda: Sitter(
        Face(WHEAT, LONG, 78, brow=1.6, brow_colour=GREY, nose=1.15),
        wear.kurta(IVORY) + wear.shawl(MAROON, OLD_GOLD),
        beard=wear.beard(SILVER, 44),
        front=wear.moustache(SILVER, curled=True) + wear.turban(INDIGO, ORANGE),
    ),
    # Visitors.
    "asha": lambda: Sitter(
        Face(WALNUT, OVAL, 44, brow=0.8, kohl=1.3, nose=0.9, lipstick=WINE),
        wear.kameez(CRIMSON, GOLD),
        behind=wear.veil_behind(ORANGE) + wear.hair_behind(),
        front=wear.centre_parting() + wear.veil(ORANGE, WINE, GOLD) + dot(0, -8.6, 1.7, CRIMSON),
    ),
    "imran": lambda: Sitter(
        Face(WALNUT, LONG, 31, brow=1.3),
        wear.shirt(_PLUM, IVORY),
        front=wear.temples(HAIR) + wear.cap(GOLD, (CRIMSON, INDIGO)),
    ),
    "sana": lambda: Sitter(
        Face(WHEAT, ROUND, 21, brow=0.8, kohl=1.3, nose=0.8, lipstick=LIPS),
        "",
        front=wear.hijab(_PLUM, GOLD) + wear.spectacles(wear.ROUND_LENS, OLD_GOLD),
    ),
    "raju": lambda: Sitter(
        Face(WALNUT, FULL, 33, brow=1.4, nose=1.1),
        wear.kurta(GOLD, WINE),
        front=wear.moustache(HAIR, curled=True) + wear.turban(IVORY, MAGENTA),
    ),
    "nasreen": lambda: Sitter(
        Face(AMBER, LONG, 63, brow=0.8, brow_colour=_ASH, kohl=1.1),
        wear.kameez(CREAM, PEACOCK),
        behind=wear.veil_behind(LEAF) + wear.hair_behind(GREY),
        front=wear.side_parting(GREY) + wear.veil(LEAF, IVORY, GOLD) + wear.studs(IVORY),
    ),
    "balbir": lambda: Sitter(
        Face(AMBER, FULL, 60, brow=1.5, brow_colour=GREY, nose=1.15),
        wear.kurta(_SKY, INDIGO),
        beard=wear.beard(GREY, 36),
        front=wear.moustache(GREY) + wear.turban(ORANGE, INDIGO),
    ),
    "preeti": lambda: Sitter(
        Face(AMBER, ROUND, 16, brow=0.8, kohl=1.2, nose=0.8, lipstick=_ROSE),
        wear.kameez(TEAL, IVORY),
        behind=wear.veil_behind(GOLD) + wear.hair_behind(),
        front=wear.fringe() + wear.veil(GOLD, MAGENTA, IVORY) + wear.studs(TEAL),
    ),
    "tariq": lambda: Sitter(
        Face(WHEAT, SQUARE, 52, brow=1.5, nose=1.1),
        wear.kurta(CREAM, RUST),
        beard=wear.beard(CHESTNUT, 33),
        front=wear.moustache(CHESTNUT) + wear.temples(CHESTNUT) + wear.cap(INDIGO, (IVORY, GOLD)),
    ),
    # The rest are for people to choose from.
    "jasmine": lambda: Sitter(
        Face(HONEY, OVAL, 25, brow=0.8, kohl=1.4, nose=0.85, lipstick=LIPS),
        wear.kameez(CRIMSON, GOLD),
        behind=wear.loose_hair(HAIR, 40),
        front=wear.side_parting() + wear.bells(MAGENTA) + wear.blossom(19, -22, IVORY),
    ),
    "quiff": lambda: Sitter(
        Face(WHEAT, SQUARE, 22, brow=1.3, brow_colour=CHESTNUT),
        wear.shirt(PEACOCK, IVORY),
        front=wear.short_hair(CHESTNUT),
    ),
    "dupatta": lambda: Sitter(
        Face(WALNUT, FULL, 46, brow=0.9, kohl=1.3, lipstick=WINE),
        wear.kameez(MAGENTA, GOLD),
        behind=wear.veil_behind(INDIGO) + wear.hair_behind(),
        front=wear.side_parting() + wear.veil(INDIGO, ORANGE, GOLD) + wear.hoops(),
    ),
    "turban": lambda: Sitter(
        Face(HONEY, OVAL, 27, brow=1.3),
        wear.shirt(IVORY, IVORY),
        beard=wear.trimmed_beard(),
        front=wear.moustache(HAIR) + wear.turban(PEACOCK, IVORY),
    ),
    "bob": lambda: Sitter(
        Face(WHEAT, OVAL, 40, brow=0.8, brow_colour=CHESTNUT, kohl=1.2, nose=0.9, lipstick=_ROSE),
        wear.shirt(_ROYAL, _SKY),
        behind=wear.loose_hair(CHESTNUT, 25),
        front=wear.centre_parting(CHESTNUT) + wear.hoops(),
    ),
    "silver": lambda: Sitter(
        Face(WALNUT, SQUARE, 62, brow=1.4, brow_colour=GREY, nose=1.15),
        wear.kurta(IVORY) + wear.shawl(PEACOCK, CREAM),
        beard=wear.trimmed_beard(SILVER),
        front=wear.moustache(SILVER) + wear.short_hair(SILVER),
    ),
    "cap": lambda: Sitter(
        Face(WHEAT, ROUND, 12, nose=0.85),
        wear.kurta(LEAF),
        front=wear.temples(HAIR) + wear.cap(IVORY, (PEACOCK, CRIMSON)),
    ),
    "plait": lambda: Sitter(
        Face(WHEAT, ROUND, 9, brow=0.7, kohl=1.2, nose=0.75),
        wear.kameez(_SKY, IVORY) + mirrored(wear.plait(MAGENTA)),
        behind=wear.hair_behind(),
        front=wear.centre_parting() + mirrored(wear.blossom(19, -22, MAGENTA)),
    ),
    "patka": lambda: Sitter(
        Face(AMBER, ROUND, 8, nose=0.8),
        wear.shirt(INDIGO, _SKY),
        front=wear.patka(CRIMSON),
    ),
    "scarf": lambda: Sitter(
        Face(AMBER, ROUND, 11, brow=0.7, kohl=1.2, nose=0.75),
        "",
        front=wear.hijab(MAGENTA, IVORY),
    ),
    "glasses": lambda: Sitter(
        Face(WALNUT, ROUND, 10, nose=0.85),
        wear.shirt(LEAF, IVORY),
        front=wear.short_hair() + wear.spectacles(wear.SQUARE_LENS, _ROYAL, 1.8),
    ),
    "shawl": lambda: Sitter(
        Face(WHEAT, FULL, 72, brow=0.7, brow_colour=_ASH, kohl=1.0, nose=0.9, lipstick=_ROSE),
        wear.kameez(CREAM, GOLD),
        behind=wear.veil_behind(CRIMSON) + wear.hair_behind(SILVER),
        front=wear.side_parting(SILVER)
        + wear.veil(CRIMSON, CREAM, GOLD)
        + wear.spectacles(wear.ROUND_LENS, OLD_GOLD)
        + wear.studs(IVORY),
    ),
    "beard": lambda: Sitter(
        Face(HONEY, FULL, 74, brow=1.5, brow_colour=GREY, nose=1.15),
        wear.kurta(_SKY, RUST),
        beard=wear.beard(SILVER, 38),
        front=wear.moustache(SILVER)
        + wear.turban(IVORY, PEACOCK)
        + wear.spectacles(wear.SQUARE_LENS, WINE),
    ),
}
