"""Plays a packaged game, and watches its processes.

The game hides a broken worker from the player, and only logs it. So a deal among experts counts
only if a worker was seen and nothing was logged.
"""

import shutil
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT, Popen
from tempfile import TemporaryDirectory
from threading import Thread
from uuid import uuid4

import psutil  # type: ignore[import-untyped]
from installers.contents import REPLACEABLE_PACKAGES
from installers.tools import BuildError, files_in, write

from checks.saved_game import moves_saved, save_with_an_expert_to_choose
from thulla_desktop.storage.files import DATABASE_NAME

_PATIENCE_SECONDS = 300
_MARK = "THULLA_CHECK"
_SOUND = "sound.raw"


def expect(holds: object, claim: str) -> None:
    if not holds:
        raise BuildError(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


class Run:
    """Its processes carry a mark in their environment, as under Wine they are not its children."""

    def __init__(self, command: Sequence[str | Path], env: Mapping[str, str], folder: Path) -> None:
        self._mark = uuid4().hex
        self.launcher = Popen(
            command,
            env={**env, _MARK: self._mark},
            cwd=folder,
            stdin=DEVNULL,
            stdout=PIPE,  # Under Wine, Python cannot start with a file for its output.
            stderr=STDOUT,
        )
        self.output: list[bytes] = []
        self.reader = Thread(target=self.output.extend, args=(self.launcher.stdout,), daemon=True)
        self.reader.start()
        self.workers: set[int] = set()
        self.connections: set[object] = set()

    def watch_until(self, done: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not done():
            if time.monotonic() > deadline:
                raise BuildError(f"FAILED: the game took over {_PATIENCE_SECONDS} s")
            for process in self.processes():
                with suppress(psutil.Error):
                    if "--multiprocessing-fork" in " ".join(process.cmdline()):
                        self.workers.add(process.pid)
                    self.connections.update(process.net_connections("inet"))
            time.sleep(0.2)

    def has_ended(self) -> bool:
        return self.launcher.poll() is not None

    def processes(self) -> Iterator[psutil.Process]:
        for process in psutil.process_iter(["name"]):
            with suppress(psutil.Error):
                is_game = (process.info["name"] or "").lower().startswith("thulla")
                if is_game and process.environ().get(_MARK) == self._mark:
                    yield process

    def end(self) -> None:
        self.launcher.kill()
        self.launcher.wait()
        left = list(self.processes())
        for process in left:
            with suppress(psutil.Error):
                process.kill()
        psutil.wait_procs(left, timeout=5)


@dataclass(frozen=True)
class Game:
    command: Sequence[str | Path]
    env: Mapping[str, str]
    data: Path
    """Where the game is expected to keep the player's data."""
    folder: Path
    """An unrelated folder to start it from."""

    @contextmanager
    def running(self, *arguments: str) -> Iterator[Run]:
        env = {**self.env, "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": _SOUND}
        run = Run([*self.command, *arguments], env, self.folder)
        try:
            yield run
        except BuildError as error:
            details = b"".join(run.output) + (self._log.read_bytes() if self._log.exists() else b"")
            raise BuildError(f"{error}\n{details.decode(errors='replace')}") from None
        finally:
            run.end()

    def play(self) -> None:
        if self.data.exists():
            raise BuildError(f"{self.data} holds a player's data, which this check would change")
        self.watch_a_deal()
        self.resume_a_saved_game()

    def watch_a_deal(self) -> None:
        flags = ("--deal=1", "--deals=1", "--speed=instant", "--level=expert")
        sound = write(self.folder / _SOUND, b"")
        with self.running("watch", *flags) as run:
            run.watch_until(run.has_ended)
            expect(run.launcher.returncode == 0, "four experts play a whole deal")
            expect(sound.read_bytes().strip(b"\0"), "it makes sounds")
            self.expect_a_clean(run)

    def resume_a_saved_game(self) -> None:
        save_with_an_expert_to_choose(self.data)
        before = self.moves_saved()
        with self.running("play", "--resume") as run:
            run.watch_until(lambda: run.has_ended() or self.moves_saved() > before)
            expect(not run.has_ended(), "a game with Urdu and Gurmukhi names resumes, and saves")
            self.expect_a_clean(run)
            run.launcher.kill()
            run.watch_until(lambda: not any(run.processes()))
            print("ok: the worker ends when the game is killed", flush=True)

    def expect_replaceable_libraries(self, libraries: Path) -> None:
        """The LGPL demands it. The stand-in for pygame ends the game with a status of its own."""
        loose = all((libraries / name / "__init__.pyc").exists() for name in REPLACEABLE_PACKAGES)
        stand_in = write(libraries / "pygame" / "__init__.py", "import os; os._exit(42)")
        try:
            with self.running() as run:
                run.watch_until(run.has_ended)
                expect(loose and run.launcher.returncode == 42, "LGPL libraries can be replaced")
        finally:
            stand_in.unlink()

    def saved(self) -> dict[Path, bytes]:
        return {file: file.read_bytes() for file in files_in(self.data)}

    def output_of(self, *arguments: str) -> bytes:
        with self.running(*arguments) as run:
            run.watch_until(run.has_ended)
            run.reader.join(_PATIENCE_SECONDS)
            return b"".join(run.output)

    def expect_a_clean(self, run: Run) -> None:
        expect(run.workers and not self._log.exists(), "a worker answers, and nothing is logged")
        expect(not run.connections, "no network connection is seen")

    def moves_saved(self) -> int:
        with self.copy_of_data() as copy:
            return moves_saved(copy)

    @contextmanager
    def copy_of_data(self) -> Iterator[Path]:
        """To read without getting in the game's way."""
        with TemporaryDirectory() as copy:
            for name in (DATABASE_NAME, f"{DATABASE_NAME}-wal"):
                with suppress(OSError):
                    shutil.copy(self.data / name, copy)
            yield Path(copy)

    @property
    def _log(self) -> Path:
        return self.data / "thulla.log"
