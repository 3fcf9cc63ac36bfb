import subprocess
import sys

import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from thulla_desktop.ui.drawing.avatars import monogram
from thulla_desktop.ui.text import (
    caret_offset,
    ellipsized,
    fallback,
    line_width,
    mixed,
    render_line,
    wrap,
)
from thulla_desktop.ui.text.fonts import Weight, font_file
from thulla_desktop.ui.text.line import lay_out
from thulla_desktop.ui.text.runs import Placeholder
from thulla_desktop.wording.characters import is_latin, visible
from thulla_desktop.wording.clusters import (
    boundaries,
    next_boundary,
    previous_boundary,
    shortened,
)
from thulla_desktop.wording.direction import FSI, PDI, RLI, embedding_levels, is_right_to_left

SIZE = 32
STYLE = (SIZE, Weight.REGULAR)
WHITE, BLACK = (255, 255, 255), (0, 0, 0)
ALI, ZAINAB = "علی", "زینب"
FAMILY = "👨\u200d👩\u200d👧"


def forget_fonts():
    for cached in (fallback.file_for, mixed._items, lay_out, line_width, render_line):
        cached.cache_clear()


@pytest.fixture(autouse=True)
def system_fonts(monkeypatch):
    files = []
    monkeypatch.setattr(fallback, "system_font_files", lambda: files)
    forget_fonts()
    yield files
    forget_fonts()


def isolated(name):
    return FSI + name + PDI


def runs(text, weight=Weight.REGULAR):
    return [span.run for _, span in lay_out(text, SIZE, weight).spans]


def left_to_right(text):
    parts = (text[span.start : span.end].strip() for _, span in lay_out(text, *STYLE).spans)
    return [part for part in parts if part]


def glyphs(text):
    return [glyph.id for run in runs(text) for glyph in run.glyphs]


def picture(text, colour=WHITE, weight=Weight.REGULAR):
    return render_line(text, SIZE, weight, colour)


def pixels(text):
    return pygame.image.tobytes(picture(text), "RGBA")


def ink(text):
    return picture(text).get_bounding_rect(128)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{isolated(ALI)} won 3 deals.", [ALI, "won 3 deals."]),
        (f"{isolated(ALI)}, {isolated(ZAINAB)}: 12", [ALI, ",", ZAINAB, ": 12"]),
        (f"By {isolated(f'{ALI} {ZAINAB} 2')} 3rd", ["By", "2", f"{ALI} {ZAINAB}", "3rd"]),
        (f"{isolated('Bob')} نے 12 پتے!", ["!", "پتے", "12", "نے", "Bob"]),
        ("یہ Q♥ یا 10♠", ["10", "♠", "یا", "Q", "♥", "یہ"]),
        ("ਸਿੰਘ 5 किताब", ["ਸਿੰਘ", "5", "किताब"]),
    ],
)
def test_runs_are_in_reading_order(text, expected):
    assert left_to_right(text) == expected


def test_levels_are_given_by_character():
    assert embedding_levels(f"é😀 {ALI} 12") == [0, 0, 0, 1, 1, 1, 1, 2, 2]


def test_urdu_letters_join_unless_told_not_to():
    assert len(pygame.mask.from_surface(picture(ALI)).connected_components()) == 1
    assert not set(glyphs(ALI)) & {glyph for letter in ALI for glyph in glyphs(letter)}
    assert len(pygame.mask.from_surface(picture("\u200c".join(ALI))).connected_components()) == 3


@pytest.mark.parametrize("word", [ALI, "ਸਿੰਘ"])
def test_a_space_comes_from_the_font_of_its_words(word):
    (run,) = runs(f"{word} {word}")
    assert run.font.get_nominal_glyph(ord(" ")) in glyphs(f"{word} {word}")


@pytest.mark.parametrize("size", [13, 17, 40])
@pytest.mark.parametrize("text", ["لڈّو جِ پِ ٹُ", "र्कीं हूँ ट्टू", "ਨੂੰ ੜ੍ਹੂ ਈਂ"])
def test_stacked_marks_are_not_clipped(text, size):
    line = render_line(text, size, Weight.BOLD, WHITE)
    inked = line.get_bounding_rect(128)
    assert 0 < inked.top < inked.bottom < line.height


def test_brackets_are_mirrored_in_urdu():
    leftmost = runs(f"{ALI} ({ZAINAB})")[0]
    assert leftmost.glyphs[0].id == leftmost.font.get_nominal_glyph(ord("("))


