"""A face and its expressions. Its origin is between the eyes, as on the court cards."""

from typing import NamedTuple

from thulla_desktop.ui.art.courts.features import HAIR
from thulla_desktop.ui.art.palette import IVORY, MAROON
from thulla_desktop.ui.art.svg import dot, faint, flipped, line, mirrored, placed, shape, symmetric
from thulla_desktop.wording.portraits import Expression


class Skin(NamedTuple):
    lit: str
    shade: str
    crease: str
    lip: str


WHEAT = Skin("#efc096", "#d9a071", "#96502f", "#c9735f")
HONEY = Skin("#e4ab78", "#c98a58", "#8a4728", "#b96753")
AMBER = Skin("#d39662", "#b67646", "#783c20", "#a85847")
WALNUT = Skin("#bc7f50", "#9e6238", "#633019", "#92483a")

OVAL = "M0-30C12-30 20-22 20-6C20 6 18 14 13 21C9 26 4 28 0 28"
ROUND = "M0-29C13-29 21.5-20 21.5-5C22.4 7 20.6 15 14 20.6C10 24 4 25 0 25"
SQUARE = "M0-30C13-30 20.5-22 20.5-6C20.5 6 20 15 16 22C12 28 6 30 0 30"
LONG = "M0-31C12-31 19-22 19-6C19 6 18 15 13 23C10 28 5 30.5 0 30.5"
FULL = "M0-30C13-30 20.5-22 21-6C22 6 21 16 15 23C11 27 5 29 0 29"

_IRIS = "#40221a"
_BLUSH = "#e2604f"


class Face(NamedTuple):
    skin: Skin
    outline: str
    age: int
    """In years. It sets the size of the eyes and nose, and the lines."""
    brow: float = 1.0
    """How heavy the brows are."""
    brow_colour: str = HAIR
    kohl: float = 1.0
    nose: float = 1.0
    """Its width."""
    lipstick: str = ""

    @property
    def is_child(self) -> bool:
        return self.age < 15


def neck(face: Face) -> str:
    skin, half = face.skin, 7 if face.is_child else 8.6
    column = f"M0 14L{half} 14C{half} 28 {half} 32 18 36L12 52L0 52"
    shadow = f"M0 14L{half - 0.3} 14L{half - 0.2} 28Q5 34 0 34"
    return shape(symmetric(column), skin.lit, skin.crease, 0.7) + shape(
        symmetric(shadow), skin.shade
    )


def head(face: Face) -> str:
    """The ears, the cheeks and the lines of age."""
    skin = face.skin
    ear = shape("M18-1C24-5 25.6 2 23.8 6.5Q22.6 11 18 11Z", skin.lit, skin.crease, 0.7)
    ear += line("M21.4 1.4Q23.4 2 21.6 7", skin.shade, 1.1)
    whole = symmetric(face.outline)
    shading = shape(whole, skin.shade, skin.crease, 0.7)
    light = f'<g transform="matrix(.93 0 0 .97 -1.05 -.2)">{shape(whole, skin.lit)}</g>'
    cheek = faint(dot(11.6, 10.4, 4.6, _BLUSH), 0.22 if face.is_child or face.lipstick else 0.1)
    lines = ""
    if face.age >= 45:
        lines += "M6.4 10.6Q9.8 13.4 10.6 17.6M15.6 1.6L17.6 2.8M5.6 4.6Q9.6 6.4 13.4 4.2"
    if face.age >= 60:
        lines += "M0-12.6Q5-13.6 10-12M0-15.8Q4-16.6 8-15.4M16-.4L18-.8M13 16Q13.2 19 11.6 21.4"
    creases = faint(line(lines, skin.crease, 0.55), 0.55) if lines else ""
    return mirrored(ear) + shading + light + mirrored(cheek, creases)


def nose(face: Face) -> str:
    skin, tip, wing = face.skin, 10 if face.is_child else 12, 3.7 * face.nose
    top = 2 if face.is_child else -2
    bridge = f"M1.5 {top}C1.3 3 2.6 {tip - 6} {wing} {tip - 2.4}L0 {tip}Q2.4 7 1.5 {top}Z"
    base = f"M{wing} {tip - 3.6}Q{wing + 1.2} {tip - 1} 2.3 {tip - 0.9}Q1.2 {tip} 0 {tip}"
    return shape(bridge, skin.shade) + line(symmetric(base), skin.crease, 0.75)


