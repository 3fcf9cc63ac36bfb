"""A screen of the checks' own, on Linux."""

from collections.abc import Iterator
from contextlib import contextmanager
from subprocess import DEVNULL, PIPE, Popen

from installers.tools import BuildError, find


@contextmanager
def virtual_screen(width: int = 1280, height: int = 800) -> Iterator[str]:
    """Gives the value for DISPLAY."""
    command = [find("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    command += ["-screen", "0", f"{width}x{height}x24"]
    with Popen(command, stdout=PIPE, stderr=DEVNULL, text=True) as server:
        try:
            if not (number := server.stdout.readline().strip()):
                raise BuildError(f"{' '.join(command)} did not start")
            yield f":{number}"
        finally:
            server.terminate()
