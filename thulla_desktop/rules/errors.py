"""What can be wrong with a card, a rule, a deal or a move."""

import json

_QUOTE_LIMIT = 40


class ThullaError(ValueError):
    """The base of every error that the rules raise."""


class MalformedError(ThullaError):
    """The input is not a card, a move, a rule or a deal at all."""


class IllegalMoveError(ThullaError):
    """The move is well formed, but the rules do not allow it now."""


class Cause(str):
    """An error's message in English. It keeps its parts, so that a screen can translate it."""

    template: str
    facts: dict[str, object]


def cause(template: str, /, **facts: object) -> Cause:
    """The catalogues gather each template, as they do those of `_`. A fact may be a cause too."""
    message = Cause(template.format(**facts) if facts else template)
    message.template, message.facts = template, facts
    return message


def at_move(number: int, move: str, why: object) -> Cause:
    return cause("move {number} ({move}): {why}", number=number, move=move, why=why)


def quoted(value: object) -> str:
    """Someone's input, made short and safe for a one-line message."""
    text = json.dumps(value, ensure_ascii=False, default=repr)
    if len(text) > _QUOTE_LIMIT:
        text = text[:_QUOTE_LIMIT] + "..."
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
