"""What can be wrong with a card, a rule, a deal or a move."""

import json

_QUOTE_LIMIT = 40


class ThullaError(ValueError):
    """The base of every error that the rules raise."""


class MalformedError(ThullaError):
    """The input is not a card, a move, a rule or a deal at all."""


class IllegalMoveError(ThullaError):
    """The move is well formed, but the rules do not allow it now."""


def quoted(value: object) -> str:
    """Someone's input, made short and safe for a one-line message."""
    text = json.dumps(value, ensure_ascii=False, default=repr)
    if len(text) > _QUOTE_LIMIT:
        text = text[:_QUOTE_LIMIT] + "..."
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
