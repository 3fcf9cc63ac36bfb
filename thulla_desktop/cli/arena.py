"""`thulla arena`."""

from thulla_desktop.cli.arguments import Commands


def register(commands: Commands) -> None:
    pass
