"""Where the packaged game starts, and its worker process too."""

import os
import sys
from importlib import import_module

import start_up

if __name__ == "__main__":
    if sys.stderr is None:  # A windowed program on Windows has no standard streams.
        sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
    start_up.install_from(os.path.dirname(__file__))  # noqa: PTH120
    if sys.argv[1:]:  # A double click gives no arguments, so it need not wait for multiprocessing.
        import_module("pyi_rth_multiprocessing")
        import_module("multiprocessing").freeze_support()

    from thulla_desktop.cli import main

    sys.exit(main())