@pytest.mark.parametrize("syllable", ["कि", "ਕਿ"])
def test_short_i_stands_before_its_consonant(syllable):
    assert glyphs(syllable)[1:] == glyphs(syllable[0])


def test_conjuncts_are_formed():
    assert len(glyphs("क्ष")) == 1


@pytest.mark.parametrize("weight", Weight)
@pytest.mark.parametrize(
    "name", ["ٹڈڑںھہےۓݨ", "श्रीकृष्ण", "ਗੁਰਪ੍ਰੀਤ", "Дмитрий", "Σπύρος", "שרה", "কৃষ্ণা", "தமிழ்", FAMILY]
)
def test_a_name_is_drawn_from_one_font_with_no_glyph_missing(name, weight):
    (run,) = runs(name, weight)
    assert all(run.font.get_nominal_glyph(ord(character)) for character in visible(name))
    assert picture(name, weight=weight).get_bounding_rect()


def test_the_plain_path_has_every_glyph_it_claims():
    claimed = [code for code in range(0x2300) if is_latin(chr(code))]
    for weight in Weight:
        assert set(claimed) <= set(fallback.open_face(font_file(weight)).unicodes)


@pytest.mark.parametrize("name", ["Ali", ALI, "किताब", "ਸਿੰਘ"])
def test_bold_is_heavier(name):
    regular, bold = (pygame.mask.from_surface(picture(name, weight=w)).count() for w in Weight)
    assert bold > 1.1 * regular


@pytest.mark.parametrize("text", ["Ж", "ط", "♠", "♣", "♦", "\ue000"])
def test_everything_shares_the_baseline(text):
    assert ink(text).bottom == pytest.approx(ink("H").bottom, abs=1)


def test_a_suit_is_about_as_tall_as_a_capital():
    assert ink("♠").height == pytest.approx(ink("H").height, abs=2)


@pytest.mark.parametrize("colour", [WHITE, BLACK])
@pytest.mark.parametrize("before", ["", ALI])
@pytest.mark.parametrize(("four_colour", "expected"), [(False, "-RR-"), (True, "-RBG")])
def test_suits_take_the_colours_of_the_deck(colour, before, four_colour, expected):
    hues = ""
    for suit in "♠♥♦♣":
        line = render_line(before + suit, *STYLE, colour, four_colour)
        drawn = line.get_at((line_width(suit, *STYLE) // 2, line.height // 2))[:3]
        hues += "-" if drawn == colour else "RGB"[drawn.index(max(drawn))]
    assert hues == expected


@pytest.mark.parametrize("text", [isolated("Ali"), "\u200eAli\0", "\ufeffAli\u200b\x1b"])
def test_format_and_control_characters_are_invisible(text):
    assert pixels(text) == pixels("Ali")


def test_a_cluster_that_no_font_has_is_one_box():
    assert runs("李\u0301明") == [Placeholder(SIZE)] * 2


def test_system_fonts_are_tried_last_and_broken_ones_skipped(system_fonts, monkeypatch, tmp_path):
    hebrew = fallback.NOTO_SANS.with_name("NotoSansHebrew[wght].ttf")
    broken = tmp_path / "broken.ttf"
    broken.write_bytes(b"not a font")
    system_fonts += [tmp_path / "gone.ttf", broken, hebrew, fallback.NOTO_SANS]
    monkeypatch.setattr(fallback, "_noto_files", tuple)
    assert fallback.file_for("ש", Weight.BOLD) == hebrew
    assert fallback.file_for("क", Weight.BOLD) == font_file(Weight.BOLD)


def check_is_handled(text):
    line = picture(text)
    assert line.size == (line_width(text, *STYLE), picture("H").height)
    for index in boundaries(text)[:20]:
        assert 0 <= caret_offset(text, index, *STYLE) <= line.width
    assert line_width(ellipsized(text, 90, *STYLE), *STYLE) <= 90
    assert wrap(text, 90, *STYLE)
    assert len(monogram(text)) <= 3 * len(text)
    assert shortened(text, len(text)) == text


@pytest.mark.parametrize(
    "text",
    [
        "",
        "\0",
        "a\r\n\tb",
        "\ud800",
        "\u200b\u200d",
        FSI + PDI,
        PDI + RLI * 200 + "a",
        "\u0301",
        "W" * 200,
        ALI * 67,
        "Z" + "\u0301" * 200,
        "ب" + "\u0651" * 200,
        "♥\ufe0f",
    ],
    ids=lambda text: ascii(text[:4]),
)
def test_odd_text_is_handled(text):
    check_is_handled(text)


@settings(max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.text(st.characters() | st.sampled_from(f"{ALI}कि्Q♥ 1({FSI}{PDI}\u202e\u202c\u200d")))
def test_any_text_is_handled(text):
    check_is_handled(text)


def test_the_caret_moves_the_way_the_text_runs():
    latin = [caret_offset("Q♥ x", index, *STYLE) for index in range(5)]
    assert latin == sorted(set(latin))
    assert (latin[0], latin[-1]) == (0, line_width("Q♥ x", *STYLE))

    name = "سلام علی"
    urdu = [caret_offset(name, index, *STYLE) for index in range(len(name) + 1)]
    assert urdu == sorted(set(urdu), reverse=True)
    assert (urdu[0], urdu[-1]) == pytest.approx((line_width(name, *STYLE), 0), abs=1)


def test_steps_are_whole_clusters():
    text = f"aकि{FAMILY}"
    assert [next_boundary(text, index) for index in (0, 1, 2, 3, 8)] == [1, 3, 3, 8, 8]
    assert [previous_boundary(text, index) for index in (8, 3, 2, 1, 0)] == [3, 1, 1, 0, 0]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (" ali", "A"),
        ("e\u0301va", "E\u0301"),
        ("श्रीकृष्ण", "श्री"),
        (isolated(ALI), ALI[0]),
        (FAMILY + "x", FAMILY),
        ("\0\u200b ", ""),
    ],
)
def test_initial(name, expected):
    assert monogram(name) == expected


