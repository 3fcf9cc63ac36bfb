"""The `thulla` command."""

from thulla_desktop.cli.command import main

__all__ = ["main"]
