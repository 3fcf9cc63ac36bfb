"""The test suite under Wine, with the Python and the wheels that the Windows installer holds."""

from collections.abc import Sequence

from installers import toolchain, wine
from installers.product import BUILD, ROOT
from installers.tools import run_aloud


def rehearse(pytest_arguments: Sequence[str]) -> None:
    # It has a Python of its own, so that nothing installed for the tests can reach an installer.
    windows = toolchain.prepared("windows", BUILD / "windows-tests")
    toolchain.install_libraries(
        "win-64",
        windows.work / "python" / "Lib" / "site-packages",
        *("--editable", f"{ROOT}[test]"),
    )
    try:
        run_aloud(*windows.python, "-m", "pytest", *pytest_arguments, env=windows.env, cwd=ROOT)
    finally:
        wine.shut_down(windows.env)
