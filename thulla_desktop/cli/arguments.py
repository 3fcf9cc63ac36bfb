"""Argument parsing that reports a bad flag in one line."""

import argparse
from collections.abc import Callable
from typing import NoReturn, TypeAlias

from thulla_desktop.cli.errors import CommandError
from thulla_desktop.rules.errors import quoted
from thulla_desktop.rules.position import MAX_SEATS


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(message)


Commands: TypeAlias = "argparse._SubParsersAction[Parser]"


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            if low <= (number := int(text)) <= high:
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(
            f"must be a whole number from {low} to {high}, not {quoted(text)}"
        )

    return parse


seat_number = whole_number(0, MAX_SEATS - 1)
seed_number = whole_number(-(2**63), 2**64 - 1)
