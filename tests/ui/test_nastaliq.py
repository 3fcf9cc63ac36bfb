"""Urdu is in Nastaliq where there is a font and room for it, and otherwise in Naskh."""

import os
from random import Random

import pygame
import pytest
from pygame import FRect

from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.text import installed, render_line, style
from thulla_desktop.ui.text.fonts import Weight
from thulla_desktop.ui.text.style import BODY, CAPTION
from thulla_desktop.ui.theme import Deck, theme_for
from thulla_desktop.wording.i18n import ENGLISH, LANGUAGES, use_language

STEEP = "کھینچیں سمجھائیں پچھلی تینتیس"
ROOMY = FRect(0, 0, 400, 60)


@pytest.fixture
def canvas():
    use_language(LANGUAGES["ur"])
    yield Canvas(pygame.Surface((800, 600)), theme_for("green", Deck()))
    use_language(ENGLISH)


@pytest.fixture
def _font():
    if not installed.nastaliq_file(Weight.REGULAR):
        if os.environ.get("CI") and os.path.exists("/etc/debian_version"):  # noqa: PTH110
            pytest.fail("fonts-noto-core is not installed")
        pytest.skip("Noto Nastaliq Urdu is not installed")


@pytest.mark.usefixtures("_font")
def test_only_small_text_and_low_boxes_are_in_naskh(canvas):
    assert canvas.fit(STEEP, ROOMY, BODY).nastaliq
    assert not canvas.fit(STEEP, ROOMY, CAPTION).nastaliq
    assert not canvas.fit(STEEP, FRect(0, 0, 400, 18), BODY).nastaliq
    assert not canvas.cut_short


@pytest.mark.usefixtures("_font")
def test_measured_text_gets_nastaliq_at_its_full_size(canvas):
    for width in Random(1).sample(range(90, 400), 10):
        box = FRect(0, 0, width, canvas.text_height(f"{STEEP} {STEEP}", width, BODY))
        fit = canvas.fit(f"{STEEP} {STEEP}", box, BODY)
        assert (fit.nastaliq, fit.size) == (True, BODY.size)


@pytest.mark.usefixtures("_font")
@pytest.mark.parametrize("size", [14, 21, 40])
def test_steep_words_are_not_clipped(size):
    line = render_line(STEEP, size, Weight.BOLD, (0, 0, 0), nastaliq=True)
    ink = line.get_bounding_rect(128)
    assert 0 < ink.top < ink.bottom < line.height
    assert ink.height > 2 * size


def test_without_the_font_urdu_is_in_naskh_with_the_usual_lines(canvas, monkeypatch):
    monkeypatch.setattr(style, "nastaliq_file", lambda weight: None)
    assert not canvas.fit(STEEP, ROOMY, BODY).nastaliq
    assert BODY.line_height == BODY.size * style.USUAL_LINE_SPACING


def test_no_other_language_looks_for_the_font(canvas, monkeypatch):
    use_language(ENGLISH)
    monkeypatch.setattr(style, "nastaliq_file", pytest.fail)
    assert not canvas.fit(STEEP, ROOMY, BODY).nastaliq


def test_a_packaged_font_comes_before_the_systems(monkeypatch, tmp_path):
    names = {
        Weight.REGULAR: "NotoNastaliqUrdu-Regular.ttf",
        Weight.BOLD: "NotoNastaliqUrdu-Bold.ttf",
    }
    system = tmp_path / "system" / "NotoNastaliq.ttc"
    monkeypatch.setattr(installed, "asset_path", lambda folder: tmp_path)
    monkeypatch.setattr(installed, "system_font_files", lambda: [tmp_path / "Other.ttf", system])
    find = installed.nastaliq_file.__wrapped__
    assert [find(weight) for weight in Weight] == [system, system]
    for name in names.values():
        (tmp_path / name).touch()
    assert {weight: find(weight).name for weight in Weight} == names