def eyes(face: Face, expression: Expression) -> str:
    size = 1.14 if face.is_child else 0.92 if face.age >= 60 else 1
    gaze = 1.5 if expression is Expression.THINKING else 0
    right = placed(_eye(face, expression, gaze), 9, 0.4, size)
    left = placed(_eye(face, expression, -gaze), 9, 0.4, size)
    return right + flipped(left)


def _eye(face: Face, expression: Expression, gaze: float) -> str:
    """The outer corner is to the right."""
    crease = face.skin.crease
    if expression is Expression.PLEASED:
        cheek = faint(line("M-3 3.6Q1 2 4.8 3.4", crease, 0.5), 0.6)
        return line("M-4.6 1C-2.6-2.8 2.8-3 5.4 .6", HAIR, 0.7 + 0.6 * face.kohl) + cheek
    top, bottom = {Expression.SURPRISED: (-5, 4), Expression.RUEFUL: (-2.5, 2.9)}.get(
        expression, (-3.6, 3.1)
    )
    lid = f"M-4.8 .8C-3 {top} 3 {top - 0.3} 5.4 .1"
    white = shape(f"{lid}C3 {bottom} -2.4 {bottom + 0.1} -4.8 .8Z", IVORY, crease, 0.4)
    y, radius = (0.4, 2.15) if expression is Expression.RUEFUL else (-0.1, 2.5)
    iris = dot(gaze, y, radius, _IRIS) + dot(gaze, y, 1.4, HAIR)
    glint = dot(gaze + 0.7, y - 0.8, 0.6, IVORY)
    fold = faint(line(f"M-3.6-2C-1 {min(top, -3.6) - 1.2} 3-4.4 5-2", crease, 0.45), 0.6)
    flick = "L6.7-.7" if face.kohl > 1.1 else ""
    return white + iris + glint + fold + line(lid + flick, HAIR, face.kohl)


# The heights of a brow's inner end, arch and outer end.
_BROWS = {
    Expression.CALM: (-6, -9.2, -5.6),
    Expression.PLEASED: (-6.6, -10.2, -5.8),
    Expression.SURPRISED: (-8.6, -12.6, -7.2),
    Expression.RUEFUL: (-8.8, -7.6, -4.6),
    Expression.THINKING: (-5, -7, -5.8),
}


def brows(face: Face, expression: Expression) -> str:
    def brow(inner: float, arch: float, outer: float) -> str:
        weight = 1.3 * face.brow
        upper = f"M3.6 {inner - weight / 2}Q11 {arch - weight} 16.2 {outer}"
        lower = f"Q10.6 {arch + weight} 3.8 {inner + weight / 2}Z"
        return shape(upper + lower, face.brow_colour, face.brow_colour, 0.4)

    raised = Expression.SURPRISED if expression is Expression.THINKING else expression
    return brow(*_BROWS[raised]) + flipped(brow(*_BROWS[expression]))


def mouth(face: Face, expression: Expression) -> str:
    lip, dark = face.lipstick or face.skin.lip, MAROON if face.lipstick else face.skin.crease
    if expression is Expression.PLEASED:
        opening = symmetric("M0-.8Q4-.8 7.8-2.2C6.8 3 3.6 5 0 5")
        teeth = shape(symmetric("M0-.4Q4-.4 6.8-1.5Q6 1.8 0 2"), IVORY)
        drawing = shape(opening, MAROON, lip, 1.3) + teeth
    elif expression is Expression.SURPRISED:
        drawing = shape(symmetric("M0-1.4C4-1.4 4 4.8 0 4.8"), MAROON, lip, 1.5)
    else:
        half, lift, turn = {
            Expression.CALM: (7, -1.7, 0),
            Expression.RUEFUL: (6, -0.2, 8),
            Expression.THINKING: (5, 0.2, -6),
        }[expression]
        bow = -2 if face.lipstick else -1.1
        lips = f"M0 {bow + 0.8}Q1.4 {bow - 0.2} 3 {bow + 0.5}L{half - 0.4} {lift}Q4 3.8 0 3.8"
        parting = line(symmetric(f"M0 .9Q3.8 .9 {half} {lift}"), dark, 0.7)
        drawing = placed(shape(symmetric(lips), lip) + parting, turn=turn)
    return placed(drawing, 0, 15.4 if face.is_child else 18.4, 0.92 if face.is_child else 1)
