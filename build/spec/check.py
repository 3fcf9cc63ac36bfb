"""Install what make.py built, play it, upgrade it and remove it.

python build/spec/check.py           this system's installers; on Linux, as root
python build/spec/check.py windows   on Linux: the Windows installer, under Wine
python build/spec/check.py folder    only play the program from `make.py folder`
"""

import argparse
import os
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from checks import linux, macos, portable, windows
from checks.screen import virtual_screen
from installers import product
from installers.tools import run_script

CHECKS = {
    "linux": linux.check,
    "windows": windows.check,
    "macos": macos.check,
    "folder": portable.check_folder,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("target", nargs="?", choices=CHECKS, default=product.HOST)
    parser.add_argument(
        "--upgrade-from", type=Path, metavar="FILE", help="an earlier release's .deb or .exe"
    )
    args = parser.parse_args()
    check = CHECKS[args.target]
    if args.upgrade_from:
        if args.target not in ("linux", "windows") or not args.upgrade_from.is_file():
            parser.error("--upgrade-from needs an installer's file, for linux or windows")
        check = partial(check, earlier=args.upgrade_from.resolve())
    with ExitStack() as stack:
        scratch = TemporaryDirectory(prefix="thulla-check-", ignore_cleanup_errors=True)
        if product.HOST == "linux":
            os.environ["DISPLAY"] = stack.enter_context(virtual_screen())
        check(Path(stack.enter_context(scratch)).resolve())


if __name__ == "__main__":
    sys.exit(run_script(main))
