"""The workflow's Linux steps, run by an ordinary user in a bare Debian, a new one for each job.

Each `run` step is run as it is written. Each action, and `gh`, has a stand-in.
"""

import os
import shutil
import time
from collections.abc import Sequence
from pathlib import Path

from installers.product import BUILD, ROOT
from installers.tools import BuildError, emptied, find, run, run_aloud, write

from rehearsals import workflow

_WORK = BUILD / "rehearsal"
_ARTIFACTS = _WORK / "artifacts"
_DEBIAN = "bookworm"
_USER = "runner"
_HOME = f"/home/{_USER}"
_CHECKOUT = f"{_HOME}/thulla"
_TOOLS = f"{_HOME}/tools"
_CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"

# The root is a mount of its own, as check.py unshares it again. Nothing outlives the step.
_ENTER = """
mount --bind "$0" "$0"
mount -t proc proc "$0/proc"
mount -t tmpfs shm "$0/dev/shm"
mount -t devpts -o newinstance,ptmxmode=666 devpts "$0/dev/pts"
exec chroot "$0" "$@"
"""
_GH = """#!/bin/sh
echo "gh $*" >&2
test "$2" != view
"""


def rehearse(job_names: Sequence[str]) -> None:
    if os.geteuid():
        raise BuildError("only root can make the bare Debian")
    jobs = workflow.linux_jobs()
    if unknown := set(job_names) - set(jobs):
        raise BuildError(f"there is no job {unknown.pop()}: choose from {', '.join(jobs)}")
    for name in job_names or jobs:
        runner = Runner(_WORK / name)
        for step in jobs[name]:
            print(f"== {name}: {step.name}", flush=True)
            start = time.monotonic()
            try:
                runner.take(step)
            except BuildError as error:
                raise BuildError(f"FAILED: {step.name}, in {_WORK / name}: {error}") from None
            print(f"ok, in {time.monotonic() - start:.0f} s", flush=True)


class Runner:
    def __init__(self, root: Path) -> None:
        self._root = root
        run("cp", "--archive", "--no-target-directory", _bare_debian(), emptied(root))
        for settings in ("etc/resolv.conf", "etc/hosts"):
            shutil.copy(Path("/", settings), root / settings)
        self._checkout = self._outside(_CHECKOUT)
        self._checkout.mkdir()
        write(self._outside(_TOOLS) / "gh", _GH).chmod(0o755)

    def take(self, step: workflow.Step) -> None:
        match step.action:
            case None:
                self._shell(step.script, step.env)
            case "actions/checkout":
                run("git", "clone", "--depth=1", ROOT.as_uri(), self._checkout)
            case "actions/setup-python":
                shutil.copy(find("micromamba"), self._outside(_HOME))
                self._shell(
                    "~/micromamba create --quiet --yes --prefix ~/python --override-channels "
                    f"--channel=conda-forge python={step.inputs['python-version']} pip",
                    step.env,
                )
            case "mamba-org/setup-micromamba":
                shutil.copy(find("micromamba"), self._outside(_TOOLS))
            case "actions/upload-artifact":
                kept = emptied(_ARTIFACTS / step.inputs["name"])
                shutil.copytree(self._checkout / step.inputs["path"], kept, dirs_exist_ok=True)
            case "actions/download-artifact":
                for kept in _ARTIFACTS.glob(step.inputs["pattern"]):
                    shutil.copytree(kept, self._checkout / step.inputs["path"], dirs_exist_ok=True)
            case _:
                raise BuildError(f"the rehearsal has no stand-in for {step.action}")
        if step.action:
            run("chroot", self._root, "chown", "--recursive", f"{_USER}:", _HOME)

    def _shell(self, script: str, step_env: dict[str, str]) -> None:
        env = {
            **{
                name: value for name, value in os.environ.items() if name.lower().endswith("_proxy")
            },
            **dict.fromkeys(("SSL_CERT_FILE", "PIP_CERT", "MAMBA_SSL_VERIFY"), _CERTIFICATES),
            "PATH": f"{_HOME}/python/bin:{_TOOLS}:/usr/sbin:/usr/bin:/sbin:/bin",
            "HOME": _HOME,
            "LANG": "C.UTF-8",
            "CI": "true",
            "GITHUB_REF_NAME": workflow.TAG,
            **step_env,
        }
        run_aloud(
            *("unshare", "--mount", "--pid", "--fork", "--kill-child"),
            *("sh", "-ec", _ENTER, self._root, "runuser", "--user", _USER, "--"),
            *("env", f"--chdir={_CHECKOUT}", "bash", "-eo", "pipefail", "-c", script),
            env=env,
        )

    def _outside(self, path: str) -> Path:
        return self._root / path.lstrip("/")


def _bare_debian() -> Path:
    """The least Debian, with a user who may use sudo. It trusts this machine's certificates."""
    root = _WORK / "debian"
    sudoers = root / "etc" / "sudoers.d" / _USER
    if not sudoers.exists():
        print("Making a bare Debian", flush=True)
        packages = "--include=ca-certificates,sudo"
        run("debootstrap", "--variant=minbase", packages, _DEBIAN, emptied(root))
        local = "usr/local/share/ca-certificates"
        shutil.copytree(Path("/", local), root / local, dirs_exist_ok=True)
        run("chroot", root, "update-ca-certificates")
        run("chroot", root, "useradd", "--create-home", _USER)
        write(sudoers, f"{_USER} ALL=(ALL) NOPASSWD: ALL\n")
    return root
