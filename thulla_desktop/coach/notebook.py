"""Where the coach keeps a learner's progress."""

from typing import Any, Protocol


class Notebook(Protocol):
    """A JSON object for each topic. What is read may be old or damaged, so readers check it."""

    def read(self, topic: str) -> dict[str, Any]:
        """Empty if nothing has been written."""

    def write(self, topic: str, notes: dict[str, Any]) -> None: ...
