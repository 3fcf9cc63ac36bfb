"""Running other programs, and small jobs on files."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path


class BuildError(Exception):
    """A failure that its message explains in full."""


def run_script(main: Callable[[], None]) -> int:
    try:
        main()
    except BuildError as error:
        print(f"{Path(sys.argv[0]).name}: {error}", file=sys.stderr)
        return 1
    return 0


def find(*names: str | Path) -> str:
    """The first of these programs that is installed."""
    for name in names:
        if found := shutil.which(name):
            return found
    raise BuildError(f"{names[0]} is not installed: see docs/releasing.md")


def run(program: str | Path, *arguments: object, env: Mapping[str, str] | None = None) -> str:
    """The program's output. It gets a pipe and no input, without which Python fails under Wine."""
    command = [find(program), *map(str, arguments)]
    done = subprocess.run(
        command,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise BuildError(f"{' '.join(command)} ended with {done.returncode}:\n{done.stdout}")
    return done.stdout


def run_aloud(
    program: str | Path,
    *arguments: object,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
) -> None:
    """Like `run`, but the output is shown as it comes."""
    command = [find(program), *map(str, arguments)]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, env=env, cwd=cwd, bufsize=0, **pipes) as process:
        while output := process.stdout.read(4096):
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    if process.returncode:
        raise BuildError(f"{program} ended with {process.returncode}. The lines above say why")


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def write(file: Path, content: str | bytes) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    return file


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def kibibytes_in(folder: Path) -> int:
    return sum(file.stat().st_size for file in files_in(folder)) // 1024


def write_checksum(file: Path) -> None:
    """Beside the file, as `sha256sum --check` reads it."""
    digest = hashlib.sha256(file.read_bytes()).hexdigest()
    write(file.with_name(f"{file.name}.sha256"), f"{digest}  {file.name}\n")
