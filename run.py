"""Sets up a private Python environment in `.venv`, then plays the game or runs its tests.

python run.py [ARGUMENTS]       the `thulla` command
python run.py test [ARGUMENTS]  pytest
"""

import hashlib
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def succeeds(*arguments: str) -> bool:
    command = [str(PYTHON), *arguments]
    return PYTHON.exists() and subprocess.run(command, capture_output=True).returncode == 0


def create_environment() -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        sys.exit(
            "This Python cannot make the private environment that Thulla runs in.\n"
            "On Debian or Ubuntu, type this and then try again: sudo apt install python3-venv"
        )
    if subprocess.run([sys.executable, "-m", "venv", str(ENVIRONMENT)]).returncode:
        sys.exit(f"Cannot create {ENVIRONMENT}. The lines above say why.")


def set_up(extras: str) -> None:
    """Install the project, unless that has been done since it last moved or changed its needs."""
    stamp = ENVIRONMENT / ("installed" + extras.strip("[]"))
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    if not succeeds("-m", "pip", "--version"):
        create_environment()
    print("Setting up. This takes a minute, and needs the internet this once.", file=sys.stderr)
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", "." + extras]
    if subprocess.run(install, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit("The libraries could not be installed. The lines above say why.")
    stamp.write_text(wanted)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Thulla needs Python 3.11 or newer, and this is " + sys.version.split()[0])
    if sysconfig.get_platform() == "win-arm64":
        sys.exit(
            "Two of Thulla's libraries are not made for the ARM64 Python on Windows.\n"
            "Install the 64-bit (x64) Python, which this computer also runs, and use that."
        )
    if arguments[:1] == ["test"]:
        set_up("[test]")
        tests = [
            str(PYTHON),
            "-m",
            "pytest",
            "--numprocesses=auto",
            "--dist=worksteal",
            *arguments[1:],
        ]
        return subprocess.call(tests, cwd=ROOT)
    set_up("")
    return subprocess.call([str(PYTHON), "-m", "thulla_desktop", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
