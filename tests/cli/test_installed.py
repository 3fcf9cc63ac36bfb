"""The wheel is the whole game."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]


def test_the_wheel_plays_from_elsewhere_with_its_assets_and_keeps_numpy_from_the_window(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    script = (
        "import sys;"
        "from thulla_desktop.cli import main; from thulla_desktop.resources import asset_path;"
        "print(asset_path());"
        "flags = '--deals 1 --speed instant --level strong --deal 3 --size 800x600'.split();"
        "sys.exit(main(['watch', *flags]) or 'numpy' in sys.modules and 'NumPy was imported')"
    )
    environment = os.environ | {"PYTHONPATH": str(site)}
    result = subprocess.run(
        [sys.executable, "-c", script],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        text=True,
        timeout=200,
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert Path(result.stdout.strip()) == site.resolve() / "thulla_desktop" / "assets"
    assert not Path(os.environ["THULLA_DATA_DIR"], "thulla.log").exists()
