"""The released commit as a baseline: unpacked into a temporary folder, and run as a child."""

import dbm.dumb
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

COMMIT = "6dd11e2"
ROOT = Path(__file__).parents[2]
CACHE = ROOT / "build" / "benchmarks" / f"answers-{COMMIT}"


class Released:
    """Calls the functions of `released_worker.py` by name."""

    def __init__(self, worker: subprocess.Popen[str]) -> None:
        self._worker = worker
        CACHE.parent.mkdir(parents=True, exist_ok=True)
        self._answers = dbm.dumb.open(str(CACHE))  # noqa: SIM115

    def timed(self, *request: object) -> tuple[Any, float]:
        """The answer, worked out now, and the CPU seconds that it took."""
        assert self._worker.stdin
        assert self._worker.stdout
        print(json.dumps(request), file=self._worker.stdin, flush=True)
        answer, seconds = json.loads(self._worker.stdout.readline())
        return answer, seconds

    def cached(self, *request: object) -> Any:
        """The answer, which never changes, and so is kept on disk for later runs."""
        key = json.dumps(request)
        if key not in self._answers:
            self._answers[key] = json.dumps(self.timed(*request)[0])
        return json.loads(self._answers[key])


@contextmanager
def released() -> Iterator[Released]:
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "released.zip")
        command = ["git", "archive", "--output", str(archive), COMMIT, "thulla_desktop", "assets"]
        subprocess.run(command, cwd=ROOT, check=True)
        with zipfile.ZipFile(archive) as files:
            files.extractall(folder)
        with subprocess.Popen(
            [sys.executable, Path(__file__).with_name("released_worker.py")],
            env={**os.environ, "PYTHONPATH": folder, "OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as worker:
            yield Released(worker)
