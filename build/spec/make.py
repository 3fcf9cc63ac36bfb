"""Build this system's installers into dist/, with their checksums.

python build/spec/make.py           for the system that it runs on
python build/spec/make.py windows   on Linux: the Windows installer, under Wine
python build/spec/make.py folder    only the program's folder, with the Python that runs this
"""

import argparse
import sys

from installers import linux, macos, product, toolchain, windows
from installers.tools import BuildError, run_script, write_checksum

SYSTEMS = {"linux": linux, "windows": windows, "macos": macos}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("target", nargs="?", choices=[*SYSTEMS, "folder"], default=product.HOST)
    parser.add_argument("--quick", action="store_true", help="compress lightly, for trials")
    args = parser.parse_args()

    if args.target == "folder":
        print(SYSTEMS[product.HOST].freeze(toolchain.running()))
        return
    if args.target != product.HOST and (product.HOST, args.target) != ("linux", "windows"):
        raise BuildError(f"the {args.target} installer cannot be built on {product.HOST}")
    system = SYSTEMS[args.target]
    folder = system.freeze(toolchain.prepared(args.target))
    product.DIST.mkdir(exist_ok=True)
    for file in system.package(folder, quick=args.quick):
        write_checksum(file)
        print(f"{file.stat().st_size / 1e6:5.1f} MB  {file}")


if __name__ == "__main__":
    sys.exit(run_script(main))
