import inspect
import subprocess
import sys

import start_up
from installers import contents, product

_WITH_THE_CACHE = """
import builtins, sys
import start_up

compiled = []
start_up.compile = lambda source, *rest: compiled.append(source) or builtins.compile(source, *rest)
start_up.install_from(sys.argv[1])
import thulla_desktop.scenes.launch
assert not compiled, compiled

from thulla_desktop.ui.platform.window import Window
window = Window((800, 600))
assert window.surface.size == (800, 600)
assert "importlib.readers" not in sys.modules

from dataclasses import FrozenInstanceError, dataclass, replace
from thulla_desktop.rules import HouseRules

assert replace(HouseRules(), sudden_death=True, take_hand="anyone").preset == "punjab"

@dataclass(frozen=True, order=True)
class NotInTheCache:
    rank: int
    suit: str = "S"

assert repr(max(NotInTheCache(2), NotInTheCache(3))) == "NotInTheCache(rank=3, suit='S')"
assert compiled
"""

_WITH_LAZY_MODULES = """
import sys
import start_up

for name in start_up.LAZY_MODULES:
    sys.modules.pop(name, None)
start_up.install({})
import difflib, inspect, traceback, uharfbuzz
assert not any("__file__" in vars(module) for module in (difflib, inspect, traceback))

assert difflib.get_close_matches("thula", ["thulla"]) == ["thulla"]
assert str(inspect.signature(lambda card: card)) == "(card)"
from traceback import format_exception_only
assert format_exception_only(KeyError(1)) == ["KeyError: 1\\n"]
"""


def run(script, *arguments):
    prelude = f"import sys; sys.path.append({str(product.RECIPES)!r})"
    command = [sys.executable, "-c", prelude + script, *arguments]
    done = subprocess.run(command, cwd=product.ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_with_its_cache_the_menu_compiles_nothing_and_other_classes_still_work(tmp_path):
    contents.start_up_cache(tmp_path)
    run(_WITH_THE_CACHE, tmp_path)


def test_a_lazy_module_is_loaded_by_its_first_use():
    run(_WITH_LAZY_MODULES)


def test_the_code_flags_are_pythons():
    assert {name: getattr(inspect, name) for name in start_up.CODE_FLAGS} == start_up.CODE_FLAGS
