"""Keeps NumPy's matrix library to one thread: the matrices are small, and the cores are shared."""

import os


def use_one_blas_thread() -> None:
    """Has no effect once NumPy is imported."""
    for library in ("OPENBLAS", "OMP", "MKL"):
        os.environ[f"{library}_NUM_THREADS"] = "1"
    os.environ["VECLIB_MAXIMUM_THREADS"] = "1"
