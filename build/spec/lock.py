"""Lock the newest Python and libraries that the project allows, for every system's installer.

python build/spec/lock.py
"""

import argparse
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from installers import toolchain
from installers.product import ROOT
from installers.tools import run, run_script, write

_HEADING = "# Written by build/spec/lock.py.\n"


def lock_libraries() -> None:
    """One list for all systems, with markers. It must hold a wheel of everything for each."""
    pins = run(
        *(sys.executable, "-m", "uv", "pip", "compile", "--quiet", ROOT / "pyproject.toml"),
        *("--extra=build", "--universal", "--python-version", toolchain.PYTHON_VERSION),
        *("--generate-hashes", "--no-header", "--no-annotate"),
    )
    write(toolchain.LOCKED_LIBRARIES, _HEADING + pins)
    for platform in toolchain.PLATFORMS:
        with TemporaryDirectory() as empty:
            toolchain.install_locked_libraries(platform, Path(empty), "--dry-run")


def lock_python(platform: str) -> None:
    """Each package as a match specification, which names its checksum and not its address."""
    with TemporaryDirectory() as empty:
        plan = toolchain.create_environment(
            *(platform, Path(empty, "python"), "--dry-run", "--json", "--log-level=critical"),
            f"python={toolchain.PYTHON_VERSION}",
        )
    pins = (
        "{name}={version}={build}[sha256={sha256}]\n".format_map(package)
        for package in json.loads(plan)["actions"]["LINK"]
    )
    write(toolchain.locked_python(platform), _HEADING + "".join(sorted(pins)))


def main() -> None:
    argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    ).parse_args()
    lock_libraries()
    for platform in toolchain.PLATFORMS:
        lock_python(platform)
    print(f"Locked, in {toolchain.LOCKED_LIBRARIES.parent}")


if __name__ == "__main__":
    sys.exit(run_script(main))
