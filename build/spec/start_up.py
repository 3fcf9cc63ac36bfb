"""Makes dataclasses and named tuples quicker to define, which is a fifth of the game's start.

Their methods are written as text when the class is made. No .pyc file holds those, so this module
keeps a bytecode cache, keyed by their whole source. Run it to write the cache to a file.
"""

import collections
import marshal
import sys
from importlib import import_module
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

CACHE_FILE = "quick_classes.marshal"


class _LateInspect(ModuleType):
    """The two things that `dataclasses` wants of `inspect`, which takes long to import."""

    def get_annotations(self, cls: type) -> dict[str, object]:
        return dict(cls.__annotations__)

    def signature(self, cls: type) -> None:
        raise ValueError("it would only make up a docstring")

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(import_module("inspect"), name)


def install(cache: dict[str, CodeType]) -> None:
    """What the cache lacks is compiled as usual, and added to it."""

    def cached(mode: str) -> object:
        def run(source: str, *namespaces: Any) -> object:
            if source not in cache:
                cache[source] = compile(source, "<string>", mode)
            return eval(cache[source], *namespaces)

        return run

    stand_in = sys.modules.setdefault("inspect", _LateInspect("inspect"))
    dataclasses = import_module("dataclasses")
    if isinstance(stand_in, _LateInspect):
        del sys.modules["inspect"]
    # A module finds its own global before the built-in function of that name.
    vars(dataclasses)["exec"] = cached("exec")
    vars(collections)["eval"] = cached("eval")


def install_from(folder: Path) -> None:
    install(marshal.loads((folder / CACHE_FILE).read_bytes()))


def write_cache(folder: Path) -> None:
    """With what the first frame needs. Reading any more would only delay it."""
    cache: dict[str, CodeType] = {}
    install(cache)
    for module in ("scenes.launch", "ui.text.mixed"):
        import_module(f"thulla_desktop.{module}")
    (folder / CACHE_FILE).write_bytes(marshal.dumps(cache))


if __name__ == "__main__":
    write_cache(Path(sys.argv[1]))
