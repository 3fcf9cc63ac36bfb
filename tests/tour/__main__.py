"""Walks every screen, and lists each fault and each message that was not shown."""

import argparse
import os
import sys
from pathlib import Path

from babel.messages.extract import extract_from_dir

from tests.caches import remember_drawings_and_catalogues
from tests.tour.coverage import Coverage, excuses
from tests.tour.faults import Inspector
from tests.tour.messages import logging_messages
from tests.tour.tourist import Tourist
from tests.tour.walks import tour
from thulla_desktop.wording.i18n import LANGUAGES
from tools.update_catalogues import KEYWORDS, SOURCE


def report_faults(inspector, folder):
    game, reported = inspector.game, set()
    for number, name in enumerate(tour(game)):
        picture = folder and folder / f"{number:04} {name}.png"
        if picture and not name.startswith("+"):
            game.screenshot(picture)
        faults = set(inspector.faults()) - reported
        reported |= faults
        for fault in sorted(faults):
            print(f"{number:04} {name}: {fault}")
        if picture and faults and name.startswith("+"):
            game.screenshot(picture)
    return reported


def source_files():
    return {
        (context, message if isinstance(message, str) else message[0]): file
        for file, _line, message, _comments, context in extract_from_dir(SOURCE, keywords=KEYWORDS)
    }


def report_messages(coverage):
    drawn, spoken, unshown = map(len, coverage)
    print(f"Messages: {drawn} drawn, {spoken} only spoken, {unshown} not shown.")
    files, reasons = source_files(), excuses()
    for key in sorted(coverage.unshown, key=lambda key: (files.get(key, ""), key[1])):
        print(f"{files.get(key, 'unused')}: {key[1]!r}", reasons.get(key, ""))


def main():
    parser = argparse.ArgumentParser("python -m tests.tour", description=__doc__)
    parser.add_argument("language", nargs="?", default="en", choices=LANGUAGES)
    parser.add_argument("size", nargs="?", default=100, type=int, help="of the text, in percent")
    parser.add_argument("window", nargs="?", default="800x600")
    parser.add_argument("folder", nargs="?", type=Path, help="for a picture of each screen")
    args = parser.parse_args()
    if args.folder:
        args.folder.mkdir(parents=True, exist_ok=True)
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    remember_drawings_and_catalogues()
    game = Tourist(args.language, args.size, tuple(map(int, args.window.split("x"))))
    inspector = Inspector(game)
    with logging_messages() as log:
        faults = report_faults(inspector, args.folder)
    game.close()
    report_messages(Coverage.of(log, inspector))
    return bool(faults)


sys.exit(main())
