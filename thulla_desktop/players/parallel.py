"""Spreads numbered deals over the cores, with a progress bar on a terminal."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from multiprocessing.pool import Pool
from typing import TypeVar

from tqdm import tqdm

Answer = TypeVar("Answer")

_MAX_CHUNK = 8
_CHUNKS_PER_JOB = 500


def in_parallel(
    task: Callable[[int], Answer], deals: int, jobs: int | None = None
) -> Iterator[Answer]:
    """`task` of each number below `deals`, in any order."""
    jobs = min(jobs or _usable_cores(), deals)
    if jobs == 1:
        yield from _with_progress(map(task, range(deals)), deals)
        return
    chunk = min(1 + deals // (jobs * _CHUNKS_PER_JOB), _MAX_CHUNK)
    with _pool(jobs) as pool:
        yield from _with_progress(pool.imap_unordered(task, range(deals), chunk), deals)


def _with_progress(answers: Iterator[Answer], deals: int) -> Iterator[Answer]:
    yield from tqdm(answers, total=deals, unit="deal", leave=False, disable=None, smoothing=0)


def _pool(jobs: int) -> Pool:
    """Workers start out deaf to Ctrl-C, so that it reaches only this process, which ends them."""
    ignore_interrupts = signal.SIGINT, signal.SIG_IGN
    handler = signal.signal(*ignore_interrupts)
    try:
        return multiprocessing.get_context("spawn").Pool(jobs, signal.signal, ignore_interrupts)
    finally:
        signal.signal(signal.SIGINT, handler)


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
