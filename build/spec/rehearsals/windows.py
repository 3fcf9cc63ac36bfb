"""The test suite under Wine, with the Python and the wheels that the Windows installer holds."""

from collections.abc import Sequence

from installers import toolchain, wine
from installers.product import BUILD, ROOT
from installers.tools import run_aloud, write


def rehearse(pytest_arguments: Sequence[str]) -> None:
    # It has a Python of its own, so that nothing installed for the tests can reach an installer.
    windows = toolchain.prepared("windows", BUILD / "windows-tests")
    libraries = windows.work / "python" / "Lib" / "site-packages"
    toolchain.install_libraries("win-64", libraries, "--editable", f"{ROOT}[test]")
    # Wine 8 ends a program that calls this function. Without it, shutil copies by itself.
    write(libraries / "sitecustomize.py", "import _winapi\n\ndel _winapi.CopyFile2\n")
    pytest = ("-m", "pytest", "--numprocesses=auto", *pytest_arguments)
    try:
        run_aloud(*windows.python, *pytest, env=windows.env, cwd=ROOT)
    finally:
        wine.shut_down(windows.env)
