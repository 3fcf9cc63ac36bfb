"""An Xvfb whose screen can be read through a file."""

import mmap
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory

_PIXEL_BYTES = 4
_WATCHED_PIXEL = (300, 300)
_PATIENCE_SECONDS = 30


class Screen:
    def __init__(self, display: str, size: tuple[int, int], pixels: mmap.mmap) -> None:
        self.display = display
        (width, height), (x, y) = size, _WATCHED_PIXEL
        self._pixels = pixels
        self._watched = len(pixels) - ((height - y) * width - x) * _PIXEL_BYTES

    def wait_until_lit(self, wanted: bool) -> None:
        """Lit means that a window has drawn something other than black."""
        deadline = time.perf_counter() + _PATIENCE_SECONDS
        while any(self._pixels[self._watched : self._watched + _PIXEL_BYTES - 1]) != wanted:
            if time.perf_counter() > deadline:
                sys.exit("The screen did not change.")
            time.sleep(0.002)


@contextmanager
def virtual_screen(size: tuple[int, int]) -> Iterator[Screen]:
    with TemporaryDirectory() as folder:
        server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor"]
        server += ["-fbdir", folder, "-screen", "0", "{}x{}x24".format(*size)]
        with Popen(server, stdout=PIPE, stderr=DEVNULL, text=True) as xvfb:
            try:
                display = f":{xvfb.stdout.readline().strip()}"
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    yield Screen(display, size, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))
            finally:
                xvfb.terminate()
