"""Where the packaged game starts, and its worker process too."""

import gc
import multiprocessing
import os
import sys

if __name__ == "__main__":
    gc.set_threshold(20_000)  # Start-up makes many objects, and hardly any garbage.
    if sys.stderr is None:  # A windowed program on Windows has no standard streams.
        sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
    multiprocessing.freeze_support()

    from thulla_desktop.cli import main

    sys.exit(main())
