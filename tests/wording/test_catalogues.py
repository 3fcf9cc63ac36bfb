import ast
import re
import unicodedata
from functools import cache

import polib
import pytest

from thulla_desktop.ui.text import fallback
from thulla_desktop.ui.text.fonts import Weight
from thulla_desktop.wording import catalogues
from thulla_desktop.wording.catalogues import (
    CatalogueError,
    catalogue_path,
    placeholders,
    read_catalogue,
)
from thulla_desktop.wording.direction import RLM
from thulla_desktop.wording.gender import has_sound_selects
from thulla_desktop.wording.i18n import ENGLISH, LANGUAGES
from thulla_desktop.wording.phrases import SUIT_SIGNS
from tools.update_catalogues import SOURCE, messages

TRANSLATED = sorted(LANGUAGES.keys() - {ENGLISH.code})
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'


@pytest.fixture(scope="module")
def in_source():
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in messages()}


@cache
def entries_of(code):
    return polib.pofile(str(catalogue_path(code)))


def forms_of(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def test_every_message_in_the_source_can_be_extracted(in_source):
    known = {message for _context, message, _plural in in_source}
    for file in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            name = isinstance(node, ast.Call) and getattr(node.func, "id", "")
            if name in ("_", "ngettext", "pgettext"):
                message = node.args[name == "pgettext"]
                assert getattr(message, "value", None) in known, f"{file}:{node.lineno}"


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_translates_every_message_and_no_other(code, in_source):
    done = entries_of(code).translated_entries()
    assert {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in done} == in_source


@pytest.mark.parametrize("code", TRANSLATED)
def test_placeholders_and_cards_are_those_of_the_english(code):
    cards = re.compile(r"(?:10|[2-9JQKA])[♠♥♦♣]")
    for entry in entries_of(code).translated_entries():
        english = [entry.msgid, entry.msgid_plural or entry.msgid]
        for form in forms_of(entry):
            assert placeholders(form) in map(placeholders, english), entry.msgid
            assert has_sound_selects(form, {each[0] for each in placeholders(form)}), entry.msgid
            assert set(cards.findall(form)) == set(cards.findall(entry.msgid)), entry.msgid


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_has_no_letter_of_another_catalogues_script(code):
    def scripts(text):
        return {unicodedata.name(each).split()[0] for each in set(text) if each.isalpha()}

    written = "".join(form for entry in entries_of(code) for form in forms_of(entry))
    assert scripts(written) == {"LATIN", *scripts(LANGUAGES[code].name)}


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_bundled_font_has_every_glyph(code, monkeypatch):
    monkeypatch.setattr(fallback, "system_font_files", tuple)
    fallback.file_for.cache_clear()
    texts = (text for entry in entries_of(code) for text in (entry.msgid, *forms_of(entry)))
    used = set(LANGUAGES[code].name).union(*texts) - set(SUIT_SIGNS)
    drawn = [each for each in used if unicodedata.category(each) not in ("Cc", "Cf", "Zs")]
    assert not [each for each in drawn for weight in Weight if not fallback.file_for(each, weight)]
    fallback.file_for.cache_clear()


def read(tmp_path, data, right_to_left=False):
    path = tmp_path / "xx.po"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return read_catalogue(path, right_to_left)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_catalogue_reads_however_an_editor_saved_it(tmp_path, encoding, newline):
    text = f'{HEADER}msgid "Hint"\nmsgstr "मदद"\n'.replace("\n", newline)
    assert read(tmp_path, text.encode(encoding)).gettext("Hint") == "मदद"


@pytest.mark.parametrize(
    "wrong",
    [
        *("{naam} deals", "{name deals", "{name.x}", "{name:d}", "{}"),
        *("[naam:a|b]", "[Name:a|b]", "[a|b", "[a|b|c]", "[{name}|b]"),
    ],
)
def test_a_translation_that_could_not_be_filled_in_stays_english(tmp_path, wrong):
    catalogue = read(tmp_path, f'{HEADER}msgid "{{name}} deals."\nmsgstr "{wrong}"\n')
    assert catalogue.gettext("{name} deals.") == "{name} deals."


def test_an_urdu_sentence_that_opens_with_a_name_still_runs_from_the_right(tmp_path):
    catalogue = read(tmp_path, f'{HEADER}msgid "{{name}}"\nmsgstr "{{name}} نے"\n', True)
    assert catalogue.gettext("{name}").startswith(RLM)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no translations"),
        (HEADER + "msgid Hint\nnonsense\n", "line 5"),
        (HEADER.encode() + b'msgid "a"\nmsgstr "\xe9"', "utf-8"),
        (HEADER + " " * catalogues.MAX_BYTES, "2 MB"),
        (HEADER.replace('\\n"', '\\nPlural-Forms: nplurals=2; plural=n%0;\\n"'), "zero"),
    ],
    ids=["empty", "syntax", "encoding", "huge", "plural"],
)
def test_a_broken_catalogue_is_refused_with_its_cause(tmp_path, data, cause):
    with pytest.raises(CatalogueError, match=cause):
        read(tmp_path, data)


def test_a_compiled_catalogue_serves_until_its_source_is_put_beside_it(tmp_path, monkeypatch):
    source = catalogue_path("ur")
    (tmp_path / "ur.mo").write_bytes(catalogues.compile_catalogue(source, True))
    monkeypatch.setattr(catalogues, "asset_path", lambda folder: tmp_path)
    assert read_catalogue(catalogue_path("ur"), True).gettext("Back") == "واپس"
    (tmp_path / "ur.mo").write_bytes(b"")
    with pytest.raises(CatalogueError):
        read_catalogue(catalogue_path("ur"), True)
    (tmp_path / "ur.po").touch()
    assert catalogue_path("ur").suffix == ".po"
