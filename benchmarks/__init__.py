"""Run each from the project's root, as in `python -m benchmarks.levels ladder`."""

from thulla_desktop.players.threads import use_one_blas_thread

use_one_blas_thread()
