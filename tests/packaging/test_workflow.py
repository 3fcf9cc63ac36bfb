import os
import re
import shutil
import subprocess
import sys

import pytest
from installers import product
from installers.tools import BuildError, write
from rehearsals import workflow

FIRST_ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/download-artifact": 7,
    "actions/setup-python": 6,
    "actions/upload-artifact": 6,
    "mamba-org/setup-micromamba": 3,
}


def test_no_action_needs_node_20():
    used = re.findall(r"uses: (\S+)@v(\d+)", workflow.FILE.read_text(encoding="utf-8"))
    assert used
    assert not [action for action, major in used if int(major) < FIRST_ON_NODE_24[action]]


def test_the_rehearsal_takes_the_steps_of_a_tag_on_linux_and_no_others():
    jobs = workflow.linux_jobs()
    assert list(jobs) == ["test", "installer", "release"]
    assert [step.script for step in jobs["test"] if step.script] == ["bash .ci/run"]
    names = [step.name for step in jobs["installer"]]
    assert {"Check that the tag is the version", "Install and play, on Linux"} <= set(names)
    assert not [name for name in names if re.search("Windows|macOS|notaris", name)]
    assert jobs["installer"][-1].inputs["name"].startswith("installers-ubuntu")
    assert jobs["installer"][-1].env["SIGN_WINDOWS"] == "false"


def test_an_expression_that_the_rehearsal_does_not_know_is_refused():
    assert workflow.evaluate("a.b == 'x' && (vars.C != '' || a.b != 'y')", {"a.b": "x"})
    with pytest.raises(BuildError, match="does not know always"):
        workflow.evaluate("always()", {})


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="needs Debian")
def test_only_missing_packages_are_installed(tmp_path):
    write(tmp_path / "apt-get", '#!/bin/sh\necho "$@" >&2').chmod(0o755)
    write(tmp_path / "sudo", '#!/bin/sh\necho sudo >&2; exec "$@"').chmod(0o755)

    def calls(*packages):
        env = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
        command = [product.ROOT / ".ci" / "packages", *packages]
        return subprocess.run(command, env=env, check=True, capture_output=True, text=True).stderr

    assert calls("dpkg", "bash") == ""
    installing = calls("dpkg", "thulla-absent")
    assert installing.endswith("recommends thulla-absent\n")
    assert ("sudo" in installing) == (os.geteuid() != 0)


@pytest.mark.parametrize(
    ("circumstance", "advice"),
    [
        ("sys.modules['ensurepip'] = None", "sudo apt install python3-venv"),
        ("sys.modules['venv'] = None", "sudo apt install python3-venv"),
        ("sysconfig.get_platform = lambda: 'win-arm64'", "Install the 64-bit (x64) Python"),
    ],
)
def test_run_py_says_what_to_install(tmp_path, circumstance, advice):
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(product.ROOT / name, tmp_path)
    start = (
        f"import runpy, sys, sysconfig; {circumstance}; runpy.run_path('run.py', {{}}, '__main__')"
    )
    done = subprocess.run(
        [sys.executable, "-c", start], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert advice in done.stderr
    assert "Traceback" not in done.stderr
    assert not (tmp_path / ".venv").exists()