def test_shortened_counts_visible_clusters():
    assert shortened(isolated("किताब"), 3) == isolated("किताब")
    assert shortened(isolated("किताबें"), 2) == isolated("कि…")


def test_ellipsized_keeps_clusters_cards_and_isolates_whole():
    text = f"Q♥ 10♠ {isolated('श्रीकृष्ण किताब')} won"
    for width in range(30, line_width(text, *STYLE), 7):
        cut = ellipsized(text, width, *STYLE)
        kept = cut.partition("…")[0]
        assert line_width(cut, *STYLE) <= width
        assert text.startswith(kept)
        assert len(kept) in boundaries(text)
        assert not kept.endswith(("Q", "10"))
        assert cut.count(FSI) == cut.count(PDI)


def test_ellipsized_measures_little_of_a_long_text():
    assert ellipsized(ALI * 100_000, 200, *STYLE).endswith("…")
    assert lay_out.cache_info().misses < 12


def test_wrap_breaks_at_spaces_and_newlines():
    width = line_width("play the Q", *STYLE)
    assert wrap("play the Q♥\n\nnow", width, *STYLE) == ("play the", "Q♥", "", "now")


@pytest.mark.parametrize("text", [f"{ALI} Bob 12 {ZAINAB}", f"Bob {ALI} 12 {ZAINAB}"])
def test_wrapped_lines_keep_the_direction_of_their_paragraph(text):
    lines = wrap(text, 1, *STYLE)
    assert [visible(line) for line in lines] == text.split()
    assert {is_right_to_left(line) for line in lines} == {is_right_to_left(text)}


def test_a_name_split_across_lines_stays_isolated():
    text = f"Well played {isolated(f'{ALI} Bob {ZAINAB}')} 3"
    first, second = wrap(text, line_width(f"Well played {ALI}", *STYLE) + 4, *STYLE)
    assert first == f"Well played {isolated(ALI)}"
    assert left_to_right(second) == [ZAINAB, "Bob", "3"]


def test_latin_text_loads_no_extra_library():
    script = """
import sys
from thulla_desktop.ui import text
from thulla_desktop.ui.text.fonts import Weight
from thulla_desktop.wording import clusters

sentence = "\\u2068Zo\\xeb Smith\\u2069 plays Q\\u2665 \\u2013 that\\u2019s all"
for line in (*text.wrap(sentence, 30, 20, Weight.BOLD), clusters.shortened(sentence, 3)):
    text.render_line(text.ellipsized(line, 25, 20, Weight.BOLD), 20, Weight.BOLD, (0, 0, 0))
clusters.clusters_of(sentence)
assert not {"bidi", "grapheme", "manimgx_fonts", "uharfbuzz"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_fonts_are_reopened_after_pygame_quits():
    script = """
import pygame
from thulla_desktop.ui.text.fonts import font

for _ in range(3):
    assert font(20).size("Q")[0]
    pygame.quit()
"""
    subprocess.run([sys.executable, "-c", script], check=True)
