"""Brings the catalogues in assets/locale level with the source: python tools/update_catalogues.py

New messages are added untranslated, and those that the game no longer has are dropped.
"""

from pathlib import Path

import polib
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

from thulla_desktop.wording.catalogues import catalogue_path, placeholders
from thulla_desktop.wording.i18n import ENGLISH, LANGUAGES

SOURCE = Path(__file__).resolve().parents[1] / "thulla_desktop"
KEYWORDS = DEFAULT_KEYWORDS | {"cause": None}
WIDTH = 100


def messages() -> list[polib.POEntry]:
    """Every message of the game, untranslated."""
    entries: dict[tuple[str | None, str], polib.POEntry] = {}
    found = extract_from_dir(
        SOURCE, keywords=KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for _file, _line, message, comments, context in found:
        singular, plural = (message, "") if isinstance(message, str) else message[:2]
        entry = entries.setdefault(
            (context, singular), polib.POEntry(msgid=singular, msgctxt=context)
        )
        if plural:
            entry.msgid_plural, entry.msgstr_plural = plural, {0: "", 1: ""}
        entry.comment = " ".join(comments) or entry.comment
        entry.flags = ["python-brace-format"] if placeholders(singular + plural) else []
    return sorted(entries.values(), key=lambda entry: (entry.msgid, entry.msgctxt or ""))


def update(path: Path) -> polib.POFile:
    earlier = polib.pofile(str(path))
    done = {(entry.msgctxt, entry.msgid, entry.msgid_plural): entry for entry in earlier}
    catalogue = polib.POFile(wrapwidth=WIDTH)
    catalogue.header, catalogue.metadata = earlier.header, earlier.metadata
    for entry in messages():
        if old := done.get((entry.msgctxt, entry.msgid, entry.msgid_plural)):
            entry.msgstr, entry.msgstr_plural = old.msgstr, old.msgstr_plural
            entry.tcomment, entry.fuzzy = old.tcomment, old.fuzzy
        catalogue.append(entry)
    catalogue.save(str(path), newline="\n")
    return catalogue


if __name__ == "__main__":
    for code in LANGUAGES.keys() - {ENGLISH.code}:
        print(f"{code}: {len(update(catalogue_path(code)).untranslated_entries())} to translate")
