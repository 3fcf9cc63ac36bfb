"""What the packaged game does to start sooner. Run this module to write its cache into a folder.

Dataclasses and named tuples write their methods as text when a class is made. No .pyc file holds
those, so they get a bytecode cache of their own. Some standard modules are also imported lazily.
"""

# ruff: noqa: PTH123
# Importing pathlib here would load one of the lazy modules too soon.

import collections
import marshal
import sys
from importlib import import_module
from types import CodeType, ModuleType
from typing import Any, BinaryIO

CACHE_FILE = "generated_methods.marshal"
LAZY_MODULES = (
    *("copy", "difflib", "hashlib", "inspect", "ipaddress", "platform", "shutil", "textwrap"),
    *("traceback", "pygame.sprite"),
)
"""These are imported before the first frame, but not used until after it."""
CODE_FLAGS = {
    "CO_OPTIMIZED": 1,
    "CO_NEWLOCALS": 2,
    "CO_VARARGS": 4,
    "CO_VARKEYWORDS": 8,
    "CO_GENERATOR": 32,
    "CO_COROUTINE": 128,
    "CO_ASYNC_GENERATOR": 512,
}
"""All that HarfBuzz's Cython module asks of `inspect`."""


class _LazyModule(ModuleType):
    """Stands in until it is used. `LazyLoader` will not do, as `import` itself would load it."""

    def __getattr__(self, attribute: str) -> object:
        name = self.__name__
        if sys.modules.get(name) is self:
            del sys.modules[name]
        return getattr(import_module(name), attribute)


class _InspectForDataclasses(_LazyModule):
    """Answers the two questions that `dataclasses` has, without loading the real module."""

    def get_annotations(self, cls: type) -> dict[str, object]:
        return dict(cls.__annotations__)

    def signature(self, cls: type) -> None:
        raise ValueError("it would only make up a docstring")


class _PygameData(ModuleType):
    """pygame's own would load `importlib.resources` and `zipfile`, only to open its mascot."""

    def getResource(self, name: str) -> BinaryIO:  # noqa: N802
        return open(f"{sys.modules['pygame'].__path__[0]}/{name}", "rb")


def install(cache: dict[str, CodeType]) -> None:
    """The cache is keyed by whole source texts. What it lacks is compiled as usual, and added."""

    def cached(mode: str) -> object:
        def run(source: str, *namespaces: Any) -> object:
            if source not in cache:
                cache[source] = compile(source, "<string>", mode)
            return eval(cache[source], *namespaces)

        return run

    for name in LAZY_MODULES:
        sys.modules.setdefault(name, _LazyModule(name))
    vars(sys.modules["inspect"]).update(CODE_FLAGS)
    sys.modules["pygame.pkgdata"] = _PygameData("pygame.pkgdata")
    # A module finds its own global before the built-in function of that name.
    vars(collections).update(eval=cached("eval"))
    vars(import_module("dataclasses")).update(
        exec=cached("exec"), inspect=_InspectForDataclasses("inspect")
    )


def install_from(folder: str) -> None:
    with open(f"{folder}/{CACHE_FILE}", "rb") as file:
        install(marshal.loads(file.read()))


def write_cache(folder: str) -> None:
    """With what the first frame needs. Reading any more would only delay it."""
    cache: dict[str, CodeType] = {}
    install(cache)
    for module in ("scenes.launch", "ui.text.mixed"):
        import_module(f"thulla_desktop.{module}")
    with open(f"{folder}/{CACHE_FILE}", "wb") as file:
        marshal.dump(cache, file)


if __name__ == "__main__":
    write_cache(sys.argv[1])
