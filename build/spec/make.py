"""Build this system's installers into dist/, with their checksums.

python build/spec/make.py           for the system that it runs on
python build/spec/make.py windows   on Linux: the Windows installer, under Wine
python build/spec/make.py folder    only the program's folder, with the Python that runs this
python build/spec/make.py sources   the source of the Python libraries under the LGPL
"""

import argparse
import sys
from pathlib import Path

from installers import linux, macos, product, sources, toolchain, windows
from installers.tools import BuildError, run_script, write_checksum

SYSTEMS = {"linux": linux, "windows": windows, "macos": macos}


def make_installers(target: str, *, quick: bool) -> list[Path]:
    if target != product.HOST and (product.HOST, target) != ("linux", "windows"):
        raise BuildError(f"the {target} installer cannot be built on {product.HOST}")
    system = SYSTEMS[target]
    return system.package(system.freeze(toolchain.prepared(target)), quick=quick)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    targets = [*SYSTEMS, "folder", "sources"]
    parser.add_argument("target", nargs="?", choices=targets, default=product.HOST)
    parser.add_argument("--quick", action="store_true", help="compress lightly, for trials")
    args = parser.parse_args()

    if args.target == "folder":
        print(SYSTEMS[product.HOST].freeze(toolchain.running()))
        return
    product.DIST.mkdir(exist_ok=True)
    if args.target == "sources":
        files = [sources.package()]
    else:
        files = make_installers(args.target, quick=args.quick)
    for file in files:
        write_checksum(file)
        print(f"{file.stat().st_size / 1e6:5.1f} MB  {file}")


if __name__ == "__main__":
    sys.exit(run_script(main))
