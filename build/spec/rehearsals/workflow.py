"""Reads the release workflow as GitHub would for a pushed tag, on Linux and with no secrets."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import yaml
from installers.product import ROOT, VERSION
from installers.tools import BuildError

FILE = ROOT / ".github" / "workflows" / "build.yml"
TAG = f"v{VERSION}"

_TERM = re.compile(r"'[^']*'|[\w.-]+|&&|\|\||[=!]=|\S")
_OPERATORS = {"&&": "and", "||": "or", "==": "==", "!=": "!=", "(": "(", ")": ")"}


class Step(NamedTuple):
    name: str
    script: str | None
    action: str | None
    inputs: dict[str, str]
    env: dict[str, str]


def linux_jobs() -> dict[str, list[Step]]:
    """In the order of the file, which is one that their needs allow."""
    workflow = yaml.safe_load(FILE.read_bytes())
    jobs = {name: list(_steps(job, workflow)) for name, job in workflow["jobs"].items()}
    return {name: steps for name, steps in jobs.items() if steps}


def evaluate(expression: str, facts: Mapping[str, str]) -> object:
    """Comparisons of names and strings, with && and ||. Anything more is refused."""

    def in_python(term: str) -> str:
        if term in _OPERATORS:
            return _OPERATORS[term]
        if term.startswith("'"):
            return repr(term.strip("'"))
        if term in facts or term.startswith(("env.", "secrets.", "vars.")):
            return repr(facts.get(term, ""))
        raise BuildError(f"the rehearsal does not know {term}, in: {expression}")

    return eval(" ".join(map(in_python, _TERM.findall(expression))))


def _steps(job: Mapping[str, Any], workflow: Mapping[str, Any]) -> Iterator[Step]:
    runners = job["strategy"]["matrix"]["runner"] if "strategy" in job else [job["runs-on"]]
    for runner in (runner for runner in runners if runner.startswith("ubuntu")):
        facts = {"github.ref_type": "tag", "github.token": "", "runner.os": "Linux"}
        facts["matrix.runner"] = runner
        env = _filled(workflow.get("env", {}) | job.get("env", {}), facts)
        facts |= {f"env.{name}": value for name, value in env.items()}
        for step in job["steps"]:
            if all(evaluate(part["if"], facts) for part in (job, step) if "if" in part):
                yield Step(
                    step.get("name") or step.get("uses") or step["run"].strip(),
                    step.get("run"),
                    step["uses"].partition("@")[0] if "uses" in step else None,
                    _filled(step.get("with", {}), facts),
                    env | _filled(step.get("env", {}), facts),
                )


def _filled(values: Mapping[str, object], facts: Mapping[str, str]) -> dict[str, str]:
    def text(value: object) -> str:
        return str(value).lower() if isinstance(value, bool) else str(value)

    return {
        name: re.sub(r"\$\{\{(.*?)}}", lambda found: text(evaluate(found[1], facts)), text(value))
        for name, value in values.items()
    }
