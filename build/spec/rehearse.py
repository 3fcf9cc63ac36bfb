"""Try the release workflow on a Linux machine, before GitHub does.

python build/spec/rehearse.py linux [JOB ...]       as root: its Linux steps, in a bare Debian
python build/spec/rehearse.py windows [ARGUMENTS]   pytest under Wine, with the Windows wheels
"""

import argparse
import sys

from installers.tools import run_script
from rehearsals import linux, windows

REHEARSALS = {"linux": linux.rehearse, "windows": windows.rehearse}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("system", choices=REHEARSALS)
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    args = parser.parse_args()
    REHEARSALS[args.system](args.arguments)


if __name__ == "__main__":
    sys.exit(run_script(main))
