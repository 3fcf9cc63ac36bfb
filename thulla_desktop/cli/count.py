"""`thulla count`."""

from thulla_desktop.cli.arguments import Commands


def register(commands: Commands) -> None:
    pass
